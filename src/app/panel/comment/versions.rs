//! The comment as it was before each word, for the box's own undo.

use iced::widget::text_editor::{Content, Cursor};

use crate::app::renderer::Renderer;

/// Of a very long comment only the latest versions stay. The document's undo still has the first.
const MOST_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Versions(Vec<(String, Cursor)>);

impl Versions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, content: &Content<Renderer>) {
        let mut bytes = 0;
        let too_old = self.0.iter().rposition(|(text, _)| {
            bytes += text.len();
            bytes > MOST_BYTES
        });
        self.0.drain(..too_old.map_or(0, |index| index + 1));
        self.0.push((content.text(), content.cursor()));
    }

    /// Puts the latest version into the box, and what stood there onto `other`. Says whether there
    /// was one.
    pub fn restore(&mut self, content: &mut Content<Renderer>, other: &mut Self) -> bool {
        let Some((text, cursor)) = self.0.pop() else { return false };
        other.push(content);
        *content = Content::with_text(&text);
        content.move_to(cursor);
        true
    }
}
