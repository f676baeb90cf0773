//! Finding moves by their point, and nodes by their words.

use super::App;
use super::dialog::{Field, Form};
use crate::go::Point;
use crate::language::t;
use crate::record::{Node, notation};

fn is_played_at(node: Node<'_>, point: Point) -> bool {
    node.play().is_some_and(|play| play.point == Some(point))
}

impl App {
    pub(super) fn ask_find(&mut self) {
        let form = Form::new(t!("find-title"), vec![Field::text("field-find", &self.sought)])
            .hint(t!("find-hint"));
        self.show(form.button(t!("find"), |app, form| {
            app.sought = form.text("field-find").trim().to_owned();
            app.find(true);
            Ok(())
        }));
    }

    /// Searches all variations. A coordinate finds the moves there as well as its mentions.
    pub(super) fn find(&mut self, forward: bool) {
        if self.sought.is_empty() {
            return self.ask_find();
        }
        let (point, words) = (
            notation::named_point(&self.sought, self.document().game().size()),
            self.sought.to_lowercase(),
        );
        let matches = |node: Node<'_>| {
            let mut texts = node.comment().into_iter().chain(node.simple_text("N"));
            point.is_some_and(|point| is_played_at(node, point))
                || texts.any(|text| text.to_lowercase().contains(&words))
        };
        if !self.document_mut().find(forward, matches) {
            self.complain(t!("find-nothing", sought = self.sought.as_str()));
        }
    }

    /// Goes to where the point's stone was played, or for a free point to the next move there.
    pub(super) fn go_to_move_at(&mut self, point: Point) {
        let is_free = self.document().position().board().get(point).is_none();
        if !is_played_at(self.document().node(), point) || is_free {
            self.navigate(|document| document.step_to(is_free, |node| is_played_at(node, point)));
        }
    }
}
