//! What can stand on a point, as shapes.

use super::hints::{self, OUTLINE};
use super::pen::{Pen, polar};
use super::{Area, Diagram, Grid, Ink, Shape};
use crate::go::{Color, Point};
use crate::record::Symbol;

/// Both are dark enough for every wood, and get a pale casing where they may cross a black stone.
const ATTENTION: Ink = Ink::hex(0x8a1010);
pub(super) const POINTER: Ink = Ink::hex(0x103c9c);
pub(super) const CASING: Ink = Ink([0xff, 0xff, 0xff, 0xc0]);

#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    Symbol(Symbol),
    Label(String),
    Number(u32),
    LastMove,
    /// The last move, where a number or a mark already stands on it.
    LastMoveOutline,
    IllegalMove,
    Ko,
    /// A move that the record goes on with at a fork, and whether a step forward takes it.
    NextMove {
        color: Color,
        is_followed: bool,
        letter: Option<char>,
    },
    /// A move that the record has instead of the last one.
    Sibling {
        color: Color,
        letter: Option<char>,
    },
    /// Where an engine would have played instead of the last move.
    Missed,
    /// An empty point of an unfinished border, in a count.
    OpenBorder,
    /// Where a click would put a stone.
    Ghost(Color),
    /// A point's owner, and how sure that is, from 0 to 1.
    Owner(Color, f32),
    /// The same as a tint of the ground.
    Shade(Color, f32),
    /// A tint of the ground: how much of the point a move has gained, or if negative lost, up to 2.
    Shift(f32),
    /// What a move on the board has lost.
    Loss {
        points: f32,
        is_last: bool,
    },
    /// An engine's move with three short lines, and what it loses unless it is the best.
    Candidate {
        loss: Option<f32>,
        figures: [String; 3],
    },
    /// A move from the library, with its games as a share of the most frequent move's.
    Played {
        color: Color,
        share: f32,
        letter: Option<char>,
    },
    /// A point of a pattern on which this colour must not stand.
    RuledOut(Color),
    /// The keyboard's cursor.
    Cursor,
    /// A point that a comment or a hint speaks of.
    Spotlight,
}

impl Mark {
    pub(super) fn lies_under_stones(&self) -> bool {
        matches!(self, Self::Shade(..) | Self::Shift(_))
    }

    /// Whether it writes on the bare board, where the lines would strike through.
    pub(super) fn needs_gap(&self) -> bool {
        matches!(self, Self::Label(_) | Self::Sibling { letter: Some(_), .. })
    }
}

