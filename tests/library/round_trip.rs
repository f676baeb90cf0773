use kosumi::document::Document;
use kosumi::format;
use kosumi::go::{Color, Size};
use kosumi::record::Game;
use proptest::prelude::*;

use crate::support::{read, seeded};

/// Any text, with plenty of what SGF and its repairs give a meaning to.
fn text() -> impl Strategy<Value = String> {
    let syntax = prop::sample::select(vec![
        "]", "[", "\\", ";B[aa]", ")", "(;", ":", "\n", "\t", " ", "CA[GBK]", "\0",
    ]);
    let piece = prop_oneof![syntax.prop_map(String::from), "[^\r]{1,4}", "[a-zA-Z柯최é]{1,3}"];
    prop::collection::vec(piece, 1..8).prop_map(|pieces| pieces.concat())
}

fn tree() -> impl Strategy<Value = String> {
    let value =
        text().prop_map(|text| format!("[{}]", text.replace('\\', r"\\").replace(']', r"\]")));
    let property = ("C|N|LB|TR|[XYZ][A-Z]{1,3}", prop::collection::vec(value, 1..3));
    let property = property.prop_map(|(name, values)| name + &values.concat());
    let node = (r"([BW]\[([a-t]{2})?\])?", prop::collection::vec(property, 0..3));
    let node = node.prop_map(|(play, properties)| format!(";{play}{}", properties.concat()));
    let sequence = prop::collection::vec(node, 1..4).prop_map(|nodes| nodes.concat()).boxed();
    sequence.clone().prop_map(|nodes| format!("({nodes})")).prop_recursive(4, 24, 3, move |inner| {
        (sequence.clone(), prop::collection::vec(inner, 1..4))
            .prop_map(|(nodes, trees)| format!("({nodes}{})", trees.concat()))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn writing_then_reading_gives_the_same_trees(trees in prop::collection::vec(tree(), 1..3)) {
        let file: String = trees.iter().map(|tree| format!("(;GM[1]FF[4]CA[UTF-8]{tree}(;))")).collect();
        let games = read(&file).games;
        prop_assert_eq!(games.len(), trees.len());
        let written = format::write(&games);
        prop_assert_eq!(&read(&written).games, &games);
        let properties = |sgf: &str| sgf.replace(['(', ')', '\n'], "");
        prop_assert_eq!(properties(&written), properties(&file));
    }

    #[test]
    fn typed_text_comes_back_exactly(comment in text(), name in text()) {
        let name = name.replace('\n', " ");
        let mut document = Document::new(vec![Game::new(Size::STANDARD)]);
        document.set_info(&[("PB", &name)]).unwrap();
        document.set_comment(&comment);
        let reading = read(document.to_sgf());
        prop_assert_eq!(reading.games.len(), 1);
        prop_assert_eq!(reading.warnings, vec![]);
        prop_assert_eq!(reading.games[0].root().descendants().count(), 1);
        prop_assert_eq!(reading.games[0].root().comment().unwrap(), comment);
        prop_assert_eq!(reading.games[0].player(Color::Black).unwrap(), name);
    }
}
