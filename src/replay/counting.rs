//! What a record says about counting a position.

use crate::go::{Board, Color, Point};
use crate::record::Node;
use crate::score::Terms;

/// Dead stones that lie outside `TB` and `TW`, as in a false eye. The first value is the version.
pub const UNMARKED_DEAD: &str = "KDEAD";

/// The rules, komi and handicap of the game that the node belongs to. A missing komi is 0, and
/// Black's opening run of moves counts as a handicap.
///
/// ```
/// let games = kosumi::format::read(b"(;RU[Chinese]KM[7.5])", None).unwrap().games;
/// let terms = kosumi::replay::terms(games[0].root());
/// assert_eq!(terms.rule_set, kosumi::go::RuleSet::Chinese);
/// assert_eq!(terms.komi, 7.5);
/// ```
pub fn terms(node: Node<'_>) -> Terms {
    let game = node.game();
    let moves = game.main_line().filter_map(Node::play);
    let run =
        moves.take_while(|play| play.color == Color::Black && play.point.is_some()).count() as u32;
    let info = node.info();
    let handicap = if info.handicap() > 1 { info.handicap() } else { run };
    let rules = info.rules();
    let passes = node.ancestors().filter_map(Node::play).filter(|play| play.point.is_none());
    let first_to_pass = if rules.button { passes.last().map(|pass| pass.color) } else { None };
    Terms::new(info.rule_set(), info.komi().unwrap_or(0.0), if handicap > 1 { handicap } else { 0 })
        .under(rules, first_to_pass)
}

/// The stones that lie in the opponent's `TB` or `TW`, if the node has either.
///
/// ```
/// let games = kosumi::format::read(b"(;SZ[9]AW[aa]TB[aa][ab])", None).unwrap().games;
/// let position = kosumi::replay::position_at(games[0].root());
/// let dead = kosumi::replay::recorded_dead(games[0].root(), position.board());
/// assert_eq!(dead, Some(vec![kosumi::go::Point::new(0, 0)]));
/// ```
pub fn recorded_dead(node: Node<'_>, board: &Board) -> Option<Vec<Point>> {
    let properties = node.properties();
    (properties.has("TB") || properties.has("TW")).then(|| {
        let covered =
            node.territory().filter(|&(point, owner)| board.get(point) == Some(owner.opponent()));
        let others = node.points(UNMARKED_DEAD).filter(|&point| board.get(point).is_some());
        let mut dead: Vec<Point> = covered.map(|(point, _)| point).chain(others).collect();
        dead.sort_unstable_by_key(|point| (point.y, point.x));
        dead.dedup();
        dead
    })
}
