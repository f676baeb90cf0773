//! Who has won and how, from a sentence in lower case.

use super::words::{
    BLACK, DRAW, FORFEIT, GIVES_UP, LOSES, PREVAILS, RESIGNATION, TIME, VOID, WHITE, WINS, first,
    places,
};
use super::{Margin, Outcome};
use crate::go::Color;
use crate::record::spelling::leading_number;

pub fn read(sentence: &str) -> Option<Outcome> {
    match sentence {
        "0" | "和" => Some(Outcome::Draw),
        "?" => Some(Outcome::Unknown),
        _ if sentence.starts_with("b+") || sentence.starts_with("w+") => win(sentence),
        _ if first(sentence, VOID).is_some() => Some(Outcome::Void),
        _ if first(sentence, DRAW).is_some() => Some(Outcome::Draw),
        _ => win(sentence),
    }
}

fn win(sentence: &str) -> Option<Outcome> {
    let (at, winner) = winner_in(sentence)?;
    let reasons =
        [(TIME, Margin::Time), (FORFEIT, Margin::Forfeit), (RESIGNATION, Margin::Resignation)];
    let reason = reasons.into_iter().find(|(words, _)| first(sentence, words).is_some());
    let margin = match sentence.split_once('+').and_then(|(_, how)| leading_number(how.trim())) {
        Some((points, rest)) if rest.is_ascii() && !rest.contains('/') => Margin::Points(points),
        _ => reason.map_or_else(|| points_in(&sentence[at..]), |(_, margin)| margin),
    };
    Some(Outcome::Win(winner, margin))
}

/// The colours that the sentence names, in order. One that only begins a player's name, as in
/// 白洪淅, counts only if no other is there.
fn colors_in(sentence: &str) -> Vec<(usize, Color)> {
    let black = places(sentence, BLACK).map(|at| (at, Color::Black));
    let mut all: Vec<_> =
        black.chain(places(sentence, WHITE).map(|at| (at, Color::White))).collect();
    all.sort_unstable();
    let stands_alone = |&(at, _): &(usize, Color)| {
        let after = sentence[at..].trim_start_matches(['黑', '黒', '흑', '白', '백']);
        let words =
            [WINS, LOSES, TIME, FORFEIT, RESIGNATION, &["方", "棋", "番", "先", "半", "반"]];
        sentence[..at].ends_with(['执', '執'])
            || !after.starts_with(|sign: char| sign.is_alphabetic() && !sign.is_ascii())
            || leading_number(after).is_some()
            || words.iter().any(|words| first(after, words) == Some(0))
    };
    if all.len() > 1 {
        all.retain(stands_alone);
    }
    all
}

/// The winner, and where the sentence names the side that it speaks of.
fn winner_in(sentence: &str) -> Option<(usize, Color)> {
    let colors = colors_in(sentence);
    let before = |verb: usize| colors.iter().rfind(|&&(at, _)| at < verb).copied();
    let after = |verb: usize| colors.iter().find(|&&(at, _)| at > verb).copied();
    if let Some(named) = sentence
        .find('+')
        .and_then(before)
        .or_else(|| after(first(sentence, &["winner", "gewinner", "sieger"])?))
    {
        return Some(named);
    }
    if let Some(verb) = first(sentence, WINS) {
        return before(verb).or_else(|| after(verb));
    }
    if let Some(verb) = first(sentence, LOSES).or_else(|| first(sentence, GIVES_UP)) {
        let (at, loser) = before(verb).or_else(|| after(verb))?;
        return Some((at, loser.opponent()));
    }
    // With no verb: `White by 3.5`, `白中押し`, `W 3.5` or `B`.
    let &[only] = &colors[..] else { return None };
    let rest = sentence.trim_start_matches(|sign: char| sign.is_ascii_alphabetic() || sign == 'ß');
    let is_bare = !rest.contains(char::is_alphabetic) || sentence.chars().count() == 1;
    (is_bare || first(sentence, PREVAILS).is_some_and(|word| word > only.0)).then_some(only)
}

/// The margin in `by 3.5`, `3目半`, `반집` or `1又3/4子`. A Chinese stone (子) is two points.
fn points_in(sentence: &str) -> Margin {
    const UNITS: [char; 7] = ['目', '子', '点', '點', '집', '又', '半'];
    // What counts the moves, or is a rank or a date.
    const OTHER_UNITS: [&str; 14] =
        ["手", "수", "move", "züge", "段", "단", "级", "級", "급", "dan", "kyu", "年", "月", "日"];
    let mut whole = None;
    let mut fraction = None;
    let mut rest = sentence;
    while let Some(sign) = rest.chars().next() {
        let Some((number, after)) = leading_number(rest) else {
            let quarters = "¼½¾".chars().position(|other| other == sign).map(|index| index + 1);
            let is_half = matches!(sign, '半' | '반') || rest.starts_with("half");
            fraction =
                fraction.or(quarters.map(|count| count as f64 / 4.0)).or(is_half.then_some(0.5));
            rest = &rest[sign.len_utf8()..];
            continue;
        };
        rest = after;
        if let Some((below, after)) = after.strip_prefix('/').and_then(leading_number) {
            fraction = Some(number / below);
            rest = after;
        } else if let Some((above, after)) = after.strip_prefix("分之").and_then(leading_number) {
            fraction = Some(above / number);
            rest = after;
        } else if after.starts_with(UNITS)
            || (sign.is_ascii_digit()
                && !OTHER_UNITS.iter().any(|unit| after.trim_start().starts_with(unit)))
        {
            whole = whole.or(Some(number));
        }
    }
    let points = whole.unwrap_or(0.0) + fraction.unwrap_or(0.0);
    let is_in_stones = sentence.contains('子') && !sentence.contains('目');
    match points * if is_in_stones { 2.0 } else { 1.0 } {
        points if points > 0.0 && points.is_finite() => Margin::Points(points),
        _ => Margin::Unstated,
    }
}
