//! The many ways in which collections call a line right or wrong.

use super::Problem;
use crate::go::Color;
use crate::record::{Judgement, Node};

const WRONG: [&str; 11] = [
    "wrong",
    "incorrect",
    "fail",
    "falsch",
    "失败",
    "失敗",
    "错误",
    "錯誤",
    "不正解",
    "실패",
    "오답",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// `WV`, or `BM` on the solver's move.
    Wrong,
    /// A name or a comment that says "Wrong", or a position that is good for the opponent.
    CalledWrong,
    /// A comment that begins with `+`, says `RIGHT`, or is "Right" alone. The line ends there.
    Solved,
    /// `CH`, or the node's name. The line goes on to its end.
    RightLine,
    /// `TE` on the solver's move, or a position that is good for the solver.
    Good,
    /// A comment that says so in a sentence, as in "Correct, and White is dead".
    CalledRight,
    /// The same with "also", which takes another right line for granted.
    CalledAlsoRight,
}

impl Mark {
    pub fn of(node: Node<'_>, solver: Color) -> Option<Self> {
        if node.plain_move().is_some() {
            return None;
        }
        let is_solvers = node.play().is_some_and(|play| play.color == solver);
        let is_judged = |judgement: Judgement| node.judgements().any(|one| one == judgement);
        let favours =
            |color: Color| is_judged(color.pick(Judgement::GoodForBlack, Judgement::GoodForWhite));
        let name = node.simple_text("N").unwrap_or_default();
        let comment = node.comment().unwrap_or_default();
        let is_called_right = says_right(&comment);
        let mark = if node.properties().has(Problem::WRONG_PROPERTY)
            || (is_solvers && is_judged(Judgement::BadMove))
        {
            Self::Wrong
        } else if comment.lines().next().map(str::trim) == Some(Problem::RIGHT) {
            Self::Solved
        } else if names_wrong(&name) || opens_with(&comment, &WRONG) {
            Self::CalledWrong
        } else if is_sign_of_right(&comment) {
            Self::Solved
        } else if node.properties().has("CH") || is_sign_of_right(&name) || names_right(&name) {
            Self::RightLine
        } else if is_called_right && !says_also(&comment) {
            Self::CalledRight
        } else if favours(solver) || (is_solvers && is_judged(Judgement::GoodMove)) {
            Self::Good
        } else if is_called_right {
            Self::CalledAlsoRight
        } else if favours(solver.opponent()) {
            Self::CalledWrong
        } else {
            return None;
        };
        Some(mark)
    }
}

fn is_sign_of_right(text: &str) -> bool {
    let is_figure = |rest: &str| rest.starts_with(|sign: char| sign.is_ascii_digit());
    let denials = ["not right", "n't right", "copyright"];
    let bare = text.trim_matches(|sign: char| !sign.is_alphanumeric());
    text.trim_start().strip_prefix('+').is_some_and(|rest| !is_figure(rest))
        || bare.eq_ignore_ascii_case("right")
        || (text.contains("RIGHT")
            && !denials.iter().any(|denial| text.to_lowercase().contains(denial)))
}

fn opens_with(text: &str, words: &[&str]) -> bool {
    let opening = text.trim_start_matches(|sign: char| !sign.is_alphabetic());
    let opening = opening[..opening.floor_char_boundary(32)].to_lowercase();
    words.iter().any(|word| opening.starts_with(word))
}

fn names_right(name: &str) -> bool {
    says_right(name)
        || opens_with(name, &["solution", "success", "answer", "lösung", "成功", "正确", "正確"])
}

fn names_wrong(name: &str) -> bool {
    let name = name.to_lowercase();
    WRONG.iter().any(|word| name.contains(word))
}

fn says_also(comment: &str) -> bool {
    let comment = comment.to_lowercase();
    ["also correct", "correct too", "correct as well", "auch richtig", "も正解", "也是正解"]
        .iter()
        .any(|words| comment.contains(words))
}

/// Whether a comment calls its line right: "Correct" or "Also correct.", but not
/// "Almost correct" or "the correct move is A".
fn says_right(comment: &str) -> bool {
    let lower = comment.to_lowercase();
    let is_verdict = |(at, word): (usize, &str)| {
        let (before, after) = around(&lower, at, word);
        let previous = before.split_whitespace().next_back().unwrap_or_default();
        let is_denied = ["not", "almost", "nearly", "quite", "partly"].contains(&previous)
            || previous.ends_with("n't");
        // Before a noun, the word describes some other move.
        let following =
            after.trim_start_matches(' ').split(|sign: char| !sign.is_alphabetic()).next();
        let stands_alone = ["", "also"].contains(&previous)
            || ["", "and", "but", "too", "as"].contains(&following.unwrap_or_default());
        !before.ends_with(char::is_alphabetic)
            && !after.starts_with(char::is_alphabetic)
            && !is_denied
            && stands_alone
    };
    let in_german = lower
        .trim_start_matches("auch ")
        .split(|sign: char| !sign.is_alphabetic() && sign != ' ')
        .next()
        .is_some_and(|opening| opening.trim() == "richtig");
    let is_eastern_verdict = |(at, word): (usize, &str)| {
        let (before, after) = around(comment, at, word);
        // "Not the answer", and "the answer is A".
        let denials = ["不", "不是", "并非", "非"].iter().any(|words| before.ends_with(words));
        let sequels = ["では", "じゃ", "は", "是", "为", "為", "在", "이 아", "은"];
        !denials && !sequels.iter().any(|words| after.starts_with(words))
    };
    let in_east_asia =
        ["正解", "정답"].iter().any(|word| comment.match_indices(word).any(is_eastern_verdict));
    lower.match_indices("correct").any(is_verdict) || in_east_asia || in_german
}

/// A few words on either side of one.
fn around<'a>(text: &'a str, at: usize, word: &str) -> (&'a str, &'a str) {
    const REACH: usize = 40;
    let end = at + word.len();
    (
        &text[text.floor_char_boundary(at.saturating_sub(REACH))..at],
        &text[end..text.ceil_char_boundary(end + REACH)],
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn verdicts_are_told_from_mentions() {
        for right in [
            "Correct",
            "Also correct. A is better.",
            "This is correct!",
            "Correct answer",
            "Also correct and still a ko",
            "This is correct too",
            "正解です",
            "Richtig!",
            "Auch richtig, aber langsam",
        ] {
            assert!(super::says_right(right), "{right}");
        }
        for other in [
            "Incorrect",
            "Almost correct, but no",
            "That isn't correct.",
            "The correct move is A",
            "Go right",
            "Played correctly",
            "Richtig ist A",
            "Nicht richtig",
            "不正解",
            "这不是正解",
            "惜しい。正解はBです",
            "정답이 아닙니다",
        ] {
            assert!(!super::says_right(other), "{other}");
        }
    }
}
