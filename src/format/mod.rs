//! Bytes to records and back: SGF, GIB, NGF and UGF, in whatever encoding they come.
//!
//! ```
//! let reading = kosumi::format::read(b"(;SZ[9]PB[Ko\\]sumi];B[ee]", None).unwrap();
//! assert_eq!(reading.games[0].info("PB").unwrap(), "Ko]sumi");
//! assert_eq!(reading.warnings[0].to_string(), "the file ends inside a variation");
//!
//! let text = kosumi::format::write(&reading.games);
//! assert_eq!(text, "(;GM[1]FF[4]CA[UTF-8]SZ[9]PB[Ko\\]sumi]\n;B[ee])\n");
//! ```

mod encoding;
mod error;
mod foreign;
mod limits;
mod mistaken;
mod pasted;
mod report;
mod sgf;
mod warning;

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding::Decoded;
pub use encoding::Encoding;
pub use error::{ReadError, ReadErrorKind};
pub use limits::MAX_FILE_BYTES;
pub(crate) use limits::SgfText;
pub(crate) use mistaken::begins_like_archive;
pub(crate) use pasted::{Pasted, read_pasted};
pub use sgf::{from_sgf_parse, to_sgf_parse, write};
use warning::Repair;
pub use warning::{Warning, WarningKind};

use crate::language::phrase;
use crate::record::Game;

/// The file name extensions of records, in lower case.
pub(crate) const EXTENSIONS: [&str; 5] = ["sgf", "gib", "ngf", "ugf", "ugi"];
pub(crate) const FOREIGN_EXTENSIONS: [&str; 4] = ["gib", "ngf", "ugf", "ugi"];

/// A kind of record file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, the only one that Kosumi writes.
    Sgf,
    /// Tygem's format.
    Gib,
    /// WBaduk's format.
    Ngf,
    /// Pandanet's format, in `.ugf` and `.ugi` files.
    Ugf,
}

/// What a file held.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Reading {
    /// The games; there is at least one.
    pub games: Vec<Game>,
    /// What had to be repaired or guessed, in the order of the games.
    pub warnings: Vec<Warning>,
    /// The format, told by the contents and not by the name.
    pub format: Format,
    /// The encoding that the text was read in.
    pub encoding: Encoding,
}

/// Reads a record. `encoding` overrides both the file's own claim and the guess.
///
/// ```
/// let latin = kosumi::format::Encoding::named("Latin-1");
/// let reading = kosumi::format::read(b"(;PB[M\xfcller])", latin).unwrap();
/// assert_eq!(reading.games[0].info("PB").unwrap(), "Müller");
/// assert!(kosumi::format::read(b"(;SZ[99])", None).is_err());
/// ```
///
/// # Errors
/// When the bytes are no Go record, are ambiguous beyond repair, or pass a limit.
pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Reading, ReadError> {
    parse(decode(bytes, encoding)?)
}

/// As [`read`]. Bytes that had to be converted are let go before the games take their memory.
pub(crate) fn read_owned(bytes: Vec<u8>, encoding: Option<Encoding>) -> Result<Reading, ReadError> {
    let Decoded { text, encoding, warnings } = decode(&bytes, encoding)?;
    let Cow::Owned(text) = text else { return parse(Decoded { text, encoding, warnings }) };
    drop(bytes);
    parse(Decoded { text: text.into(), encoding, warnings })
}

fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<Decoded<'_>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::too_large(phrase!("limit-bytes")));
    }
    if let Some(error) = mistaken::binary_kind(bytes) {
        return Err(error);
    }
    let decoded = encoding::decode(bytes, encoding);
    // The limit holds for the text as it would be saved, too.
    if decoded.text.len() > MAX_FILE_BYTES {
        return Err(ReadError::too_large(phrase!("limit-bytes")));
    }
    Ok(decoded)
}

fn parse(Decoded { text, encoding, mut warnings }: Decoded<'_>) -> Result<Reading, ReadError> {
    if let Some(error) = mistaken::text_kind(&text) {
        return Err(error);
    }
    let (format, (games, repairs)) = match foreign::recognize(&text) {
        Some(_) if text.len() > limits::MAX_FOREIGN_BYTES => {
            return Err(ReadError::too_large(phrase!("limit-foreign")));
        }
        Some((format, reader)) => (format, reader(&text)?),
        None => (Format::Sgf, sgf::read(&text)?),
    };
    warnings.extend(repairs);
    Ok(Reading { games, warnings, format, encoding })
}

/// Reads a record from a file.
///
/// ```
/// let reading = kosumi::format::read_file("samples/finished-9x9.sgf".as_ref(), None).unwrap();
/// assert_eq!(reading.games[0].size().width(), 9);
/// ```
///
/// # Errors
/// As [`read`], and when the file cannot be opened.
pub fn read_file(path: &Path, encoding: Option<Encoding>) -> Result<Reading, ReadError> {
    read_owned(file_bytes(path)?, encoding)
}

/// Whether a file that begins so is a GIB, NGF or UGF record, whatever its name.
pub(crate) fn is_foreign(beginning: &[u8]) -> bool {
    foreign::recognize(&encoding::decode(beginning, None).text).is_some()
}

pub(crate) fn file_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let (file, length) = open_file(path)?;
    stream_bytes(file, length)
}

/// The open file, and the length that it claims.
pub(crate) fn open_file(path: &Path) -> Result<(File, u64), ReadError> {
    let is_folder = || ReadError::new(ReadErrorKind::Folder, phrase!("read-folder"));
    let file = File::open(path).map_err(|error| match path.is_dir() {
        true => is_folder(),
        false => error.into(),
    })?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(is_folder());
    }
    Ok((file, metadata.len()))
}

/// Reads to the end, but never much past the limit, whatever length the source claims.
pub(crate) fn stream_bytes(source: impl Read, length: u64) -> Result<Vec<u8>, ReadError> {
    if length > MAX_FILE_BYTES as u64 {
        return Err(ReadError::too_large(phrase!("limit-bytes")));
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether the path ends in one of the extensions, in any letter case.
pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    // `Path::extension` would take the path apart, for each of many thousand files.
    let path = path.as_os_str().as_encoded_bytes();
    let Some(dot) = path.iter().rposition(|&byte| byte == b'.') else { return false };
    let has_stem = path[..dot].last().is_some_and(|&byte| !std::path::is_separator(byte.into()));
    has_stem && extensions.iter().any(|one| path[dot + 1..].eq_ignore_ascii_case(one.as_bytes()))
}

pub(crate) fn is_record_or_archive(path: &Path) -> bool {
    has_extension(path, &EXTENSIONS) || is_archive(path)
}

/// Whether the name is that of an archive or a packed record, of a kind that is read or not.
pub(crate) fn is_archive(path: &Path) -> bool {
    let inner = Path::new(path.file_stem().unwrap_or_default());
    has_extension(path, &["zip", "tar", "tgz", "7z", "rar", "tbz2", "txz", "lzh"])
        || (has_extension(path, &["gz", "bz2", "xz", "zst"])
            && (has_extension(inner, &["tar"]) || has_extension(inner, &EXTENSIONS)))
}
