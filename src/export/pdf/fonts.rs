//! The glyphs of one font that a PDF uses, embedded with what they mean.

use compact_str::CompactString;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::deflated;
use crate::export::ExportError;
use crate::export::text::{Font, Glyph};

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Subset {
    font: &'static Font,
    face: ttf_parser::Face<'static>,
    codes: GlyphRemapper,
    /// By code: the width in thousandths of an em, and the text.
    glyphs: Vec<(f32, CompactString)>,
}

impl Subset {
    pub fn new(font: &'static Font) -> Option<Self> {
        let (data, index) = font.data();
        let face = ttf_parser::Face::parse(data, index).ok()?;
        // Code 0 is every font's sign for a missing glyph.
        Some(Self { font, face, codes: GlyphRemapper::new(), glyphs: vec![Default::default()] })
    }

    fn thousandths(&self, units: impl Into<f32>) -> f32 {
        (units.into() * 1000.0 / f32::from(self.face.units_per_em())).round()
    }

    /// The glyph's code in the file, and its own width.
    pub fn code(&mut self, glyph: &Glyph) -> (u16, f32) {
        let code = self.codes.remap(glyph.id);
        if usize::from(code) == self.glyphs.len() {
            let advance = self.face.glyph_hor_advance(ttf_parser::GlyphId(glyph.id));
            self.glyphs.push((self.thousandths(advance.unwrap_or(0)), glyph.text.clone()));
        }
        (code, self.glyphs[usize::from(code)].0)
    }

    /// Six capitals before its name mark a font as a part. They must differ within a file.
    fn name(&self, id: Ref) -> String {
        let tag = format!("{:06}", id.get() % 1_000_000).into_bytes();
        let tag: String = tag.into_iter().map(|digit| char::from(digit - b'0' + b'A')).collect();
        format!("{tag}+{}", self.font.name())
    }

    pub fn write(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) -> Result<(), ExportError> {
        let [glyphs, descriptor, meanings, file] = [(); 4].map(|()| next.bump());
        let name = self.name(id);
        let name = Name(name.as_bytes());
        let is_cff = self.face.tables().glyf.is_none();
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);

        let mut font = pdf.cid_font(glyphs);
        font.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 })
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        font.widths().consecutive(0, self.glyphs.iter().map(|&(width, _)| width));
        if !is_cff {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        font.finish();

        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|at| self.thousandths(at));
        let mut facts = pdf.font_descriptor(descriptor);
        facts
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(self.thousandths(self.face.ascender()))
            .descent(self.thousandths(self.face.descender()))
            .cap_height(
                self.thousandths(self.face.capital_height().unwrap_or(self.face.ascender())),
            )
            .stem_v(if self.font.is_bold() { 160.0 } else { 90.0 });
        if is_cff {
            facts.font_file3(file)
        } else {
            facts.font_file2(file)
        };
        facts.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, (_, text)) in (0..=u16::MAX).zip(&self.glyphs).skip(1) {
            map.pair_with_multiple(code, text.chars());
        }
        pdf.cmap(meanings, &map.finish());

        let (data, index) = self.font.data();
        let part = subsetter::subset(data, index, &self.codes).map_err(|error| {
            ExportError::from_library(format!("{}: {error}", self.font.family()))
        })?;
        if is_cff {
            let table = ttf_parser::RawFace::parse(&part, 0).ok();
            let table = table.and_then(|face| face.table(ttf_parser::Tag::from_bytes(b"CFF ")));
            pdf.stream(file, &deflated(table.unwrap_or_default()))
                .filter(Filter::FlateDecode)
                .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        } else {
            pdf.stream(file, &deflated(&part))
                .filter(Filter::FlateDecode)
                .pair(Name(b"Length1"), part.len() as i32);
        }
        Ok(())
    }
}
