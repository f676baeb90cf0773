//! The board without a mouse: a cursor, and typed coordinates.

use crate::app::App;
use crate::app::command::Chord;
use crate::app::dialog::{Field, Form};
use crate::go::Point;
use crate::language::t;
use crate::record::notation;

impl App {
    /// The first key shows the cursor, on the last move or in the middle.
    pub(in crate::app) fn move_cursor(&mut self, dx: i8, dy: i8) {
        let (size, last) = (self.document().game().size(), self.document().position().last_move());
        let first = last
            .and_then(|play| play.point)
            .unwrap_or(Point::new(size.width() / 2, size.height() / 2));
        let cursor = self.cursor().map(|cursor| size.step(cursor, dx, dy).unwrap_or(cursor));
        self.pointer.cursor = cursor.or(Some(first));
    }

    pub(in crate::app) fn cursor(&self) -> Option<Point> {
        self.pointer.cursor.filter(|&cursor| self.document().game().size().contains(cursor))
    }

    pub(in crate::app) fn click_at_cursor(&mut self) {
        self.cursor().into_iter().for_each(|cursor| self.click(cursor));
    }

    fn click(&mut self, point: Point) {
        self.press(point);
        self.release(Some(point));
    }

    /// Ends a half-made gesture or hides the cursor, and says whether there was either.
    pub(in crate::app) fn drop_gesture(&mut self) -> bool {
        self.pointer.anchor.take().is_some() || self.pointer.cursor.take().is_some()
    }

    /// A capital letter begins a coordinate, and Enter clicks it. Says whether the key was used.
    pub(in crate::app) fn type_coordinate(&mut self, chord: &Chord) -> bool {
        let typed = &mut self.pointer.typed;
        let key = chord.as_str().trim_start_matches("Shift+");
        let is = |class: fn(&u8) -> bool| key.len() == 1 && key.as_bytes().iter().all(class);
        match key {
            _ if typed.is_empty() => {
                let begins = key != chord.as_str()
                    && is(u8::is_ascii_alphabetic)
                    && self.keymap.command(chord).is_none();
                typed.extend(begins.then_some(key));
                self.notice.take_if(|_| begins);
                return begins;
            }
            _ if is(u8::is_ascii_alphanumeric) => typed.extend((typed.len() < 4).then_some(key)),
            "Backspace" => drop(typed.pop()),
            "Enter" | "Space" => {
                let name = std::mem::take(typed);
                match self.named_point(&name) {
                    Ok(point) => self.click(point),
                    Err(error) => self.complain(error),
                }
            }
            _ => {
                typed.clear();
                return key == "Escape";
            }
        }
        true
    }

    fn named_point(&self, name: &str) -> Result<Point, String> {
        notation::named_point(name, self.document().game().size())
            .ok_or_else(|| t!("no-such-point", name = name))
    }

    pub(in crate::app) fn ask_points(&mut self) {
        let form = Form::new(t!("points-title"), vec![Field::text("field-points", "")])
            .hint(t!("points-hint"));
        self.show(form.button(t!("ok"), |app, form| {
            let typed = form.text("field-points");
            let names = typed.split([' ', ',', ';']).filter(|name| !name.is_empty());
            for point in names.map(|name| app.named_point(name)).collect::<Result<Vec<_>, _>>()? {
                app.click(point);
                if app.notice.as_ref().is_some_and(|notice| notice.is_trouble) {
                    break;
                }
            }
            Ok(())
        }));
    }
}
