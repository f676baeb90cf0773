//! One node, with typed views of its properties.

use std::borrow::Cow;

use sgf_parse::SgfProp;
use sgf_parse::go::Prop;

use super::game::Slot;
use super::spelling::narrow;
use super::{Game, NodeId, Properties, notation, unescape};
use crate::go::{Color, Move, Point};

/// A node of a [`Game`].
///
/// ```
/// use kosumi::go::{Color, Move, Point};
///
/// let reading = kosumi::format::read(b"(;SZ[9];B[cd]C[A calm start.])", None).unwrap();
/// let node = reading.games[0].root().children().next().unwrap();
/// assert_eq!(node.play(), Some(Move::stone(Color::Black, Point::new(2, 3))));
/// assert_eq!(node.comment().unwrap(), "A calm start.");
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Node<'a> {
    pub(super) game: &'a Game,
    pub(super) id: NodeId,
    pub(super) slot: &'a Slot,
}

impl<'a> Node<'a> {
    /// The node's id within its game.
    pub fn id(self) -> NodeId {
        self.id
    }

    pub(crate) fn game(self) -> &'a Game {
        self.game
    }

    /// The properties as stored.
    pub fn properties(self) -> &'a Properties {
        &self.slot.properties
    }

    /// The node before this one. The root has none.
    pub fn parent(self) -> Option<Self> {
        self.slot.parent.map(|id| self.game.node(id))
    }

    /// The nodes after this one. The first continues the line, and the others are variations.
    pub fn children(self) -> impl ExactSizeIterator<Item = Node<'a>> + DoubleEndedIterator {
        self.child_ids().iter().map(move |&id| self.game.node(id))
    }

    pub(crate) fn child_ids(self) -> &'a [NodeId] {
        &self.slot.children
    }

    /// This node and each first child below it.
    pub(crate) fn line(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), |node| node.children().next())
    }

    /// Whether it is the root, or the first node of a variation.
    pub(crate) fn begins_line(self) -> bool {
        self.parent().is_none_or(|parent| parent.child_ids().first() != Some(&self.id))
    }

    /// The line that it belongs to: the main line, or a variation from its first node.
    pub(crate) fn own_line(self) -> impl Iterator<Item = Node<'a>> {
        self.ancestors().find(|node| node.begins_line()).into_iter().flat_map(Node::line)
    }

    /// This node, its parent, and so on to the root.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// Marks this node and its ancestors in a list by node id. It stops at a path that was marked
    /// before, so marking many takes no longer than the tree is large.
    pub(crate) fn mark_path(self, is_marked: &mut [bool]) {
        for node in self.ancestors() {
            if std::mem::replace(&mut is_marked[node.id.index()], true) {
                break;
            }
        }
    }

    /// This node and everything below it, in the order of the file.
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        let mut pending = vec![self.id];
        std::iter::from_fn(move || {
            let node = self.game.node(pending.pop()?);
            pending.extend(node.child_ids().iter().rev());
            Some(node)
        })
    }

    /// The move, if the node has one. A move that names no point of the board is a pass.
    pub fn play(self) -> Option<Move> {
        self.plain_move().or_else(|| {
            self.properties().iter_if_any(&["B", "W"]).find_map(|property| {
                let color = notation::color(property.name())?;
                Some(Move { color, point: notation::point(property.first_raw(), self.game.size()) })
            })
        })
    }

    pub(crate) fn is_played_at(self, point: Point) -> bool {
        self.play().is_some_and(|play| play.point == Some(point))
    }

    /// The move of a node that holds nothing else, as nearly all nodes do.
    pub(crate) fn plain_move(self) -> Option<Move> {
        notation::plain_move(self.properties().as_sgf().as_bytes(), self.game.size())
    }

    /// The stones that `AB`, `AW` and `AE` add and remove.
    pub fn setup(self) -> impl Iterator<Item = (Point, Option<Color>)> + 'a {
        let size = self.game.size();
        let lists =
            self.properties().iter_if_any(&["AB", "AW", "AE"]).filter_map(
                |property| match property.name() {
                    "AB" => Some((property, Some(Color::Black))),
                    "AW" => Some((property, Some(Color::White))),
                    "AE" => Some((property, None)),
                    _ => None,
                },
            );
        lists.flat_map(move |(property, stone)| {
            notation::point_list(property.raw_values(), size).map(move |point| (point, stone))
        })
    }

    /// The points of a list property such as `TR`.
    pub(crate) fn points(self, name: &'a str) -> impl Iterator<Item = Point> + 'a {
        notation::point_list(self.properties().raw_values(name), self.game.size())
    }

    /// The side that `PL` gives the turn to.
    pub fn to_play(self) -> Option<Color> {
        notation::player(&self.properties().text("PL")?)
    }

    /// The comment. Where a file repeats `C`, the parts are joined as lines.
    pub fn comment(self) -> Option<Cow<'a, str>> {
        self.properties().raw_values("C").map(unescape).reduce(|mut text, more| {
            text.to_mut().extend(["\n", &more]);
            text
        })
    }

    /// The number of the latest move, given that before this node. `MN` may set it.
    pub(crate) fn number_after(self, before: u32) -> u32 {
        if self.play().is_none() {
            return before;
        }
        match self.typed("MN") {
            Some(Prop::MN(number)) => u16::try_from(number).map_or(before + 1, u32::from),
            _ => before + 1,
        }
    }

    /// A one-line text such as a player's name.
    pub(crate) fn simple_text(self, name: &str) -> Option<Cow<'a, str>> {
        self.properties().text(name).map(on_one_line)
    }

    /// A property with its FF[4] type.
    pub(crate) fn typed(self, name: &str) -> Option<Prop> {
        let value = self.properties().text(name)?;
        Some(Prop::new(name.to_owned(), vec![narrow(&value).trim().to_owned()]))
    }
}

pub(super) fn on_one_line(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text }
}
