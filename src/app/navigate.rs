//! Moving the cursor along the line.

use super::App;
use super::dialog::{Field, Form};
use crate::document::Document;
use crate::language::t;
use crate::record::Node;

impl App {
    /// Moves the cursor, after which the last notice no longer applies.
    pub(super) fn navigate<T>(&mut self, go: impl FnOnce(&mut Document) -> T) {
        if !self.is_training() || !self.hides_answers() {
            self.notice = None;
            go(self.document_mut());
        }
    }

    pub(super) fn step_to_comment(&mut self, forward: bool) {
        if !self
            .document_mut()
            .step_to(forward, |node| node.comment().is_some_and(|text| !text.trim().is_empty()))
        {
            self.inform(t!("find-no-comment"));
        }
    }

    pub(super) fn step(&mut self, nodes: isize) {
        self.navigate(|document| document.step(nodes));
    }

    /// Goes to the nearest node of the line that passes the test, or else to the line's end.
    pub(super) fn step_to_or_end(&mut self, forward: bool, test: fn(Node<'_>) -> bool) {
        if !self.document_mut().step_to(forward, test) {
            self.step(if forward { isize::MAX } else { isize::MIN });
        }
    }

    pub(super) fn ask_move_number(&mut self) {
        let (document, game) = (self.document(), self.document().game());
        let last = document.line().iter().filter_map(|&id| game.node(id).play()).count();
        let field = Field::text("field-move-number", document.position().moves());
        self.show(Form::new(t!("go-to-title"), vec![field]).button(t!("go"), move |app, form| {
            let number = form.number("field-move-number", 0, last)?;
            app.navigate(|document| document.go_to_move(number));
            Ok(())
        }));
    }
}
