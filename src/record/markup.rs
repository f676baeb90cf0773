//! Typed views of a node's marks, labels, lines and judgements.

use std::borrow::Cow;

use super::node::on_one_line;
use super::{Node, notation, unescape};
use crate::go::{Color, Point};
use crate::language::{Phrase, phrase};

/// Something that a node draws on the board.
///
/// ```
/// use kosumi::go::Point;
/// use kosumi::record::Markup;
///
/// let games = kosumi::format::read(b"(;LB[ab:tesuji])", None).unwrap().games;
/// let label = Markup::Label(Point::new(0, 1), "tesuji".to_owned());
/// assert_eq!(games[0].root().markup().next(), Some(label));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Markup {
    /// A symbol on a point.
    Symbol(Point, Symbol),
    /// Text on a point: `LB`. A line break reads as a space.
    Label(Point, String),
    /// A line between two points: `LN`.
    Line(Point, Point),
    /// An arrow from the first point to the second: `AR`.
    Arrow(Point, Point),
}

/// A mark on a point that is not text. See [`Markup`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symbol {
    /// `TR`.
    Triangle,
    /// `SQ`.
    Square,
    /// `CR`.
    Circle,
    /// `MA`.
    Cross,
    /// `SL`.
    Selected,
}

impl Symbol {
    pub(crate) const ALL: [Self; 5] =
        [Self::Triangle, Self::Square, Self::Circle, Self::Cross, Self::Selected];

    pub(crate) fn property(self) -> &'static str {
        match self {
            Self::Triangle => "TR",
            Self::Square => "SQ",
            Self::Circle => "CR",
            Self::Cross => "MA",
            Self::Selected => "SL",
        }
    }
}

/// An opinion on a move or on a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Judgement {
    GoodMove,
    BadMove,
    Doubtful,
    Interesting,
    Even,
    Unclear,
    GoodForBlack,
    GoodForWhite,
    Hotspot,
}

impl Judgement {
    pub const ALL: [Self; 9] = [
        Self::GoodMove,
        Self::BadMove,
        Self::Doubtful,
        Self::Interesting,
        Self::Even,
        Self::Unclear,
        Self::GoodForBlack,
        Self::GoodForWhite,
        Self::Hotspot,
    ];

    pub fn property(self) -> &'static str {
        match self {
            Self::GoodMove => "TE",
            Self::BadMove => "BM",
            Self::Doubtful => "DO",
            Self::Interesting => "IT",
            Self::Even => "DM",
            Self::Unclear => "UC",
            Self::GoodForBlack => "GB",
            Self::GoodForWhite => "GW",
            Self::Hotspot => "HO",
        }
    }

    pub fn named(property: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|judgement| judgement.property() == property)
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::GoodMove => phrase!("do-good-move"),
            Self::BadMove => phrase!("do-bad-move"),
            Self::Doubtful => phrase!("do-doubtful"),
            Self::Interesting => phrase!("do-interesting"),
            Self::Even => phrase!("do-even"),
            Self::Unclear => phrase!("do-unclear"),
            Self::GoodForBlack => phrase!("do-good-for-black"),
            Self::GoodForWhite => phrase!("do-good-for-white"),
            Self::Hotspot => phrase!("do-hotspot"),
        }
    }

    /// The sign that Go and chess books use.
    pub fn sign(self) -> Option<&'static str> {
        Some(match self {
            Self::GoodMove => "!",
            Self::BadMove => "?",
            Self::Doubtful => "?!",
            Self::Interesting => "!?",
            Self::Even => "=",
            Self::Unclear => "∞",
            Self::GoodForBlack => "+",
            Self::GoodForWhite => "−",
            Self::Hotspot => return None,
        })
    }

    pub fn is_of_move(self) -> bool {
        matches!(self, Self::GoodMove | Self::BadMove | Self::Doubtful | Self::Interesting)
    }

    /// Whether FF[4] forbids both in one node.
    pub fn excludes(self, other: Self) -> bool {
        let kind = |judgement: Self| (judgement.is_of_move(), judgement == Self::Hotspot);
        kind(self) == kind(other)
    }
}

impl<'a> Node<'a> {
    /// The node's symbols, then its labels, lines and arrows.
    ///
    /// ```
    /// let games = kosumi::format::read(b"(;TR[aa:bb]AR[aa:cc])", None).unwrap().games;
    /// assert_eq!(games[0].root().markup().count(), 5);
    /// ```
    pub fn markup(self) -> impl Iterator<Item = Markup> + 'a {
        let symbols = self.symbols().map(|(point, symbol)| Markup::Symbol(point, symbol));
        let labels = self.labels().map(|(point, text)| Markup::Label(point, text.into_owned()));
        let lines = self.segments("LN").map(|(from, to)| Markup::Line(from, to));
        let arrows = self.segments("AR").map(|(from, to)| Markup::Arrow(from, to));
        symbols.chain(labels).chain(lines).chain(arrows)
    }

    pub(crate) fn symbols(self) -> impl Iterator<Item = (Point, Symbol)> + 'a {
        let of = move |symbol: Symbol| self.points(symbol.property()).map(move |at| (at, symbol));
        // M is FF[1]'s mark.
        Symbol::ALL.into_iter().flat_map(of).chain(self.points("M").map(|at| (at, Symbol::Cross)))
    }

    pub(crate) fn labels(self) -> impl Iterator<Item = (Point, Cow<'a, str>)> + 'a {
        let size = self.game().size();
        let labels = self.properties().raw_values("LB").filter_map(move |raw| {
            let (point, text) = raw.split_once(':')?;
            Some((notation::point(point, size)?, on_one_line(unescape(text))))
        });
        // L is FF[1]'s list of points, which take the letters in turn.
        labels.chain(self.points("L").zip(('A'..='Z').map(|letter| letter.to_string().into())))
    }

    /// The ends of each line (`LN`) or arrow (`AR`).
    pub(crate) fn segments(self, name: &'a str) -> impl Iterator<Item = (Point, Point)> + 'a {
        let size = self.game().size();
        self.properties().raw_values(name).filter_map(move |raw| notation::point_pair(raw, size))
    }

    /// The points of `DD` or `VW`, which hold from the node that sets them until the next does.
    pub(crate) fn inherited_points(self, name: &'a str) -> Vec<Point> {
        let sets_it = |node: &Node<'_>| node.plain_move().is_none() && node.properties().has(name);
        self.ancestors().find(sets_it).map_or(Vec::new(), |node| node.points(name).collect())
    }

    /// The corners of the part of the board that `VW` shows.
    pub(crate) fn view(self) -> Option<(Point, Point)> {
        Point::bounds(self.inherited_points("VW"))
    }

    pub(crate) fn territory(self) -> impl Iterator<Item = (Point, Color)> + 'a {
        let of = move |color: Color| self.points(color.pick("TB", "TW")).map(move |at| (at, color));
        Color::BOTH.into_iter().flat_map(of)
    }

    pub(crate) fn judgements(self) -> impl Iterator<Item = Judgement> + 'a {
        // In the root of a Cyberoro or Sina file, TE is the event.
        let can_judge_move = self.parent().is_some() || self.play().is_some();
        let all = self.properties().iter().filter_map(|property| Judgement::named(property.name()));
        all.filter(move |judgement| can_judge_move || !judgement.is_of_move())
    }
}
