//! In both themes, text has a contrast of 4.5 and shapes of 3 against what is behind them.

use iced::widget::{button, scrollable, slider, text_input};
use iced::{Background, Color, Theme};

use crate::app::panel::graph;
use crate::app::theme::{self, Look, Weight, ink};
use crate::app::widget::STONE_RIM;
use crate::diagram::Ink;

const TEXT: f32 = 4.5;
const SHAPE: f32 = 3.0;

fn fill(background: impl Into<Option<Background>>) -> Ink {
    match background.into() {
        Some(Background::Color(color)) => ink(color),
        _ => ink(Color::TRANSPARENT),
    }
}

/// Each pair that is on view somewhere, by name, with its contrast and the least that it needs.
fn pairs(theme: &Theme) -> Vec<(String, f32, f32)> {
    let look = Look::of(theme);
    let mut pairs = Vec::new();
    let mut pair = |name: String, front: Ink, behind: Ink, least| {
        pairs.push((name, front.contrast(behind), least))
    };
    let texts = [look.text, look.faint, look.accent, look.danger, look.good, look.caution].map(ink);
    for ground in [look.background, look.surface].map(ink) {
        for weight in
            [Weight::Quiet, Weight::Link, Weight::Plain, Weight::Selected, Weight::Primary]
        {
            for status in [button::Status::Active, button::Status::Hovered, button::Status::Pressed]
            {
                let style = weight.style()(theme, status);
                let behind = fill(style.background).over(ground);
                pair(format!("{weight:?} {status:?}"), ink(style.text_color), behind, TEXT);
                // The rows of lists have words in colours of their own.
                for text in texts.into_iter().filter(|_| weight != Weight::Primary) {
                    pair(format!("{text:?} on {weight:?} {status:?}"), text, behind, TEXT);
                }
            }
        }
        let rail = theme::rail(theme, slider::Status::Active);
        let idle = scrollable::Status::Active {
            is_horizontal_scrollbar_disabled: true,
            is_vertical_scrollbar_disabled: false,
        };
        let shapes = [
            ("a text box", ink(theme::input(theme, text_input::Status::Active).border.color)),
            ("a menu", ink(theme::popup(theme).border.color)),
            ("a chip", ink(theme::chip(theme).border.color)),
            ("the card of who is to play", ink(theme::card(true)(theme).border.color)),
            ("the slider so far", fill(rail.rail.backgrounds.0)),
            ("the rest of the slider", fill(rail.rail.backgrounds.1)),
            ("a scroll bar", fill(theme::scroller(theme, idle).vertical_rail.scroller.background)),
            ("a bar", ink(look.accent)),
            ("a stone's rim", STONE_RIM),
            ("a node's rim", ink(look.edge)),
        ];
        for (name, shape) in shapes {
            pair(name.to_owned(), shape, ground, SHAPE);
        }
    }
    let input = theme::input(theme, text_input::Status::Active);
    let paper = fill(input.background);
    pair("a placeholder".into(), ink(input.placeholder), paper, TEXT);
    pair("selected text".into(), ink(input.value), ink(input.selection).over(paper), TEXT);
    pair("a found word".into(), ink(input.value), ink(theme::found(look)).over(paper), TEXT);
    pair("a workspace".into(), ink(look.text), fill(theme::well(theme).background), TEXT);
    for badge in &texts[1..] {
        pair(format!("a badge of {badge:?}"), ink(look.on_accent), *badge, TEXT);
    }
    for lead in [graph::BLACK_LEAD, Ink::WHITE] {
        pair(format!("a lead of {lead:?}"), lead, graph::GROUND, SHAPE);
    }
    pairs
}

#[test]
fn all_that_is_to_be_read_stands_out() {
    for is_dark in [false, true] {
        let weak: Vec<_> = pairs(&theme::theme(is_dark))
            .into_iter()
            .filter(|(_, ratio, least)| ratio < least)
            .collect();
        assert!(weak.is_empty(), "dark: {is_dark}, {weak:#?}");
    }
}
