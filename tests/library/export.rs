//! Text and SVG. `tests/export/read_back.py` reads the other formats with independent tools.

use crate::support::{folder_with, pipe, run, text};

const KO: &str = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[ee];B[];W[bb];B[de];W[ed];B[cb])";

fn export(sgf: &str, options: &[&str]) -> String {
    text(&pipe(&[&["export", "-", "-o", "-"], options].concat(), sgf).stdout)
}

#[test]
fn a_figure_keeps_captured_stones_and_lists_the_moves_that_it_cannot_show() {
    let expected = "$$Bc5 3: Black passes; 4 at B4; 7 at 1\n$$ +-----------+\n$$ | . X O . . |\n$$ | X O 1 O . |\n\
        $$ | . X O . . |\n$$ | . . . . 6 |\n$$ | . . . 5 2 |\n$$ +-----------+\n";
    assert_eq!(export(KO, &["--from", "1"]), expected);
    assert!(export(KO, &["--from", "1", "--format", "svg"]).contains("4 at a;  7 at 1"));
}

#[test]
fn a_position_shows_captures_and_a_region_has_open_edges() {
    assert_eq!(
        export(KO, &["--move", "1", "--region", "A5-C4"]),
        "$$B5\n$$ +------\n$$ | . X O\n$$ | X . X\n"
    );
    assert_eq!(
        export("(;SZ[5]VW[dd:ee]AW[ee]TR[ee]LB[dd:A])", &[]),
        "$$B5\n$$ a . |\n$$ . Q |\n$$ ----+\n"
    );
}

#[test]
fn later_figures_start_from_the_real_position() {
    let second = export(KO, &["--per-figure", "3"]).split("\n\n").nth(1).unwrap().to_owned();
    assert!(second.starts_with("$$Wc5m4\n"), "{second}");
    assert!(second.contains("| X 1 X O . |"), "{second}");
}

#[test]
fn a_text_diagram_shows_the_last_of_a_points_symbols() {
    assert!(export("(;SZ[3];B[aa]TR[cc];W[bb]SQ[cc])", &["--from", "1"]).contains("| . . S |"));
}

#[test]
fn numbered_files_keep_the_chosen_extension() {
    let folder = folder_with(&[("ko.sgf", KO)]);
    run(
        folder.path(),
        &["export", "ko.sgf", "-o", "ko.img", "--format", "svg", "--per-figure", "4"],
    );
    assert!(folder.path().join("ko-2.img").exists());
}

#[test]
fn labels_stay_text() {
    let svg = export("(;SZ[5]LB[aa:<g>&\"\u{1}])", &["--format", "svg"]);
    assert!(svg.contains("&lt;g&gt;&amp;&quot; <"));
    assert!(!svg.contains('\u{1}'));
}

#[test]
fn what_cannot_be_exported_is_named() {
    for (options, status, cause) in [
        (["--move", "8"], 1, "no move 8"),
        (["--region", "A1-Z9"], 2, "A1-Z9"),
        (["--per-figure", "0"], 2, "per-figure"),
    ] {
        let output = pipe(&["export", "-", "-o", "-", options[0], options[1]], KO);
        assert_eq!(output.status.code(), Some(status), "{options:?}");
        assert!(text(&output.stderr).contains(cause), "{options:?}");
    }
}
