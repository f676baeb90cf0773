//! Labelled fields and a button. Tab moves on, Left and Right choose, and Enter submits.

use std::rc::Rc;
use std::str::FromStr;

use iced::advanced::widget::Id;
use iced::widget::{column, container, row, space, text, text_editor, text_input};
use iced::{Center, Fill, FillPortion};

use super::{Action, Dialog};
use crate::app::App;
use crate::app::Element;
use crate::app::keyboard::Press;
use crate::app::screen::Renderer;
use crate::app::theme::{self, GAP, TIGHT, WIDE, Weight};
use crate::app::widgets::painting::{Frame, painting};
use crate::app::widgets::{caption, listener, optional, scrolling, text_button};
use crate::diagram::Diagram;
use crate::language::{Phrase, t};

/// A row holds fields whose spans add up to this.
const COLUMNS: u16 = 12;

enum Value {
    Text(String),
    Lines(text_editor::Content<Renderer>),
    Choice(Vec<String>, usize),
}

/// A field is known by the id of its label.
pub struct Field {
    label: &'static str,
    value: Value,
    span: u16,
    /// The text or the number of the option that it began with.
    initial: String,
    is_changed: bool,
    is_shown: bool,
}

impl Field {
    fn new(label: &'static str, value: Value) -> Self {
        let initial = match &value {
            Value::Text(text) => text.clone(),
            Value::Choice(_, chosen) => chosen.to_string(),
            Value::Lines(_) => String::new(),
        };
        Self { label, value, initial, span: COLUMNS, is_changed: false, is_shown: true }
    }

    pub fn text(label: &'static str, text: impl ToString) -> Self {
        Self::new(label, Value::Text(text.to_string()))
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

#[derive(Debug, Clone)]
pub enum Message {
    Focus(usize),
    Type(usize, String),
    Edit(usize, text_editor::Action),
    Choose(usize, usize),
}

/// Carries a form out, or says what is wrong with it.
type Submit = Rc<dyn Fn(&mut App, &Form) -> Result<(), String>>;

type Preview = Box<dyn Fn(&Form) -> Option<Diagram>>;

pub struct Form {
    pub title: String,
    fields: Vec<Field>,
    /// A field, or past the fields a button.
    focus: usize,
    buttons: Vec<(String, Submit)>,
    /// How many of the buttons, at the end, leave the form open.
    side_buttons: usize,
    on_change: fn(&mut Self, &str),
    preview: Option<Preview>,
    pub hint: Option<String>,
    pub error: Option<String>,
}

impl From<Form> for Dialog {
    fn from(form: Form) -> Self {
        Self::Form(form)
    }
}

impl Form {
    pub fn new(title: String, fields: Vec<Field>) -> Self {
        Self {
            title,
            fields,
            focus: 0,
            buttons: Vec::new(),
            side_buttons: 0,
            on_change: |_, _| {},
            preview: None,
            hint: None,
            error: None,
        }
    }

    /// Adds a button. The first is the one that Enter presses.
    pub fn button(
        mut self,
        label: String,
        submit: impl Fn(&mut App, &Self) -> Result<(), String> + 'static,
    ) -> Self {
        self.buttons.push((label, Rc::new(submit)));
        self
    }

    /// Adds a button that leaves the form open. What it returns as an error is shown calmly.
    pub fn side_button(
        mut self,
        label: String,
        press: impl Fn(&mut App, &Self) -> Result<(), String> + 'static,
    ) -> Self {
        self.side_buttons += 1;
        self.button(label, press)
    }

    /// Shows good or bad news under the fields.
    pub fn remark(&mut self, news: Result<String, String>) {
        (self.hint, self.error) = (news.clone().ok().or(self.hint.take()), news.err());
    }

    /// Lets other fields follow the one whose label is given. It is first called with none.
    pub fn on_change(mut self, on_change: fn(&mut Self, &str)) -> Self {
        on_change(&mut self, "");
        Self { on_change, ..self }
    }

    pub fn hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }

    fn field(&self, label: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.label == label)
    }

    pub fn text(&self, label: &str) -> String {
        match self.field(label).map(|field| &field.value) {
            Some(Value::Text(text)) => text.clone(),
            Some(Value::Lines(content)) => content.text(),
            _ => String::new(),
        }
    }

    pub fn chosen(&self, label: &str) -> usize {
        match self.field(label).map(|field| &field.value) {
            Some(Value::Choice(_, chosen)) => *chosen,
            _ => 0,
        }
    }

