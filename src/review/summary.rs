//! How well one side has played.

use super::Judged;
use crate::go::{Color, Size};

/// The opening and the middle game end when the moves have reached these parts of the board's
/// points: on 19×19, after moves 50 and 150.
const PHASE_ENDS: [f32; 2] = [50.5 / 361.0, 150.5 / 361.0];
/// What is left of a move's accuracy for each point that it loses.
const ACCURACY_PER_POINT: f32 = 0.75;

#[derive(Debug, Clone, PartialEq)]
pub struct Summary {
    pub moves: usize,
    pub mean_loss: f32,
    /// From 0 to 100.
    pub accuracy: f32,
    /// The mean loss in the opening, the middle game and the endgame, where the side has moved.
    pub phases: [Option<f32>; 3],
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (count, sum) =
        values.fold((0.0, 0.0), |(count, sum), one| (count + 1.0, sum + f64::from(one)));
    (count > 0.0).then(|| (sum / count) as f32)
}

/// 0 for a move of the opening, 1 for the middle game and 2 for the endgame.
pub fn phase_of(number: usize, size: Size) -> usize {
    PHASE_ENDS.iter().filter(|&end| number as f32 > end * size.area() as f32).count()
}

/// Of one move, from 0 to 1.
pub fn accuracy(loss: f32) -> f32 {
    ACCURACY_PER_POINT.powf(loss)
}

impl Summary {
    /// From a line's judged moves with their numbers, if the side has any.
    pub fn of(side: Color, moves: &[(usize, Judged<'_>)]) -> Option<Self> {
        let own = || moves.iter().filter(move |(_, judged)| judged.play.color == side);
        let losses = || own().map(|(_, judged)| judged.loss);
        let size = moves.first()?.1.node.game().size();
        let in_phase = |phase| own().filter(move |(number, _)| phase_of(*number, size) == phase);
        Some(Self {
            moves: own().count(),
            mean_loss: mean(losses())?,
            accuracy: 100.0 * mean(losses().map(accuracy))?,
            phases: [0, 1, 2].map(|phase| mean(in_phase(phase).map(|(_, judged)| judged.loss))),
        })
    }
}

/// The moves of one side, or of both, that lose at least so many points. The largest is first.
pub fn largest_losses<'a>(
    moves: &[(usize, Judged<'a>)],
    side: Option<Color>,
    least: f32,
) -> Vec<(usize, Judged<'a>)> {
    let mut losses = moves.to_vec();
    losses.retain(|(_, judged)| {
        judged.loss >= least && side.is_none_or(|side| side == judged.play.color)
    });
    losses.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
    losses
}
