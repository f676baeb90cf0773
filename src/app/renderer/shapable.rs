//! The gate through which all text reaches the shaper.

use std::borrow::Cow;

/// The text with stand-ins for what the shaper cannot take. It asserts that a line is one
/// paragraph in one direction, and that directions are not nested too deeply. Each stand-in has
/// the length in bytes of its sign, so a place in the shaped text is a place in the real one.
pub fn shapable(text: &str) -> Cow<'_, str> {
    if text.chars().all(|sign| stand_in(sign).is_none()) {
        return text.into();
    }
    text.chars().map(|sign| stand_in(sign).unwrap_or(sign)).collect()
}

fn stand_in(sign: char) -> Option<char> {
    const NO_BREAK_SPACE: char = '\u{a0}';
    const EM_SPACE: char = '\u{2003}';
    const ZERO_WIDTH_SPACE: char = '\u{200b}';
    match sign {
        '\n' | '\t' => None,
        '\0'..='\u{1f}' | '\u{7f}' => Some(' '),
        '\u{80}'..='\u{9f}' => Some(NO_BREAK_SPACE),
        // The separators of lines and of paragraphs.
        '\u{2028}' | '\u{2029}' => Some(EM_SPACE),
        // What embeds, overrides or isolates a direction.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => Some(ZERO_WIDTH_SPACE),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_sign_keeps_its_length() {
        for sign in '\0'..=char::MAX {
            assert_eq!(super::stand_in(sign).unwrap_or(sign).len_utf8(), sign.len_utf8());
        }
    }
}
