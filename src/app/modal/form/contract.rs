//! What a form must say about itself.

use super::field::AnyField;
use crate::app::job::{Ticket, Work};
use crate::app::modal::question::Question;
use crate::app::subject::Subject;
use crate::diagram::Diagram;
use crate::export::Options;
use crate::language::t;

/// Why a form stays open.
pub enum Objection {
    Wrong(String),
    /// A text could mean several things. Each answer is a text for [`Form::settle`].
    Doubt(Box<Question<String>>),
}

impl From<String> for Objection {
    fn from(complaint: String) -> Self {
        Self::Wrong(complaint)
    }
}

/// Good or bad news, to stand under the fields.
pub type Remark = Result<String, String>;

pub trait Form {
    type Answer;

    fn title(&self) -> String;

    /// In the order of the dialog. [`fields!`] writes both from one list.
    fn fields(&self) -> Vec<&AnyField>;

    fn fields_mut(&mut self) -> Vec<&mut AnyField>;

    fn submit(&mut self) -> Result<Self::Answer, Objection>;

    /// The label of the button that submits.
    fn button(&self) -> String {
        t!("ok")
    }

    fn hint(&self) -> Option<String> {
        None
    }

    /// Lets some fields follow others. It is called at first, and after each change.
    fn follow(&mut self) {}

    /// The export that the fields describe, whose pages stand beside them, or why there is none.
    fn export(&self) -> Option<Result<(Subject, Options), String>> {
        None
    }

    /// A board to stand beside the fields.
    fn preview(&self) -> Option<Diagram> {
        None
    }

    /// Takes the answer to the last [`Objection::Doubt`]. The form is then submitted again.
    fn settle(&mut self, _meant: String) {}

    /// The label of a button that submits too, and leads on to another dialog.
    fn onward_button(&self) -> Option<String> {
        None
    }

    /// Called before the form is submitted by that button.
    fn lead_on(&mut self) {}

    /// The label of a second button, which tries the fields out and leaves the form open.
    fn trial_button(&self) -> Option<String> {
        None
    }

    /// What to say meanwhile, and the work if the fields allow a trial.
    fn try_out(&mut self) -> (String, Option<Work>) {
        (String::new(), None)
    }

    /// What the trial has found, if the ticket says that it has ended.
    fn receive(&mut self, _ticket: Ticket) -> Option<Remark> {
        None
    }
}

/// Implements [`Form::fields`] and [`Form::fields_mut`] for these fields of the struct.
macro_rules! fields {
    ($($name:ident),+ $(,)?) => {
        fn fields(&self) -> Vec<&AnyField> {
            vec![$(&self.$name),+]
        }

        fn fields_mut(&mut self) -> Vec<&mut AnyField> {
            vec![$(&mut self.$name),+]
        }
    };
}

pub(crate) use fields;
