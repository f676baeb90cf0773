//! Who solves a problem, and which of its lines are right.

mod marks;

use std::borrow::Cow;

use marks::Mark;

use crate::go::{Color, Point};
use crate::record::{Game, Node, NodeId};

#[derive(Debug, Clone)]
pub struct Problem {
    /// The last node before the first move or fork.
    pub start: NodeId,
    pub solver: Color,
    /// Whether any line is called right or wrong.
    pub is_marked: bool,
    /// By node id: whether a right line passes through the node.
    is_on_right_line: Vec<bool>,
}

/// A longer line from set-up stones is an old game's, which began with four in the corners.
const LONGEST_PROBLEM: usize = 60;

impl Problem {
    /// The word in a comment by which most programs know the end of a right line.
    pub const RIGHT: &str = "RIGHT";
    /// The property that marks a move, and every line through it, as wrong.
    pub const WRONG_PROPERTY: &str = "WV";

    pub fn starts_with_stones(game: &Game) -> bool {
        Self::start_of(game).ancestors().any(|node| node.setup().next().is_some())
    }

    fn is_long(game: &Game) -> bool {
        game.main_line().nth(LONGEST_PROBLEM).is_some()
    }

    fn is_set_up(game: &Game) -> bool {
        game.handicap() < 2 && Self::starts_with_stones(game)
    }

    /// Whether it looks like a problem, whatever marks it has.
    pub fn is_posed(game: &Game) -> bool {
        !Self::is_long(game) && Self::is_set_up(game)
    }

    /// Whether it is surely no problem. One with a long ladder is known by its marks.
    pub fn is_game(game: &Game) -> bool {
        Self::is_long(game) && !(Self::is_set_up(game) && Self::new(game).is_marked)
    }

    pub fn start_of(game: &Game) -> Node<'_> {
        let start = game.main_line().find(|node| {
            node.child_ids().len() != 1 || node.children().any(|child| child.play().is_some())
        });
        start.unwrap_or(game.root())
    }

    pub fn new(game: &Game) -> Self {
        let start = Self::start_of(game);
        let stated = super::position_at(start).to_play();
        // Where `PL` contradicts every first move, the moves win.
        let movers = || Self::next_moves(start).filter_map(Node::play).map(|play| play.color);
        let solver = movers().find(|&color| color == stated).or(movers().next()).unwrap_or(stated);
        let mut is_on_right_line = vec![false; game.id_count()];
        let lines = Lines::new(start, solver);
        for end in lines.right_ends() {
            end.mark_path(&mut is_on_right_line);
        }
        let is_marked = lines.has_wrong_property || !lines.marked.is_empty();
        Self { start: start.id(), solver, is_marked, is_on_right_line }
    }

    /// The moves that can follow a node, also behind nodes that only name or comment a line.
    pub fn next_moves(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
        let mut pending: Vec<Node<'_>> = node.children().rev().collect();
        std::iter::from_fn(move || {
            loop {
                let node = pending.pop()?;
                if node.play().is_some() {
                    return Some(node);
                }
                if node.setup().next().is_none() {
                    pending.extend(node.children().rev());
                }
            }
        })
    }

    /// The solver's first moves on the right lines.
    pub fn right_moves(&self, game: &Game) -> impl Iterator<Item = Point> {
        let right = Self::next_moves(game.node(self.start)).filter(|&node| self.is_right(node));
        right.filter_map(|node| node.play().filter(|play| play.color == self.solver)?.point)
    }

    /// The last comment before the first move.
    pub fn task<'a>(&self, game: &'a Game) -> Option<Cow<'a, str>> {
        game.node(self.start).ancestors().find_map(Node::comment)
    }

    pub fn is_right(&self, node: Node<'_>) -> bool {
        self.is_on_right_line.get(node.id().index()) == Some(&true)
    }

    /// The next node of the first right line through this one. There is none at its end.
    pub fn next_right<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.children().find(|&child| self.is_right(child))
    }

    /// The node's comment, if all that the node says is one word such as "Correct" or "Wrong".
    pub(crate) fn verdict<'a>(&self, node: Node<'a>) -> Option<Cow<'a, str>> {
        let is_bare = !node.properties().has("N") && node.judgements().next().is_none();
        let word = node.comment().filter(|comment| comment.split_whitespace().count() == 1);
        word.filter(|_| is_bare && Mark::of(node, self.solver).is_some())
    }

    /// The first right line, from the root.
    pub fn solution<'a>(&self, game: &'a Game) -> Vec<Node<'a>> {
        std::iter::successors(Some(game.root()), |&node| self.next_right(node)).collect()
    }

    /// The end of each line, and whether that is right. What follows a right end is no line.
    pub fn ends<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = (NodeId, bool)> {
        let mut pending: Vec<Node<'a>> = game.node(self.start).children().collect();
        std::iter::from_fn(move || {
            loop {
                let node = pending.pop()?;
                let is_right_end = self.is_right(node) && self.next_right(node).is_none();
                if is_right_end || node.child_ids().is_empty() {
                    return Some((node.id(), is_right_end));
                }
                pending.extend(node.children());
            }
        })
    }

    /// Every point that has a stone at any time.
    pub fn points(game: &Game) -> impl Iterator<Item = Point> {
        game.root().descendants().flat_map(|node| {
            node.setup().map(|(point, _)| point).chain(node.play().and_then(|play| play.point))
        })
    }
}

