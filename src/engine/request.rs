//! A position as an engine needs it.

use crate::go::{Color, Move, Point, RuleSet, Rules, Scoring, Size};
use crate::record::Node;
use crate::replay::{self, Replayer};

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub size: Size,
    pub(super) rules: Rules,
    /// With the handicap's compensation, and any prisoners taken before `stones`.
    pub(super) komi: f64,
    /// The position after the last setup or illegal move, which no engine would replay.
    pub(super) stones: Vec<Move>,
    pub(super) moves: Vec<Move>,
    pub to_play: Color,
}

impl Request {
    /// The position at the last of the nodes, which lead there from the root.
    pub fn along<'a>(path: impl IntoIterator<Item = Node<'a>>) -> Option<Self> {
        let mut last = None;
        Self::for_each_along(path, |request, is_last| last = is_last.then(|| request.clone()));
        last
    }

    pub fn at(node: Node<'_>) -> Self {
        let path: Vec<Node<'_>> = node.ancestors().collect();
        Self::along(path.into_iter().rev()).unwrap_or_else(|| Self::empty(node.game().size()))
    }

    pub(super) fn empty(size: Size) -> Self {
        Self {
            size,
            rules: RuleSet::Chinese.rules(),
            komi: 0.0,
            stones: Vec::new(),
            moves: Vec::new(),
            to_play: Color::Black,
        }
    }

    /// Visits the position at each node of a path from the root, and says which is the last.
    pub(super) fn for_each_along<'a>(
        path: impl IntoIterator<Item = Node<'a>>,
        mut visit: impl FnMut(&Self, bool),
    ) {
        let path: Vec<Node<'_>> = path.into_iter().collect();
        let (Some(&root), Some(&last)) = (path.first(), path.last()) else { return };
        let replayer = Replayer::new(root.game());
        let terms = replay::terms(last);
        let mut position = replayer.start(root.game());
        let komi = terms.komi + f64::from(terms.compensation());
        let mut request = Self { rules: terms.rules(), komi, ..Self::empty(root.game().size()) };
        for node in path {
            let is_illegal = replayer.step(&mut position, node).is_some();
            if is_illegal || node.id() == root.id() || node.setup().next().is_some() {
                request.stones = position
                    .board()
                    .stones()
                    .map(|(point, color)| Move::stone(color, point))
                    .collect();
                request.moves.clear();
                let prisoners = f64::from(position.captures(Color::White))
                    - f64::from(position.captures(Color::Black));
                request.komi = komi
                    + if request.rules.scoring == Scoring::Territory { prisoners } else { 0.0 };
            } else {
                request.moves.extend(node.play());
            }
            request.to_play = position.to_play();
            visit(&request, node.id() == last.id());
        }
    }

    pub fn under(self, rules: Rules, komi: f64) -> Self {
        Self { rules, komi, ..self }
    }

    /// Goes on with a move of the side to play.
    pub fn play(&mut self, point: Option<Point>) {
        self.moves.push(Move { color: self.to_play, point });
        self.to_play = self.to_play.opponent();
    }
}
