//! The next and the previous file in the folder.

use crate::app::App;
use crate::app::words::file_name;
use crate::language::t;
use crate::store::{self, source};

impl App {
    /// Passes over files that cannot be opened, so that one bad file blocks nothing.
    pub(in crate::app) fn open_neighbor(&mut self, forward: bool) {
        let Some(path) = self.tab().source.as_ref().map(|source| source.path.clone()) else {
            return;
        };
        let find = move || {
            let mut skipped = Vec::new();
            for neighbor in store::neighbors(&path, forward) {
                match source::open(&neighbor, None) {
                    Ok(opened) => return (Some((neighbor, opened)), skipped),
                    Err(_) => skipped.push(file_name(&neighbor)),
                }
            }
            (None, skipped)
        };
        let id = self.tab().id;
        self.in_background(find, move |app, (found, skipped)| {
            app.return_to_tab(id, |app| {
                match found {
                    Some((path, opened)) => {
                        app.show_opened(&path, Ok(opened), Self::replace_tab);
                    }
                    None => {
                        app.inform(if forward { t!("folder-last") } else { t!("folder-first") })
                    }
                }
                if !skipped.is_empty() {
                    app.complain(t!("folder-skipped", files = skipped.join(", ")));
                }
            });
        });
    }
}
