use iced::advanced::text::Wrapping;
use iced::advanced::text::editor::{Action, Edit, Editor as _, Motion, Selection};
use iced::advanced::text::highlighter::PlainText;
use iced::{Point, Size};

use super::Editor;
use crate::app::tests::unicode::any_text;
use crate::app::theme::FONT;

/// Five rows of about twenty letters.
fn lay_out(editor: &mut Editor) {
    let line_height = iced::Pixels(20.0).into();
    editor.update(
        Size::new(150.0, 100.0),
        FONT,
        14.into(),
        line_height,
        Wrapping::WordOrGlyph,
        &mut PlainText,
    );
}

fn after(text: &str, actions: impl IntoIterator<Item = Action>) -> Editor {
    let mut editor = Editor::with_text(text);
    lay_out(&mut editor);
    for action in actions {
        editor.perform(action);
        lay_out(&mut editor);
    }
    editor
}

fn text(editor: &Editor) -> String {
    editor.line(0).unwrap().text.into_owned()
}

fn on_view(editor: &Editor) -> Vec<String> {
    editor.rows_on_view().map(|(_, row)| text(editor)[row.start..row.end].to_owned()).collect()
}

fn caret(editor: &Editor) -> Point {
    let Selection::Caret(point) = editor.selection() else { panic!("no caret is on view") };
    point
}

#[test]
fn the_keys_move_and_edit_by_letters_words_and_rows() {
    use Action::{Move, Select};
    let bar = Action::Edit(Edit::Insert('|'));
    for (actions, expected) in [
        (vec![Move(Motion::Right), Move(Motion::Right)], "ae\u{301}| two\nx\nthree"),
        (vec![Move(Motion::WordRight), Move(Motion::WordRight)], "ae\u{301} two|\nx\nthree"),
        (vec![Move(Motion::End), Move(Motion::Down)], "ae\u{301} two\nx|\nthree"),
        (vec![Move(Motion::End), Move(Motion::Down), Move(Motion::Up)], "ae\u{301} two|\nx\nthree"),
        (vec![Move(Motion::DocumentEnd), Select(Motion::Home)], "ae\u{301} two\nx\n|"),
        (vec![Move(Motion::Down), Action::Edit(Edit::Backspace)], "ae\u{301} two|x\nthree"),
        (vec![Move(Motion::Right), Action::Edit(Edit::Delete)], "a| two\nx\nthree"),
        (vec![Action::Click(Point::new(30.0, 5.0)), Action::SelectWord], "ae\u{301} |\nx\nthree"),
        (
            vec![Action::Click(Point::new(99.0, 25.0)), Action::Drag(Point::new(0.0, 45.0))],
            "ae\u{301} two\nx|three",
        ),
        (vec![Action::SelectAll, Action::Edit(Edit::Paste("a\r\nb".to_owned().into()))], "a\nb|"),
    ] {
        let editor = after("ae\u{301} two\nx\nthree", actions.iter().chain([&bar]).cloned());
        assert_eq!(text(&editor), expected, "{actions:?}");
    }
}

#[test]
fn the_end_of_a_wrapped_row_is_in_that_row() {
    let editor = after(&"m".repeat(40), [Action::Move(Motion::End)]);
    assert_eq!(caret(&editor).y, 0.0);
    assert!(caret(&editor).x > 130.0);
}

#[test]
fn the_view_follows_the_caret_and_the_wheel_stops_at_the_ends() {
    let lines: String = (1..=50).map(|number| format!("{number}\n")).collect();
    let end = after(lines.trim_end(), [Action::Move(Motion::DocumentEnd)]);
    assert_eq!(on_view(&end), ["46", "47", "48", "49", "50"]);
    assert_eq!(caret(&end).y, 80.0);
    assert_eq!(on_view(&after(lines.trim_end(), [Action::Scroll { lines: 99 }]))[0], "46");
    assert_eq!(
        on_view(&after(&lines, [Action::Scroll { lines: 9 }, Action::Scroll { lines: -2 }]))[0],
        "8"
    );
}

#[test]
fn the_rows_of_a_long_paragraph_leave_nothing_out() {
    for word in ["word ", "棋", "x"] {
        let whole = word.repeat(13_000 / word.len());
        let mut editor = after(&whole, []);
        let mut seen = String::new();
        for _ in 0..1000 {
            let fresh = editor.rows_on_view().find(|(_, row)| row.start == seen.len());
            seen += fresh.map_or("", |(_, row)| &whole[row.start..row.end]);
            editor.perform(Action::Scroll { lines: 1 });
            lay_out(&mut editor);
        }
        assert!(seen == whole, "{word}: {} bytes", seen.len());
    }
}

#[test]
fn any_action_on_any_text_keeps_the_caret_on_view() {
    use Motion::*;
    let motions = [
        Left,
        Right,
        Up,
        Down,
        WordLeft,
        WordRight,
        Home,
        End,
        PageUp,
        PageDown,
        DocumentStart,
        DocumentEnd,
    ];
    let mut random = fastrand::Rng::with_seed(13);
    for round in 0..60 {
        let mut editor = after(&any_text(&mut random, if round < 3 { 5000 } else { 60 }), []);
        for _ in 0..40 {
            let point = Point::new(random.f32() * 200.0 - 20.0, random.f32() * 140.0 - 20.0);
            let motion = *random.choice(&motions).unwrap();
            let pasted = Edit::Paste(any_text(&mut random, 9).into());
            let edit = random.choice([Edit::Backspace, Edit::Delete, Edit::Enter, pasted]).unwrap();
            let scroll = Action::Scroll { lines: random.i32(-9..9) };
            let first = [
                Action::Click(point),
                Action::Drag(point),
                Action::Select(motion),
                Action::SelectWord,
                scroll,
            ];
            editor.perform(random.choice(first).unwrap());
            lay_out(&mut editor);
            editor.selection();
            editor.perform(random.choice([Action::Move(motion), Action::Edit(edit)]).unwrap());
            lay_out(&mut editor);
            assert!((0.0..=80.0).contains(&caret(&editor).y));
        }
    }
}
