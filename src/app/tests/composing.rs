use super::driver::Driver;
use crate::app::command::Command;
use crate::app::menu::Topic;
use crate::record::notation;

/// The last move of each line with its verdict, as the tree shows them.
fn verdicts(app: &Driver) -> Vec<String> {
    let game = app.document().game();
    let ends = app.tab().tree.verdicts.ends.iter().map(|(&id, &is_right)| {
        let point = notation::point_value(game.node(id).play().unwrap().point.unwrap());
        format!("{point}{}", if is_right { '+' } else { '-' })
    });
    let mut ends: Vec<String> = ends.collect();
    ends.sort();
    ends
}

#[test]
fn a_line_is_marked_from_the_context_menu_and_solved_as_marked() {
    let mut app =
        Driver::with("(;SZ[9]AB[ee](;B[aa];W[ab])(;B[bb];W[bc];B[bd]C[Not right away.]))");
    assert!(app.chips()[0].starts_with("No line is marked right"));
    assert_eq!(verdicts(&app), [""; 0]);
    app.keys("Right Down");
    app.open_menu(Topic::Node);
    app.choose("This line is right");
    assert_eq!(verdicts(&app), ["ab-", "bd+"]);
    assert_eq!(app.chips(), ["A problem with 1 right line"]);
    assert!(app.sgf().contains("B[bd]C[RIGHTNot right away.]"), "{}", app.sgf());
    app.keys("Ctrl+T");
    app.click("bb bd");
    assert_eq!(app.said(), "Right!");
    app.keys("Escape");
    app.command(Command::MarkRight);
    assert!(app.sgf().contains("B[bd]C[Not right away.]"));
}

#[test]
fn a_problem_whose_lines_are_all_wrong_is_pointed_out() {
    let mut app = Driver::with("(;SZ[9]AB[ee];B[aa](;W[ab]C[RIGHT])(;W[ac]))");
    let before = app.sgf();
    app.keys("Right");
    app.command(Command::MarkWrong);
    assert_eq!(app.chips(), ["This problem has no right line"]);
    assert_eq!(verdicts(&app), ["ab-", "ac-"]);
    assert!(!app.sgf().contains("RIGHT"));
    app.press("Mark this one");
    assert_eq!(verdicts(&app), ["ab+", "ac-"]);
    app.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(app.sgf(), before);
}

#[test]
fn a_game_with_judged_moves_is_not_taken_for_a_problem() {
    let app = Driver::with("(;SZ[9];B[aa]BM[1](;W[ab]TE[1])(;W[ac]C[Correct]))");
    assert_eq!(verdicts(&app), [""; 0]);
    assert_eq!(app.chips(), [""; 0]);
}

#[test]
fn a_new_problem_is_composed_and_tried_without_joining_the_drill() {
    let mut app = Driver::new();
    app.keys("Ctrl+4");
    app.press("Compose…");
    app.click("ab");
    app.keys("W");
    app.click("aa");
    app.press("Then play the lines");
    assert_eq!(app.chips(), ["Play a line, for both sides"]);
    app.click("ba");
    app.press("Mark this one");
    app.press("Try it");
    app.click("cc");
    assert!(app.shows("Unsaved, so results are not kept"));
    app.keys("Escape Ctrl+4");
    assert!(app.shows("Nothing is due"));
}
