//! The overview of the user's games. Each figure leads to its mistakes.

use iced::widget::{button, column, container, row, text};
use iced::{Center, Fill, Right, padding};

use super::chart;
use super::mistakes::{self, name};
use super::page::{Message, Page};
use super::standing::Standing;
use crate::app::command::{Command, Commands};
use crate::app::renderer::Element;
use crate::app::theme::{self, GAP, TIGHT, WIDE, Weight};
use crate::app::widget::{caption, clipped, invitation, scrolling, wide_button, with_tip};
use crate::app::words::{one_decimal, percent};
use crate::coach::{Overview, Part, Tally};
use crate::go::Color;
use crate::language::t;
use crate::store::settings::Settings;

/// Of the columns of figures.
const WIDTHS: [f32; 3] = [44.0, 60.0, 44.0];

pub fn view<'a>(
    standing: Option<&'a Standing>,
    page: &'a Page,
    settings: &Settings,
    commands: Commands<'_>,
) -> Element<'a, Message> {
    let panel = match standing.filter(|standing| !standing.overview.games.is_empty()) {
        None => {
            let (purpose, button) = match standing.map(|standing| &standing.overview) {
                _ if settings.my_folder.is_none() => {
                    (t!("coach-purpose"), Some(t!("coach-choose")))
                }
                Some(overview) if overview.in_folder == 0 => {
                    (t!("coach-none-mine"), Some(t!("coach-change")))
                }
                Some(_) | None => (t!("coach-first-game"), None),
            };
            let button = button
                .map(|label| commands.weighted_button(Command::MyGames, label, Weight::Primary));
            container(invitation(t!("coach-title"), purpose, button).map(Message::Run))
                .padding(padding::right(GAP))
                .into()
        }
        Some(standing) => {
            let tab = |label, part: Option<Part>| {
                let weight = Weight::Quiet.selected_if(part.is_some() == page.part.is_some());
                wide_button(label, weight).padding(3).on_press(Message::Show(part))
            };
            let tabs =
                row![tab(t!("coach-overview"), None), tab(t!("coach-worst"), Some(Part::All))];
            let tabs = container(container(tabs).padding(1).style(theme::card(false)));
            let body = match &page.part {
                None => {
                    let figures =
                        container(figures(&standing.overview, page)).padding(padding::right(GAP));
                    scrolling(figures).height(Fill).into()
                }
                Some(part) => mistakes::view(standing, part, page),
            };
            Element::from(column![tabs.padding(padding::right(GAP)), body].spacing(GAP))
        }
    };
    container(panel).padding(padding::all(GAP).top(WIDE - 2.0).right(TIGHT)).into()
}

fn heads<'a>(title: String, heads: impl IntoIterator<Item = String>) -> Element<'a, Message> {
    let heads = heads.into_iter().zip(WIDTHS).map(|(head, width)| {
        caption(head).wrapping(text::Wrapping::None).width(width).align_x(Right).into()
    });
    row![clipped(caption(title))].extend(heads).padding(padding::horizontal(6).top(GAP)).into()
}

fn line<'a>(
    part: Part,
    overview: &Overview,
    figures: Vec<Element<'a, Message>>,
) -> Element<'a, Message> {
    let name = text(name(&part, overview)).size(13).width(Fill);
    let line = button(row![name].extend(figures).align_y(Center)).padding([2.0, 6.0]);
    line.style(Weight::Quiet.style()).on_press(Message::Show(Some(part))).into()
}

fn figure<'a>(column: usize, words: String) -> Element<'a, Message> {
    text(words).size(13).width(WIDTHS[column]).align_x(Right).into()
}

fn tally_line<'a>(part: Part, tally: Tally, overview: &Overview) -> Element<'a, Message> {
    let moves = figure(0, tally.moves.to_string());
    match tally.mean_accuracy().zip(tally.mean_loss()) {
        Some((accuracy, loss)) => {
            let loss = figure(2, t!("verbatim", text = one_decimal(loss)));
            line(part, overview, vec![moves, figure(1, format!("{}%", percent(accuracy))), loss])
        }
        None => {
            let few = caption(t!("coach-too-few")).width(WIDTHS[1] + WIDTHS[2]).align_x(Right);
            line(part, overview, vec![moves, few.into()])
        }
    }
}

fn figures<'a>(overview: &'a Overview, page: &Page) -> Element<'a, Message> {
    let head = heads(
        String::new(),
        [t!("coach-head-moves"), t!("coach-head-accuracy"), t!("coach-head-loss")],
    );
    let phases = (0..3).map(|phase| (Part::Phase(phase), overview.phases[phase]));
    let colors = Color::BOTH.into_iter().map(Part::Color).zip(overview.colors);
    let tallies = [(Part::All, overview.all)].into_iter().chain(phases).chain(colors);
    let weakness = overview.weakest_phase().map(|(phase, loss)| {
        let words = t!("coach-weakest", phase = phase, points = one_decimal(loss));
        container(text(words)).padding(padding::horizontal(6).bottom(GAP)).into()
    });
    let mut table = column(weakness)
        .push(chart::view(overview, page.hovered))
        .push(with_tip(head, t!("coach-heads-tip")))
        .extend(tallies.map(|(part, tally)| tally_line(part, tally, overview)));
    if !overview.kinds.is_empty() {
        table =
            table.push(heads(t!("coach-kinds"), [t!("coach-head-count"), t!("coach-head-points")]));
    }
    let kinds = overview.kinds.iter().map(|&(kind, count, points)| {
        line(
            Part::Kind(kind),
            overview,
            vec![figure(0, count.to_string()), figure(1, format!("{points:.0}"))],
        )
    });
    let hint = container(caption(t!("coach-click-hint"))).padding(padding::horizontal(6).top(GAP));
    table.extend(kinds).push(hint).into()
}
