//! A list that narrows as the user types, and shows only a window of its rows.

use iced::advanced::widget::Id;
use iced::widget::{button, column, container, mouse_area, row, space, text, text_input};
use iced::{Center, Fill};
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};

use super::{Action, Dialog};
use crate::app::App;
use crate::app::Element;
use crate::app::command::Chord;
use crate::app::keyboard::Press;
use crate::app::theme::{self, GAP, WIDE, Weight};
use crate::app::widget::painting::notches;
use crate::app::widget::{caption, clipped, text_button, with_tip};
use crate::language::t;

pub const FILTER_BOX: Id = Id::new("picker-filter");
const SHOWN_ROWS: usize = 11;
const ROW_HEIGHT: f32 = 30.0;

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

#[derive(Debug, Clone)]
pub enum Message {
    Filter(String),
    Scroll(f32),
}

type Pick = Box<dyn FnOnce(&mut App, usize)>;

pub struct Picker {
    pub title: String,
    rows: Vec<Row>,
    filter: String,
    /// The rows that pass the filter, best first. `selected` and `top` are places in this.
    matches: Vec<usize>,
    selected: usize,
    top: f32,
    on_pick: Pick,
    /// Buttons that act on the selected row, each with its key.
    actions: Vec<(String, Option<Chord>, Pick)>,
}

impl From<Picker> for Dialog {
    fn from(picker: Picker) -> Self {
        Self::Picker(picker)
    }
}

impl Picker {
    pub fn new(
        title: String,
        rows: Vec<Row>,
        on_pick: impl FnOnce(&mut App, usize) + 'static,
    ) -> Self {
        let (matches, on_pick) = ((0..rows.len()).collect(), Box::new(on_pick));
        Self {
            title,
            rows,
            filter: String::new(),
            matches,
            selected: 0,
            top: 0.0,
            on_pick,
            actions: Vec::new(),
        }
    }

    pub fn action(
        mut self,
        label: String,
        key: Option<Chord>,
        act: impl FnOnce(&mut App, usize) + 'static,
    ) -> Self {
        self.actions.push((label, key, Box::new(act)));
        self
    }

    pub fn selecting(mut self, row: usize) -> Self {
        self.select(row);
        self
    }

    /// The choices are the rows, and after them the actions.
    pub(super) fn pick(self, app: &mut App, choice: usize) {
        let Some(action) = choice.checked_sub(self.rows.len()) else {
            return (self.on_pick)(app, choice);
        };
        if let Some((_, _, act)) = self.actions.into_iter().nth(action) {
            act(app, self.matches.get(self.selected).copied().unwrap_or(0));
        }
    }

    fn select(&mut self, place: usize) {
        self.selected = place.min(self.matches.len().saturating_sub(1));
        self.top = self
            .top
            .clamp((self.selected + 1).saturating_sub(SHOWN_ROWS) as f32, self.selected as f32);
    }

    pub(super) fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Filter(filter) => {
                let pattern = Pattern::new(
                    &filter,
                    CaseMatching::Ignore,
                    Normalization::Smart,
                    AtomKind::Fuzzy,
                );
                let (mut matcher, mut buffer) = (Matcher::new(Config::DEFAULT), Vec::new());
                let scores = self.rows.iter().enumerate().filter_map(|(index, row)| {
                    let mut score = |words: &str| {
                        pattern.score(Utf32Str::new(words, &mut buffer), &mut matcher)
                    };
                    let score = score(&format!("{} {}", row.label, row.note))
                        .or_else(|| score(&row.alias))?;
                    // Of equal matches, the shortest label is the most exact.
                    Some((std::cmp::Reverse(score), row.label.len() * filter.len().min(1), index))
                });
                let mut scores: Vec<_> = scores.collect();
                scores.sort_unstable();
                self.matches = scores.into_iter().map(|(.., index)| index).collect();
                self.filter = filter;
                self.select(0);
            }
            Message::Scroll(notches) => {
                self.top = (self.top + 3.0 * notches)
                    .clamp(0.0, self.matches.len().saturating_sub(SHOWN_ROWS) as f32);
            }
        }
        Action::None
    }

    pub(super) fn on_key(&mut self, press: &Press) -> Action {
        let by = match press.chord.as_str() {
            "Enter" if !press.is_repeat => {
                return self
                    .matches
                    .get(self.selected)
                    .map_or(Action::None, |&row| Action::Choose(row));
            }
            "Down" | "Tab" => 1,
            "Up" | "Shift+Tab" => -1,
            "PageDown" => SHOWN_ROWS as isize,
            "PageUp" => -(SHOWN_ROWS as isize),
            _ => {
                let action =
                    self.actions.iter().position(|(_, key, _)| key.as_ref() == Some(&press.chord));
                return action
                    .map_or(Action::None, |action| Action::Choose(self.rows.len() + action));
            }
        };
        self.select(self.selected.saturating_add_signed(by));
        Action::None
    }

    pub(super) fn view(&self) -> Element<'_, super::Message> {
        let filter = text_input(&t!("picker-filter"), &self.filter)
            .id(FILTER_BOX)
            .padding(GAP)
            .style(theme::input)
            .on_input(|typed| super::Message::Picker(Message::Filter(typed)));
        let shown = self.matches.iter().enumerate().skip(self.top as usize).take(SHOWN_ROWS);
        let rows = shown.map(|(place, &index)| {
            let Row { label, detail, note, .. } = &self.rows[index];
            let detail = container(caption(detail).wrapping(text::Wrapping::None)).align_right(120);
            let line =
                row![clipped(text(label)), caption(note).wrapping(text::Wrapping::None), detail];
            button(line.spacing(WIDE).height(Fill).align_y(Center))
                .height(ROW_HEIGHT)
                .padding([0.0, GAP])
                .style(Weight::Quiet.selected_if(place == self.selected).style())
                .on_press(super::Message::Answer(index))
                .into()
        });
        let list =
            column(rows).width(Fill).height(ROW_HEIGHT * self.rows.len().min(SHOWN_ROWS) as f32);
        let list = mouse_area(list)
            .on_scroll(|delta| super::Message::Picker(Message::Scroll(notches(delta).1)));
        let count = caption(t!("picker-count", shown = self.matches.len(), all = self.rows.len()));
        let cancel = text_button(t!("close"), Weight::Plain).on_press(super::Message::Cancel);
        let actions =
            self.actions.iter().zip(self.rows.len()..).map(|((label, key, _), choice)| {
                let button = text_button(label.clone(), Weight::Plain)
                    .padding([6.0, GAP])
                    .on_press(super::Message::Answer(choice));
                match key {
                    Some(key) => with_tip(button, key.to_string()),
                    None => button.into(),
                }
            });
        let footer = row![count, space().width(Fill)]
            .extend(actions)
            .push(cancel)
            .spacing(6)
            .align_y(Center);
        column![filter, list, footer].spacing(GAP).into()
    }
}
