//! The colour and the grain of the board, for whoever paints it.

use super::Ink;

/// The average colour of the wood.
pub const WOOD: Ink = Ink::hex(0xe3b86c);

/// Smooth noise from -1 to 1, with about one bump per unit.
pub fn noise(at: f32, seed: u64) -> f32 {
    let knot = |index: f32| fastrand::Rng::with_seed(seed << 32 | index as u64).f32() * 2.0 - 1.0;
    let index = at.floor();
    let part = at.fract();
    knot(index) + (knot(index + 1.0) - knot(index)) * part * part * (3.0 - 2.0 * part)
}

/// How much darker than average the wood is, `across` the board from 0 to 1.
pub fn grain(across: f32, finest: f32) -> f32 {
    let year = (across * finest * 0.16 + 3.0 * noise(across * 9.0, 1) + 4.0).fract();
    let late_wood = (year.powi(3) - year.powi(14)) * (1.0 + 0.7 * noise(across * 23.0, 2));
    7.0 * late_wood
        + 3.0 * noise(across * 5.0, 3)
        + 2.2 * noise(across * 41.0, 4)
        + 2.2 * noise(across * finest * 0.6, 5)
        - 1.5
}
