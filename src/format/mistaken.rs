//! Files that are commonly mistaken for records.

use super::{ReadError, ReadErrorKind};
use crate::language::phrase;

pub fn begins_like_archive(bytes: &[u8]) -> bool {
    let marks: [&[u8]; 4] = [b"PK\x03\x04", b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf"];
    marks.iter().any(|mark| bytes.starts_with(mark))
}

/// Names the files that are commonly mistaken for records, by their first bytes.
pub fn binary_kind(bytes: &[u8]) -> Option<ReadError> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    if begins_like_archive(bytes) {
        Some(ReadError::new(ReadErrorKind::Archive, phrase!("read-archive")))
    } else if starts(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"]) {
        Some(ReadError::new(ReadErrorKind::OtherFileType, phrase!("read-image")))
    } else {
        starts(&[b"%PDF-"])
            .then(|| ReadError::new(ReadErrorKind::OtherFileType, phrase!("read-pdf")))
    }
}

pub fn text_kind(text: &str) -> Option<ReadError> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\0');
    if text.is_empty() {
        return Some(ReadError::new(ReadErrorKind::Empty, phrase!("read-empty")));
    }
    let opening = text.starts_with('<').then(|| &text[..text.floor_char_boundary(1024)])?;
    let opening = opening.to_ascii_lowercase();
    let tags = ["<!doctype html", "<html", "<head", "<body", "<script", "<title", "<meta"];
    tags.iter()
        .any(|tag| opening.contains(tag))
        .then(|| ReadError::new(ReadErrorKind::OtherFileType, phrase!("read-web-page")))
}