    /// A number within limits, with a decimal point or comma.
    pub fn number<T>(&self, label: &'static str, least: T, most: T) -> Result<T, String>
    where
        T: FromStr + PartialOrd + ToString,
    {
        let number = self.text(label).trim().replace(',', ".").parse().ok();
        number.filter(|number| least <= *number && *number <= most).ok_or_else(|| {
            t!(
                "form-number",
                field = Phrase::plain(label),
                least = least.to_string(),
                most = most.to_string()
            )
        })
    }

    /// Whether the user has touched the field.
    pub fn is_changed(&self, label: &str) -> bool {
        self.field(label).is_some_and(|field| field.is_changed)
    }

    /// Gives a field that the user has not touched this text or option, or else its first again.
    pub fn suggest(&mut self, label: &str, value: Option<&str>) {
        for field in
            self.fields.iter_mut().filter(|field| field.label == label && !field.is_changed)
        {
            let value = value.unwrap_or(&field.initial);
            match &mut field.value {
                Value::Text(text) => *text = value.to_owned(),
                Value::Choice(_, chosen) => *chosen = value.parse().unwrap_or(0),
                Value::Lines(_) => {}
            }
        }
    }

    /// Shows beside the fields what they would make.
    pub fn preview(self, preview: impl Fn(&Self) -> Option<Diagram> + 'static) -> Self {
        Self { preview: Some(Box::new(preview)), ..self }
    }

    pub fn set_shown(&mut self, label: &str, is_shown: bool) {
        self.fields
            .iter_mut()
            .filter(|field| field.label == label)
            .for_each(|field| field.is_shown = is_shown);
    }

    /// Moves the focus round the fields on view and the buttons.
    fn turn_focus(&mut self, forward: bool) {
        let places = self.fields.len() + self.buttons.len();
        let mut others =
            (1..places).map(|by| (self.focus + if forward { by } else { places - by }) % places);
        self.focus = others
            .find(|&place| self.fields.get(place).is_none_or(|field| field.is_shown))
            .unwrap_or(self.focus);
    }

    pub(super) fn submit(mut self, app: &mut App, button: usize) {
        let Some(submit) = self.buttons.get(button).map(|(_, submit)| Rc::clone(submit)) else {
            return;
        };
        if let Err(error) = submit(app, &self) {
            self.remark(if button + self.side_buttons >= self.buttons.len() {
                Ok(error)
            } else {
                Err(error)
            });
            app.dialogs.push(self.into());
        }
    }

    pub(super) fn focused_box(&self) -> Option<Id> {
        let field = self.fields.get(self.focus)?;
        (!matches!(field.value, Value::Choice(..))).then(|| Id::new(field.label))
    }

    pub(super) fn update(&mut self, message: Message) -> Action {
        let (Message::Focus(index)
        | Message::Type(index, _)
        | Message::Edit(index, _)
        | Message::Choose(index, _)) = message;
        let Some(field) = self.fields.get_mut(index) else { return Action::None };
        self.focus = index;
        match (message, &mut field.value) {
            (Message::Type(_, typed), Value::Text(text)) => *text = typed,
            (Message::Choose(_, option), Value::Choice(_, chosen)) => *chosen = option,
            (Message::Edit(_, action), Value::Lines(content)) => {
                field.is_changed |= action.is_edit();
                content.perform(action);
                return Action::None;
            }
            _ => return Action::None,
        }
        (field.is_changed, self.error) = (true, None);
        let label = field.label;
        (self.on_change)(self, label);
        Action::None
    }

    pub(super) fn on_key(&mut self, press: &Press) -> Action {
        let value = self.fields.get(self.focus).map(|field| &field.value);
        match (press.chord.as_str(), value) {
            ("Ctrl+Enter", _) => return Action::Choose(0),
            ("Enter" | "Up" | "Down", Some(Value::Lines(_))) => return Action::None,
            ("Enter", _) | ("Space", None) if !press.is_repeat => {
                return Action::Choose(self.focus.saturating_sub(self.fields.len()));
            }
            ("Tab" | "Down", _) => self.turn_focus(true),
            ("Shift+Tab" | "Up", _) => self.turn_focus(false),
            (key @ ("Left" | "Right" | "Space"), Some(Value::Choice(options, chosen))) => {
                let by = if key == "Left" { options.len().saturating_sub(1) } else { 1 };
                return self
                    .update(Message::Choose(self.focus, (chosen + by) % options.len().max(1)));
            }
            _ => return Action::None,
        }
        Action::Refocus
    }

    pub(super) fn width(&self) -> f32 {
        match self.fields.len() {
            _ if self.preview.is_some() => 860.0,
            ..=2 => 480.0,
            _ => 660.0,
        }
    }

    pub(super) fn view(&self) -> Element<'_, super::Message> {
        let (mut rows, mut line, mut used) = (column![].spacing(GAP), Vec::new(), 0);
        let mut shown =
            self.fields.iter().enumerate().filter(|(_, field)| field.is_shown).peekable();
        while let Some((index, field)) = shown.next() {
            line.push(self.field_view(index, field).map(super::Message::Form));
            used += field.span;
            if shown.peek().is_none_or(|(_, next)| used + next.span > COLUMNS) {
                line.extend(
                    (used < COLUMNS).then(|| space().width(FillPortion(COLUMNS - used)).into()),
                );
                rows = rows.push(row(std::mem::take(&mut line)).spacing(GAP));
                used = 0;
            }
        }
        let buttons = self.buttons.iter().enumerate().map(|(index, (label, _))| {
            let button = text_button(
                label.clone(),
                if index == 0 { Weight::Primary } else { Weight::Plain },
            );
            let ring = theme::focus_ring(self.focus == self.fields.len() + index);
            container(button.on_press(super::Message::Answer(index))).padding(2).style(ring).into()
        });
        let cancel = text_button(t!("cancel"), Weight::Plain).on_press(super::Message::Cancel);
        let buttons =
            row![space().width(Fill)].extend(buttons).push(cancel).spacing(6).align_y(Center);
        let remark = match &self.error {
            Some(error) => Some(text(error).style(theme::colored(|look| look.danger))),
            None => self.hint.as_ref().map(caption),
        };
        let remark = optional(remark.map(|remark| remark.wrapping(text::Wrapping::WordOrGlyph)));
        let preview = self.preview.as_ref().map(|preview| {
            let diagram = preview(self);
            let shapes = move |frame: Frame| {
                diagram
                    .iter()
                    .flat_map(|diagram| diagram.shapes(&diagram.fit(frame.width, frame.height)))
                    .collect()
            };
            container(painting(move |frame, _| shapes(frame)).sized(400, 400))
                .padding(iced::padding::left(WIDE))
        });
        column![
            row![container(scrolling(rows).width(Fill)).max_height(440), optional(preview)],
            remark,
            buttons
        ]
        .spacing(GAP)
        .into()
    }

