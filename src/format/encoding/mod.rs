//! Bytes to text. This comes before any scanning, because the second byte of a Chinese or
//! Japanese character may be `\` or `]`.

mod cost;
mod frequent;
mod guess;

use std::borrow::Cow;
use std::fmt;

use encoding_rs::{GB18030, GBK, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};
use memchr::memmem;

use super::report::Report;
use super::{Repair, Warning, WarningKind};
use crate::language::phrase;
use crate::record::NodeId;

type Charset = &'static encoding_rs::Encoding;

/// ISO-2022-JP is all ASCII bytes, and only this one gives it away.
const ESCAPE: u8 = 0x1b;

/// A text encoding. It displays as its name.
///
/// ```
/// use kosumi::format::Encoding;
///
/// assert_eq!(Encoding::named("sjis").unwrap().to_string(), "Shift_JIS");
/// assert_eq!(Encoding::named("morse"), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(Charset);

impl Encoding {
    /// The encoding of this name, such as `UTF-8`, `GBK`, `Big5`, `EUC-KR` or `Latin-1`.
    pub fn named(name: &str) -> Option<Self> {
        let find = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let found = find(name).or_else(|| {
            let bare = name.to_ascii_lowercase().replace(['-', '_', ' '], "");
            find(match bare.as_str() {
                "cp932" | "shiftjis" => "sjis",
                "cp936" | "ms936" | "euccn" => "gbk",
                "cp949" | "ms949" | "uhc" | "euckr" => "euc-kr",
                "cp950" | "ms950" => "big5",
                "eucjp" => "euc-jp",
                "utf8bom" | "utf8sig" => "utf-8",
                "utf16" | "utf16le" => "utf-16le",
                other => other,
            })
        });
        found.map(Self)
    }

    /// The encoding of an archive's file names, which states none. Western ones are not told apart.
    pub(crate) fn of_names<'a>(names: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        /// More names than the guess takes into its sample.
        const ENOUGH: usize = 2000;
        let parts = names.flat_map(|name| name.split(|&byte| byte == b'/'));
        let mut seen = std::collections::HashSet::new();
        let mut values = Vec::new();
        // The guess knows names as a record's values.
        for part in parts.filter(|part| !part.is_ascii() && seen.insert(*part)).take(ENOUGH) {
            values.extend([b"[", part, b"]"].concat());
        }
        let charset = guess::most_likely(&values, None);
        (charset != encoding_rs::WINDOWS_1252).then_some(Self(charset))
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0.name())
    }
}

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: Encoding,
    pub warnings: Vec<Warning>,
}

pub fn decode(bytes: &[u8], chosen: Option<Encoding>) -> Decoded<'_> {
    if let Some(Encoding(charset)) = chosen {
        let mark = encoding_rs::Encoding::for_bom(bytes);
        let is_wide = |charset| charset == UTF_16LE || charset == UTF_16BE;
        let marked_wide = mark.filter(|&(marked, _)| is_wide(marked) && is_wide(charset));
        let charset = marked_wide.map_or(charset, |(marked, _)| marked);
        return decode_as(&bytes[mark.map_or(0, |(_, length)| length)..], charset, None);
    }
    if let Some((charset, length)) = encoding_rs::Encoding::for_bom(bytes) {
        return decode_as(&bytes[length..], charset, None);
    }
    if let Some(charset) = unmarked_utf16(bytes) {
        return decode_as(bytes, charset, None);
    }
    if bytes.is_ascii() && memchr::memchr(ESCAPE, bytes).is_none() {
        return decode_as(bytes, UTF_8, None);
    }
    // This is what Kosumi writes, and no stray `CA` further on may cast doubt on it.
    if declarations(bytes).next().is_some_and(|(_, first)| first == UTF_8)
        && str::from_utf8(bytes).is_ok()
    {
        return decode_as(bytes, UTF_8, None);
    }
    // Files that were joined into a collection each keep their own encoding.
    let mut parts = parts_by_declaration(bytes).into_iter().map(|(part, declared)| {
        let (charset, doubt) = choose(part, declared);
        decode_as(part, charset, doubt)
    });
    let mut whole = parts.next().unwrap_or_else(|| decode_as(bytes, UTF_8, None));
    for part in parts {
        if whole.warnings.is_empty() && !part.warnings.is_empty() {
            let lines_before = Report::new(&whole.text).line(whole.text.len()) - 1;
            let moved = |warning: Warning| Warning { line: warning.line + lines_before, ..warning };
            whole.warnings.extend(part.warnings.into_iter().map(moved));
        }
        whole.text.to_mut().push_str(&part.text);
    }
    whole
}

