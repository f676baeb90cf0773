//! What all forms do alike. Tab moves on, Left and Right choose, and Enter submits.

use std::collections::BTreeMap;

use iced::advanced::widget::Id;

use super::contract::{Form, Objection};
use super::field::Kind;
use super::proof::Proof;
use crate::app::command::Press;
use crate::app::job::Ticket;
use crate::app::modal::message::{Entry, Message, Reaction};
use crate::app::modal::question::Question;

/// What was last entered, by the field's label.
pub type Choices = BTreeMap<String, String>;

pub struct Frame<Answer> {
    pub form: Box<dyn Form<Answer = Answer>>,
    /// A field, or past the fields a button.
    pub(super) focus: usize,
    pub hint: Option<String>,
    pub error: Option<String>,
    /// While there is one, it stands in the form's place.
    pub doubt: Option<Question<String>>,
    pub proof: Option<Box<Proof>>,
}

impl<Answer> Frame<Answer> {
    pub fn new(mut form: Box<dyn Form<Answer = Answer>>) -> Self {
        form.follow();
        let focus = form.fields().iter().position(|field| field.is_shown).unwrap_or(0);
        Self {
            hint: form.hint(),
            proof: form.export().map(Proof::new).map(Box::new),
            form,
            focus,
            error: None,
            doubt: None,
        }
    }

    pub fn recall(&mut self, last: &Choices) {
        for field in self.form.fields_mut().into_iter().filter(|field| field.is_remembered) {
            if let Some(entry) =
                last.get(field.label).and_then(|stored| field.input.entry_for(stored))
            {
                field.is_touched = field.input.enter(entry);
                field.is_recalled = true;
            }
        }
        self.follow();
    }

    fn follow(&mut self) {
        self.form.follow();
        self.hint = self.form.hint();
        if let Some((proof, export)) = self.proof.as_mut().zip(self.form.export()) {
            proof.follow(export);
        }
    }

    /// What the user has not touched goes on following the other fields.
    pub fn remember(&self, last: &mut Choices) {
        for field in self.form.fields().into_iter().filter(|field| field.is_remembered) {
            match field.input.stored().filter(|_| field.is_touched) {
                Some(stored) => last.insert(field.label.to_owned(), stored.to_owned()),
                None => last.remove(field.label),
            };
        }
    }

    /// The first submits.
    pub(super) fn buttons(&self) -> Vec<String> {
        [self.form.button()]
            .into_iter()
            .chain(self.form.trial_button().or(self.form.onward_button()))
            .collect()
    }

    fn focused_kind(&self) -> Option<Kind> {
        self.form.fields().get(self.focus).map(|field| field.input.kind())
    }

    pub fn focused_box(&self) -> Option<Id> {
        let label = self.form.fields().get(self.focus)?.label;
        let is_box = matches!(self.focused_kind()?, Kind::Line | Kind::Lines);
        (is_box && self.doubt.is_none()).then(|| Id::new(label))
    }

    pub fn update(&mut self, message: Message) -> Reaction<Answer> {
        if let Some(doubt) = &mut self.doubt {
            let Reaction::Close(meant) = doubt.update(message) else { return Reaction::None };
            self.doubt = None;
            let Some(meant) = meant else { return Reaction::Refocus };
            self.form.settle(meant);
            return self.submit();
        }
        match message {
            Message::Key(press) => self.on_key(&press),
            Message::Cancel => Reaction::Close(None),
            Message::Answer(button) => self.press(button),
            Message::Field(index, entry) => self.enter(index, entry),
            Message::Turn(by) => self.in_proof(|proof| proof.turn(by)),
            Message::Zoom => self.in_proof(Proof::zoom),
            _ => Reaction::None,
        }
    }

    fn in_proof(&mut self, act: impl FnOnce(&mut Proof)) -> Reaction<Answer> {
        if let Some(proof) = &mut self.proof {
            act(proof);
        }
        Reaction::None
    }

    pub fn receive(&mut self, ticket: Ticket) {
        self.in_proof(|proof| proof.receive(ticket));
        match self.form.receive(ticket) {
            Some(Ok(news)) => self.inform(news),
            Some(Err(trouble)) => self.error = Some(trouble),
            None => {}
        }
    }

    fn inform(&mut self, news: String) {
        self.hint = Some(news);
        self.error = None;
    }

    fn enter(&mut self, index: usize, entry: Entry) -> Reaction<Answer> {
        if let Some(field) = self.form.fields_mut().into_iter().nth(index) {
            self.focus = index;
            if field.input.enter(entry) {
                field.is_touched = true;
                field.is_recalled = false;
                self.error = None;
                self.follow();
            }
        }
        Reaction::None
    }

    fn press(&mut self, button: usize) -> Reaction<Answer> {
        if button == 0 {
            return self.submit();
        }
        if self.form.trial_button().is_none() {
            self.form.lead_on();
            return self.submit();
        }
        let (news, work) = self.form.try_out();
        self.inform(news);
        work.map_or(Reaction::None, Reaction::Start)
    }

    fn submit(&mut self) -> Reaction<Answer> {
        match self.form.submit() {
            Ok(answer) => return Reaction::Close(Some(answer)),
            Err(Objection::Wrong(complaint)) => self.error = Some(complaint),
            Err(Objection::Doubt(doubt)) => {
                self.error = Some(doubt.body.clone());
                self.doubt = Some(*doubt);
            }
        }
        Reaction::Refocus
    }

    /// Moves the focus round the fields on view and the buttons.
    fn turn_focus(&mut self, forward: bool) -> Reaction<Answer> {
        let fields = self.form.fields();
        let places = fields.len() + self.buttons().len();
        let step = if forward { 1 } else { places - 1 };
        let mut others = (1..places).map(|steps| (self.focus + steps * step) % places);
        let next = others.find(|&place| fields.get(place).is_none_or(|field| field.is_shown));
        self.focus = next.unwrap_or(self.focus);
        Reaction::Refocus
    }

    fn on_key(&mut self, press: &Press) -> Reaction<Answer> {
        match (press.chord.as_str(), self.focused_kind()) {
            ("Ctrl+Enter", _) => self.submit(),
            ("Enter" | "Up" | "Down", Some(Kind::Lines)) => Reaction::None,
            ("Enter", _) | ("Space", None) if !press.is_repeat => {
                self.press(self.focus.saturating_sub(self.form.fields().len()))
            }
            ("PageUp", _) => self.in_proof(|proof| proof.turn(-1)),
            ("PageDown", _) => self.in_proof(|proof| proof.turn(1)),
            ("Tab" | "Down", _) => self.turn_focus(true),
            ("Shift+Tab" | "Up", _) => self.turn_focus(false),
            (key @ ("Left" | "Right" | "Space"), Some(Kind::Choice { chosen, count })) => {
                let step = if key == "Left" { count - 1 } else { 1 };
                self.enter(self.focus, Entry::Choose((chosen + step) % count))
            }
            _ => Reaction::None,
        }
    }

    /// The message that types this text into a field, or picks the option with this number.
    #[cfg(test)]
    pub fn entering(&self, label: &str, typed: &str) -> Message {
        use iced::widget::text_editor::{Action, Edit};
        let fields = self.form.fields();
        let index = fields.iter().position(|field| field.label == label).unwrap();
        let entry = match fields[index].input.kind() {
            Kind::Line => Entry::Type(typed.to_owned()),
            Kind::Lines => Entry::Edit(Action::Edit(Edit::Paste(typed.to_owned().into()))),
            Kind::Choice { .. } => Entry::Choose(typed.parse().unwrap()),
        };
        Message::Field(index, entry)
    }
}
