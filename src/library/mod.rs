//! The game database: records indexed in one SQLite file, and searched by position in memory.

mod archive;
#[cfg(feature = "bench")]
#[path = "../../benches/library.rs"]
pub mod bench;
mod catalog;
mod continuation;
mod database;
mod events;
mod fixed;
mod index;
mod location;
mod parse;
mod pattern;
#[cfg(any(test, feature = "bench"))]
mod plain;
mod rebuild;
mod scan;
mod search;
mod sliding;
#[cfg(test)]
mod tests;

pub use archive::EXTENSIONS as ARCHIVE_EXTENSIONS;
pub use catalog::{Catalog, Entry, Order};
pub use continuation::Continuation;
pub use database::{Database, LibraryError, Stamp, bytes_of, path_of};
pub use index::{Progress, Summary, index};
pub use pattern::{Anchor, Pattern};
pub use rebuild::start_afresh;
pub use scan::scan;
pub use search::Hit;
