//! A problem in another orientation and other colours, so that it is read and not remembered.

use super::item::Item;
use crate::document::Document;
use crate::go::Symmetry;
use crate::record::{Game, NodeId};
use crate::replay::Problem;

const COLOR_WORDS: [[&str; 2]; 10] = [
    ["Black", "White"],
    ["black", "white"],
    ["BLACK", "WHITE"],
    ["Schwarz", "Weiß"],
    ["Schwarz", "Weiss"],
    ["schwarze", "weiße"],
    ["schwarzem", "weißem"],
    ["schwarzen", "weißen"],
    ["schwarzer", "weißer"],
    ["schwarzes", "weißes"],
];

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

/// Comments in another language could name a colour unnoticed. The coach's own name none.
fn can_swap_colors(item: &Item) -> bool {
    let task = Problem::new(&item.game).task(&item.game);
    item.origin.is_some()
        || task.is_some_and(|task| with_colors_swapped(&task) != task)
        || item.game.root().descendants().all(|node| node.comment().is_none())
}

/// Its comments change colours with its stones.
pub fn varied(item: &Item, symmetry: Symmetry, swaps_colors: bool) -> Game {
    let mut draft = Document::new(vec![Game::clone(&item.game)]);
    draft.turn(symmetry);
    if !swaps_colors || !can_swap_colors(item) {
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
