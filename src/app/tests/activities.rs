//! One activity at a time: what one has started ends with it, and what it forbids stays forbidden.

use super::driver::Driver;
use crate::app::command::Command;
use crate::go::Color;

const GAME: &str = "(;SZ[9];B[aa];W[bb];B[cc];W[dd])";

#[test]
fn autoplay_ends_when_any_other_activity_begins() {
    for (command, has_form) in
        [(Command::Guess, true), (Command::Count, false), (Command::Triangle, false)]
    {
        let mut app = Driver::with(GAME);
        app.keys("Space");
        app.tick(1);
        app.command(command);
        if has_form {
            app.tick(2);
            app.fill(&[]);
        }
        assert_eq!(app.tab().activity.pace(app.settings()), None, "{command:?}");
        app.tick(3);
        assert_eq!(app.document().depth(), 1, "{command:?}");
    }
}

#[test]
fn autoplay_of_a_solution_ends_when_the_problem_starts_again() {
    let mut app = Driver::with("(;SZ[9]AB[ee];B[aa];W[bb];B[cc])");
    app.keys("Ctrl+T L Home Space");
    app.tick(1);
    assert_eq!(app.document().depth(), 1);
    app.keys("Backspace");
    app.tick(2);
    assert_eq!(app.document().depth(), 0);
}

#[test]
fn a_paste_that_arrives_in_training_is_refused() {
    let mut app = Driver::with(GAME);
    app.clipboard = Some(";B[ee]".into());
    let held = app.hold_work();
    app.keys("Ctrl+V Ctrl+U");
    app.fill(&[]);
    app.release_work(&held);
    assert!(!app.document().is_unsaved());
    assert!(app.said().contains("while you train"));
}

#[test]
fn a_game_stands_still_for_a_tool_and_goes_on_after_it() {
    let mut app = Driver::new();
    app.keys("Ctrl+N");
    app.fill(&[("field-clock", "1"), ("field-minutes", "1")]);
    app.click("aa");
    app.keys("1");
    app.tick(1000);
    assert!(!app.document().has_result());
    assert!(app.workspace().clock(Color::White).is_some());
    app.keys("Escape");
    app.tick(1000);
    assert!(app.said().contains("Black wins on time"));
}

#[cfg(unix)]
#[test]
fn an_engine_waits_for_a_tool_and_the_user_resigns_for_their_own_side() {
    let mut app = super::engines::in_game("none");
    let held = app.hold_work();
    app.click("aa");
    app.keys("1");
    app.release_work(&held);
    assert!(app.sgf().ends_with(";B[aa])"));
    app.command(Command::Resign);
    assert!(app.said().contains("White wins by resignation"));
}
