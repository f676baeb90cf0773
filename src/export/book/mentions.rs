//! Letters in a comment that name points, so that they can follow when a figure changes them.

/// Before one of these words, "a", "A" and "I" name a point, and are no article or pronoun.
const SEQUELS: [&str; 27] = [
    "and", "are", "as", "at", "because", "becomes", "but", "by", "first", "for", "here", "if",
    "in", "instead", "is", "later", "next", "now", "on", "or", "then", "through", "to", "when",
    "which", "with", "works",
];
/// These follow the pronoun as well.
const VERBS: [&str; 9] = ["can", "could", "does", "has", "looks", "may", "seems", "was", "would"];

/// Whether a letter that is also an English word names a point here.
fn names_point(letter: &str, before: &str, after: &str) -> bool {
    let Some(rest) = after.strip_prefix(' ') else { return true };
    let is_sentence_start =
        before.trim_end_matches(' ').ends_with(['.', '!', '?', ':', '\n', '"', '“'])
            || before.trim().is_empty();
    let next = rest.split(|sign: char| !sign.is_alphanumeric()).next().unwrap_or_default();
    let is_clause_end = next.is_empty() && !rest.starts_with(['"', '“', '\'']);
    match letter {
        "I" => before.ends_with(" at ") || SEQUELS.contains(&next),
        "A" if !is_sentence_start => true,
        "a" | "A" => is_clause_end || SEQUELS.contains(&next) || VERBS.contains(&next),
        _ => true,
    }
}

/// Whether the text around a letter makes it a part of a word, such as "White's" or "e.g.".
fn is_in_word(before: &str, after: &str) -> bool {
    let joins = |near: Option<char>, far: Option<char>| match near {
        Some('\'' | '’' | '.' | '/') => far.is_some_and(is_spaced),
        _ => near.is_some_and(is_spaced),
    };
    let mut earlier = before.chars().rev();
    let mut later = after.chars();
    joins(earlier.next(), earlier.next())
        || joins(later.next(), later.next())
        || after.starts_with('+')
}

/// Chinese, Japanese and Korean set a letter against their words with no space.
fn is_spaced(sign: char) -> bool {
    sign.is_alphanumeric() && sign < '\u{1100}'
}

/// The comment with each old letter that names a point replaced by its new one. A letter that
/// seems to be only a word is left, and the change is then stated at the end.
pub fn renamed(comment: &str, letters: &[(&str, &str)]) -> String {
    let mut text = String::new();
    let mut replaced = Vec::new();
    let mut doubted = Vec::new();
    let mut done = 0;
    for (start, _) in comment.char_indices() {
        let before = &comment[..start];
        let mention = letters.iter().find(|(old, _)| {
            comment[start..].strip_prefix(old).is_some_and(|after| !is_in_word(before, after))
        });
        let Some(&(old, new)) = mention.filter(|_| start >= done) else { continue };
        if names_point(old, before, &comment[start + old.len()..]) {
            text.extend([&comment[done..start], new]);
            done = start + old.len();
            replaced.push(old);
        } else {
            let follows_player = [" at ", "Black ", "White ", "play ", "plays "]
                .iter()
                .any(|word| before.ends_with(word));
            doubted.push((old, follows_player));
        }
    }
    text.push_str(&comment[done..]);
    for (old, new) in letters {
        let is_only_mention = doubted.contains(&(*old, false)) && !replaced.contains(old);
        if is_only_mention || doubted.contains(&(*old, true)) {
            text.push_str(&format!(" [{old} = {new}]"));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn letters_follow_and_words_stay() {
        let letters = [("A", "C"), ("a", "d"), ("B", "A"), ("s", "t"), ("I", "J")];
        for (comment, expected) in [
            ("The exchange of A for B.", "The exchange of C for A."),
            ("A is a tesuji. A good one is a.", "C is a tesuji. A good one is d."),
            ("'a' is big, but a or s is White's.", "'d' is big, but d or t is White's."),
            ("I think Black plays at I too; B+R.", "I think Black plays at J too; B+R."),
            ("黑A是好手，白a", "黑C是好手，白d"),
            ("Black a starts a ko.", "Black a starts a ko. [a = d]"),
            ("Black a starts a ko, then a.", "Black a starts a ko, then d. [a = d]"),
            ("See B4, e.g. http://x.org/a/b", "See B4, e.g. http://x.org/a/b"),
        ] {
            assert_eq!(super::renamed(comment, &letters), expected);
        }
    }
}
