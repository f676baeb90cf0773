//! Where a record lies: in a file, or in a zip archive.

use std::io::Read;
use std::path::PathBuf;

use crate::format::{self, ReadError, Reading};
use crate::language::phrase;

/// Where a record lies.
#[derive(Debug, Clone, PartialEq)]
pub struct Location {
    pub path: PathBuf,
    /// The path as the user gave it.
    pub shown: String,
    /// For a zip archive, the member's place and name.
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
        let mut archive = open_archive(&self.path)?;
        let (found, bytes) = read_member(&mut archive, *index as usize)?;
        if found == *name {
            format::read(&bytes, None)
        } else {
            Err(phrase!("library-changed").into())
        }
    }
}

pub type Archive = zip::ZipArchive<std::io::BufReader<std::fs::File>>;

fn zip_error(error: zip::result::ZipError) -> ReadError {
    phrase!("library-bad-zip", cause = error.to_string()).into()
}

pub fn open_archive(path: &std::path::Path) -> Result<Archive, ReadError> {
    zip::ZipArchive::new(std::io::BufReader::new(std::fs::File::open(path)?)).map_err(zip_error)
}

pub fn member_name(archive: &Archive, index: usize) -> String {
    archive.name_for_index(index).and_then(Result::ok).map(String::from).unwrap_or_default()
}

pub fn read_member(archive: &mut Archive, index: usize) -> Result<(String, Vec<u8>), ReadError> {
    let name = member_name(archive, index);
    let mut member = archive.by_index(index).map_err(zip_error)?;
    let length = member.size();
    Ok((name, format::stream_bytes(member.by_ref(), length)?))
}
