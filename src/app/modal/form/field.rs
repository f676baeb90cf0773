//! One labelled field of a form: a line of text, several lines, or a choice among values.

use std::str::FromStr;

use iced::widget::{container, row, text_editor, text_input};

use crate::app::modal::message::Entry;
use crate::app::renderer::{Element, Renderer};
use crate::app::theme::{self, GAP, TIGHT, WIDE, Weight};
use crate::app::widget::{text_button, with_scroll_bar};
use crate::app::words::for_one_line;
use crate::language::{Phrase, t};
use crate::record::spelling::narrow;

/// A row holds fields whose spans add up to this.
pub const COLUMNS: u16 = 12;

pub type Text = Field<Line>;
pub type Lines = Field<text_editor::Content<Renderer>>;
pub type Choice<T> = Field<Options<T>>;
pub type AnyField = Field<dyn Input>;

pub struct Field<I: ?Sized> {
    /// The id of its label in the locale files, and of its widget.
    pub label: &'static str,
    pub span: u16,
    pub is_shown: bool,
    /// Whether the user has changed it.
    pub is_touched: bool,
    /// Whether it opens with what the user last entered in a field of this label.
    pub is_remembered: bool,
    /// Whether it has such a value, and the user has not changed that.
    pub is_recalled: bool,
    pub input: I,
}

pub struct Line(String);

pub struct Options<T> {
    all: Vec<(T, String)>,
    chosen: usize,
}

/// Which keys a field keeps for itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Line,
    Lines,
    Choice { chosen: usize, count: usize },
}

pub trait Input {
    fn kind(&self) -> Kind;

    /// Says whether the value has changed.
    fn enter(&mut self, entry: Entry) -> bool;

    fn view(&self, id: &'static str, is_focused: bool) -> Element<'_, Entry>;

    /// The value as it is remembered, and the entry that brings such a value back.
    fn stored(&self) -> Option<&str> {
        None
    }

    fn entry_for(&self, _stored: &str) -> Option<Entry> {
        None
    }
}

impl<I> Field<I> {
    fn with(label: &'static str, input: I) -> Self {
        Self {
            label,
            span: COLUMNS,
            is_shown: true,
            is_touched: false,
            is_remembered: false,
            is_recalled: false,
            input,
        }
    }

    /// Whether the user has changed it in this dialog.
    pub fn is_changed(&self) -> bool {
        self.is_touched && !self.is_recalled
    }

    /// Lets a value from last time follow the other fields again.
    pub fn forget_recalled(&mut self) {
        self.is_touched = self.is_changed();
        self.is_recalled = false;
    }

    pub fn remembered(self) -> Self {
        Self { is_remembered: true, ..self }
    }

    /// Takes so many twelfths of a row.
    pub fn span(self, span: u16) -> Self {
        Self { span, ..self }
    }
}

impl Text {
    pub fn new(label: &'static str, text: impl ToString) -> Self {
        Self::with(label, Line(for_one_line(&text.to_string())))
    }

    pub fn text(&self) -> &str {
        &self.input.0
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    pub fn set(&mut self, text: impl ToString) {
        self.input.0 = text.to_string();
    }

    /// Changes the text unless the user has.
    pub fn suggest(&mut self, text: impl ToString) {
        if !self.is_touched {
            self.set(text);
        }
    }

    /// A field that is blank or hidden has none.
    pub fn optional_number<T: FromStr + PartialOrd + ToString>(
        &self,
        least: T,
        most: T,
    ) -> Result<Option<T>, String> {
        if self.is_blank() || !self.is_shown {
            Ok(None)
        } else {
            self.number(least, most).map(Some)
        }
    }

    /// A number within limits, with a decimal point or comma.
    pub fn number<T: FromStr + PartialOrd + ToString>(
        &self,
        least: T,
        most: T,
    ) -> Result<T, String> {
        match narrow(self.text()).trim().replace(',', ".").parse() {
            Ok(number) if least <= number && number <= most => Ok(number),
            _ => Err(t!(
                "form-number",
                field = Phrase::plain(self.label),
                least = least.to_string(),
                most = most.to_string()
            )),
        }
    }
}

impl Lines {
    pub fn new(label: &'static str, text: &str) -> Self {
        Self::with(label, text_editor::Content::with_text(text))
    }

