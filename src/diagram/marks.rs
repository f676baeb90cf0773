//! What can stand on a point, as shapes.

use super::{Area, Diagram, Grid, Ink, Shape};
use crate::go::{Color, Point};
use crate::record::Symbol;

const ATTENTION: Ink = Ink::hex(0xe0432f);
const POINTER: Ink = Ink::hex(0x1d5fd0);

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
    /// A move that the record goes on with, and whether a step forward takes it.
    NextMove {
        color: Color,
        is_followed: bool,
    },
    /// Where a click would put a stone.
    Ghost(Color),
    /// A point's owner, and how sure that is, from 0 to 1.
    Owner(Color, f32),
    /// An engine's move with three short lines, and what it loses unless it is the best.
    Candidate {
        loss: Option<f32>,
        figures: [String; 3],
    },
    /// The keyboard's cursor.
    Cursor,
    /// A point that a comment or a hint speaks of.
    Spotlight,
}

impl Diagram {
    pub(super) fn draw_mark(
        &self,
        grid: &Grid,
        point: Point,
        mark: &Mark,
        shapes: &mut Vec<Shape>,
    ) {
        let center = grid.center(point);
        let cell = grid.cell;
        let stone = self.board.get(point);
        let ink = Ink::of(stone.map_or(Color::Black, Color::opponent));
        let width = (cell * 0.06).max(1.3);
        let stroke = |corners: &[(f32, f32)], ink| {
            let spots = corners.iter().map(|(x, y)| center.moved(x * cell, y * cell)).collect();
            Shape::Stroke { spots, width, ink }
        };
        let square = |r: f32, ink| stroke(&[(-r, -r), (r, -r), (r, r), (-r, r), (-r, -r)], ink);
        let ring =
            |radius: f32, width, ink| Shape::Ring { center, radius: radius * cell, width, ink };
        let disc = |radius: f32, ink| Shape::Disc { center, radius: radius * cell, ink };
        match *mark {
            Mark::Symbol(Symbol::Triangle) => {
                shapes.push(stroke(&[(0.0, -0.3), (0.26, 0.16), (-0.26, 0.16), (0.0, -0.3)], ink));
            }
            Mark::Symbol(Symbol::Square) => shapes.push(square(0.21, ink)),
            Mark::Symbol(Symbol::Circle) => shapes.push(ring(0.25, width, ink)),
            Mark::Symbol(Symbol::Cross) => {
                shapes.extend([0.2, -0.2].map(|r| stroke(&[(-0.2, -r), (0.2, r)], ink)));
            }
            Mark::Symbol(Symbol::Selected) => {
                let ink = self.style.pick(POINTER, Ink::hex(0x777777)).faded(0.35);
                shapes.push(Shape::Rectangle { area: grid.cell_area(point), ink });
            }
            Mark::Label(ref text) => shapes.push(label(grid, point, text, ink)),
            Mark::Number(number) => shapes.push(label(grid, point, &number.to_string(), ink)),
            Mark::LastMove => shapes.push(ring(0.22, width * 1.15, ink)),
            Mark::LastMoveOutline => shapes.push(ring(0.46, width * 1.2, POINTER)),
            Mark::IllegalMove => shapes.push(ring(0.46, width * 1.7, ATTENTION)),
            Mark::Ko => shapes.push(square(0.24, ATTENTION)),
            Mark::NextMove { color, is_followed } => {
                let radius = if is_followed { 0.19 } else { 0.14 };
                shapes
                    .push(disc(radius, Ink::of(color).faded(if is_followed { 0.8 } else { 0.6 })));
                shapes.push(ring(radius, 1.0, self.line_ink().faded(0.45)));
            }
            Mark::Ghost(color) => self.draw_stone(grid, point, color, 0.5, shapes),
            Mark::Owner(color, certainty) => {
                let area = Area::around(center, cell * (0.07 + 0.12 * certainty)).rounded();
                shapes.push(Shape::Rectangle {
                    area,
                    ink: Ink::of(color).faded(0.5 + 0.42 * certainty),
                });
            }
            Mark::Candidate { loss, ref figures } => {
                let fill = match loss {
                    None => 0x6cc4f5,
                    Some(..1.0) => 0x8fd67c,
                    Some(..3.0) => 0xf3e566,
                    Some(_) => 0xf59a7a,
                };
                shapes
                    .extend([disc(0.48, Ink::hex(fill)), ring(0.48, 1.0, Ink::BLACK.faded(0.45))]);
                // A small board has room for the first two lines only.
                let rows: &[(f32, f32)] = if cell >= 40.0 {
                    &[(-0.26, 0.25), (0.0, 0.29), (0.27, 0.23)]
                } else {
                    &[(-0.17, 0.34), (0.17, 0.34)]
                };
                let rows = if figures[0].is_empty() { &[(0.0, 0.0), (0.0, 0.6)] } else { rows };
                for (&(down, size), text) in
                    rows.iter().zip(figures).filter(|(_, text)| !text.is_empty())
                {
                    shapes.push(Shape::Text {
                        center: center.moved(0.0, down * cell),
                        size: size * cell,
                        ink: Ink::BLACK,
                        text: text.clone(),
                    });
                }
            }
            Mark::Cursor => shapes.push(square(0.47, POINTER)),
            Mark::Spotlight => {
                shapes.extend([disc(0.56, POINTER.faded(0.28)), ring(0.56, width * 1.3, POINTER)]);
            }
        }
    }
}

/// Text on a point, smaller the longer it is, and cut short before it becomes unreadable.
fn label(grid: &Grid, point: Point, text: &str, ink: Ink) -> Shape {
    const LONGEST: usize = 8;
    let mut shown: String = text.chars().take(LONGEST).collect();
    if shown.len() < text.len() {
        shown.pop();
        shown.push('…');
    }
    let narrow_letters: f32 = shown.chars().map(|c| if c < '\u{2e80}' { 1.0 } else { 1.8 }).sum();
    let size = grid.cell
        * (1.32 / narrow_letters).clamp(0.26, if narrow_letters > 1.0 { 0.5 } else { 0.56 });
    Shape::Text { center: grid.center(point), size, ink, text: shown }
}
