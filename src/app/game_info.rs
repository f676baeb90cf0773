//! The dialogs for the game's information and for a node's name.

use super::App;
use super::dialog::{Field, Form};
use crate::language::t;

/// Each property with its label and its twelfths of a row.
const FIELDS: [(&str, &str, u16); 22] = [
    ("PB", "field-black", 6),
    ("BR", "field-black-rank", 2),
    ("BT", "field-black-team", 4),
    ("PW", "field-white", 6),
    ("WR", "field-white-rank", 2),
    ("WT", "field-white-team", 4),
    ("RE", "field-result", 3),
    ("KM", "field-komi", 3),
    ("HA", "field-handicap", 3),
    ("RU", "field-rules", 3),
    ("EV", "field-event", 4),
    ("RO", "field-round", 2),
    ("DT", "field-date", 3),
    ("PC", "field-place", 3),
    ("GN", "field-game-name", 4),
    ("ON", "field-opening", 2),
    ("TM", "field-seconds", 3),
    ("OT", "field-overtime", 3),
    ("AN", "field-commentator", 3),
    ("US", "field-recorder", 3),
    ("SO", "field-source", 3),
    ("CP", "field-copyright", 3),
];

impl App {
    pub(super) fn ask_game_info(&mut self) {
        let game = self.document().game();
        let shown = |name: &str| match name {
            "KM" => game.komi().map(|komi| t!("verbatim", text = komi).into()),
            "DT" => game.date(),
            "EV" => game.event(),
            _ => game.info(name),
        };
        let lines = FIELDS.map(|(name, label, span)| {
            Field::text(label, shown(name).unwrap_or_default()).span(span)
        });
        let comment = Field::lines(
            "field-game-comment",
            &game.root().properties().text("GC").unwrap_or_default(),
        );
        let form = Form::new(t!("info-title"), lines.into_iter().chain([comment]).collect());
        self.show(form.button(t!("ok"), Self::store_game_info));
    }

    /// Only what the user touched is written, so the rest keeps the file's spelling.
    fn store_game_info(&mut self, form: &Form) -> Result<(), String> {
        let all = FIELDS
            .iter()
            .map(|&(name, label, _)| (name, label))
            .chain([("GC", "field-game-comment")]);
        let mut changes = Vec::new();
        for (name, label) in all.filter(|(_, label)| form.is_changed(label)) {
            changes.push((
                name,
                match name {
                    "KM" | "HA" | "TM" if form.text(label).trim().is_empty() => String::new(),
                    "KM" => form.number(label, -199.5, 199.5)?.to_string(),
                    "HA" => form.number(label, 0, 999)?.to_string(),
                    "TM" => form.number(label, 0.0, 1e7)?.to_string(),
                    _ => form.text(label),
                },
            ));
        }
        let changes: Vec<(&str, &str)> =
            changes.iter().map(|(name, text)| (*name, text.as_str())).collect();
        self.document_mut().set_info(&changes).map_err(|error| error.to_string())
    }

    pub(super) fn ask_node_name(&mut self) {
        let field = Field::text(
            "field-node-name",
            self.document().node().simple_text("N").unwrap_or_default(),
        );
        self.show(Form::new(t!("name-title"), vec![field]).button(t!("ok"), |app, form| {
            app.document_mut().set_node_text("N", &form.text("field-node-name"));
            Ok(())
        }));
    }
}
