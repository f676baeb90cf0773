//! Matching a pattern that lies in one place.
//!
//! Games that never had its stones are discarded, 64 at a time. For the rest it counts the wrong
//! cells of all sixteen forms at once, and gives a form up as soon as a stone that stays lands
//! where it must not.

use super::events::Event;
use super::pattern::Form;
use crate::go::{Color, Point, Size};

/// What one event does to the sixteen forms.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Effect {
    /// The change in each form's number of wrong cells when the stone comes.
    wrong: [i8; 16],
    /// The forms that cannot match while it stands.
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
        let mut stones = Vec::new();
        let mut at_start = [i16::MAX; 16];
        for (lane, form) in forms.iter().enumerate() {
            let corner = form.first_corner();
            let place = |cell: Point, color: Color| {
                2 * size.index(Point::new(corner.x + cell.x, corner.y + cell.y)) + color as usize
            };
            for (&(cell, wanted), color) in
                form.cells.iter().flat_map(|cell| Color::BOTH.map(|color| (cell, color)))
            {
                let effect = &mut effects[place(cell, color)];
                effect.wrong[lane] = i8::from(wanted != Some(color)) - i8::from(wanted.is_some());
                effect.blocked |= u16::from(wanted != Some(color)) << lane;
            }
            stones.push(
                form.cells
                    .iter()
                    .filter_map(|&(cell, wanted)| Some(place(cell, wanted?)))
                    .collect::<Vec<_>>(),
            );
            at_start[lane] = stones[lane].len() as i16;
        }
        Self { stones, effects, at_start }
    }

    /// For each form, the games of a block that had all its stones at some time.
    pub fn candidates(&self, block: &[u64]) -> [u64; 16] {
        let having = |stones: &Vec<usize>| {
            stones.iter().try_fold(u64::MAX, |games, &stone| {
                Some(games & block[stone]).filter(|&games| games != 0)
            })
        };
        std::array::from_fn(|lane| self.stones.get(lane).and_then(having).unwrap_or(0))
    }

    /// The number of events up to the first match among the `open` forms, and the form.
    pub fn first_match(&self, events: &[Event], mut open: u16) -> Option<(usize, usize)> {
        let mut wrong = self.at_start;
        let pass = self.effects.len() - 1;
        for (count, event) in (1..).zip(events) {
            let effect = &self.effects[(2 * event.index() + event.color() as usize).min(pass)];
            if event.is_removal() {
                wrong =
                    std::array::from_fn(|lane| wrong[lane].wrapping_sub(effect.wrong[lane].into()));
                continue;
            }
            wrong = std::array::from_fn(|lane| wrong[lane].wrapping_add(effect.wrong[lane].into()));
            open &= !(effect.blocked & 0_u16.wrapping_sub(event.stays().into()));
            if open == 0 {
                return None;
            }
            if wrong.iter().fold(false, |found, &cells| found | (cells == 0))
                && event.completes_position()
            {
                return wrong.iter().position(|&cells| cells == 0).map(|lane| (count, lane));
            }
        }
        None
    }
}
