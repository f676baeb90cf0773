//! What can be chosen about an export.

use std::ops::RangeInclusive;
use std::path::Path;

use super::Paper;
use crate::diagram::Style;
use crate::go::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Png,
    Svg,
    Pdf,
    Gif,
    Text,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Png, Self::Svg, Self::Pdf, Self::Gif, Self::Text];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
            Self::Text => "txt",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| crate::format::has_extension(path, &[kind.extension()]))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// A PDF for which no moves are named is of all figures nevertheless.
    OneDiagram,
    /// With comments and variations, also as pictures or between two moves.
    AllFigures,
    /// The same for the branch that begins with the first numbered move.
    Branch,
}

#[derive(Debug, Clone)]
pub struct Options {
    pub kind: Kind,
    /// The last move to show, and the first to number.
    pub last_move: Option<usize>,
    pub first_numbered: Option<usize>,
    pub per_figure: Option<usize>,
    pub scope: Scope,
    /// How many variations deep a book goes. With 0, a problem has only its first solution.
    pub depth: Option<usize>,
    /// Whether a variation counts on from its fork, and not from 1.
    pub continues_numbers: bool,
    pub style: Style,
    pub coordinates: bool,
    /// Opposite corners. Without them, `VW` decides.
    pub region: Option<(Point, Point)>,
    /// In pixels.
    pub width: u32,
    /// The width on paper: of the whole board in a picture, or of a problem on a worksheet.
    pub millimetres: Option<f32>,
    pub paper: Paper,
    /// In place of the record's own.
    pub title: Option<String>,
    /// One or two.
    pub columns: Option<usize>,
}

impl Options {
    pub const WIDTHS: RangeInclusive<u32> = 50..=10_000;
    pub const MILLIMETRES: RangeInclusive<f32> = 20.0..=400.0;
    /// That of a column of a PDF.
    pub const USUAL_MILLIMETRES: f32 = 87.0;

    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            last_move: None,
            first_numbered: None,
            per_figure: None,
            scope: Scope::OneDiagram,
            depth: None,
            continues_numbers: false,
            style: if kind == Kind::Pdf { Style::Print } else { Style::Wood },
            coordinates: true,
            region: None,
            width: if kind == Kind::Gif { 600 } else { 900 },
            millimetres: None,
            paper: Paper::A4,
            title: None,
            columns: None,
        }
    }

    /// A PDF is of all figures, unless moves are named for one diagram.
    pub(super) fn wants_all_figures(&self) -> bool {
        let names_moves = self.last_move.is_some() || self.first_numbered.is_some();
        self.scope != Scope::OneDiagram || (self.kind == Kind::Pdf && !names_moves)
    }

    /// Whether it has comments and variations.
    pub(super) fn is_book(&self) -> bool {
        self.kind == Kind::Pdf || self.scope != Scope::OneDiagram
    }

    pub(super) fn is_for_paper(&self) -> bool {
        match self.kind {
            Kind::Pdf => true,
            Kind::Png | Kind::Svg => self.is_book() || self.millimetres.is_some(),
            Kind::Gif | Kind::Text => false,
        }
    }

    pub(super) fn columns(&self) -> usize {
        self.columns.unwrap_or(if self.paper == Paper::A5 { 1 } else { 2 })
    }
}

/// What only a worksheet has.
#[derive(Debug, Clone)]
pub struct Sheet {
    pub title: String,
    pub per_page: Option<usize>,
    pub has_name_line: bool,
    pub has_solutions: bool,
}

impl Sheet {
    pub const MOST_PER_PAGE: usize = 30;
}
