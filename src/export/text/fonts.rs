//! The system's fonts: which one draws a character, how wide that is, and where lines break.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock};

use resvg::usvg::fontdb::{Database, FaceInfo, ID, Source, Style, Weight};

use crate::language::{Phrase, phrase};

/// In the order of preference. Any other installed font comes after them.
const FAMILIES: [&str; 14] = [
    "Noto Sans",
    "Liberation Sans",
    "Helvetica Neue",
    "Segoe UI",
    "Arial",
    "DejaVu Sans",
    "Noto Sans CJK SC",
    "PingFang SC",
    "Hiragino Sans",
    "Apple SD Gothic Neo",
    "Microsoft YaHei",
    "Yu Gothic",
    "Malgun Gothic",
    "WenQuanYi Micro Hei",
];

static INSTALLED: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    Arc::new(database)
});

pub struct Fonts {
    database: Arc<Database>,
    /// The families in use, read into memory. Otherwise each number on a stone would open a file.
    in_use: RefCell<(BTreeSet<usize>, Arc<Database>)>,
    /// Upright faces with their family names, best first.
    faces: Vec<(ID, String)>,
    /// Each character's face and width in ems, or `None` if no face has it.
    glyphs: RefCell<HashMap<char, Option<(usize, f32)>>>,
}

impl Fonts {
    pub fn load() -> Self {
        Self::of(Arc::clone(&INSTALLED))
    }

    fn of(database: Arc<Database>) -> Self {
        let upright = database
            .faces()
            .filter(|face| face.style == Style::Normal && face.weight == Weight::NORMAL);
        let mut faces: Vec<(ID, String)> =
            upright.filter_map(|face| Some((face.id, face.families.first()?.0.clone()))).collect();
        faces.sort_by_key(|(_, family)| {
            (
                FAMILIES.iter().position(|known| known == family).unwrap_or(usize::MAX),
                family.clone(),
            )
        });
        Self { database, in_use: RefCell::default(), faces, glyphs: RefCell::default() }
    }

    /// The fonts of all text that was measured so far.
    pub fn in_use(&self) -> Arc<Database> {
        let (loaded, database) = &mut *self.in_use.borrow_mut();
        for (place, _) in
            self.glyphs.borrow().values().flatten().filter(|(place, _)| loaded.insert(*place))
        {
            let is_wanted = |face: &&FaceInfo| {
                face.families.first().is_some_and(|(family, _)| *family == self.faces[*place].1)
                    && face.style == Style::Normal
                    && [Weight::NORMAL, Weight::BOLD].contains(&face.weight)
            };
            for face in self.database.faces().filter(is_wanted) {
                if let Some(data) = self.database.with_face_data(face.id, |data, _| data.to_vec()) {
                    Arc::make_mut(database).push_face_info(FaceInfo {
                        source: Source::Binary(Arc::new(data)),
                        ..face.clone()
                    });
                }
            }
        }
        Arc::clone(database)
    }

    fn glyph(&self, character: char) -> Option<(usize, f32)> {
        let width_in = |data: &[u8], index| {
            let face = ttf_parser::Face::parse(data, index).ok()?;
            Some(
                f32::from(face.glyph_hor_advance(face.glyph_index(character)?)?)
                    / f32::from(face.units_per_em()),
            )
        };
        let find = || {
            self.faces.iter().enumerate().find_map(|(place, (id, _))| {
                Some((place, self.database.with_face_data(*id, width_in)??))
            })
        };
        *self.glyphs.borrow_mut().entry(character).or_insert_with(find)
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars()
            .map(|character| self.glyph(character).map_or(0.6, |(_, width)| width))
            .sum::<f32>()
            * size
    }

    /// The text in stretches of one font, each with its family.
    pub fn runs(&self, text: &str) -> Vec<(&str, String)> {
        let mut runs: Vec<(&str, String)> = Vec::new();
        for character in text.chars() {
            let face = self.faces.get(self.glyph(character).map_or(0, |(place, _)| place));
            let family = face.map_or("sans-serif", |(_, family)| family);
            match runs.last_mut().filter(|(last, _)| *last == family) {
                Some((_, run)) => run.push(character),
                None => runs.push((family, character.into())),
            }
        }
        runs
    }

    /// Breaks text into lines of at most this width, where Unicode allows it if that will do.
    pub fn wrap(&self, text: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines().map(|line| line.replace(char::is_control, " ")) {
            let mut line = String::new();
            let mut used = 0.0;
            let mut start = 0;
            for (end, _) in unicode_linebreak::linebreaks(&paragraph) {
                let word = &paragraph[std::mem::replace(&mut start, end)..end];
                let pieces = if self.width(word.trim_end(), size) > width {
                    word.split_inclusive(|_| true).collect()
                } else {
                    vec![word]
                };
                for piece in pieces {
                    if used > 0.0 && used + self.width(piece.trim_end(), size) > width {
                        lines.push(std::mem::take(&mut line).trim_end().to_owned());
                        used = 0.0;
                    }
                    line.push_str(piece);
                    used += self.width(piece, size);
                }
            }
            lines.push(line.trim_end().to_owned());
        }
        lines.into_iter().map(|line| line.replace('\u{a0}', " ")).collect()
    }

    /// A warning, if some character that was asked for is in no font.
    pub fn missing(&self) -> Option<Phrase> {
        let glyphs = self.glyphs.borrow();
        let missing: BTreeSet<char> = glyphs
            .iter()
            .filter(|(character, glyph)| glyph.is_none() && !character.is_whitespace())
            .map(|(&character, _)| character)
            .collect();
        let package =
            if missing.first()?.is_ascii() { "fonts-dejavu-core" } else { "fonts-noto-cjk" };
        Some(phrase!(
            "export-missing-font",
            characters = missing.into_iter().take(8).collect::<String>(),
            package = package
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_font_names_the_remedy_and_lines_still_break() {
        let fonts = Fonts::of(Arc::default());
        assert_eq!(fonts.wrap("柯洁对古力\n\n围棋", 10.0, 19.0), ["柯洁对", "古力", "", "围棋"]);
        assert!(fonts.missing().unwrap().to_string().contains("fonts-noto-cjk"));
        assert_eq!(fonts.wrap("one two unbreakable", 10.0, 43.0), ["one two", "unbreak", "able"]);
    }
}
