//! Where a record lies: in a file, or in an archive.

use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::PathBuf;

use super::archive;
use crate::format::{self, ReadError, ReadErrorKind, Reading};
use crate::language::phrase;

/// Where a record lies.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Location {
    pub path: PathBuf,
    /// The path as the user gave it.
    pub shown: String,
    /// For an archive, the member's place and name.
    pub member: Option<(u32, String)>,
}

impl Location {
    pub fn name(&self) -> String {
        self.member
            .as_ref()
            .map_or_else(|| self.shown.clone(), |(_, name)| format!("{}/{name}", self.shown))
    }

    pub fn read(&self) -> Result<Reading, ReadError> {
        let Some((index, name)) = &self.member else { return format::read_file(&self.path, None) };
        let mut found = None;
        archive::read(
            &self.path,
            |other| other == *index,
            |member| {
                found = Some(member);
                ControlFlow::Break(())
            },
        )?;
        // The guess at a name's encoding may differ from the one made when it was indexed.
        let is_same = |other: &str| other == name || !(other.is_ascii() || name.is_ascii());
        match found.filter(|member| is_same(&member.name)) {
            Some(member) => format::read_owned(member.bytes?, None),
            None => Err(ReadError::new(
                ReadErrorKind::Io(ErrorKind::NotFound),
                phrase!("library-changed"),
            )),
        }
    }
}
