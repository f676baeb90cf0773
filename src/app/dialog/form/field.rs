//! One labelled field of a form.

use iced::widget::text_editor;

use crate::app::renderer::Renderer;
use crate::app::words::for_one_line;
use crate::language::t;

/// A row holds fields whose spans add up to this.
pub const COLUMNS: u16 = 12;

pub enum Value {
    Text(String),
    Lines(text_editor::Content<Renderer>),
    Choice(Vec<String>, usize),
}

/// A field is known by the id of its label.
pub struct Field {
    pub(super) label: &'static str,
    pub(super) value: Value,
    pub(super) span: u16,
    /// The text or the number of the option that it began with.
    pub(super) initial: String,
    pub(super) is_changed: bool,
    pub(super) is_shown: bool,
    /// Whether the user was asked about this text, and stands by it.
    pub(super) is_confirmed: bool,
}

impl Field {
    fn new(label: &'static str, value: Value) -> Self {
        let initial = match &value {
            Value::Text(text) => text.clone(),
            Value::Choice(_, chosen) => chosen.to_string(),
            Value::Lines(_) => String::new(),
        };
        Self {
            label,
            value,
            initial,
            span: COLUMNS,
            is_changed: false,
            is_shown: true,
            is_confirmed: false,
        }
    }

    pub fn text(label: &'static str, text: impl ToString) -> Self {
        Self::new(label, Value::Text(for_one_line(&text.to_string())))
    }

    pub fn lines(label: &'static str, text: &str) -> Self {
        Self::new(label, Value::Lines(text_editor::Content::with_text(text)))
    }

    pub fn choice(
        label: &'static str,
        options: impl IntoIterator<Item = String>,
        chosen: usize,
    ) -> Self {
        Self::new(label, Value::Choice(options.into_iter().collect(), chosen))
    }

    pub fn switch(label: &'static str, is_on: bool) -> Self {
        Self::choice(label, [t!("no"), t!("yes")], is_on.into())
    }

    /// Takes so many twelfths of a row.
    pub fn span(self, span: u16) -> Self {
        Self { span, ..self }
    }
}
