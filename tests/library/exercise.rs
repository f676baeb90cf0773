//! What must hold for any bytes. The fuzzer and the test suite share it.

use kosumi::format;
use kosumi::record::{Game, Node};
use kosumi::replay;

/// Says whether the bytes opened.
pub fn exercise(bytes: &[u8]) -> bool {
    let reading = match format::read(bytes, None) {
        Ok(reading) => reading,
        Err(error) => {
            assert!(!error.to_string().is_empty());
            return false;
        }
    };
    for warning in &reading.warnings {
        assert!(warning.game < reading.games.len(), "{warning:?}");
        assert!(warning.line > 0, "{warning:?}");
    }
    let saved = format::write(&reading.games);
    let again = format::read(saved.as_bytes(), None).expect("what was saved opens").games;
    assert_eq!(format::write(&again), saved);
    assert_eq!(again.len(), reading.games.len());
    for (before, after) in reading.games.iter().zip(&again) {
        assert_eq!(replay::main_line_end(before), replay::main_line_end(after));
        assert_eq!(replay::illegal_moves(before).len(), replay::illegal_moves(after).len());
        let comments = |game: &Game| {
            game.root()
                .descendants()
                .map(Node::comment)
                .map(|text| text.map(String::from))
                .collect::<Vec<_>>()
        };
        assert_eq!(before.komi(), after.komi());
        assert_eq!(comments(before), comments(after));
    }
    true
}
