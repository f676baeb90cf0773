//! A review runs beside whatever the user does, and its results are not lost.

use iced::widget::text_editor::{Action, Motion};

use super::driver::Driver;
use super::engines::with_engine;
use crate::app::command::Command;
use crate::app::panel::comment;

const COLLECTION: &str = "(;SZ[5];B[aa];W[bb])(;SZ[5];B[cc])";

/// How many nodes of each game have an evaluation.
fn evaluated(app: &Driver) -> Vec<usize> {
    let games = app.document().games();
    games.map(|game| game.main_line().filter_map(|node| node.evaluation()).count()).collect()
}

/// Starts a review, and lets its engine begin only when the user has done something.
fn during_a_review(app: &mut Driver, act: impl FnOnce(&mut Driver)) {
    app.keys("R");
    let held = app.hold_work();
    app.fill(&[]);
    act(app);
    assert!(app.tab().review.is_some());
    app.release_work(&held);
    assert!(app.tab().review.is_none());
}

#[test]
fn a_review_that_ends_leaves_the_caret_and_the_boxs_undo_alone() {
    let mut app = with_engine("none", COLLECTION);
    during_a_review(&mut app, |app| {
        app.type_comment("A move.");
        for _ in 0.."move.".len() {
            app.in_comment(comment::Message::Act(Action::Move(Motion::Left)));
        }
        app.type_comment("go");
    });
    app.type_comment("od ");
    assert_eq!(app.document().node().comment().unwrap(), "A good move.");
    assert_eq!(evaluated(&app), [3, 0]);
    app.in_comment(comment::Message::Key(comment::Stroke::Undo));
    app.in_comment(comment::Message::Key(comment::Stroke::Undo));
    assert_eq!(app.document().node().comment().unwrap(), "A move.");
}

#[test]
fn a_review_that_ends_leaves_the_user_in_the_other_game() {
    let mut app = with_engine("none", COLLECTION);
    during_a_review(&mut app, |app| {
        app.keys("Alt+PageDown Right");
        app.type_comment("Half a ");
    });
    app.type_comment("sentence.");
    assert_eq!(app.document().game_index(), 1);
    assert!(app.sgf().ends_with(";B[cc]C[Half a sentence.])"));
    assert_eq!(evaluated(&app), [3, 0]);
    app.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(evaluated(&app), [0, 0]);
    assert_eq!(app.document().game_index(), 0);
}

#[test]
fn a_review_finds_its_game_when_the_games_are_reordered() {
    let mut app = with_engine("none", COLLECTION);
    during_a_review(&mut app, |app| app.keys("Alt+Down"));
    assert_eq!(evaluated(&app), [0, 3]);
}

#[test]
fn a_review_outlives_the_live_analysis_whose_engine_it_shares() {
    let mut app = with_engine("none", COLLECTION);
    app.keys("A");
    during_a_review(&mut app, |app| {
        app.keys("A");
        assert!(app.live.is_none());
    });
    assert_eq!(evaluated(&app), [3, 0]);
    assert_eq!(app.said(), "3 positions were reviewed.");
    assert_eq!(app.file("log").matches("pid").count(), 1);
}

#[test]
fn a_review_outlives_a_crash_of_the_live_analysis() {
    // With the root and its move analysed, the seventh analysis is that of the second position.
    let mut app = with_engine("late-crash", "(;SZ[5];B[aa](;W[bb])(;W[cc]))(;SZ[5];B[cc])");
    app.keys("A");
    let held = app.hold_work();
    app.keys("Right Alt+PageDown R");
    app.fill(&[]);
    let crashing = held.borrow_mut().remove(0);
    crashing();
    app.wait_until(|app| app.live.is_none());
    app.release_work(&held);
    assert!(app.question().contains("out of memory"));
    assert_eq!(evaluated(&app), [0, 2]);
}

#[test]
fn an_engines_crash_keeps_what_was_reviewed_and_says_so() {
    let mut app = with_engine("late-crash", "(;SZ[5];B[aa];W[bb];B[cc])");
    during_a_review(&mut app, |_| {});
    assert!(app.question().contains("out of memory"));
    assert!(app.question().contains("The 2 positions that were reviewed are kept."));
    assert_eq!(evaluated(&app), [2]);
}

#[test]
fn the_next_file_does_not_take_the_place_of_a_tab_under_review() {
    let mut app = with_engine("none", COLLECTION);
    std::fs::write(app.path("next.sgf"), "(;)").unwrap();
    app.keys("R");
    let held = app.hold_work();
    app.fill(&[]);
    app.keys("F6");
    let reading = held.borrow_mut().pop().unwrap();
    reading();
    app.wait_until(|app| app.title().starts_with("next.sgf"));
    app.release_work(&held);
    app.command(Command::PreviousTab);
    assert_eq!(evaluated(&app), [3, 0]);
}
