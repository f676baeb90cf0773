//! Editing any property by its name.

use super::Document;
use crate::record::{RecordError, kind, notation};

impl Document {
    /// Sets any property of the node at the cursor, as one undo step. No values remove it.
    ///
    /// It takes what [`Game::set_property`](crate::record::Game::set_property) takes. A move that
    /// is set this way is not checked against the rules.
    ///
    /// ```
    /// let mut document = kosumi::document::Document::new(Vec::new());
    /// document.play("pd".parse()?)?;
    /// document.set_property("BL", &["598.5"])?;
    /// assert!(document.to_sgf().contains(";B[pd]BL[598.5]"));
    ///
    /// document.set_property("BL", &[])?;
    /// assert_eq!(document.node().properties().get("BL"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the name, a value or the place is wrong: [`RecordError`] lists the cases.
    pub fn set_property(&mut self, name: &str, values: &[&str]) -> Result<(), RecordError> {
        let new = self.node().with_property(name, values)?;
        let Some(edit) = self.changed(self.cursor(), |properties| *properties = new) else {
            return Ok(());
        };
        self.changing_terms(|document| {
            document.commit(edit, document.cursor());
            if notation::color(name).is_some() || kind::is_setup(name) {
                document.forget_review(document.cursor());
            }
        });
        Ok(())
    }
}
