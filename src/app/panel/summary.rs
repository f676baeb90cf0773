//! How far a review has got, and how well each side has played.

use std::ops::RangeBounds;

use iced::widget::{column, container, progress_bar, row, text};
use iced::{Center, Fill, Right};

use crate::app::command::{Command, Commands};
use crate::app::naming::Naming;
use crate::app::renderer::Element;
use crate::app::theme::{self, GAP, TIGHT, Weight};
use crate::app::widget::{caption, clipped, stone, text_button, with_tip};
use crate::app::words::one_decimal;
use crate::go::Color;
use crate::language::t;
use crate::record::Evaluation;
use crate::review::{Judged, Pass, Staleness, Summary};

const FIGURE_WIDTH: f32 = 42.0;

/// `None` until the engine has begun.
pub fn progress<'a>(progress: Option<(Pass, usize, usize)>) -> Element<'a, Command> {
    let (pass, done, all) = progress.unwrap_or((Pass::Even, 0, 1));
    let words = match pass {
        _ if done == 0 && matches!(pass, Pass::Even | Pass::Quick) => t!("engine-testing"),
        Pass::Even => t!("review-progress", done = done, all = all),
        Pass::Quick => t!("review-quick", done = done, all = all),
        Pass::SecondLook => t!("review-second-look", done = done, all = all),
        Pass::LastMove => t!("review-deepening"),
        Pass::Deep => t!("review-deep", done = done, all = all),
    };
    let bar = column![text(words).size(13), progress_bar(0.0..=all as f32, done as f32).girth(6)];
    let stop = text_button(t!("training-stop"), Weight::Plain).on_press(Command::Review);
    row![bar.spacing(TIGHT).width(Fill), with_tip(stop, t!("review-stop-tip"))]
        .spacing(GAP)
        .align_y(Center)
        .into()
}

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
