//! A list that narrows as the user types, and shows only a window of its rows.

use std::cmp::Reverse;

use iced::advanced::widget::Id;
use iced::widget::{button, column, container, mouse_area, row, text, text_input};
use iced::{Center, Fill};
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};

use super::message::{Message, Reaction};
use crate::app::command::{Chord, Press};
use crate::app::menu::Topic;
use crate::app::renderer::Element;
use crate::app::theme::{self, GAP, WIDE, Weight};
use crate::app::widget::painting::{ROWS_PER_NOTCH, notches, picture};
use crate::app::widget::{caption, clipped, text_button, with_tip};
use crate::diagram::Diagram;
use crate::language::t;

pub const FILTER_BOX: Id = Id::new("picker-filter");
/// How many rows are on view, and how high each is: of words alone, and with small boards.
const PLAIN_ROWS: (usize, f32) = (11, 30.0);
const BOARD_ROWS: (usize, f32) = (5, 72.0);

pub struct Row {
    pub label: String,
    /// Faint text at the right, and a note before it that the filter also searches.
    pub detail: String,
    pub note: String,
    /// Words that are only searched.
    pub alias: String,
}

impl Row {
    pub fn new(label: String, detail: String) -> Self {
        Self { label, detail, note: String::new(), alias: String::new() }
    }
}

struct Button<Answer> {
    label: String,
    key: Option<Chord>,
    /// From the selected row, if the filter has left any. With no answer the button is disabled.
    answer: Box<dyn Fn(Option<usize>) -> Option<Answer>>,
}

pub struct Picker<Answer> {
    pub title: String,
    rows: Vec<Row>,
    filter: String,
    /// The rows that pass the filter, best first. `selected` and `top` are places in this.
    matches: Vec<usize>,
    selected: usize,
    top: f32,
    on_pick: Box<dyn Fn(usize) -> Answer>,
    buttons: Vec<Button<Answer>>,
    /// It is asked only for the rows on view.
    board: Option<Box<dyn Fn(usize) -> Diagram>>,
}

impl<Answer> Picker<Answer> {
    pub fn new(title: String, rows: Vec<Row>, on_pick: impl Fn(usize) -> Answer + 'static) -> Self {
        Self {
            title,
            matches: (0..rows.len()).collect(),
            rows,
            filter: String::new(),
            selected: 0,
            top: 0.0,
            on_pick: Box::new(on_pick),
            buttons: Vec::new(),
            board: None,
        }
    }

    /// Adds a button. `answer` is given the selected row, if there is one, and may decline.
    pub fn button(
        mut self,
        label: String,
        key: Option<Chord>,
        answer: impl Fn(Option<usize>) -> Option<Answer> + 'static,
    ) -> Self {
        self.buttons.push(Button { label, key, answer: Box::new(answer) });
        self
    }

    pub fn with_boards(self, board: impl Fn(usize) -> Diagram + 'static) -> Self {
        Self { board: Some(Box::new(board)), ..self }
    }

    fn shown_rows(&self) -> usize {
        if self.board.is_some() { BOARD_ROWS.0 } else { PLAIN_ROWS.0 }
    }

    fn row_height(&self) -> f32 {
        if self.board.is_some() { BOARD_ROWS.1 } else { PLAIN_ROWS.1 }
    }

    pub fn selecting(mut self, row: usize) -> Self {
        self.select(row);
        self
    }

    fn selected_row(&self) -> Option<usize> {
        self.matches.get(self.selected).copied()
    }

    fn select(&mut self, place: usize) {
        self.selected = place.min(self.matches.len().saturating_sub(1));
        let highest = (self.selected + 1).saturating_sub(self.shown_rows());
        self.top = self.top.clamp(highest as f32, self.selected as f32);
    }

    pub fn update(&mut self, message: Message) -> Reaction<Answer> {
        match message {
            Message::Key(press) => return self.on_key(&press),
            Message::Cancel => return Reaction::Close(None),
            Message::Answer(row) => return self.pick(Some(row)),
            Message::Button(index) => return self.press(self.buttons.get(index)),
            Message::PickSelected => return self.pick(self.selected_row()),
            Message::Select(place) => self.select(place),
            Message::Offer(place) => {
                self.select(place);
                let usable = self
                    .buttons
                    .iter()
                    .enumerate()
                    .filter(|(_, button)| (button.answer)(self.selected_row()).is_some());
                let buttons =
                    usable.map(|(index, button)| (index, button.label.clone(), button.key.clone()));
                return Reaction::Offer(Topic::Row(buttons.collect()));
            }
            Message::Filter(filter) => self.narrow(filter),
            Message::Scroll(notches) => {
                let last = self.matches.len().saturating_sub(self.shown_rows());
                self.top = (self.top + ROWS_PER_NOTCH * notches).clamp(0.0, last as f32);
            }
            Message::Field(..) | Message::Turn(_) | Message::Zoom => {}
        }
        Reaction::None
    }

