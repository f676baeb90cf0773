//! iced's fonts, set up for the window.

use std::sync::PoisonError;

use cosmic_text::FontSystem;
use cosmic_text::fontdb::{FaceInfo, Source, Weight};
use iced::advanced::graphics::text::font_system;

/// No smaller file holds tens of thousands of glyphs.
const LARGE_FONT_BYTES: u64 = 4 << 20;

pub fn with_fonts<T>(work: impl FnOnce(&mut FontSystem) -> T) -> T {
    work(font_system().write().unwrap_or_else(PoisonError::into_inner).raw())
}

pub fn prepare() {
    with_fonts(|fonts| {
        fonts.db_mut().set_sans_serif_family("Fira Sans");
        fill_glyph_caches(fonts);
    });
}

/// Shaped words are kept for reuse, and only this lets go of them.
pub fn forget_shaped_words() {
    with_fonts(|fonts| fonts.shape_run_cache.trim(0));
}

/// harfrust 0.3 reads an unused slot of its cache as "one of the glyphs 32,640 to 32,767, and an
/// accent". In Noto Sans CJK, 胜 and 能 then get no width. Shaping other glyphs uses every slot.
fn fill_glyph_caches(fonts: &mut FontSystem) {
    let ideographs: String = ('一'..).take(2048).collect();
    let faces: Vec<_> = fonts.db().faces().filter(is_at_risk).map(|face| face.id).collect();
    for font in faces.into_iter().filter_map(|id| fonts.get_font(id, Weight::NORMAL)) {
        let mut text = harfrust::UnicodeBuffer::new();
        text.push_str(&ideographs);
        text.guess_segment_properties();
        font.shaper().shape(text, &[]);
    }
}

/// Whether the face may be large enough, and stand in for the window's own.
fn is_at_risk(face: &&FaceInfo) -> bool {
    let (Source::File(path) | Source::SharedFile(path, _)) = &face.source else { return false };
    face.weight <= Weight::MEDIUM
        && !face.monospaced
        && path.metadata().is_ok_and(|file| file.len() >= LARGE_FONT_BYTES)
}

#[cfg(test)]
mod tests {
    use cosmic_text::{Attrs, Buffer, FontSystem, Metrics, Shaping};

    #[test]
    #[ignore = "needs Noto Sans CJK"]
    fn every_ideograph_has_its_width() {
        let mut fonts = FontSystem::new();
        super::fill_glyph_caches(&mut fonts);
        // These come first, since shaping any others would hide the fault.
        for sign in "胡胜能背".chars().chain('一'..'龦') {
            let mut buffer = Buffer::new_empty(Metrics::new(10.0, 10.0));
            buffer.set_text(&mut fonts, &sign.to_string(), &Attrs::new(), Shaping::Advanced, None);
            let line = buffer.layout_runs().next().unwrap();
            assert_eq!(line.line_w, 10.0, "{sign}");
        }
    }
}
