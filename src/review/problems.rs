//! A mistake, as a problem to solve.

use super::Judged;
use crate::go::{Color, Move, Point};
use crate::language::t;
use crate::record::{Game, NodeId, Properties, notation};
use crate::replay;

/// The position before the move, with the engine's move as the answer and the game's, with the
/// reply to it, as a wrong one. `None` where the engine would have passed or has no other move.
pub fn problem(number: usize, judged: &Judged<'_>) -> Option<Game> {
    let better = judged.better_move()??;
    let mover = judged.play.color;
    let info = judged.node.info();
    let position = replay::position_at(judged.node.parent()?);
    let mut root = Game::new(position.board().size()).root().properties().clone();
    for name in ["PB", "PW", "DT", "RU"] {
        root.set_text(name, &info.text(name).unwrap_or_default());
    }
    let komi = judged.before.origin.basis().map(|basis| basis.komi).or(info.komi());
    root.set_text("KM", &komi.map(|komi| komi.to_string()).unwrap_or_default());
    for color in Color::BOTH {
        let stones = position.board().stones().filter(|&(_, stone)| stone == color);
        root.set_raw(color.pick("AB", "AW"), stones.map(|(at, _)| notation::point_value(at)));
    }
    root.set_raw("CR", position.last_move().and_then(|last| last.point).map(notation::point_value));
    root.set_text("PL", notation::color_letter(mover));
    let points = f64::from(judged.loss * 10.0).round() / 10.0;
    root.set_text(
        "C",
        &t!("problem-from-review", player = mover.name(), number = number, points = points),
    );

    let marked = |point: Option<Point>, verdict: &str| {
        let mut properties: Properties = notation::move_properties(Move { color: mover, point });
        properties.set_text(verdict, "1");
        properties
    };
    let mut game = Game::with_root(root);
    game.append(NodeId::ROOT, marked(Some(better), "TE"));
    let wrong = game.append(NodeId::ROOT, marked(judged.play.point, "BM"));
    if let Some(point) = judged.after.best_move() {
        game.append(wrong, notation::move_properties(Move { color: mover.opponent(), point }));
    }
    Some(game)
}