/// The text, and whether some of it was damaged. The decoder takes memory for the worst case, three
/// times the bytes, so a large file goes through it in parts.
fn convert(bytes: &[u8], charset: Charset) -> (Cow<'_, str>, bool) {
    const PART: usize = 1 << 20;
    if bytes.len() <= PART || (charset == UTF_8 && str::from_utf8(bytes).is_ok()) {
        return charset.decode_without_bom_handling(bytes);
    }
    let mut decoder = charset.new_decoder_without_bom_handling();
    let mut part = String::with_capacity(4 * PART);
    let mut text = String::with_capacity(bytes.len());
    let mut is_damaged = false;
    for chunk in bytes.chunks(PART).chain([&[][..]]) {
        part.clear();
        is_damaged |= decoder.decode_to_string(chunk, &mut part, chunk.is_empty()).2;
        text.push_str(&part);
    }
    (text.into(), is_damaged)
}

fn decode_as(bytes: &[u8], charset: Charset, doubt: Option<Repair>) -> Decoded<'_> {
    let (text, is_damaged) = convert(bytes, charset);
    let mut report = Report::new(&text);
    if let Some(doubt) = doubt {
        report.warn(0, NodeId::ROOT, text.find(|c: char| !c.is_ascii()).unwrap_or(0), doubt);
    }
    if is_damaged {
        let count = text.matches(char::REPLACEMENT_CHARACTER).count();
        let repair = Repair::new(
            WarningKind::DamagedText,
            phrase!("repair-damaged-text", count = count, encoding = charset.name()),
        );
        report.warn(0, NodeId::ROOT, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0), repair);
    }
    let warnings = report.finish();
    Decoded { text, encoding: Encoding(charset), warnings }
}

/// The encoding to read in, and what to tell the user if that is not what the file says.
fn choose(bytes: &[u8], declared: Option<Charset>) -> (Charset, Option<Repair>) {
    if bytes.is_ascii() {
        return (declared.filter(|&charset| charset == ISO_2022_JP).unwrap_or(UTF_8), None);
    }
    let charset = guess::most_likely(bytes, declared.filter(|one| one.is_ascii_compatible()));
    let doubt = match declared {
        Some(declared) if declared == charset => None,
        Some(declared) => Some(Repair::new(
            WarningKind::WrongEncoding,
            phrase!("repair-wrong-encoding", declared = declared.name(), encoding = charset.name()),
        )),
        None if charset == UTF_8 => None,
        None => Some(Repair::new(
            WarningKind::GuessedEncoding,
            phrase!("repair-guessed-encoding", encoding = charset.name()),
        )),
    };
    (charset, doubt)
}

/// Record syntax is ASCII, so UTF-16 shows as a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<Charset> {
    /// The start of the root node, which is mostly syntax.
    const OPENING_CHARACTERS: usize = 32;
    /// More than one in so many must be ASCII. The rest may be a name or a comment.
    const ASCII_ONE_IN: usize = 3;
    let pairs = bytes.chunks_exact(2).take(OPENING_CHARACTERS);
    let is_often_zero = |side: usize| {
        let ascii = pairs.clone().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
        ascii * ASCII_ONE_IN > pairs.len()
    };
    if is_often_zero(1) { Some(UTF_16LE) } else { is_often_zero(0).then_some(UTF_16BE) }
}

/// Cuts the file before each game that declares another encoding than the game before it.
fn parts_by_declaration(bytes: &[u8]) -> Vec<(&[u8], Option<Charset>)> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut previous = 0;
    let mut current = None;
    for (at, charset) in declarations(bytes) {
        if current.is_some_and(|current| current != charset) {
            let Some(game) = game_start(&bytes[previous..at]).map(|game| previous + game) else {
                previous = at;
                continue;
            };
            parts.push((&bytes[start..game], current));
            start = game;
        }
        previous = at;
        current = Some(charset);
    }
    parts.push((&bytes[start..], current));
    parts
}

/// The last `(` that follows a `)` and comes before a `;`.
fn game_start(bytes: &[u8]) -> Option<usize> {
    memchr::memrchr_iter(b'(', bytes).find(|&at| {
        bytes[..at].trim_ascii_end().ends_with(b")")
            && bytes[at + 1..].trim_ascii_start().starts_with(b";")
    })
}

/// Each `CA[…]`, or UGF's `Lang=…`, that names a known encoding.
fn declarations(bytes: &[u8]) -> impl Iterator<Item = (usize, Charset)> {
    /// Ends the search for a closing bracket. No encoding's name is this long.
    const LONGEST_NAME: usize = 40;
    let is_ugf = bytes.starts_with(b"[Header]");
    let opening: &[u8] = if is_ugf { b"\nLang=" } else { b"CA[" };
    memmem::find_iter(bytes, opening).filter_map(move |at| {
        let rest = &bytes[at + opening.len()..];
        let length = rest.iter().take(LONGEST_NAME).position(|byte| b"]\r\n".contains(byte))?;
        let Encoding(charset) = Encoding::named(str::from_utf8(&rest[..length]).ok()?)?;
        Some((at, if charset == GBK { GB18030 } else { charset }))
    })
}
