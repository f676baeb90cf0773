//! The application, driven through its messages.

mod activities;
#[cfg(unix)]
mod any_order;
mod counting;
mod dialogs;
mod drawing;
mod driver;
mod editing;
#[cfg(unix)]
mod engines;
mod files;
mod jobs;
mod library;
mod playing;
mod released;
#[cfg(unix)]
mod reviewing;
mod stored;
mod training;
pub mod unicode;
mod wording;
