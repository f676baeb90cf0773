//! Very large records. Work that recursed would overflow the stack here, and quadratic work would
//! not finish. The benchmarks measure the times.

use kosumi::document::Document;
use kosumi::format;
use kosumi::record::Game;
use kosumi::replay::{illegal_moves, main_line_end};

use crate::support::{folder_with, read, refusal, run, text};

fn assert_opens_and_saves(sgf: &str, nodes: usize) {
    let games = read(sgf).games;
    assert_eq!(games[0].root().descendants().count(), nodes);
    main_line_end(&games[0]);
    illegal_moves(&games[0]);
    let mut document = Document::new(games.clone());
    document.step(isize::MAX);
    assert!(read(document.to_sgf()).games == games);
}

const ROOT: &str = "(;GM[1]FF[4]CA[UTF-8]SZ[52]RU[Chinese]";

#[test]
fn half_a_million_deep() {
    assert_opens_and_saves(
        &format!("{ROOT}{}{})", "(;B[ZZ](;W[]".repeat(250_000), ")".repeat(500_000)),
        500_001,
    );
    assert_opens_and_saves(
        &format!("{ROOT}{}{})", "(;B[aa]".repeat(100_000), ")(;W[bb])".repeat(100_000)),
        200_001,
    );
}

#[test]
fn very_many_children_properties_and_values() {
    assert_opens_and_saves(&format!("{ROOT}{})", "(;B[aa])".repeat(200_000)), 200_001);
    assert_opens_and_saves(&format!("{ROOT}{})", "XY[1]C[x]".repeat(200_000)), 1);
    assert_opens_and_saves(&format!("{ROOT}AB{})", "[aa]".repeat(500_000)), 1);
    assert_opens_and_saves(&format!("{ROOT}C[{}])", "[x] y".repeat(200_000)), 1);
}

#[test]
fn past_a_limit_the_limit_is_named() {
    assert_eq!(read(format!("({})", ";".repeat(Game::MAX_NODES))).games.len(), 1);
    assert!(refusal(format!("({})", ";".repeat(Game::MAX_NODES + 1))).contains("2 million nodes"));
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(format::MAX_FILE_BYTES as u64 + 1).unwrap();
    assert!(format::read_file(file.path(), None).unwrap_err().to_string().contains("256 MiB"));
}

#[test]
fn a_file_has_limits_on_games_nodes_and_values_too() {
    assert_eq!(read("(;)".repeat(500_000)).games.len(), 500_000);
    assert!(refusal("(;)".repeat(10_000_000)).contains("500,000 games"));
    assert!(refusal(format!("({})", ";".repeat(1_990_000)).repeat(6)).contains("10 million nodes"));
    assert!(refusal(format!("(;{})", "A[]".repeat(2_000_001))).contains("2 million values"));
    assert!(refusal(format!("(;{}", "(".repeat(2_000_001))).contains("2 million nodes"));
    assert!(refusal(format!("\\HS\n{}", "\n".repeat(16 << 20))).contains("16 MiB"));
}

#[test]
fn what_could_not_be_read_is_not_written() {
    let folder = folder_with(&[("half.sgf", &"(;)".repeat(250_001))]);
    let output = run(folder.path(), &["convert", "half.sgf", "half.sgf", "-o", "out.sgf"]);
    assert!(text(&output.stderr).contains("not written, because the file passes the limit"));
    assert_eq!(output.status.code(), Some(1));
    assert!(!folder.path().join("out.sgf").exists());
}

#[test]
fn a_point_that_a_list_repeats_counts_once() {
    let games = read(format!("{ROOT}AB{})", "[aa:ZZ]".repeat(500_000))).games;
    assert_eq!(games[0].root().setup().count(), 52 * 52);
}

#[test]
fn a_pdf_has_a_limit_on_its_text() {
    let folder = folder_with(&[("long.sgf", &format!("(;C[{}])", "A line.\n".repeat(300_000)))]);
    let output = run(folder.path(), &["export", "long.sgf", "-o", "long.pdf"]);
    assert!(text(&output.stderr).contains("more than 12 MB of text"));
}

#[test]
fn very_many_diagrams_and_verdicts() {
    let nested = format!(
        "(;{};B[pd]{})",
        "XY[1]".repeat(100_000),
        "(RN[a]W[aa]".repeat(100_000) + &")".repeat(100_000)
    );
    assert!(read(nested).warnings[0].to_string().starts_with("100000 diagrams"));
    for words in ["correct", "correct,"] {
        let problem = format!("(;SZ[9](;B[aa]C[in{}ly])(;B[bb]C[+]))", words.repeat(300_000));
        assert_eq!(crate::support::info(problem)["solver"], "B");
    }
}

#[test]
fn no_character_of_a_large_file_falls_between_the_parts_that_are_decoded() {
    let comment = "黑棋x".repeat(700_000);
    let games = read(encoding_rs::GBK.encode(&format!("(;CA[GBK]C[{comment}])")).0).games;
    assert!(games[0].root().comment().unwrap() == comment);
}
