//! Matching a pattern that slides.
//!
//! A match can only begin where a change has just put one of its cells right. Each such cell of each
//! form is a guess at how the pattern lies. The five rows of five points round the change are looked
//! up in tables, each of which rules out guesses, 64 at a time. The few that are left are tried.

use std::ops::{BitXorAssign, Shl, Shr};

use super::events::{Event, Points};
use super::fixed::set_bits;
use super::form::Form;
use super::pattern::Cell;
use crate::go::{Color, Point, Size};

/// How far the tables look to each side of a change.
const REACH: u8 = 2;
const SIDE: usize = 2 * REACH as usize + 1;
/// The values of so many points, at two bits each.
const VALUES: usize = 1 << (2 * SIDE);
/// Tables of a round size would share the same few places in the processor's cache.
const PADDED: usize = VALUES + 40;
/// By those two bits.
const STONES: [Option<Color>; 4] = [None, Some(Color::Black), Some(Color::White), None];
/// So many that no point's row needs a test.
const ROWS: usize = u8::MAX as usize + SIDE;

/// A row of the board, at two bits for each point and with a margin of `REACH` points.
trait Row:
    Copy + Default + From<u8> + BitXorAssign + Shl<u8, Output = Self> + Shr<u8, Output = Self>
{
    fn low_bits(self) -> usize;
}

impl Row for u64 {
    fn low_bits(self) -> usize {
        self as usize
    }
}

impl Row for u128 {
    fn low_bits(self) -> usize {
        self as usize
    }
}

/// A form's place in the list, and its cell on which the change would lie.
type Guess = (usize, Point);

/// For each row round a change and each value of it, a bit for each guess that it allows.
struct Tables([[u64; PADDED]; SIDE]);

impl Tables {
    #[inline]
    fn allowed<R: Row>(&self, rows: &[R], changed: Point) -> u64 {
        let around = rows[changed.y.into()..][..SIDE].iter().zip(&self.0);
        around.fold(u64::MAX, |left, (&row, table)| {
            left & table[(row >> (2 * changed.x)).low_bits() % VALUES]
        })
    }

    /// Tables that allow a change wherever any of these sieves does.
    fn gate(sieves: &[Sieve]) -> Self {
        let mut gate = Self([[0; PADDED]; SIDE]);
        for sieve in sieves {
            for (any, own) in
                gate.0.as_flattened_mut().iter_mut().zip(sieve.tables.0.as_flattened())
            {
                *any |= own;
            }
        }
        gate
    }
}

struct Sieve {
    tables: Tables,
    guesses: Vec<Guess>,
}

impl Sieve {
    fn new(guesses: &[Guess], forms: &[Form]) -> Self {
        let all = u64::MAX >> (64 - guesses.len());
        let mut by_point = [[[all; STONES.len()]; SIDE]; SIDE];
        for (bit, &(lane, changed)) in guesses.iter().enumerate() {
            for &(cell, point) in &forms[lane].cells {
                let x = usize::from((point.x + REACH).wrapping_sub(changed.x));
                let y = usize::from((point.y + REACH).wrapping_sub(changed.y));
                let Some(allowed) = by_point.get_mut(y).and_then(|row| row.get_mut(x)) else {
                    continue;
                };
                for (allowed, stone) in allowed.iter_mut().zip(STONES) {
                    *allowed &= !(u64::from(!cell.accepts(stone)) << bit);
                }
            }
        }
        let table = |row: [[u64; 4]; SIDE]| {
            std::array::from_fn(|value| {
                (0..SIDE).fold(all, |all, x| all & row[x][value >> (2 * x) & 3])
            })
        };
        Self { tables: Tables(by_point.map(table)), guesses: guesses.to_vec() }
    }
}

pub struct Sliding<'a> {
    forms: &'a [Form],
    size: Size,
    points: &'a Points,
    /// By an event's kind of change.
    sieves: [Vec<Sieve>; 4],
    gates: Box<[Tables; 4]>,
}

