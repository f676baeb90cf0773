//! The records in a zip or tar archive, or in a record that is packed by itself.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;

use flate2::bufread::MultiGzDecoder;

use crate::format::{self, Encoding, ReadError, ReadErrorKind};
use crate::language::phrase;

/// The names of the archives that are read end in one of these.
pub const EXTENSIONS: [&str; 4] = ["zip", "tar", "tgz", "gz"];

pub struct Member {
    /// Its place in the archive, from 0.
    pub index: u32,
    pub name: String,
    pub bytes: Result<Vec<u8>, ReadError>,
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::new(
        ReadErrorKind::Archive,
        phrase!("library-bad-archive", cause = cause.to_string()),
    )
}

/// Hands over the members whose place is wanted, in order. An archive within counts as one, so
/// that reading it says why it is left out.
pub fn read(
    path: &Path,
    is_wanted: impl Fn(u32) -> bool,
    take: impl FnMut(Member) -> ControlFlow<()>,
) -> Result<(), ReadError> {
    // macOS adds a hidden twin of each file.
    let is_member = |index: u32, name: &str| {
        let is_twin = name.contains("__MACOSX/") || name.starts_with("._") || name.contains("/._");
        is_wanted(index) && !is_twin && format::is_record_or_archive(Path::new(name))
    };
    if !format::has_extension(path, &EXTENSIONS) {
        return Err(ReadError::new(ReadErrorKind::Archive, phrase!("library-other-archive")));
    }
    let mut file = BufReader::new(File::open(path)?);
    if format::has_extension(path, &["zip"]) {
        return read_zip(file, is_member, take);
    }
    // Some browsers unpack a download and leave its name.
    let stream: Box<dyn Read> = match file.fill_buf()?.starts_with(b"\x1f\x8b") {
        true => Box::new(MultiGzDecoder::new(file)),
        false => Box::new(file),
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    if format::has_extension(Path::new(&name), &format::EXTENSIONS) {
        let mut take = take;
        let _ = take(Member { index: 0, name, bytes: format::stream_bytes(stream, 0) });
        return Ok(());
    }
    read_tar(stream, is_member, take).map_err(damaged)
}

fn read_zip(
    file: BufReader<File>,
    is_member: impl Fn(u32, &str) -> bool,
    mut take: impl FnMut(Member) -> ControlFlow<()>,
) -> Result<(), ReadError> {
    let mut archive = zip::ZipArchive::new(file).map_err(damaged)?;
    for (index, name) in
        (0..).zip(zip_names(&archive)).filter(|(index, name)| is_member(*index, name))
    {
        let bytes = archive.by_index(index as usize).map_err(damaged).and_then(|member| {
            let length = member.size();
            format::stream_bytes(member, length)
        });
        if take(Member { index, name, bytes }).is_break() {
            break;
        }
    }
    Ok(())
}

/// Windows writes them in the encoding of its language, and does not say which.
fn zip_names(archive: &zip::ZipArchive<BufReader<File>>) -> Vec<String> {
    let encoding =
        Encoding::of_names(archive.file_names_raw().filter(|raw| str::from_utf8(raw).is_err()));
    let name = |(raw, by_the_standard): (&[u8], zip::result::ZipResult<_>)| match (
        str::from_utf8(raw),
        encoding,
    ) {
        (Ok(name), _) => name.to_owned(),
        (Err(_), Some(encoding)) => encoding.decode(raw).into_owned(),
        (Err(_), None) => by_the_standard.map(String::from).unwrap_or_default(),
    };
    archive.file_names_raw().zip(archive.file_names()).map(name).collect()
}

/// A stream that fails when its allowance is used up.
struct LimitedReader<'a, R> {
    stream: R,
    allowance: &'a Cell<u64>,
}

impl<R: Read> Read for LimitedReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.allowance.get() == 0 {
            return Err(io::Error::other(phrase!("library-long-header").to_string()));
        }
        let length = self.stream.read(buffer)?;
        self.allowance.set(self.allowance.get().saturating_sub(length as u64));
        Ok(length)
    }
}

fn read_tar(
    stream: impl Read,
    is_member: impl Fn(u32, &str) -> bool,
    mut take: impl FnMut(Member) -> ControlFlow<()>,
) -> io::Result<()> {
    // The tar crate holds a member's headers in memory, however long they claim to be.
    const LONGEST_HEADERS: u64 = 1 << 20;
    let allowance = Cell::new(LONGEST_HEADERS);
    let mut archive = tar::Archive::new(LimitedReader { stream, allowance: &allowance });
    for (index, entry) in (0..).zip(archive.entries()?) {
        let entry = entry?;
        allowance.set(entry.size().saturating_add(LONGEST_HEADERS));
        let raw = entry.path_bytes();
        let encoding = match str::from_utf8(&raw) {
            Ok(_) => None,
            Err(_) => Encoding::of_names([&*raw].into_iter()),
        };
        let name = match encoding {
            Some(encoding) => encoding.decode(&raw).into_owned(),
            None => String::from_utf8_lossy(&raw).into_owned(),
        };
        if entry.header().entry_type().is_file() && is_member(index, &name) {
            let length = entry.size();
            if take(Member { index, name, bytes: format::stream_bytes(entry, length) }).is_break() {
                break;
            }
        }
    }
    Ok(())
}