    fn field_view<'a>(&'a self, index: usize, field: &'a Field) -> Element<'a, Message> {
        let input: Element<'a, Message> = match &field.value {
            Value::Text(value) => {
                let input =
                    text_input("", value).id(field.label).padding([6.0, GAP]).style(theme::input);
                input.on_input(move |typed| Message::Type(index, typed)).into()
            }
            Value::Lines(content) => {
                let editor = text_editor(content)
                    .id(field.label)
                    .height(71.5)
                    .line_height(iced::Pixels(20.0))
                    .padding([6.0, GAP]);
                editor
                    .style(theme::editor)
                    .on_action(move |action| Message::Edit(index, action))
                    .into()
            }
            Value::Choice(options, chosen) => {
                let buttons = options.iter().enumerate().map(|(option, label)| {
                    let button =
                        text_button(label.clone(), Weight::Quiet.selected_if(option == *chosen));
                    button
                        .padding([TIGHT, WIDE - 2.0])
                        .on_press(Message::Choose(index, option))
                        .into()
                });
                container(row(buttons).spacing(2).wrap())
                    .padding(2)
                    .style(theme::card(self.focus == index))
                    .into()
            }
        };
        let input = listener(input, move |heard| heard.is_click().then_some(Message::Focus(index)));
        let label = caption(Phrase::plain(field.label).local()).wrapping(text::Wrapping::None);
        column![label, input].spacing(2).width(FillPortion(field.span)).into()
    }
}

#[cfg(test)]
impl Form {
    /// The message that types this text into a field, or picks the option with this number.
    pub fn entering(&self, label: &str, typed: &str) -> super::Message {
        let index = self.fields.iter().position(|field| field.label == label).unwrap();
        let paste = text_editor::Edit::Paste(typed.to_owned().into());
        super::Message::Form(match self.fields[index].value {
            Value::Text(_) => Message::Type(index, typed.to_owned()),
            Value::Lines(_) => Message::Edit(index, text_editor::Action::Edit(paste)),
            Value::Choice(..) => Message::Choose(index, typed.parse().unwrap()),
        })
    }
}
