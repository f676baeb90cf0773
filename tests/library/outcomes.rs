//! A game's result as a value.

use kosumi::document::Document;
use kosumi::go::Color;
use kosumi::record::{Margin, Outcome, ParseOutcomeError};

use crate::support::game;

#[test]
fn every_outcome_goes_to_text_and_back() {
    for (text, outcome) in [
        ("B+0.5", Outcome::Win(Color::Black, Margin::Points(0.5))),
        ("W+12", Outcome::Win(Color::White, Margin::Points(12.0))),
        ("W+R", Outcome::Win(Color::White, Margin::Resignation)),
        ("B+T", Outcome::Win(Color::Black, Margin::Time)),
        ("W+F", Outcome::Win(Color::White, Margin::Forfeit)),
        ("B+", Outcome::Win(Color::Black, Margin::Unstated)),
        ("0", Outcome::Draw),
        ("Void", Outcome::Void),
        ("?", Outcome::Unknown),
    ] {
        assert_eq!(outcome.to_string(), text);
        assert_eq!(text.parse(), Ok(outcome));
        assert_eq!(game(format!("(;RE[{text}])")).outcome(), Some(outcome));
    }
}

#[test]
fn other_text_is_refused_with_the_reason() {
    assert_eq!(" ".parse::<Outcome>(), Err(ParseOutcomeError::Empty));
    for text in ["Lee won", "3.5", &format!("B+{}", "9".repeat(400))] {
        assert_eq!(text.parse::<Outcome>(), Err(ParseOutcomeError::NotUnderstood), "{text}");
        assert_eq!(game(format!("(;RE[{text}])")).outcome(), None);
    }
}

#[test]
fn a_games_outcome_is_that_of_its_main_line() {
    let tree = game("(;(;B[aa]RE[W+R])(;B[bb]RE[B+R]))");
    assert_eq!(tree.outcome().and_then(Outcome::winner), Some(Color::White));
}

#[test]
fn an_accepted_count_is_the_outcome() {
    let mut document = Document::new(vec![game("(;SZ[5:2]AB[ca:cb]AW[da:db]RU[Chinese])")]);
    document.accept_count(&[]);
    assert_eq!(document.game().outcome(), Some(Outcome::Win(Color::Black, Margin::Points(2.0))));
}
