//! Writing markup and any property.

use kosumi::document::Document;
use kosumi::go::{Color, Point, Size};
use kosumi::record::{Game, Markup, NodeId, RecordError, Symbol};
use kosumi::{format, replay};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{at, game, read, seeded};

/// A 9×9 record with the cursor at the end of its main line.
fn document(nodes: &str) -> Document {
    let mut document = Document::new(vec![game(format!("(;GM[1]FF[4]CA[UTF-8]SZ[9]{nodes})"))]);
    document.step(isize::MAX);
    document
}

fn label(point: &str, text: &str) -> Markup {
    Markup::Label(at(point), text.to_owned())
}

#[test]
fn a_game_is_built_node_by_node() {
    let mut built = Game::new(Size::new(9, 9).unwrap());
    built.set_property(NodeId::ROOT, "AP", &["Mine:1:2"]).unwrap();
    built.set_property(NodeId::ROOT, "AB", &["aa:ab", "cc"]).unwrap();
    for point in ["ee", ""] {
        let node = built.add_node(NodeId::ROOT).unwrap();
        built.set_property(node, "W", &[point]).unwrap();
        built.add_markup(node, &label("dd", "a:]")).unwrap();
    }
    let expected = r"(;GM[1]FF[4]CA[UTF-8]AP[Mine:1\:2]SZ[9]AB[aa:ab][cc]
        (;W[ee]LB[dd:a\:\]])(;W[]LB[dd:a\:\]]))";
    assert_eq!(built, game(expected));
}

#[test]
fn a_node_of_another_game_is_refused() {
    let foreign = document(";B[aa]").node().id();
    let mut empty = Game::new(Size::STANDARD);
    assert_eq!(empty.add_node(foreign), Err(RecordError::NoSuchNode));
    assert_eq!(empty.set_property(foreign, "C", &["x"]), Err(RecordError::NoSuchNode));
    assert_eq!(empty.add_markup(foreign, &label("aa", "x")), Err(RecordError::NoSuchNode));
}

#[test]
fn building_stops_at_the_limits_of_reading() {
    let mut full = Game::new(Size::STANDARD);
    let mut last = NodeId::ROOT;
    for _ in 1..Game::MAX_NODES {
        last = full.add_node(last).unwrap();
    }
    assert_eq!(full.add_node(last), Err(RecordError::TooManyNodes));
    full.set_property(last, "ZZ", &vec![""; 2_000_000]).unwrap();
    assert_eq!(full.set_property(last, "C", &["x"]), Err(RecordError::TooManyValues));
    assert_eq!(full.add_markup(last, &label("aa", "x")), Err(RecordError::TooManyValues));
}

#[test]
fn a_wrong_property_is_refused_and_changes_nothing() {
    let bad_name = RecordError::BadName as fn(String) -> RecordError;
    let cases: [(&str, &[&str], _); 26] = [
        ("", &["x"], bad_name),
        ("c", &["x"], bad_name),
        ("C[x]B", &["x"], bad_name),
        ("Ä", &[], bad_name),
        ("SZ", &["19"], RecordError::Reserved),
        ("CA", &[], RecordError::Reserved),
        ("B", &["aa", "bb"], RecordError::BadValue),
        ("B", &["E5"], RecordError::BadValue),
        ("C", &["one", "two"], RecordError::BadValue),
        ("C", &["\0"], RecordError::BadValue),
        ("TR", &[""], RecordError::BadValue),
        ("TR", &["cc:aa"], RecordError::BadValue),
        ("LB", &["aa"], RecordError::BadValue),
        ("AR", &["aa:aa"], RecordError::BadValue),
        ("BL", &["NaN"], RecordError::BadValue),
        ("V", &["1e3"], RecordError::BadValue),
        ("HA", &["70000"], RecordError::BadValue),
        ("TE", &["3"], RecordError::BadValue),
        ("FG", &["title"], RecordError::BadValue),
        ("AP", &["Mine"], RecordError::BadValue),
        ("W", &["bb"], RecordError::Misplaced),
        ("AB", &["bb"], RecordError::Misplaced),
        ("PL", &["B"], RecordError::Misplaced),
        ("PW", &["Cho"], RecordError::Misplaced),
        ("ST", &["2"], RecordError::Misplaced),
        ("AP", &["Mine:1"], RecordError::Misplaced),
    ];
    let mut document = document("PB[Lee];B[aa]");
    let before = document.to_sgf();
    for (name, values, error) in cases {
        assert_eq!(document.set_property(name, values), Err(error(name.to_owned())), "{values:?}");
    }
    assert_eq!(document.set_property("TR", &["aa:aj"]), Err(RecordError::OffBoard(at("aj"))));
    assert_eq!(document.to_sgf(), before);
    assert!(!document.undo());
}

