//! What the pages of a PDF share, each under a name: fonts, round shapes, opacities and the shading
//! of stones.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::{CompactString, format_compact};
use pdf_writer::types::FunctionShadingType;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref};

use super::fonts::Subset;
use crate::diagram::Ink;
use crate::export::ExportError;
use crate::export::text::Fonts;
use crate::go::Color;

/// A disc or a ring round the origin, in hundredths. A ring has a width.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Round {
    radius: u32,
    width: Option<u32>,
}

#[derive(Default)]
pub struct Resources {
    subsets: BTreeMap<usize, Option<Subset>>,
    rounds: BTreeMap<Round, CompactString>,
    opacities: BTreeSet<u8>,
    has_shading: bool,
}

pub fn font_name(font: usize) -> CompactString {
    format_compact!("F{font}")
}

fn opacity_name(opacity: u8) -> CompactString {
    format_compact!("O{opacity}")
}

fn shading_name(color: Color) -> Name<'static> {
    Name(color.pick(b"Black", b"White"))
}

pub fn channels(Ink([red, green, blue, _]): Ink) -> [f32; 3] {
    [red, green, blue].map(|channel| (f32::from(channel) / 0.255).round() / 1000.0)
}

/// Adds a circle round the origin to the path, as four curves.
pub fn circle(content: &mut Content, radius: f32) {
    let handle = 0.5523 * radius;
    content.move_to(radius, 0.0);
    for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        let (end_x, end_y) = (-y * radius, x * radius);
        let (start_x, start_y) = (x * radius - y * handle, y * radius + x * handle);
        content.cubic_to(start_x, start_y, end_x + x * handle, end_y + y * handle, end_x, end_y);
    }
    content.close_path();
}

impl Resources {
    pub fn subset(&mut self, font: usize, fonts: &Fonts) -> Option<&mut Subset> {
        self.subsets.entry(font).or_insert_with(|| Subset::new(fonts.font(font))).as_mut()
    }

    /// It is drawn in the colour that is set at the time.
    pub fn round(&mut self, radius: f32, width: Option<f32>) -> &str {
        let hundredths = |length: f32| (length * 100.0).round() as u32;
        let round = Round { radius: hundredths(radius), width: width.map(hundredths) };
        let count = self.rounds.len();
        self.rounds.entry(round).or_insert_with(|| format_compact!("R{count}"))
    }

    pub fn opacity(&mut self, opacity: u8) -> CompactString {
        self.opacities.insert(opacity);
        opacity_name(opacity)
    }

    /// For a stone of radius 1.
    pub fn shading(&mut self, color: Color) -> Name<'static> {
        self.has_shading = true;
        shading_name(color)
    }

    pub fn write(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) -> Result<(), ExportError> {
        let mut subsets = Vec::new();
        for (&font, subset) in &self.subsets {
            if let Some(subset) = subset {
                let id = next.bump();
                subset.write(pdf, id, next)?;
                subsets.push((font_name(font), id));
            }
        }
        let rounds: Vec<_> = self
            .rounds
            .iter()
            .map(|(&round, name)| (name, write_round(pdf, round, next)))
            .collect();
        let colors = Color::BOTH.into_iter().filter(|_| self.has_shading);
        let shadings: Vec<_> =
            colors.map(|color| (shading_name(color), write_shading(pdf, color, next))).collect();

        let mut all = pdf.indirect(id).start::<pdf_writer::writers::Resources>();
        all.fonts().pairs(subsets.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        all.x_objects().pairs(rounds.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        all.shadings().pairs(shadings);
        let mut states = all.ext_g_states();
        for &opacity in &self.opacities {
            let share = f32::from(opacity) / 255.0;
            let state = states.insert(Name(opacity_name(opacity).as_bytes()));
            state
                .start::<pdf_writer::writers::ExtGraphicsState>()
                .non_stroking_alpha(share)
                .stroking_alpha(share);
        }
        Ok(())
    }
}

fn write_round(pdf: &mut Pdf, round: Round, next: &mut Ref) -> Ref {
    let radius = round.radius as f32 / 100.0;
    let width = round.width.map(|width| width as f32 / 100.0);
    let mut content = Content::new();
    if let Some(width) = width {
        content.set_line_width(width);
    }
    circle(&mut content, radius);
    if width.is_some() {
        content.stroke()
    } else {
        content.fill_nonzero()
    };
    let reach = radius + width.unwrap_or(0.0) + 1.0;
    let id = next.bump();
    pdf.form_xobject(id, &content.finish()).bbox(Rect::new(-reach, -reach, reach, reach));
    id
}

/// Lit from the top left.
fn write_shading(pdf: &mut Pdf, color: Color, next: &mut Ref) -> Ref {
    let [function, id] = [(); 2].map(|()| next.bump());
    let [light, dark] = color.pick([0x5c5d61, 0x0a0b0e], [0xffffff, 0xc0bfbb]).map(Ink::hex);
    pdf.exponential_function(function)
        .domain([0.0, 1.0])
        .c0(channels(light))
        .c1(channels(dark))
        .n(color.pick(0.5, 2.0));
    let mut shading = pdf.function_shading(id);
    shading.shading_type(FunctionShadingType::Radial).color_space().device_rgb();
    shading.function(function).coords([-0.28, -0.38, 0.0, -0.28, -0.38, 1.45]).extend([true, true]);
    shading.finish();
    id
}