    fn pick(&self, row: Option<usize>) -> Reaction<Answer> {
        match row {
            Some(row) if row < self.rows.len() => Reaction::Close(Some((self.on_pick)(row))),
            _ => Reaction::None,
        }
    }

    fn press(&self, button: Option<&Button<Answer>>) -> Reaction<Answer> {
        match button.and_then(|button| (button.answer)(self.selected_row())) {
            Some(answer) => Reaction::Close(Some(answer)),
            None => Reaction::None,
        }
    }

    fn narrow(&mut self, filter: String) {
        let pattern =
            |kind| Pattern::new(&filter, CaseMatching::Ignore, Normalization::Smart, kind);
        let letters = pattern(AtomKind::Fuzzy);
        // Among so many words, scattered letters would match anything.
        let whole_words = pattern(AtomKind::Substring);
        let mut matcher = Matcher::new(Config::DEFAULT);
        let mut buffer = Vec::new();
        let mut score = |pattern: &Pattern, words: &str| {
            pattern.score(Utf32Str::new(words, &mut buffer), &mut matcher)
        };
        let mut ranked = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(score) = score(&letters, &format!("{} {}", row.label, row.note))
                .max(score(&whole_words, &row.alias))
            {
                // Of equal matches, the shortest label is the most exact.
                let length = if filter.is_empty() { 0 } else { row.label.len() };
                ranked.push((Reverse(score), length, index));
            }
        }
        ranked.sort_unstable();
        self.matches = ranked.into_iter().map(|(.., index)| index).collect();
        self.filter = filter;
        self.select(0);
    }

    fn on_key(&mut self, press: &Press) -> Reaction<Answer> {
        let by = match press.chord.as_str() {
            "Enter" if !press.is_repeat => return self.pick(self.selected_row()),
            "Down" | "Tab" => 1,
            "Up" | "Shift+Tab" => -1,
            "PageDown" => self.shown_rows() as isize,
            "PageUp" => -(self.shown_rows() as isize),
            _ => {
                return self.press(
                    self.buttons.iter().find(|button| button.key.as_ref() == Some(&press.chord)),
                );
            }
        };
        self.select(self.selected.saturating_add_signed(by));
        Reaction::None
    }

    pub fn view(&self) -> Element<'_, Message> {
        let filter = text_input(&t!("picker-filter"), &self.filter)
            .id(FILTER_BOX)
            .padding(GAP)
            .style(theme::input)
            .on_input(Message::Filter);
        let shown = self.matches.iter().enumerate().skip(self.top as usize).take(self.shown_rows());
        let rows = shown.map(|(place, &index)| {
            let Row { label, detail, note, .. } = &self.rows[index];
            let detail = container(caption(detail).wrapping(text::Wrapping::None)).align_right(120);
            let note = caption(note).wrapping(text::Wrapping::None);
            let line = match &self.board {
                Some(board) => {
                    let side = self.row_height() - 6.0;
                    row![
                        picture(board(index)).sized(side, side),
                        column![clipped(text(label)), note],
                        detail
                    ]
                }
                None => row![clipped(text(label)), note, detail],
            };
            let line = button(line.spacing(WIDE).height(Fill).align_y(Center))
                .height(self.row_height())
                .padding([0.0, GAP])
                .style(Weight::Quiet.selected_if(place == self.selected).style())
                // Where buttons act on the selected row, a first click only selects.
                .on_press(if self.board.is_none() || place == self.selected {
                    Message::Answer(index)
                } else {
                    Message::Select(place)
                });
            mouse_area(line).on_right_press(Message::Offer(place)).into()
        });
        let list = column(rows)
            .width(Fill)
            .height(self.row_height() * self.rows.len().min(self.shown_rows()) as f32);
        let list = mouse_area(list).on_scroll(|delta| Message::Scroll(notches(delta).1));
        let count = t!("picker-count", shown = self.matches.len(), all = self.rows.len());
        let count = (!self.filter.is_empty()).then(|| caption(count));
        let filter = row![filter].extend(count.map(Element::from)).spacing(GAP).align_y(Center);
        let open = self.board.is_some().then(|| {
            text_button(t!("bar-open"), Weight::Primary).on_press(Message::PickSelected).into()
        });
        let buttons =
            self.buttons.iter().enumerate().map(|(index, Button { label, key, answer })| {
                let message = answer(self.selected_row()).map(|_| Message::Button(index));
                let button = text_button(label.clone(), Weight::Plain)
                    .padding([6.0, GAP])
                    .on_press_maybe(message);
                match key {
                    Some(key) => with_tip(button, key.to_string()),
                    None => button.into(),
                }
            });
        let close = text_button(t!("close"), Weight::Plain).on_press(Message::Cancel);
        let footer = row(buttons).extend(open).push(close).spacing(6).wrap().align_x(iced::Right);
        column![filter, list, container(footer).align_right(Fill)].spacing(GAP).into()
    }
}
