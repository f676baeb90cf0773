//! Typed views of the properties for printing: `FG` and `PM`.

use super::node::on_one_line;
use super::{Node, escape_value};

/// How `FG` has its figure printed. In its number, each bit switches one of these off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FigureFlags {
    pub has_coordinates: bool,
    pub shows_name: bool,
    /// Whether the moves that the figure cannot show are listed.
    pub has_notes: bool,
    pub removes_captured: bool,
    pub has_stars: bool,
}

impl FigureFlags {
    /// The bit that leaves all choices to the program.
    const IGNORED: u32 = 0x8000;
    const AS_IN_BOOKS: u32 = 256;

    fn from_number(number: u32) -> Self {
        let number = if number & Self::IGNORED == 0 { number } else { Self::AS_IN_BOOKS };
        let is_on = |bit: u32| number & bit == 0;
        Self {
            has_coordinates: is_on(1),
            shows_name: is_on(2),
            has_notes: is_on(4),
            removes_captured: is_on(256),
            has_stars: is_on(512),
        }
    }
}

impl Default for FigureFlags {
    fn default() -> Self {
        Self::from_number(Self::IGNORED)
    }
}

/// How `PM` has moves numbered.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Numbering {
    None,
    #[default]
    Plain,
    /// A figure's first number drops its hundreds, and the others count on from it.
    Reduced,
}

impl Node<'_> {
    pub(crate) fn starts_figure(self) -> bool {
        self.plain_move().is_none() && self.properties().has("FG")
    }

    /// The two parts of `FG`, unless it is empty.
    fn figure_value(self) -> Option<(u32, String)> {
        let value = on_one_line(self.properties().text("FG")?);
        let (number, name) = value.split_once(':').unwrap_or((&value, ""));
        Some((number.trim().parse().unwrap_or(FigureFlags::IGNORED), name.trim().to_owned()))
    }

    pub(crate) fn figure_flags(self) -> Option<FigureFlags> {
        self.figure_value().map(|(number, _)| FigureFlags::from_number(number))
    }

    pub(crate) fn figure_name(self) -> Option<String> {
        self.figure_value().map(|(_, name)| name).filter(|name| !name.is_empty())
    }

    /// The raw value that gives the node's figure this name, and keeps its flags.
    pub(crate) fn figure_value_named(self, name: &str) -> String {
        let number = self.figure_value().map_or(FigureFlags::IGNORED, |(number, _)| number);
        if name.is_empty() && number == FigureFlags::IGNORED {
            return String::new();
        }
        escape_value("FG", &format!("{number}:{name}"))
    }

    /// What the node's own `PM` says. It holds until the next.
    pub(crate) fn numbering(self) -> Option<Numbering> {
        Some(match self.properties().text("PM")?.trim() {
            "0" => Numbering::None,
            "2" => Numbering::Reduced,
            _ => Numbering::Plain,
        })
    }
}
