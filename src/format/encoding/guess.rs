//! Finds the encoding in which a file's text reads most like names and comments.
//!
//! General detectors need a sentence or two, and a record may have two short names. So each
//! candidate decodes a sample and pays, per character, roughly the negative logarithm of that
//! character's frequency in the candidate's language. The cheapest reading wins.

use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, GB18030, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

use super::frequent::{self, Language};
use super::{Charset, cost};

/// Each candidate decodes about this much, so the costs take no longer to sum for a large file.
const SAMPLE_BYTES: usize = 4096;
/// A few two-byte characters can be valid UTF-8 by accident; this many longer ones hardly are.
const LONG_CHARACTERS_FOR_UTF8: usize = 3;
/// With fewer bytes beyond ASCII, the general detector may not bring in a candidate of its own.
const BYTES_FOR_DETECTOR: f32 = 10.0;
/// Below this come the alphabets and their punctuation, and from here on the symbols and scripts of
/// East Asian text.
const END_OF_ALPHABETS: char = '\u{2200}';
/// Where the blocks of accented Latin letters end, but for the one that Vietnamese needs.
const END_OF_LATIN: char = '\u{250}';
const LATIN_ADDITIONAL: Range<char> = '\u{1e00}'..'\u{1f00}';
/// Letters in the same run of so many code points are taken to be of one alphabet.
const ALPHABET_BLOCK: u32 = 128;

pub fn most_likely(bytes: &[u8], declared: Option<Charset>) -> Charset {
    if let Ok(text) = str::from_utf8(bytes) {
        let mut long = text.chars().filter(|character| character.len_utf8() > 2);
        if declared == Some(UTF_8) || long.nth(LONG_CHARACTERS_FOR_UTF8 - 1).is_some() {
            return UTF_8;
        }
    }
    if declared.is_none_or(|declared| declared == UTF_8) && is_damaged_by_fox(bytes) {
        return UTF_8;
    }
    let sample = sample(bytes);
    let high_bytes = sample.iter().filter(|byte| !byte.is_ascii()).count() as f32;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let detected = detector.guess(None, Utf8Detection::Allow);
    let detected = if detected == GBK { GB18030 } else { detected };

    let modelled = [UTF_8, GB18030, EUC_KR, SHIFT_JIS, BIG5, WINDOWS_1252, EUC_JP];
    let others = declared.into_iter().chain((high_bytes >= BYTES_FOR_DETECTOR).then_some(detected));
    let price = |charset: Charset| {
        let mut total = reading_cost(&sample, charset);
        if declared == Some(charset) {
            let is_default = charset == WINDOWS_1252 || charset == UTF_8;
            total -= if is_default {
                cost::DECLARED_BY_DEFAULT
            } else {
                cost::DECLARED + cost::DECLARED_PER_BYTE * high_bytes
            };
        }
        if detected == charset {
            total -= cost::DETECTED + cost::DETECTED_PER_BYTE * high_bytes;
        }
        if charset == EUC_JP {
            total += cost::EUC_JP_READING;
        }
        total
    };
    let priced = modelled.into_iter().chain(others).map(|charset| (charset, price(charset)));
    priced.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(UTF_8, |(charset, _)| charset)
}

/// Whether all that is not ASCII is UTF-8's characters of three bytes, with Fox's question marks in
/// some. Most of its files are so, and weighing every encoding takes longer than reading them.
fn is_damaged_by_fox(mut bytes: &[u8]) -> bool {
    let mut whole = 0;
    loop {
        bytes = match &bytes[encoding_rs::Encoding::ascii_valid_up_to(bytes)..] {
            [] => return whole >= LONG_CHARACTERS_FOR_UTF8,
            [0xe0..=0xef, 0x80..=0xbf, 0x80..=0xbf, rest @ ..] => {
                whole += 1;
                rest
            }
            [0xe0..=0xef, 0x80..=0xbf | b'?', 0x80..=0xbf | b'?', rest @ ..] => rest,
            _ => return false,
        }
    }
}

