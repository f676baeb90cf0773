//! Labelled fields and a button. A dialog is a struct of typed fields that implements [`Form`].

mod contract;
mod field;
mod frame;
mod proof;
mod view;

pub(crate) use contract::fields;
pub use contract::{Form, Objection, Remark};
pub use field::{AnyField, Choice, Lines, Text};
pub use frame::{Choices, Frame};
