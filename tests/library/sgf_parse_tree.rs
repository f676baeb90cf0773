//! Games to and from the tree of sgf-parse.

use kosumi::format::{self, from_sgf_parse, to_sgf_parse};
use kosumi::go::Point;
use kosumi::record::RecordError;
use kosumi::sgf_parse::SgfNode;
use kosumi::sgf_parse::go::{self, Prop};

use crate::support::{game, project};

fn parsed(text: &str) -> SgfNode<Prop> {
    go::parse(text).unwrap().remove(0)
}

#[test]
fn every_type_of_value_goes_there_and_back() {
    for text in [
        "(;)",
        r"(;GM[1]FF[4]AP[Mine:1\:2]SZ[9:5]KM[-0.5]HA[2]PB[a\]b: c\\]AB[aa][bb]PL[W]FG[257:a])",
        "(;C[one\ntwo: three];B[aa]KO[]TE[2]BL[1.5](;W[]DD[](;B[tt])(;B[cc]))(;W[bb])(;W[dd]FG[]))",
        r"(;LB[aa:x][bb:a\]]AR[aa:bb][bb:aa]LN[cc:dd]TR[ee]TB[ff]VW[gg];LB[aa:b\:c])",
        r"(;ZZ[a\]b][c\\][]KM[much]HA[0]C[first]C[second];B[nowhere])",
        "(;SZ[52]AW[AZ][Za];B[ZZ]LB[aA:x]AR[AA:ZZ])",
    ] {
        let original = game(text);
        let tree = to_sgf_parse(&original);
        assert_eq!(tree, parsed(text), "{text}");
        assert_eq!(from_sgf_parse(&tree), Ok(original), "{text}");
    }
}

#[test]
fn the_samples_give_the_tree_that_sgf_parse_reads() {
    let files = walkdir::WalkDir::new(project("samples")).into_iter().flatten();
    let mut compared = 0;
    for file in files.filter(|file| file.path().extension().is_some_and(|end| end == "sgf")) {
        for original in format::read_file(file.path(), None).unwrap().games {
            let text = format::write([&original]);
            let tree = to_sgf_parse(&game(&text));
            assert_eq!(tree, parsed(&text), "{file:?}");
            assert_eq!(to_sgf_parse(&from_sgf_parse(&tree).unwrap()), tree, "{file:?}");
            compared += 1;
        }
    }
    assert!(compared > 0);
}

#[test]
fn sets_come_out_in_order_and_names_keep_their_digits() {
    let tree = to_sgf_parse(&game("(;AB[cc][aa:bb]X1[x])"));
    assert_eq!(from_sgf_parse(&tree), Ok(game("(;AB[aa][ab][ba][bb][cc]X1[x])")));
}

#[test]
fn a_deep_line_needs_no_stack() {
    let original = game(format!("(;{})", ";B[aa];W[]".repeat(100_000)));
    let tree = to_sgf_parse(&original);
    let is_same = from_sgf_parse(&tree) == Ok(original);
    let mut pending = vec![tree];
    while let Some(node) = pending.pop() {
        pending.extend(node.children);
    }
    assert!(is_same);
}

#[test]
fn a_tree_that_would_not_read_back_is_refused() {
    let text = str::to_owned;
    let far = go::Move::Move(go::Point { x: 200, y: 0 });
    let pass = go::Move::Pass;
    for (properties, error) in [
        (vec![Prop::Unknown(text("a]"), vec![])], RecordError::BadName(text("a]"))),
        (vec![Prop::Unknown(text(""), vec![])], RecordError::BadName(text(""))),
        (vec![Prop::B(far)], RecordError::OffBoard(Point::new(200, 0))),
        (vec![Prop::GM(3)], RecordError::BadValue(text("GM"))),
        (vec![Prop::SZ((53, 53))], RecordError::BadValue(text("SZ"))),
        (vec![Prop::B(pass), Prop::W(pass)], RecordError::Misplaced(text("W"))),
        (vec![Prop::Invalid(text("B"), vec![text("aa:bb")])], RecordError::BadValue(text("B"))),
        (vec![Prop::Invalid(text("B"), vec![text("aa)")])], RecordError::BadValue(text("B"))),
        (vec![Prop::Unknown(text("ZZ"), vec![text(""); 2_000_001])], RecordError::TooManyValues),
    ] {
        assert_eq!(from_sgf_parse(&SgfNode::new(properties, Vec::new(), true)), Err(error));
    }
}
