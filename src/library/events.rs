//! A main line as the changes to its board, so that a search needs no rules.
//!
//! This is a stored format: sixteen bits for each event, little-endian, of which the lowest twelve
//! are the point's index, the next three the kind, and the highest says that a stone stays for good.
//! A position is complete after each move and each `SET_UP`; captures come before their move.

use crate::go::{Board, Color, Point, Size, Symmetry};
use crate::record::Game;
use crate::replay::Replayer;

/// Kinds, to which the colour adds 0 or 1.
const MOVE: u16 = 0;
const ADD: u16 = 2;
const REMOVE: u16 = 4;
const SET_UP: u16 = 6;
const NOWHERE: u16 = 0xfff;
const STAYS: u16 = 0x8000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event(pub u16);

impl Event {
    fn new(kind: u16, color: Color, index: Option<usize>) -> Self {
        Self((kind + color as u16) << 12 | index.map_or(NOWHERE, |index| index as u16))
    }

    fn kind(self) -> u16 {
        self.0 >> 12 & 6
    }

    pub fn color(self) -> Color {
        Color::BOTH[usize::from(self.0 >> 12 & 1)]
    }

    /// The point's index, which for a pass lies beyond every board.
    pub fn index(self) -> usize {
        usize::from(self.0 & NOWHERE)
    }

    pub fn point(self, size: Size) -> Option<Point> {
        (self.index() < size.area()).then(|| size.point(self.index()))
    }

    pub fn is_move(self) -> bool {
        self.kind() == MOVE
    }

    pub fn is_removal(self) -> bool {
        self.kind() == REMOVE
    }

    /// 0 or 1 for a black or a white stone that comes, and 2 or 3 for one that goes. It means nothing
    /// for an event with no point.
    pub fn change(self) -> usize {
        usize::from((self.0 >> 12 & REMOVE) >> 1 | self.0 >> 12 & 1)
    }

    pub fn completes_position(self) -> bool {
        matches!(self.kind(), MOVE | SET_UP)
    }

    pub fn stays(self) -> bool {
        self.0 & STAYS != 0
    }

    /// What stands on the point afterwards.
    pub fn stone(self) -> Option<Color> {
        (!self.is_removal()).then(|| self.color())
    }
}

/// The point of each event on one size of board, for loops that cannot afford a division.
pub struct Points(Box<[Point; NOWHERE as usize + 1]>);

impl Points {
    /// Where a pass lands: well beyond every board.
    const OFF_BOARD: Point = Point::new(0, 63);

    pub fn new(size: Size) -> Self {
        let mut points = Box::new([Self::OFF_BOARD; _]);
        for (place, point) in points.iter_mut().zip(size.points()) {
            *place = point;
        }
        Self(points)
    }

    #[inline]
    pub fn of(&self, event: Event) -> Point {
        self.0[event.index()]
    }
}

/// `None` if there are more than `most`.
pub fn of_main_line(game: &Game, most: usize) -> Option<Vec<Event>> {
    let size = game.size();
    let replayer = Replayer::new(game);
    let mut position = replayer.start(game);
    let mut shown = vec![None; size.area()];
    let mut events = Vec::with_capacity(game.id_count().min(300) * 5 / 4);
    let mut suspects = Vec::new();
    let prisoners =
        |position: &crate::go::Position| Color::BOTH.map(|color| position.captures(color));
    for node in game.main_line() {
        let before = prisoners(&position);
        let play = node.play();
        replayer.step(&mut position, node);
        let is_setup =
            events.is_empty() || (node.plain_move().is_none() && node.setup().next().is_some());
        let played = play.and_then(|play| play.point);
        if is_setup {
            suspects.extend(size.points());
        } else if prisoners(&position) != before {
            suspects.extend(played.into_iter().flat_map(|point| size.neighbors(point)));
        }
        suspects.extend(played);
        let mut landed = None;
        while let Some(point) = suspects.pop() {
            let index = size.index(point);
            let now = position.board().get(point);
            let was = std::mem::replace(&mut shown[index], now);
            if let Some(color) = was.filter(|_| was != now) {
                events.push(Event::new(REMOVE, color, Some(index)));
                suspects.extend(size.neighbors(point));
            }
            match now.filter(|_| was != now) {
                Some(color) if play == Some(crate::go::Move::stone(color, point)) => {
                    landed = Some(index)
                }
                Some(color) => events.push(Event::new(ADD, color, Some(index))),
                None => {}
            }
        }
        match play {
            Some(play) => events.push(Event::new(MOVE, play.color, landed)),
            None if is_setup => events.push(Event::new(SET_UP, Color::Black, None)),
            None => {}
        }
        if events.len() > most {
            return None;
        }
    }
    let mut changes_later = vec![false; size.area()];
    for event in events.iter_mut().rev().filter(|event| event.index() < size.area()) {
        if !std::mem::replace(&mut changes_later[event.index()], true) && !event.is_removal() {
            event.0 |= STAYS;
        }
    }
    Some(events)
}

pub fn board_after(events: &[Event], size: Size) -> Board {
    let mut board = Board::new(size);
    for event in events {
        if let Some(point) = event.point(size) {
            board.set(point, event.stone());
        }
    }
    board
}

/// Equal for games with the same stones in the same order, however the board is turned. A game
/// with no stone has none. It is stored, so it must never change.
pub fn signature(events: &[Event], size: Size) -> Option<i64> {
    let mut sums = [0_u64; 8];
    let mut time = 1_u64;
    let mut stones = 0;
    for event in events {
        if let (Some(point), Some(color)) = (event.point(size), event.stone()) {
            stones += 1;
            for (number, sum) in (0..).zip(&mut sums) {
                let Point { x, y } = Symmetry::numbered(number).point(point, size);
                let mixed = (time << 16 | u64::from(x) << 8 | u64::from(y) << 1 | color as u64)
                    .wrapping_mul(0x9E37_79B9_7F4A_7C15);
                *sum = sum
                    .wrapping_add((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 7);
            }
        }
        time += u64::from(event.completes_position());
    }
    sums.into_iter().min().filter(|_| stones > 0).map(|least| (least ^ size.area() as u64) as i64)
}
