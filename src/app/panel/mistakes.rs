//! The list of a reviewed game's mistakes, and which of them the user wants to see.

use iced::widget::{Row, button, column, container, row, text};
use iced::{Center, Fill, Right};

use super::pick::{self, Pick};
use crate::app::naming::Naming;
use crate::app::renderer::Element;
use crate::app::request::PreferenceRequest;
use crate::app::theme::{self, SMALL_TEXT, TIGHT, Weight};
use crate::app::widget::{caption, stone, with_tip};
use crate::app::words::{one_decimal, percent};
use crate::document::Document;
use crate::go::Color;
use crate::language::t;
use crate::record::Evaluation;
use crate::review::{self, Judged};
use crate::store::settings::{MistakeOrder, Settings};

const MOST_LISTED: usize = 200;
const THRESHOLDS: [f32; 4] = [1.0, Evaluation::MISTAKE, Evaluation::BLUNDER, 10.0];

/// The threshold and the order are settings. The side is not, as the user's changes by the game.
#[derive(Default)]
pub struct Mistakes {
    /// `None` is both.
    pub side: Option<Color>,
}

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Side(Option<Color>),
    Least(f32),
    Order(MistakeOrder),
    Pick(Pick),
}

pub enum Action {
    None,
    Prefer(PreferenceRequest),
    Pick(Pick),
}

fn choice<'a>(label: String, is_chosen: bool, message: Message) -> Element<'a, Message> {
    let label = text(label).size(SMALL_TEXT).wrapping(text::Wrapping::None);
    let style = Weight::Quiet.selected_if(is_chosen).style();
    button(label).padding([2.0, 6.0]).style(style).on_press(message).into()
}

fn choices<'a>(all: impl IntoIterator<Item = Element<'a, Message>>) -> Element<'a, Message> {
    container(Row::from_iter(all)).padding(1).style(theme::card(false)).into()
}

impl Mistakes {
    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Side(side) => {
                self.side = side;
                Action::None
            }
            Message::Least(least) => Action::Prefer(PreferenceRequest::LeastMistake(least)),
            Message::Order(order) => Action::Prefer(PreferenceRequest::MistakeOrder(order)),
            Message::Pick(pick) => Action::Pick(pick),
        }
    }

    pub fn listed<'a>(
        &self,
        moves: &[(usize, Judged<'a>)],
        settings: &Settings,
    ) -> Vec<(usize, Judged<'a>)> {
        let mut listed = review::largest_losses(moves, self.side, settings.least_mistake);
        match settings.mistake_order {
            MistakeOrder::Points => {}
            MistakeOrder::Chance => {
                listed.sort_by(|a, b| b.1.lost_chance().total_cmp(&a.1.lost_chance()))
            }
            MistakeOrder::Played => listed.sort_by_key(|&(number, _)| number),
        }
        listed
    }

    pub fn filter<'a>(&self, naming: Naming, settings: &Settings) -> Element<'a, Message> {
        let sides = [None, Some(Color::Black), Some(Color::White)].map(|side| {
            let name = side.map_or(t!("mistakes-both"), |side| naming.color(side).name().local());
            choice(name, side == self.side, Message::Side(side))
        });
        let orders = [
            (MistakeOrder::Points, t!("mistakes-by-size"), t!("mistakes-by-size-tip")),
            (MistakeOrder::Chance, t!("mistakes-by-chance"), t!("mistakes-by-chance-tip")),
            (MistakeOrder::Played, t!("mistakes-in-order"), t!("mistakes-in-order-tip")),
        ];
        let orders = orders.map(|(order, name, tip)| {
            with_tip(choice(name, order == settings.mistake_order, Message::Order(order)), tip)
        });
        let thresholds = THRESHOLDS.map(|least| {
            let button =
                choice(format!("{least}+"), least == settings.least_mistake, Message::Least(least));
            with_tip(button, t!("mistakes-least", points = least as u32))
        });
        row![choices(sides), choices(thresholds), choices(orders)].spacing(TIGHT).wrap().into()
    }

    pub fn list<'a>(
        &self,
        moves: &[(usize, Judged<'_>)],
        document: &Document,
        naming: Naming,
        settings: &Settings,
    ) -> Element<'a, Message> {
        let listed = self.listed(moves, settings);
        if listed.is_empty() {
            return caption(t!("review-flawless", points = settings.least_mistake as u32)).into();
        }
        let rows = listed.iter().take(MOST_LISTED).map(|(number, judged)| {
            let Judged { node, play, loss, .. } = judged;
            let figure = match settings.mistake_order {
                MistakeOrder::Chance => {
                    t!("mistakes-chance", percent = percent(judged.lost_chance()))
                }
                MistakeOrder::Points | MistakeOrder::Played => {
                    t!("review-points", points = one_decimal(*loss))
                }
            };
            let (sign, color): (_, fn(&theme::Look) -> _) = match *loss {
                Evaluation::BLUNDER.. => ("??", |look| look.danger),
                Evaluation::MISTAKE.. => ("?", |look| look.caution),
                _ => ("?!", |look| look.faint),
            };
            let line = row![
                caption(number.to_string()).width(24).align_x(Right),
                stone(naming.color(play.color), 15.0),
                text(naming.point(play.point)).size(13).width(Fill),
                text(figure).size(13).style(theme::colored(color)),
                text(sign).size(13).width(16).style(theme::colored(color)),
            ];
            pick::row(
                line.spacing(6).align_y(Center),
                pick::place_of(node.id(), document),
                document,
            )
        });
        Element::from(column(rows)).map(Message::Pick)
    }
}