impl Diagram {
    pub(super) fn draw_mark(
        &self,
        grid: &Grid,
        point: Point,
        mark: &Mark,
        shapes: &mut Vec<Shape>,
    ) {
        let pen = Pen::new(grid.center(point), grid.cell);
        let stone = self.board.get(point);
        let ink = Ink::of(stone.map_or(Color::Black, Color::opponent));
        let label = if self.is_for_paper { printed_label } else { label };
        if matches!(mark, Mark::Label(_) | Mark::Number(_)) && self.faint.contains(&point) {
            // Too much wood shows through a faint stone to read on it.
            shapes.extend(stone.map(|color| pen.disc(0.36, Ink::of(color).faded(0.5))));
        }
        match *mark {
            Mark::Symbol(Symbol::Triangle) => {
                shapes.push(pen.outline(&[(0.0, -0.3), (0.26, 0.16), (-0.26, 0.16)], ink));
            }
            Mark::Symbol(Symbol::Square) => shapes.push(pen.square(0.21, ink)),
            Mark::Symbol(Symbol::Circle) => shapes.push(pen.ring(0.25, ink)),
            Mark::Symbol(Symbol::Cross) => {
                shapes.extend([0.2, -0.2].map(|r| pen.stroke(&[(-0.2, -r), (0.2, r)], ink)));
            }
            Mark::Symbol(Symbol::Selected) => {
                let tint = self.style.pick(Ink::hex(0x1d5fd0), Ink::hex(0x777777)).faded(0.35);
                shapes.push(Shape::Rectangle { area: grid.cell_area(point), ink: tint });
                shapes.extend(self.style.pick(Some(pen.fine().square(0.34, ink)), None));
            }
            Mark::Label(ref text) => shapes.push(label(pen, text, ink)),
            Mark::Number(number) => shapes.push(label(pen, &number.to_string(), ink)),
            Mark::LastMove => shapes.push(pen.disc(0.17, ink)),
            Mark::LastMoveOutline => {
                let ink = if stone == Some(Color::Black) { Ink::hex(0x6aa9ff) } else { POINTER };
                shapes.push(pen.times(1.2).ring(0.45, ink));
            }
            Mark::IllegalMove => {
                shapes.extend(crossed_ring(pen.times(1.4).casing(), CASING));
                shapes.extend(crossed_ring(pen.times(1.4), ATTENTION));
            }
            Mark::Ko => shapes.extend([
                pen.square(0.24, ATTENTION),
                pen.stroke(&[(-0.24, 0.24), (0.24, -0.24)], ATTENTION),
            ]),
            Mark::NextMove { color, is_followed, letter } => {
                shapes.extend(hints::next_move(pen, color, is_followed, letter));
            }
            Mark::Sibling { color, letter } => {
                shapes.extend(hints::sibling(pen, color, letter, self.finish.wood.lettering()));
            }
            Mark::Missed => shapes.extend(hints::missed(pen)),
            Mark::OpenBorder => shapes.extend(warning_sign(pen)),
            Mark::Ghost(color) => {
                self.draw_stone(grid, point, color, 0.5, shapes);
                shapes.push(pen.fine().ring(0.475, OUTLINE.faded(0.75)));
            }
            Mark::Owner(color, certainty) => {
                let reach = grid.cell * (0.07 + 0.12 * certainty);
                let area = Area::around(grid.center(point), reach).rounded();
                if color == Color::White {
                    let edge = area.grown((grid.line / 2.0).ceil());
                    shapes.push(Shape::Rectangle { area: edge, ink: OUTLINE.faded(0.78) });
                }
                let opacity = color.pick(0.7 + 0.22 * certainty, 1.0);
                shapes.push(Shape::Rectangle { area, ink: Ink::of(color).faded(opacity) });
            }
            Mark::Shade(color, certainty) => {
                let ink = Ink::of(color).faded(certainty * color.pick(0.42, 0.62));
                shapes.push(Shape::Rectangle { area: grid.cell_area(point), ink });
            }
            Mark::Shift(shift) => {
                shapes.push(Shape::Rectangle {
                    area: grid.cell_area(point),
                    ink: hints::shift_ink(shift),
                });
            }
            Mark::Loss { points, is_last } => shapes.extend(hints::loss(pen, points, is_last)),
            Mark::Candidate { loss, ref figures } => {
                shapes.extend(hints::candidate(pen, grid.cell, loss, figures));
            }
            Mark::Played { color, share, letter } => {
                shapes.extend(hints::played(pen, color, share, letter));
            }
            Mark::RuledOut(color) => {
                shapes.extend(hints::ruled_out(grid.center(point), grid.cell, color));
            }
            Mark::Cursor => {
                shapes.extend([pen.casing().square(0.47, CASING), pen.square(0.47, POINTER)]);
            }
            Mark::Spotlight => shapes.extend([
                pen.disc(0.56, Ink::hex(0x5c9bff).faded(0.28)),
                pen.times(1.3).casing().ring(0.56, CASING),
                pen.times(1.3).ring(0.56, POINTER),
            ]),
        }
    }
}

/// A ring with the ends of a cross, which leave its middle free for a number.
fn crossed_ring(pen: Pen, ink: Ink) -> Vec<Shape> {
    let end = |turn: f32| pen.stroke(&[polar(0.46, turn), polar(0.64, turn)], ink);
    let mut shapes = Vec::from([0.125, 0.375, 0.625, 0.875].map(end));
    shapes.push(pen.ring(0.46, ink));
    shapes
}

fn warning_sign(pen: Pen) -> [Shape; 4] {
    let corners = [(0.0, -0.3), (0.29, 0.21), (-0.29, 0.21)];
    [
        pen.polygon(&corners, Ink::hex(0xffe27a)),
        pen.outline(&corners, ATTENTION),
        pen.stroke(&[(0.0, -0.11), (0.0, 0.02)], OUTLINE),
        pen.moved(0.0, 0.12).disc(0.038, OUTLINE),
    ]
}

/// Text on a point, smaller the longer it is, and cut short before it becomes unreadable.
fn label(pen: Pen, text: &str, ink: Ink) -> Shape {
    const LONGEST: usize = 8;
    let mut shown: String = text.chars().take(LONGEST).collect();
    if shown.len() < text.len() {
        shown.pop();
        shown.push('…');
    }
    let narrow_letters: f32 = shown.chars().map(|c| if c < '\u{2e80}' { 1.0 } else { 1.8 }).sum();
    let size = (1.32 / narrow_letters).clamp(0.26, if narrow_letters > 1.0 { 0.5 } else { 0.56 });
    pen.text(shown, size, ink)
}

fn printed_label(pen: Pen, text: &str, ink: Ink) -> Shape {
    let size = if text.chars().count() == 1 { 0.68 } else { 0.6 };
    pen.text(text.to_owned(), size, ink)
}
