//! What the guess charges for each character of a reading, and gives back for other evidence.
//!
//! A cost is roughly the negative natural logarithm of a frequency: one more is about a third as
//! likely. They are estimates, and matter only against each other.

// Any encoding.

/// Not free, since a two-byte encoding may swallow an ASCII byte that another reading pays for.
pub const ASCII: f32 = 3.0;
/// A gain: a reading that swallows a closing bracket has lost the record's structure.
pub const CLOSING_BRACKET: f32 = -2.0;
/// Bytes that are no character all but rule out an encoding other than UTF-8.
pub const INVALID: f32 = 30.0;
/// UTF-8 with a damaged character must still be able to win.
pub const INVALID_UTF8: f32 = 13.0;
/// Fox puts a question mark in place of some bytes of a character. The mark itself is free.
pub const DAMAGED_BY_FOX: f32 = 7.0;

// Alphabets.

/// An accented letter beside a plain one, or a Greek or Cyrillic letter beside its own kind.
pub const LETTER_IN_WORD: f32 = 4.5;
/// An accented letter that is a word by itself, as `à` is.
pub const LONE_ACCENTED_LETTER: f32 = 7.0;
/// Accented letters with no plain one beside them are how two-byte text looks in Latin-1.
pub const ACCENTED_RUN: f32 = 10.0;
/// A Greek or Cyrillic capital after another letter.
pub const CAPITAL_IN_WORD: f32 = 7.0;
/// A letter of another alphabet with none of its kind beside it.
pub const STRAY_LETTER: f32 = 13.0;
/// A dash, a quotation mark or the like, between ASCII characters.
pub const PUNCTUATION: f32 = 6.0;
/// The same beside a character that is not ASCII, where it may be half of a two-byte character.
pub const PUNCTUATION_IN_RUN: f32 = 10.0;
/// Any other sign, or a capital after a small letter, as in UTF-8 that is read as Latin-1.
pub const ODD_SIGN: f32 = 14.0;

// Chinese, Japanese and Korean.

/// A surname, or the word for a colour, where a player's name would begin.
pub const LEADING_SURNAME: f32 = 4.5;
/// Kana, of which there are few, and which fill Japanese text.
pub const KANA: f32 = 5.0;
/// The full-width comma, full stop, brackets and the like.
pub const WIDE_PUNCTUATION: f32 = 6.0;
/// A character of the lists of surnames and common characters.
pub const LISTED: f32 = 6.5;
/// A character in the common level of its national standard.
pub const COMMON_LEVEL: f32 = 9.5;
/// A Hangul syllable of the Korean standard that is on no list.
pub const STANDARD_HANGUL: f32 = 10.0;
/// Full-width letters and digits, and shapes such as `●` and `△`.
pub const WIDE_SIGN: f32 = 10.0;
/// Half-width katakana, which is how Chinese and Korean bytes look in Shift_JIS.
pub const HALF_WIDTH_KANA: f32 = 11.0;
/// Kana in Chinese or Korean text. GBK has them at the same bytes as EUC-JP.
pub const FOREIGN_KANA: f32 = 12.0;
/// Any other character of the national standard.
pub const RARE_LEVEL: f32 = 13.0;
/// A character that only GBK or Windows' Korean adds to the standard.
pub const EXTENSION: f32 = 15.0;
/// A character of none of these scripts.
pub const OTHER_SCRIPT: f32 = 16.0;
/// A Chinese character or a syllable that the language's encoding does not have in two bytes.
pub const OUTSIDE_THE_STANDARD: f32 = 18.0;
/// More than any language charges, so the search for the cheapest language starts here.
pub const IMPLAUSIBLE: f32 = 19.0;
/// Added beside a small ASCII letter, which is how `Müller` looks in a two-byte encoding.
pub const INSIDE_LATIN_WORD: f32 = 3.0;

// A whole reading. What is given for each byte beyond ASCII keeps its weight in a long text.

/// Given back to the encoding that the file names.
pub const DECLARED: f32 = 8.0;
pub const DECLARED_PER_BYTE: f32 = 1.0;
/// Given back in its place to Latin-1 and UTF-8, which old editors write into every file.
pub const DECLARED_BY_DEFAULT: f32 = 3.0;
/// Given back to the general detector's choice.
pub const DETECTED: f32 = 1.0;
pub const DETECTED_PER_BYTE: f32 = 0.2;
/// Charged to EUC-JP, which shares its bytes with GBK and EUC-KR, so that it loses a close call.
pub const EUC_JP_READING: f32 = 2.0;