/// Whether a property calls the node wrong, so that nothing below it is right.
pub fn is_ruled_out(node: Node<'_>, solver: Color) -> bool {
    Mark::of(node, solver) == Some(Mark::Wrong)
}

/// The lines below a problem's start, with their marks.
struct Lines<'a> {
    start: Node<'a>,
    /// In the order of the file, and without the lines that a property marks as wrong.
    marked: Vec<(Node<'a>, Mark)>,
    has_wrong_property: bool,
    /// By node id: whether the line is marked or called wrong by then.
    is_lost: Vec<bool>,
}

impl<'a> Lines<'a> {
    fn new(start: Node<'a>, solver: Color) -> Self {
        let count = start.game().id_count();
        let mut lines = Self {
            start,
            marked: Vec::new(),
            has_wrong_property: false,
            is_lost: vec![false; count],
        };
        let mut is_ruled_out = vec![false; count];
        for node in start.descendants().skip(1) {
            let mark = Mark::of(node, solver);
            let own = node.id().index();
            let parent = node.parent().unwrap_or(start).id().index();
            is_ruled_out[own] = is_ruled_out[parent] || mark == Some(Mark::Wrong);
            lines.is_lost[own] =
                lines.is_lost[parent] || is_ruled_out[own] || mark == Some(Mark::CalledWrong);
            lines.has_wrong_property |= is_ruled_out[own];
            lines.marked.extend(mark.filter(|_| !is_ruled_out[own]).map(|mark| (node, mark)));
        }
        lines
    }

    fn with_mark(&self, wanted: Mark) -> impl Iterator<Item = Node<'a>> {
        self.marked.iter().filter(move |&&(_, mark)| mark == wanted).map(|&(node, _)| node)
    }

    /// The last nodes of the right lines. A sentence in mid-line may speak of any move, so it
    /// counts only in a problem with no real mark.
    fn right_ends(&self) -> Vec<Node<'a>> {
        let is_leaf = |node: &Node<'_>| node.child_ids().is_empty();
        let mut ends: Vec<Node<'a>> = self.with_mark(Mark::Solved).collect();
        ends.extend(self.followed_to_the_end(Mark::RightLine));
        // Where lines end in a verdict, a good move may as well stand in a wrong one.
        if ends.is_empty() && !self.with_mark(Mark::CalledRight).any(|node| is_leaf(&node)) {
            ends = self.followed_to_the_end(Mark::Good);
        }
        let has_real_mark = !ends.is_empty() || self.has_wrong_property;
        let counts = |node: &Node<'_>| is_leaf(node) || !has_real_mark;
        ends.extend(self.with_mark(Mark::CalledRight).filter(counts));
        if ends.is_empty() {
            ends = self.unmarked_ends();
        }
        ends.extend(self.with_mark(Mark::CalledAlsoRight).filter(counts));
        ends
    }

    /// A line with the same mark further on is followed to that, and not to its first end.
    fn followed_to_the_end(&self, mark: Mark) -> Vec<Node<'a>> {
        let mut is_passed = vec![false; self.is_lost.len()];
        let mut ends = Vec::new();
        for node in self.with_mark(mark).collect::<Vec<_>>().into_iter().rev() {
            if !is_passed[node.id().index()] {
                let next = |node: &Node<'a>| {
                    node.children().find(|child| !self.is_lost[child.id().index()])
                };
                // A line that can only go on wrongly is no right one.
                let end = std::iter::successors(Some(node), next).last();
                ends.extend(end.filter(|end| end.child_ids().is_empty() || mark != Mark::Good));
            }
            node.mark_path(&mut is_passed);
        }
        ends
    }

    /// All lines but the wrong ones, if some are known to be wrong, and else the main line.
    fn unmarked_ends(&self) -> Vec<Node<'a>> {
        let leaves = self.start.descendants().skip(1).filter(|node| node.child_ids().is_empty());
        let open = leaves.filter(|leaf| !self.is_lost[leaf.id().index()]);
        open.take(if self.is_lost.contains(&true) { usize::MAX } else { 1 }).collect()
    }
}