#[test]
fn a_property_is_one_undo_step_and_the_position_follows() {
    let mut document = document(";B[aa]X1[old]C[kept]");
    let before = document.to_sgf();
    document.set_property("B", &["bb"]).unwrap();
    document.set_property("B", &["bb"]).unwrap();
    assert_eq!(document.position().board().get(at("bb")), Some(Color::Black));
    document.set_property("X1", &[]).unwrap();
    assert!(document.to_sgf().contains(";B[bb]C[kept])"));
    assert!(document.undo());
    assert!(document.undo());
    assert_eq!(document.to_sgf(), before);
    assert!(!document.is_unsaved());
}

#[test]
fn markup_is_added_once_read_back_and_removed() {
    for markup in [
        Markup::Symbol(at("aa"), Symbol::Triangle),
        Markup::Symbol(at("ii"), Symbol::Selected),
        label("cc", r"a:b]\"),
        Markup::Line(at("aa"), at("cc")),
        Markup::Arrow(at("cc"), at("aa")),
    ] {
        let mut document = document("");
        document.add_markup(&markup).unwrap();
        document.add_markup(&markup).unwrap();
        let saved: Vec<Markup> = game(document.to_sgf()).root().markup().collect();
        assert_eq!(saved, std::slice::from_ref(&markup));
        assert!(document.remove_markup(&markup));
        assert!(!document.remove_markup(&markup));
        assert_eq!(document.node().markup().count(), 0);
        assert!(document.undo());
        assert!(document.undo());
        assert!(!document.is_unsaved());
    }
}

#[test]
fn a_point_holds_one_mark_and_only_an_arrow_has_a_direction() {
    let mut document = document("TR[aa:ab]LN[aa:cc]AR[aa:cc]");
    document.add_markup(&label("aa", "1")).unwrap();
    assert!(!document.remove_markup(&label("aa", "2")));
    assert!(!document.remove_markup(&Markup::Arrow(at("cc"), at("aa"))));
    assert!(document.remove_markup(&Markup::Line(at("cc"), at("aa"))));
    assert!(document.to_sgf().contains("SZ[9]TR[ab]AR[aa:cc]LB[aa:1])"));
    document.clear_markup();
    assert!(document.to_sgf().contains("SZ[9])"));
}

#[test]
fn removing_leaves_what_else_a_file_has_on_the_point() {
    let mut document = document("M[aa]LB[aa:x]L[bb]SQ[bb]");
    assert!(document.remove_markup(&Markup::Symbol(at("aa"), Symbol::Cross)));
    assert!(document.remove_markup(&label("bb", "A")));
    assert!(document.to_sgf().contains("SZ[9]LB[aa:x]SQ[bb])"));
}

#[test]
fn wrong_markup_is_refused() {
    let far = Point::new(255, 0);
    let mut document = document("");
    for (markup, error) in [
        (Markup::Symbol(far, Symbol::Cross), RecordError::OffBoard(far)),
        (Markup::Line(at("aa"), far), RecordError::OffBoard(far)),
        (Markup::Arrow(at("aa"), at("aa")), RecordError::BadValue("AR".to_owned())),
        (label("aa", ""), RecordError::BadValue("LB".to_owned())),
    ] {
        assert_eq!(document.add_markup(&markup), Err(error));
    }
    assert!(!document.is_unsaved());
}

const NAMES: &[&str] = &[
    "B", "W", "AB", "AE", "PL", "C", "N", "LB", "TR", "AR", "DD", "TB", "KM", "HA", "RU", "PB",
    "AP", "FG", "TE", "KO", "ZZ", "LONGNAME", "Zz",
];
const VALUE: &str =
    r"([a-j]{2}(:[a-j]{2})?|[BW012]|-?[0-9.,]{1,4}|(aa:|1:)?[\]\[\\:;() \nB日]{0,6})";

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn whatever_is_accepted_reads_back_as_it_was_given(
        edits in prop::collection::vec(
            (-1..=1isize, select(NAMES), prop::collection::vec(VALUE, 0..3)),
            1..40,
        )
    ) {
        let mut document = document(";B[aa];");
        for (step, name, values) in edits {
            document.step(step);
            let values: Vec<&str> = values.iter().map(String::as_str).collect();
            if document.set_property(name, &values).is_err() {
                continue;
            }
            let stored = document.node().properties().get(name);
            let stored: Vec<_> = stored.into_iter().flat_map(|stored| stored.values()).collect();
            assert_eq!(stored, values);
            assert_eq!(*document.position(), replay::position_at(document.node()));
            let mut reading = read(document.to_sgf());
            assert_eq!(reading.games[0], *document.game());
            reading.warnings.retain(|warning| warning.kind != format::WarningKind::ImpliedHandicap);
            assert_eq!(reading.warnings, []);
        }
    }
}
