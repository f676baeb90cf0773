//! The file that a document came from, as it was then.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::WriteError;
use crate::format::{self, Encoding, Format, ReadError, Reading, SgfText};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// Of the bytes that Kosumi last read or wrote. Times and sizes can hide a change.
    fingerprint: u64,
    /// A GIB, NGF or UGF file, which is never written over.
    pub is_foreign: bool,
    /// Whether saving would not bring back all of the file, so that a copy must stay.
    pub(super) is_repaired: bool,
    /// What the user had it read as. A recovery copy is decoded already.
    #[serde(skip)]
    encoding: Option<Encoding>,
}

/// The encoding that the user chose for a file, which holds for as long as its bytes do.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ChosenEncoding {
    name: String,
    fingerprint: u64,
}

impl Source {
    /// A file that has just been written.
    pub fn written(path: &Path, text: &SgfText) -> Self {
        let fingerprint = fingerprint(text.as_bytes());
        Self {
            path: absolute(path),
            fingerprint,
            is_foreign: false,
            is_repaired: false,
            encoding: None,
        }
    }

    /// Whether both are of one file with the same bytes, however they were read.
    pub fn is_same(&self, other: &Self) -> bool {
        self.path == other.path && self.fingerprint == other.fingerprint
    }

    /// The same for every link to the file and every way to spell its path.
    pub fn real_path(&self) -> PathBuf {
        self.path.canonicalize().unwrap_or_else(|_| self.path.clone())
    }

    /// Where a foreign file is saved.
    pub fn sgf_beside(&self) -> PathBuf {
        self.path.with_extension("sgf")
    }

    pub fn chosen_encoding(&self) -> Option<ChosenEncoding> {
        Some(ChosenEncoding { name: self.encoding?.to_string(), fingerprint: self.fingerprint })
    }

    pub(super) fn has_changed(&self) -> Result<bool, WriteError> {
        let bytes = format::file_bytes(&self.path).map_err(|error| WriteError(error.words))?;
        Ok(fingerprint(&bytes) != self.fingerprint)
    }
}

/// FNV-1a. Recovery notes store it, so it must never change.
fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<(Reading, Source), ReadError> {
    open_with(path, |_| encoding)
}

/// Opens a file as it was read last time, unless it has changed since.
pub fn open_again(
    path: &Path,
    chosen: Option<&ChosenEncoding>,
) -> Result<(Reading, Source), ReadError> {
    open_with(path, |now| Encoding::named(&chosen.filter(|was| was.fingerprint == now)?.name))
}

fn open_with(
    path: &Path,
    encoding_for: impl FnOnce(u64) -> Option<Encoding>,
) -> Result<(Reading, Source), ReadError> {
    let bytes = format::file_bytes(path)?;
    let fingerprint = fingerprint(&bytes);
    let encoding = encoding_for(fingerprint);
    let reading = format::read_owned(bytes, encoding)?;
    let source = Source {
        path: absolute(path),
        fingerprint,
        is_foreign: reading.format != Format::Sgf,
        is_repaired: !reading.warnings.is_empty() || encoding.is_some(),
        encoding,
    };
    Ok((reading, source))
}
