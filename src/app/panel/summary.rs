//! How well each side has played, and whether the review still holds.

use std::ops::RangeBounds;

use iced::widget::{column, container, row, text};
use iced::{Center, Right};

use crate::app::command::{Command, Commands};
use crate::app::naming::Naming;
use crate::app::renderer::Element;
use crate::app::theme::{self, TIGHT, Weight};
use crate::app::widget::{caption, clipped, stone, with_tip};
use crate::app::words::one_decimal;
use crate::go::Color;
use crate::language::t;
use crate::record::Evaluation;
use crate::review::{Judged, Staleness, Summary};

const FIGURE_WIDTH: f32 = 42.0;

pub fn out_of_date<'a>(cause: &Staleness, commands: Commands<'_>) -> Element<'a, Command> {
    let words = text(cause.words().local()).size(13).style(theme::colored(|look| look.caution));
    let again = commands.weighted_button(Command::Review, t!("review-again"), Weight::Primary);
    column![words, again].spacing(TIGHT).into()
}

pub fn table<'a>(
    moves: &[(usize, Judged<'_>)],
    title: String,
    naming: Naming,
) -> Element<'a, Command> {
    let summaries = Color::BOTH.map(|side| Summary::of(side, moves));
    let line = |label: String, figures: [Option<String>; 2]| {
        let figures = figures.map(|figure| {
            text(figure.unwrap_or("–".to_owned()))
                .size(13)
                .width(FIGURE_WIDTH)
                .align_x(Right)
                .into()
        });
        row![clipped(text(label).size(13))].extend(figures)
    };
    let of_each = |figure: &dyn Fn(&Summary) -> Option<String>| {
        summaries.each_ref().map(|summary| figure(summary.as_ref()?))
    };
    let points = |loss: f32| t!("verbatim", text = one_decimal(loss));
    let phase = |label: String, phase: usize| {
        line(format!("    {label}"), of_each(&|side| side.phases[phase].map(points)))
    };
    let heads = Color::BOTH
        .map(|side| container(stone(naming.color(side), 16.0)).align_right(FIGURE_WIDTH).into());
    let accuracy = of_each(&|side| Some(format!("{:.0}%", side.accuracy)));
    let table = column![
        row![clipped(caption(title))].extend(heads).align_y(Center),
        with_tip(line(t!("review-accuracy"), accuracy), t!("review-accuracy-tip")),
        line(t!("review-average"), of_each(&|side| Some(points(side.mean_loss)))),
        phase(t!("review-opening"), 0),
        phase(t!("review-middle"), 1),
        phase(t!("review-end"), 2),
        line(t!("review-mistakes"), counts(moves, Evaluation::MISTAKE..Evaluation::BLUNDER)),
        line(t!("review-blunders"), counts(moves, Evaluation::BLUNDER..)),
    ];
    table.spacing(1).into()
}

fn counts(moves: &[(usize, Judged<'_>)], losses: impl RangeBounds<f32>) -> [Option<String>; 2] {
    Color::BOTH.map(|side| {
        let own = moves.iter().filter(|(_, judged)| judged.play.color == side);
        Some(own.filter(|(_, judged)| losses.contains(&judged.loss)).count().to_string())
    })
}
