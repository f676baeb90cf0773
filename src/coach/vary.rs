//! A problem in another orientation and other colours, so that it is read and not remembered.

use crate::document::Document;
use crate::go::Symmetry;
use crate::record::{Game, NodeId};

const COLOR_WORDS: [[&str; 2]; 7] = [
    ["Black", "White"],
    ["black", "white"],
    ["BLACK", "WHITE"],
    ["Schwarz", "Weiß"],
    ["schwarze", "weiße"],
    ["schwarzen", "weißen"],
    ["Noir", "Blanc"],
];
/// These stand inside other words too, so a problem that has one keeps its colours.
const COLOR_SIGNS: [char; 5] = ['黑', '黒', '白', '흑', '백'];

fn with_colors_swapped(comment: &str) -> String {
    let is_gap = |sign: char| !sign.is_alphabetic();
    let swapped = |piece: &str| {
        let word = piece.trim_end_matches(is_gap);
        let other = COLOR_WORDS.iter().find_map(|&[black, white]| {
            (word == black).then_some(white).or((word == white).then_some(black))
        });
        format!("{}{}", other.unwrap_or(word), &piece[word.len()..])
    };
    comment.split_inclusive(is_gap).map(swapped).collect()
}

/// Its comments change colours with its stones.
pub fn varied(game: Game, symmetry: Symmetry, swaps_colors: bool) -> Game {
    let mut comments = game.root().descendants().filter_map(|node| node.comment());
    let swaps_colors = swaps_colors && !comments.any(|comment| comment.contains(COLOR_SIGNS));
    drop(comments);
    let mut draft = Document::new(vec![game]);
    draft.turn(symmetry);
    if !swaps_colors {
        return draft.game().clone();
    }
    draft.swap_colors();
    let mut game = draft.game().clone();
    let nodes = draft.game().root().descendants();
    let comments: Vec<(NodeId, String)> =
        nodes.filter_map(|node| Some((node.id(), with_colors_swapped(&node.comment()?)))).collect();
    for (node, comment) in comments {
        game.change_properties(node, |properties| properties.set_text("C", &comment));
    }
    game
}
