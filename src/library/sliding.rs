//! Matching a pattern that slides. It is tried only where a point has just become what one of its
//! cells wants.

use super::events::Event;
use super::pattern::Form;
use crate::go::{Color, Point, Size};

pub struct Sliding<'a> {
    forms: &'a [Form],
    size: Size,
    /// For an empty point, a black stone and a white one: the forms' cells that want it.
    wanting: [Vec<(usize, Point)>; 3],
    /// For each form, its cells as offsets from its corner's index, with what they want.
    checks: Vec<Vec<(usize, u8)>>,
}

fn state(stone: Option<Color>) -> u8 {
    stone.map_or(0, |color| 1 + color as u8)
}

impl<'a> Sliding<'a> {
    pub fn new(forms: &'a [Form], size: Size) -> Self {
        let cells = forms.iter().enumerate().flat_map(|(lane, form)| {
            form.cells.iter().map(move |&(cell, wanted)| (lane, cell, state(wanted)))
        });
        let wanting = [0, 1, 2].map(|own| {
            cells.clone().filter(|cell| cell.2 == own).map(|(lane, cell, _)| (lane, cell)).collect()
        });
        let checks = forms.iter().map(|form| {
            form.cells.iter().map(|&(cell, wanted)| (size.index(cell), state(wanted))).collect()
        });
        Self { forms, size, wanting, checks: checks.collect() }
    }

    pub fn first_match(&self, events: &[Event]) -> Option<(usize, usize, Point)> {
        let mut board = vec![0; self.size.area()];
        let mut checked = 0;
        for (count, event) in (1..).zip(events) {
            if let Some(cell) = board.get_mut(event.index()) {
                *cell = state(event.stone());
            }
            if !event.completes_position() {
                continue;
            }
            let matches = |&(lane, corner): &(usize, Point)| {
                let form = &self.forms[lane];
                let board = &board[self.size.index(corner)..];
                form.columns.contains(&corner.x)
                    && form.rows.contains(&corner.y)
                    && self.checks[lane].iter().all(|&(offset, wanted)| board[offset] == wanted)
            };
            let everywhere = self.forms.iter().enumerate().flat_map(|(lane, form)| {
                form.first_corner()
                    .rectangle(Point::new(*form.columns.end(), *form.rows.end()))
                    .map(move |corner| (lane, corner))
            });
            let through = |point: Point| {
                let cells = self.wanting[usize::from(board[self.size.index(point)])].iter();
                cells.filter_map(move |&(lane, cell)| {
                    Some((
                        lane,
                        Point::new(point.x.checked_sub(cell.x)?, point.y.checked_sub(cell.y)?),
                    ))
                })
            };
            let changed = events[checked..count].iter().filter_map(|event| event.point(self.size));
            // On an empty board only a pattern without stones can match, and it does so anywhere.
            let is_open_everywhere =
                checked == 0 && (count > 1 || self.wanting[1..].iter().all(Vec::is_empty));
            let found = if is_open_everywhere {
                everywhere.clone().find(matches)
            } else {
                changed.flat_map(through).find(matches)
            };
            if let Some((lane, corner)) = found {
                return Some((count, lane, corner));
            }
            checked = count;
        }
        None
    }
}
