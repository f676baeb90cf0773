//! One activity at a time: what one has started ends with it, and what it forbids stays forbidden.

use super::driver::Driver;
use crate::app::command::Command;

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
fn the_clocks_run_on_under_a_tool_and_pause_without_putting_it_down() {
    let mut app = Driver::new();
    app.keys("Ctrl+N");
    app.fill(&[("field-clock", "1"), ("field-minutes", "1")]);
    app.click("aa");
    app.keys("1 Z");
    app.tick(1000);
    assert!(!app.document().has_result());
    app.keys("Z");
    app.tick(1000);
    assert_eq!(app.document().game().result().unwrap(), "B+T");
    assert!(app.is_checked(Command::Triangle));
}

#[test]
fn each_activity_enables_the_commands_whose_effects_it_allows() {
    let commands = [Command::Save, Command::Back, Command::Mirror, Command::Export, Command::Count];
    for (keys, enabled) in [
        ("Right S", [true, true, true, true, true]),
        ("Right . Y", [true, true, true, false, true]),
        ("Right Ctrl+U Enter", [true, false, false, false, false]),
        ("Ctrl+T", [true, false, false, false, false]),
        ("Ctrl+T L", [true, true, false, true, false]),
    ] {
        let mut app =
            Driver::with("(;SZ[9]AB[ee];B[aa]KEVAL[1][0.5][0][9];W[bb]KEVAL[1][0.9][9][9];B[cc])");
        app.keys(keys);
        assert_eq!(commands.map(|command| app.commands().is_enabled(command)), enabled, "{keys}");
    }
}

#[test]
fn the_keyboards_cursor_stays_for_the_next_problem() {
    let mut app = Driver::with("(;SZ[9]AB[aa];B[ee])(;SZ[9]AB[bb];B[ee])");
    app.keys("Ctrl+T Ctrl+Left J Enter");
    assert_eq!(app.tab().name(), "Problem 2 of 2");
    assert!(app.said().starts_with("Right"));
}

#[cfg(unix)]
#[test]
fn a_tool_that_is_taken_and_put_down_costs_the_engine_no_second_search() {
    let mut app = super::engines::in_game("none");
    let held = app.hold_work();
    app.click("aa");
    app.keys("1 Escape 1 Escape");
    app.release_work(&held);
    assert!(app.sgf().ends_with(";B[aa];W[cc])"));
    assert_eq!(app.file("log").matches("genmove").count(), 1);
    app.keys("S Ctrl+Space");
    assert!(app.is_checked(Command::Count));
    assert!(app.is_checked(Command::PauseEngines));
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
    assert_eq!(app.document().game().result().unwrap(), "W+R");
}
