//! The graph of a reviewed line: the lead as an area, the win rate as a line, and the losses.

use iced::Fill;
use iced::widget::{column, row, space, text};

use super::mistakes::{BLUNDER, MISTAKE};
use crate::app::Element;
use crate::app::theme::{self, GAP, SMALL_TEXT, ink};
use crate::app::widget::painting::{Frame, Inks, Input, painting};
use crate::app::widget::{caption, horizontal_line};
use crate::app::{App, Message};
use crate::diagram::{Area, Ink, Shape, Spot};
use crate::language::t;

struct Sample {
    depth: usize,
    winrate: f32,
    lead: f32,
    loss: f32,
}

struct Graph {
    samples: Vec<Sample>,
    last_depth: f32,
    cursor: usize,
    /// The lead at the top and the bottom edge.
    reach: f32,
}

impl Graph {
    fn shapes(&self, Frame { width, height, scale }: Frame, Inks { look, .. }: Inks) -> Vec<Shape> {
        let x = |depth: usize| 2.0 + depth as f32 / self.last_depth * (width - 4.0);
        let y = |share: f32| height / 2.0 - share.clamp(-1.0, 1.0) * (height / 2.0 - 2.0 * scale);
        let middle = y(0.0).round();
        let mut shapes = vec![Shape::Rectangle {
            area: Area::new(0.0, 0.0, width, height),
            ink: Ink::hex(0x808488).faded(0.5),
        }];
        for pair in self.samples.windows(2) {
            let (left, right, top) =
                (x(pair[0].depth), x(pair[1].depth), y(pair[1].lead / self.reach));
            let bar = if pair[1].lead > 0.0 {
                Ink::hex(0x16181b).faded(0.8)
            } else {
                Ink::WHITE.faded(0.92)
            };
            shapes.push(Shape::Rectangle {
                area: Area::new(left, top.min(middle), right - left, (top - middle).abs()),
                ink: bar,
            });
        }
        shapes.push(Shape::Rectangle {
            area: Area::new(0.0, middle, width, scale),
            ink: ink(look.faint),
        });
        let rate = |sample: &Sample| Spot::new(x(sample.depth), y(2.0 * sample.winrate - 1.0));
        // Short pieces, so that each tile paints only its own.
        for start in (0..self.samples.len()).step_by(12) {
            let spots = self.samples[start..].iter().take(13).map(rate).collect();
            shapes.push(Shape::Stroke { spots, width: 1.6 * scale, ink: Ink::hex(0x3f86f0) });
        }
        for sample in self.samples.iter().filter(|sample| sample.loss >= MISTAKE) {
            let (tall, color) = (
                (3.0 + sample.loss.min(16.0)) * scale,
                if sample.loss >= BLUNDER { look.danger } else { look.caution },
            );
            shapes.push(Shape::Rectangle {
                area: Area::new(x(sample.depth) - scale, height - tall, 2.0 * scale, tall),
                ink: ink(color),
            });
        }
        shapes.push(Shape::Rectangle {
            area: Area::new(x(self.cursor) - scale / 2.0, 0.0, scale.max(1.0), height),
            ink: ink(look.text),
        });
        shapes
    }
}

impl App {
    pub(in crate::app) fn graph(&self) -> Option<Element<'_, Message>> {
        let (document, line) = (self.document(), self.document().line());
        let running = self.tab().review.as_ref().map_or(&[][..], |review| &review.results);
        let sample = |(depth, &id): (usize, &_)| {
            let node = document.game().node(id);
            let fresh = running
                .get(depth)
                .filter(|(of, _)| *of == id)
                .map(|(_, evaluation)| evaluation.clone());
            let evaluation = fresh.or_else(|| node.evaluation())?;
            Some(Sample {
                depth,
                winrate: evaluation.winrate,
                lead: evaluation.lead.unwrap_or(0.0),
                loss: node.loss().unwrap_or(0.0),
            })
        };
        let samples: Vec<Sample> =
            line.iter().enumerate().step_by(line.len().div_ceil(2000)).filter_map(sample).collect();
        samples.get(1)?;
        let reach =
            (samples.iter().map(|sample| sample.lead.abs()).fold(5.0, f32::max) / 5.0).ceil() * 5.0;
        let last_depth = (line.len() - 1) as f32;
        let graph = Graph { samples, last_depth, cursor: document.depth(), reach };
        let picture = painting(move |frame, inks| graph.shapes(frame, inks))
            .sized(Fill, 92)
            .on_input(move |input, frame| match input {
                Input::Pressed(spot) => Some(Message::Slide(
                    ((spot.x - 2.0) / (frame.width - 4.0) * last_depth).round() as u32,
                )),
                _ => None,
            });
        let rate =
            text(t!("graph-winrate")).size(SMALL_TEXT).style(theme::colored(|look| look.accent));
        let legend =
            row![caption(t!("graph-lead", points = reach as u32)), space().width(Fill), rate];
        Some(
            column![
                column![picture, legend].spacing(2).padding(iced::padding::all(GAP).bottom(2)),
                horizontal_line()
            ]
            .into(),
        )
    }
}