    pub fn text(&self) -> String {
        self.input.text()
    }
}

impl<T: Clone + PartialEq> Choice<T> {
    /// There must be at least one option, each a value with its name. The first is chosen.
    pub fn new(label: &'static str, options: impl IntoIterator<Item = (T, String)>) -> Self {
        Self::with(label, Options { all: options.into_iter().collect(), chosen: 0 })
    }

    pub fn choosing(mut self, value: T) -> Self {
        self.suggest(value);
        self
    }

    pub fn value(&self) -> T {
        self.input.all[self.input.chosen].0.clone()
    }

    /// Changes the choice unless the user has.
    pub fn suggest(&mut self, value: T) {
        if !self.is_touched
            && let Some(place) = self.input.all.iter().position(|(option, _)| *option == value)
        {
            self.input.chosen = place;
        }
    }
}

impl Choice<bool> {
    pub fn switch(label: &'static str, is_on: bool) -> Self {
        Self::new(label, [(false, t!("no")), (true, t!("yes"))]).choosing(is_on)
    }
}

impl Input for Line {
    fn stored(&self) -> Option<&str> {
        Some(&self.0)
    }

    fn entry_for(&self, stored: &str) -> Option<Entry> {
        Some(Entry::Type(stored.to_owned()))
    }
    fn kind(&self) -> Kind {
        Kind::Line
    }

    fn enter(&mut self, entry: Entry) -> bool {
        let Entry::Type(typed) = entry else { return false };
        self.0 = for_one_line(&typed);
        true
    }

    fn view(&self, id: &'static str, _: bool) -> Element<'_, Entry> {
        text_input("", &self.0)
            .id(id)
            .padding([6.0, GAP])
            .style(theme::input)
            .on_input(Entry::Type)
            .into()
    }
}

impl Input for text_editor::Content<Renderer> {
    fn kind(&self) -> Kind {
        Kind::Lines
    }

    fn enter(&mut self, entry: Entry) -> bool {
        let Entry::Edit(action) = entry else { return false };
        let is_edit = action.is_edit();
        self.perform(action);
        is_edit
    }

    fn view(&self, id: &'static str, _: bool) -> Element<'_, Entry> {
        let editor = text_editor(self)
            .id(id)
            .height(71.5)
            .line_height(iced::Pixels(20.0))
            .padding([6.0, GAP])
            .style(theme::editor)
            .on_action(Entry::Edit);
        with_scroll_bar(editor, Entry::Edit)
    }
}

impl<T> Input for Options<T> {
    /// By its name, which stays when options come and go.
    fn stored(&self) -> Option<&str> {
        Some(&self.all[self.chosen].1)
    }

    fn entry_for(&self, stored: &str) -> Option<Entry> {
        self.all.iter().position(|(_, name)| name == stored).map(Entry::Choose)
    }
    fn kind(&self) -> Kind {
        Kind::Choice { chosen: self.chosen, count: self.all.len() }
    }

    fn enter(&mut self, entry: Entry) -> bool {
        match entry {
            Entry::Choose(option) if option < self.all.len() => self.chosen = option,
            _ => return false,
        }
        true
    }

    fn view(&self, _: &'static str, is_focused: bool) -> Element<'_, Entry> {
        let buttons = self.all.iter().enumerate().map(|(option, (_, name))| {
            let button =
                text_button(name.clone(), Weight::Quiet.selected_if(option == self.chosen));
            button.padding([TIGHT, WIDE - 3.0]).on_press(Entry::Choose(option)).into()
        });
        container(row(buttons).spacing(2).wrap()).padding(2).style(theme::card(is_focused)).into()
    }
}