impl<'a> Sliding<'a> {
    pub fn new(forms: &'a [Form], size: Size, points: &'a Points) -> Self {
        let sieves = |(before, after): (Option<Color>, Option<Color>)| {
            let mut guesses = Vec::new();
            for (lane, form) in forms.iter().enumerate() {
                let is_put_right =
                    |(cell, _): &&(Cell, _)| !cell.accepts(before) && cell.accepts(after);
                guesses.extend(form.cells.iter().filter(is_put_right).map(|&(_, at)| (lane, at)));
            }
            guesses.chunks(64).map(|guesses| Sieve::new(guesses, forms)).collect()
        };
        let [black, white] = Color::BOTH.map(Some);
        let changes = [(None, black), (None, white), (black, None), (white, None)];
        let sieves: [Vec<Sieve>; 4] = changes.map(sieves);
        let gates = Box::new(std::array::from_fn(|change| Tables::gate(&sieves[change])));
        Self { forms, size, points, sieves, gates }
    }

    /// The number of events up to the first match, its form and its corner.
    pub fn first_match(&self, events: &[Event]) -> Option<(usize, usize, Point)> {
        if 2 * u32::from(self.size.width() + REACH) <= u64::BITS {
            self.replay::<u64>(events)
        } else {
            self.replay::<u128>(events)
        }
    }

    fn replay<R: Row>(&self, events: &[Event]) -> Option<(usize, usize, Point)> {
        let mut rows = [R::default(); ROWS];
        let mut waiting = self.at_start();
        let mut count = 0;
        loop {
            count += self.skim(&events[count..], &mut rows, !waiting.is_empty())?;
            let event = events[count - 1];
            self.try_guesses(event, &rows, &mut waiting);
            // A capture may yet spoil a match, so each is tried again when the move is complete.
            let holds = |&(lane, corner): &(usize, Point)| {
                self.is_at(lane, corner, &rows)
                    && self.forms[lane].sequel(&events[count..], self.points, corner).is_some()
            };
            if event.completes_position()
                && let Some((lane, corner)) = waiting.drain(..).find(holds)
            {
                return Some((count, lane, corner));
            }
        }
    }

    /// Plays events up to the first that the gates allow, and counts them. Nearly all the time is
    /// spent here, and by itself the loop fits into the processor's registers.
    #[inline(never)]
    fn skim<R: Row>(
        &self,
        events: &[Event],
        rows: &mut [R; ROWS],
        takes_one: bool,
    ) -> Option<usize> {
        let points = self.points;
        let gates = &*self.gates;
        let stops_at = |event: &Event| {
            let changed = points.of(*event);
            let stone = R::from((1 + event.change() as u8 % 2) << (2 * REACH));
            rows[usize::from(changed.y) + usize::from(REACH)] ^= stone << (2 * changed.x);
            takes_one || gates[event.change()].allowed(rows, changed) != 0
        };
        events.iter().position(stops_at).map(|place| place + 1)
    }

    /// A pattern without stones is on the empty board before any change, and everywhere.
    fn at_start(&self) -> Vec<(usize, Point)> {
        let has_stones =
            |form: &Form| form.cells.first().is_some_and(|(cell, _)| !cell.accepts(None));
        let mut places = Vec::new();
        for (lane, form) in self.forms.iter().enumerate().take_while(|(_, form)| !has_stones(form))
        {
            let last = Point::new(*form.columns.end(), *form.rows.end());
            places.extend(form.first_corner().rectangle(last).map(|corner| (lane, corner)));
        }
        places
    }

    fn try_guesses<R: Row>(&self, event: Event, rows: &[R], matches: &mut Vec<(usize, Point)>) {
        let changed = self.points.of(event);
        for sieve in &self.sieves[event.change()] {
            for guess in set_bits(sieve.tables.allowed(rows, changed)) {
                let (lane, cell) = sieve.guesses[guess];
                let corner =
                    Point::new(changed.x.wrapping_sub(cell.x), changed.y.wrapping_sub(cell.y));
                if self.is_at(lane, corner, rows) {
                    matches.push((lane, corner));
                }
            }
        }
    }

    fn is_at<R: Row>(&self, lane: usize, corner: Point, rows: &[R]) -> bool {
        let form = &self.forms[lane];
        let is_right = |&(cell, point): &(Cell, Point)| {
            let row = rows[usize::from(corner.y + point.y + REACH)];
            cell.accepts(STONES[(row >> (2 * (corner.x + point.x + REACH))).low_bits() & 3])
        };
        form.columns.contains(&corner.x)
            && form.rows.contains(&corner.y)
            && form.cells.iter().all(is_right)
    }
}
