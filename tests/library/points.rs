//! Points as text.

use kosumi::go::{ParsePointError, Point, Size};

use crate::support::game;

#[test]
fn every_point_is_spelt_as_a_record_spells_it() {
    for point in Size::new(52, 52).unwrap().points() {
        assert_eq!(point.to_string().parse(), Ok(point));
        let play = game(format!("(;SZ[52]B[{point}])")).root().play().unwrap();
        assert_eq!(play.point, Some(point));
    }
}

#[test]
fn other_text_is_refused_with_the_reason() {
    for text in ["", "a", "abc", " ab", "Q16", "é"] {
        assert_eq!(text.parse::<Point>(), Err(ParsePointError::WrongLength), "{text}");
    }
    for (text, culprit) in [("D4", '4'), ("?a", '?'), ("aé", 'é'), ("šb", 'š')] {
        assert_eq!(text.parse::<Point>(), Err(ParsePointError::NotALetter(culprit)), "{text}");
    }
}

#[test]
fn any_point_displays_and_takes_a_width() {
    assert_eq!(Point::new(52, 255).to_string(), "??");
    assert_eq!(format!("{:>4}", Point::new(0, 1)), "  ab");
}
