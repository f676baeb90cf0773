//! The icons, drawn on a grid of 18 by 18.

use super::painting::painting;
use crate::app::renderer::Element;
use crate::diagram::{self, Ink, Shape, Spot};
use crate::go::Color;

const SIDE: f32 = 18.0;
pub const STONE_RIM: Ink = Ink::hex(0x7f8086);

type Strokes = &'static [&'static [(f32, f32)]];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Icon {
    Lines(Strokes),
    /// Lines with a circle of this radius in the middle.
    Circled(f32, Strokes),
    Letters(&'static str),
    Stone(Color),
    /// A stone that is struck through.
    RuledOut(Color),
    /// A black and a white stone.
    Stones,
}

impl Icon {
    pub const START: Self =
        Self::Lines(&[&[(4.5, 4.), (4.5, 14.)], &[(13., 4.), (8., 9.), (13., 14.)]]);
    pub const FAR_BACK: Self =
        Self::Lines(&[&[(8.5, 4.), (3.5, 9.), (8.5, 14.)], &[(14., 4.), (9., 9.), (14., 14.)]]);
    pub const TRIANGLE: Self = Self::Lines(&[&[(9., 3.), (15.5, 14.5), (2.5, 14.5), (9., 3.)]]);
    pub const BACK: Self = Self::Lines(&[&[(11.5, 4.), (6.5, 9.), (11.5, 14.)]]);
    pub const FORWARD: Self = Self::Lines(&[&[(6.5, 4.), (11.5, 9.), (6.5, 14.)]]);
    pub const FAR_FORWARD: Self =
        Self::Lines(&[&[(9.5, 4.), (14.5, 9.), (9.5, 14.)], &[(4., 4.), (9., 9.), (4., 14.)]]);
    pub const END: Self =
        Self::Lines(&[&[(13.5, 4.), (13.5, 14.)], &[(5., 4.), (10., 9.), (5., 14.)]]);
    pub const CLOSE: Self =
        Self::Lines(&[&[(5.5, 5.5), (12.5, 12.5)], &[(12.5, 5.5), (5.5, 12.5)]]);
    pub const CHECK: Self = Self::Lines(&[&[(4.5, 9.5), (7.5, 12.5), (13.5, 5.5)]]);
    pub const PLAY: Self = Self::Lines(&[&[(6., 4.), (14., 9.), (6., 14.), (6., 4.)]]);
    pub const PAUSE: Self = Self::Lines(&[&[(6.5, 4.), (6.5, 14.)], &[(11.5, 4.), (11.5, 14.)]]);
    pub const UP: Self = Self::Lines(&[&[(4., 11.5), (9., 6.5), (14., 11.5)]]);
    pub const DOWN: Self = Self::Lines(&[&[(4., 6.5), (9., 11.5), (14., 6.5)]]);
    pub const OPEN: Self = Self::Lines(&[
        &[(2., 14.5), (2., 3.5), (6.5, 3.5), (8., 5.5), (14., 5.5), (14., 8.)],
        &[(2., 14.5), (4.5, 8.), (16.5, 8.), (14., 14.5), (2., 14.5)],
    ]);
    pub const SAVE: Self = Self::Lines(&[
        &[(9., 2.5), (9., 11.)],
        &[(5.5, 7.8), (9., 11.3), (12.5, 7.8)],
        &[(3., 11.5), (3., 15.), (15., 15.), (15., 11.5)],
    ]);
    pub const UNDO: Self = Self::Lines(&[
        &[(6.5, 3.5), (3., 7.), (6.5, 10.5)],
        &[(3., 7.), (11., 7.), (13.6, 8.), (14.8, 10.7), (13.6, 13.4), (11., 14.5), (8., 14.5)],
    ]);
    pub const REDO: Self = Self::Lines(&[
        &[(11.5, 3.5), (15., 7.), (11.5, 10.5)],
        &[(15., 7.), (7., 7.), (4.4, 8.), (3.2, 10.7), (4.4, 13.4), (7., 14.5), (10., 14.5)],
    ]);
    pub const LOCK: Self = Self::Lines(&[
        &[(4., 8.), (14., 8.), (14., 15.5), (4., 15.5), (4., 8.)],
        &[(6., 8.), (6., 5.), (7., 3.2), (9., 2.4), (11., 3.2), (12., 5.), (12., 8.)],
        &[(9., 11.), (9., 12.6)],
    ]);
    pub const BOOK: Self = Self::Lines(&[
        &[(9., 4.8), (6.5, 3.5), (2., 3.5), (2., 13.5), (6.5, 13.5), (9., 14.8), (9., 4.8)],
        &[(9., 4.8), (11.5, 3.5), (16., 3.5), (16., 13.5), (11.5, 13.5), (9., 14.8)],
    ]);
    pub const SCREEN: Self = Self::Lines(&[
        &[(2., 3.), (16., 3.), (16., 12.), (2., 12.), (2., 3.)],
        &[(6., 15.5), (9., 12.), (12., 15.5)],
    ]);
    pub const PROMPT: Self =
        Self::Lines(&[&[(3., 4.5), (7.5, 9.), (3., 13.5)], &[(9.5, 13.5), (15., 13.5)]]);
    pub const SEARCH: Self = Self::Circled(4.8, &[&[(12.6, 12.6), (16.5, 16.5)]]);
    pub const NONE: Self = Self::Lines(&[]);
    pub const NOTE: Self =
        Self::Circled(7.0, &[&[(9., 5.3), (9., 9.5)], &[(9., 12.4), (9., 12.5)]]);

    pub fn view<'a, Message: 'a>(self) -> Element<'a, Message> {
        painting(move |frame, inks| self.shapes(frame.width / SIDE, inks.text))
            .sized(SIDE, SIDE)
            .into()
    }

    fn shapes(self, unit: f32, ink: Ink) -> Vec<Shape> {
        let at = move |x: f32, y: f32| Spot::new(x * unit, y * unit);
        let center = at(9.0, 9.0);
        let width = 1.5 * unit;
        let strokes = |lines: Strokes| {
            let spots = move |line: &[(f32, f32)]| line.iter().map(|&(x, y)| at(x, y)).collect();
            lines.iter().map(move |line| Shape::Stroke { spots: spots(line), width, ink })
        };
        match self {
            Self::Lines(lines) => strokes(lines).collect(),
            Self::Circled(radius, lines) => strokes(lines)
                .chain([Shape::Ring { center, radius: radius * unit, width, ink }])
                .collect(),
            Self::Letters(text) => {
                let size = unit * if text.len() > 1 { 12.0 } else { 15.0 };
                vec![Shape::Text { center, size, ink, text: text.to_owned() }]
            }
            Self::Stone(color) => outlined_stone(center, 7.0 * unit, color).into(),
            Self::RuledOut(color) => diagram::ruled_out(center, 22.0 * unit, color),
            Self::Stones => [(6.5, Color::Black), (11.5, Color::White)]
                .into_iter()
                .flat_map(|(place, color)| outlined_stone(at(place, place), 5.5 * unit, color))
                .collect(),
        }
    }
}

/// A stone with an outline, so that it shows on a light and on a dark ground.
fn outlined_stone(center: Spot, radius: f32, color: Color) -> [Shape; 2] {
    [
        Shape::Disc { center, radius: radius + 0.8, ink: STONE_RIM },
        Shape::Stone { center, radius, color, opacity: 1.0 },
    ]
}

pub fn stone<'a, Message: 'a>(color: Color, side: f32) -> Element<'a, Message> {
    let shapes = move |half: f32| outlined_stone(Spot::new(half, half), half - 1.5, color).into();
    painting(move |frame, _| shapes(frame.width / 2.0)).sized(side, side).into()
}
