//! Matching a pattern that lies in one place.
//!
//! Games that never had its stones are discarded, 64 at a time. For the rest it counts the wrong
//! cells of all sixteen forms at once, in arrays that the compiler turns into vector instructions,
//! and gives a form up as soon as a stone that stays lands where it must not.

use super::events::Event;
use super::form::Form;
use super::pattern::Cell;
use crate::go::{Color, Point, Size};

/// The places of a number's ones, from the lowest.
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// What one event does to the sixteen forms.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Effect {
    /// The change in each form's number of wrong cells when the stone comes.
    wrong: [i8; 16],
    /// The forms whose number that changes, and those that cannot match while it stands.
    changed: u16,
    blocked: u16,
}

pub struct Fixed {
    /// For each form, its stones as places in a block.
    stones: Vec<Vec<usize>>,
    /// By point and colour, with one more for passes.
    effects: Vec<Effect>,
    at_start: [i16; 16],
}

impl Fixed {
    pub fn new(forms: &[Form], size: Size) -> Self {
        let mut effects = vec![Effect::default(); 2 * size.area() + 1];
        let mut stones = vec![Vec::new(); forms.len()];
        let mut at_start = [i16::MAX; 16];
        for (lane, form) in forms.iter().enumerate() {
            let corner = form.first_corner();
            for &(cell, point) in &form.cells {
                let place = 2 * size.index(Point::new(corner.x + point.x, corner.y + point.y));
                for color in Color::BOTH {
                    let is_wrong = !cell.accepts(Some(color));
                    let effect = &mut effects[place + color as usize];
                    effect.wrong[lane] = i8::from(is_wrong) - i8::from(!cell.accepts(None));
                    effect.changed |= u16::from(effect.wrong[lane] != 0) << lane;
                    effect.blocked |= u16::from(is_wrong) << lane;
                }
                if let Cell::Stone(color) = cell {
                    stones[lane].push(place + color as usize);
                }
            }
            at_start[lane] = stones[lane].len() as i16;
        }
        Self { stones, effects, at_start }
    }

    /// For each form, those of a block's `games` that had all its stones at some time.
    pub fn candidates(&self, block: &[u64], games: u64) -> [u64; 16] {
        let having = |stones: &Vec<usize>| {
            stones.iter().try_fold(games, |games, &stone| {
                Some(games & block[stone]).filter(|&games| games != 0)
            })
        };
        std::array::from_fn(|lane| self.stones.get(lane).and_then(having).unwrap_or(0))
    }

    /// Offers each of the `open` forms when it arises, with the number of events so far, until it
    /// has been taken.
    pub fn find(
        &self,
        events: &[Event],
        mut open: u16,
        mut take: impl FnMut(usize, usize) -> bool,
    ) {
        let mut wrong = self.at_start;
        // The forms that match since an earlier position, and were not taken then.
        let mut declined = 0;
        // Whether no form that is open has changed since the last position was tried.
        let mut is_tried = false;
        let pass = self.effects.len() - 1;
        for (count, event) in (1..).zip(events) {
            let effect = &self.effects[(2 * event.index() + event.color() as usize).min(pass)];
            open &= !(effect.blocked * u16::from(event.stays()));
            if open == 0 {
                return;
            }
            // Most events count only for forms that are given up.
            if is_tried && effect.changed & open == 0 {
                continue;
            }
            let sign = if event.is_removal() { -1 } else { 1 };
            wrong = std::array::from_fn(|lane| {
                wrong[lane].wrapping_add(sign * i16::from(effect.wrong[lane]))
            });
            is_tried = event.completes_position();
            if is_tried
                && (declined != 0 || wrong.iter().fold(false, |any, &cells| any | (cells == 0)))
            {
                let matching =
                    (0..16).fold(0, |all, lane| all | u16::from(wrong[lane] == 0) << lane);
                for lane in set_bits((matching & open & !declined).into()) {
                    open &= !(u16::from(take(count, lane)) << lane);
                }
                declined = matching & open;
            }
        }
    }
}
