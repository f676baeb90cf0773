//! The marks that stand for moves which are not on the board. Each has a form of its own.

use super::pen::{Pen, polar};
use super::{Ink, Shape, Spot};
use crate::go::Color;
use crate::record::Evaluation;

/// The engine's first choice.
const BEST: Ink = Ink::hex(0x6cc4f5);
/// Dark enough for an outline on every wood.
pub const OUTLINE: Ink = Ink::hex(0x2b1d0e);

/// A diamond, which no stone, symbol or star point is. With no letter it is hollow, for a label.
pub fn next_move(pen: Pen, color: Color, is_followed: bool, letter: Option<char>) -> Vec<Shape> {
    let diamond = |reach: f32| [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)];
    let ink = Ink::of(color);
    let Some(letter) = letter else {
        let corners = diamond(0.44);
        let pen = pen.times(if is_followed { 1.3 } else { 0.6 });
        let mut shapes = Vec::new();
        if color == Color::White {
            shapes.push(pen.casing().outline(&corners, OUTLINE));
        }
        shapes.push(pen.outline(&corners, ink));
        return shapes;
    };
    let corners = diamond(0.33);
    // A broad stroke rounds the corners.
    let broad = pen.times(1.6);
    let mut shapes = Vec::new();
    if is_followed {
        shapes.push(pen.times(0.7).outline(&diamond(0.54), OUTLINE));
    }
    shapes.extend([
        broad.casing().outline(&corners, OUTLINE),
        broad.outline(&corners, ink),
        pen.polygon(&corners, ink),
        pen.text(letter.to_string(), 0.44, Ink::of(color.opponent())),
    ]);
    shapes
}

/// The dashed outline of a stone that might have been.
pub fn sibling(pen: Pen, color: Color, letter: Option<char>, lettering: Ink) -> Vec<Shape> {
    const DASHES: u8 = 8;
    const RADIUS: f32 = 0.36;
    let pen = pen.times(0.75);
    let mut shapes = Vec::new();
    for dash in 0..DASHES {
        let along = |part: f32| polar(RADIUS, (f32::from(dash) + part) / f32::from(DASHES));
        let corners = [0.28, 0.5, 0.72].map(along);
        if color == Color::White {
            shapes.push(pen.casing().stroke(&corners, lettering));
        }
        shapes.push(pen.stroke(&corners, color.pick(OUTLINE, Ink::WHITE)));
    }
    shapes.extend(letter.map(|letter| pen.text(letter.to_string(), 0.42, lettering)));
    shapes
}

/// A disc that grows and deepens with the move's share, in a rim of the mover's colour.
pub fn played(pen: Pen, color: Color, share: f32, letter: Option<char>) -> Vec<Shape> {
    const PALE: Ink = Ink::hex(0xd9f2e6);
    const DEEP: Ink = Ink::hex(0x14b877);
    let weight = share.sqrt();
    let smallest = if letter.is_some() { 0.25 } else { 0.09 };
    let radius = (0.07 + 0.41 * weight.powf(0.8)).max(smallest);
    let rim = 0.03 + 0.05 * weight;
    let mut shapes = vec![
        pen.disc(radius + 0.02, OUTLINE),
        pen.disc(radius, Ink::of(color)),
        pen.disc(radius - rim, PALE),
        pen.disc(radius - rim, DEEP.faded(weight)),
    ];
    shapes
        .extend(letter.map(|letter| pen.text(letter.to_string(), 0.12 + 0.9 * radius, Ink::BLACK)));
    shapes
}

/// A small stone under a sign that forbids it.
pub fn ruled_out(center: Spot, cell: f32, color: Color) -> Vec<Shape> {
    const RED: Ink = Ink::hex(0xe0281e);
    let pen = Pen::new(center, cell);
    let slash = [polar(0.33, 0.125), polar(0.33, 0.625)];
    vec![
        pen.disc(0.33, Ink::of(color)),
        pen.times(1.2).ring(0.33, RED),
        pen.times(1.2).stroke(&slash, RED),
    ]
}

/// A star, in the colour of the engine's first choice.
pub fn missed(pen: Pen) -> Vec<Shape> {
    let corner = |index: u8| {
        let distance = if index.is_multiple_of(2) { 0.44 } else { 0.21 };
        polar(distance, f32::from(index) / 10.0)
    };
    let corners: Vec<_> = (0..10).map(corner).collect();
    vec![pen.polygon(&corners, BEST), pen.times(0.7).outline(&corners, Ink::hex(0x0c2f5c))]
}

/// The colour of a move that loses so many points. Black writing can be read on each.
pub fn loss_ink(points: f32) -> Ink {
    match points {
        Evaluation::BLUNDER.. => Ink::hex(0xff7566),
        Evaluation::MISTAKE.. => Ink::hex(0xffb03a),
        1.0.. => Ink::hex(0xf3e566),
        _ => Ink::hex(0x8fd67c),
    }
}

pub fn shift_ink(shift: f32) -> Ink {
    let ink = if shift < 0.0 { Ink::hex(0xe01b24) } else { Ink::hex(0x0f9d8a) };
    ink.faded((0.1 + 0.42 * shift.abs()).min(0.68))
}

/// A dot on a stone. The last move's is larger, and names a mistake's points.
pub fn loss(pen: Pen, points: f32, is_last: bool) -> Vec<Shape> {
    let is_named = is_last && points >= Evaluation::MISTAKE;
    let radius = match is_last {
        true if is_named => 0.38,
        true => 0.22,
        false => 0.12,
    };
    let mut shapes = vec![pen.disc(radius, loss_ink(points)), pen.fine().ring(radius, OUTLINE)];
    // The sign keeps it from being read as a move's number.
    let figure = format!("−{:.0}", points.min(99.0));
    shapes.extend(is_named.then(|| pen.text(figure, 0.4, Ink::BLACK)));
    shapes
}

/// A disc with the engine's figures. The best has a bold rim.
pub fn candidate(pen: Pen, cell: f32, loss: Option<f32>, figures: &[String; 3]) -> Vec<Shape> {
    /// A smaller cell has room for the first two lines only.
    const CELL_FOR_THREE_LINES: f32 = 40.0;
    let fill = loss.map_or(BEST, loss_ink);
    let rim = if loss.is_none() { pen.fine().times(2.0) } else { pen.fine() };
    let mut shapes = vec![pen.disc(0.48, fill), rim.ring(0.48, Ink::BLACK.faded(0.7))];
    let rows: &[(f32, f32)] = if cell >= CELL_FOR_THREE_LINES {
        &[(-0.26, 0.25), (0.0, 0.29), (0.27, 0.23)]
    } else {
        &[(-0.17, 0.34), (0.17, 0.34)]
    };
    for (&(down, size), text) in rows.iter().zip(figures) {
        if !text.is_empty() {
            shapes.push(pen.moved(0.0, down).text(text.clone(), size, Ink::BLACK));
        }
    }
    shapes
}