/// The stretches that are not ASCII, each with a little of what surrounds it.
fn sample(bytes: &[u8]) -> Vec<u8> {
    /// ASCII bytes on each side: enough for a second byte and the bracket or letter after it.
    const CONTEXT: usize = 3;
    let mut sample = Vec::new();
    let mut rest = bytes;
    while sample.len() < SAMPLE_BYTES {
        let first = encoding_rs::Encoding::ascii_valid_up_to(rest);
        if first == rest.len() {
            break;
        }
        let end = (first..rest.len().min(first + SAMPLE_BYTES))
            .find(|&at| rest[at..].iter().take(2 * CONTEXT).all(u8::is_ascii))
            .map_or(first + SAMPLE_BYTES, |at| at + CONTEXT)
            .min(rest.len());
        sample.extend(&rest[first.saturating_sub(CONTEXT)..end]);
        sample.push(b' ');
        rest = &rest[end..];
    }
    sample
}

fn reading_cost(sample: &[u8], charset: Charset) -> f32 {
    let text: Vec<char> = charset.decode_without_bom_handling(sample).0.chars().collect();
    let at = |index: usize| text.get(index).copied().unwrap_or(' ');
    let cost_at =
        |index: usize| character_cost(at(index.wrapping_sub(1)), at(index), at(index + 1), charset);
    (0..text.len()).map(cost_at).sum()
}

fn character_cost(before: char, character: char, after: char, charset: Charset) -> f32 {
    match character {
        ']' if before != '\\' => cost::CLOSING_BRACKET,
        '?' if before == char::REPLACEMENT_CHARACTER && charset == UTF_8 => 0.0,
        _ if character.is_ascii() => cost::ASCII,
        char::REPLACEMENT_CHARACTER if charset != UTF_8 => cost::INVALID,
        char::REPLACEMENT_CHARACTER if before == '?' || after == '?' => cost::DAMAGED_BY_FOX,
        char::REPLACEMENT_CHARACTER => cost::INVALID_UTF8,
        _ if charset.is_single_byte() || (charset == UTF_8 && character < END_OF_ALPHABETS) => {
            let alphabets_known = charset != WINDOWS_1252;
            alphabetic_cost(before, character, after, alphabets_known)
        }
        _ => {
            let begins_value = before == '[';
            let touches_word = before.is_ascii_lowercase() || after.is_ascii_lowercase();
            let cost_in = |&language| frequent::cost(character, language, begins_value);
            let cheapest = languages(charset).iter().map(cost_in).fold(cost::IMPLAUSIBLE, f32::min);
            if touches_word { cheapest + cost::INSIDE_LATIN_WORD } else { cheapest }
        }
    }
}

fn languages(charset: Charset) -> &'static [Language] {
    match charset.name() {
        "gb18030" => &[Language::Simplified],
        "Big5" => &[Language::Traditional],
        "EUC-KR" => &[Language::Korean],
        "Shift_JIS" | "EUC-JP" => &[Language::Japanese],
        _ => &[Language::Simplified, Language::Traditional, Language::Korean, Language::Japanese],
    }
}

/// Accented letters stand among plain ones, and Greek or Cyrillic letters among their own.
fn alphabetic_cost(before: char, character: char, after: char, other_alphabets: bool) -> f32 {
    let is_latin = character < END_OF_LATIN || LATIN_ADDITIONAL.contains(&character);
    let neighbors = [before, after];
    let miscased = character.is_uppercase() && before.is_lowercase();
    match character {
        '–' | '—' | '‘' | '’' | '“' | '”' | '„' | '…' | '«' | '»' | '°' | '½' | '©' | '·' | '×'
        | '€' | '£' | '§' | '´' | '¡' | '¿' | '\u{a0}' => {
            if neighbors.iter().all(char::is_ascii) {
                cost::PUNCTUATION
            } else {
                cost::PUNCTUATION_IN_RUN
            }
        }
        _ if !character.is_alphabetic() || miscased => cost::ODD_SIGN,
        _ if is_latin && neighbors.iter().any(char::is_ascii_alphabetic) => cost::LETTER_IN_WORD,
        _ if is_latin && neighbors.iter().all(char::is_ascii) => cost::LONE_ACCENTED_LETTER,
        _ if is_latin => cost::ACCENTED_RUN,
        _ => {
            let same_script = |other: &char| {
                u32::from(*other) / ALPHABET_BLOCK == u32::from(character) / ALPHABET_BLOCK
            };
            match other_alphabets && neighbors.iter().any(same_script) {
                true if character.is_uppercase() && before.is_alphabetic() => cost::CAPITAL_IN_WORD,
                true => cost::LETTER_IN_WORD,
                false => cost::STRAY_LETTER,
            }
        }
    }
}
