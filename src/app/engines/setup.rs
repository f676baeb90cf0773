//! The list of engines, and the form for one.

use std::path::{Path, PathBuf};

use super::seat::Seat;
use crate::app::App;
use crate::app::command::Chord;
use crate::app::dialog::{Dialog, Field, Form, Picker, Question, Row};
use crate::app::files::Wanted;
use crate::app::words::capitalized;
use crate::engine::{self, Protocol};
use crate::language::t;
use crate::store::settings::EngineEntry;
use crate::store::{self, WriteError};

fn read_entry(form: &Form) -> Result<EngineEntry, String> {
    let [name, command] = ["field-engine-name", "field-engine-command"]
        .map(|label| form.text(label).trim().to_owned());
    let entry = EngineEntry { name, command, analyzes: form.chosen("field-analyzes") == 1 };
    if entry.name.is_empty() || entry.command.is_empty() {
        Err(t!("engine-incomplete"))
    } else {
        Ok(entry)
    }
}

/// Tests must not depend on what their machine has installed.
fn installed(name: &str) -> Option<PathBuf> {
    engine::find_program(name).filter(|_| !cfg!(test))
}

impl App {
    /// The engines, with an installed GNU Go if the user has set up none.
    pub(super) fn engines(&mut self) -> Vec<EngineEntry> {
        if let Some(program) = installed("gnugo").filter(|_| self.settings().engines.is_empty()) {
            let command = engine::gnu_go_command(&program);
            self.settings_mut().engines.push(EngineEntry {
                name: "GNU Go".to_owned(),
                command,
                analyzes: false,
            });
        }
        self.settings().engines.clone()
    }

    /// The engine for analysis. If there is none, the user is led to set one up.
    pub(super) fn analyst(&mut self) -> Option<EngineEntry> {
        let found = self.engines().into_iter().find(|entry| entry.analyzes);
        if found.is_none() {
            self.show_engines();
            self.inform(t!("engine-need-analyst"));
        }
        found
    }

    pub(in crate::app) fn show_engines(&mut self) {
        let engines = self.engines();
        let row = |entry: &EngineEntry| {
            Row::new(
                entry.name.clone(),
                if entry.analyzes { t!("engine-analyzes") } else { String::new() },
            )
        };
        let katago = installed("katago")
            .filter(|_| !engines.iter().any(|entry| entry.command.contains("katago")));
        let offer = katago.as_ref().map(|_| Row::new(t!("engine-katago-found"), String::new()));
        let rows = engines.iter().map(row).chain(offer).collect();
        let list = Picker::new(t!("engines-title"), rows, move |app, index| {
            match (engines.get(index), katago) {
                (Some(entry), _) => app.edit_engine(Some(index), entry),
                (None, program) => {
                    program.into_iter().for_each(|program| app.set_up_katago(program))
                }
            }
        });
        let remove = |app: &mut Self, index: usize| {
            if index < app.settings().engines.len() {
                app.settings_mut().engines.remove(index);
            }
            app.show_engines();
        };
        let locate = |app: &mut Self, _| match installed("katago") {
            Some(program) => app.set_up_katago(program),
            None => app.ask_for_file(
                t!("engine-katago-program"),
                t!("engine-katago-program-hint"),
                Self::set_up_katago,
            ),
        };
        self.show(
            list.action(t!("engine-add-katago"), Some(Chord::named("Ctrl+K")), locate)
                .action(t!("engine-add"), Some(Chord::named("Ctrl+N")), |app, _| {
                    app.edit_engine(None, &EngineEntry::default())
                })
                .action(t!("games-remove"), Some(Chord::named("Ctrl+Delete")), remove),
        );
    }

    /// Says first which file is wanted, because not every system's dialog shows its title.
    fn ask_for_file(
        &mut self,
        title: String,
        hint: String,
        then: impl Fn(&mut Self, PathBuf) + Send + 'static,
    ) {
        self.show(Question::new(title.clone(), hint).option(t!("engine-choose"), move |app| {
            app.choose(title, Wanted::Files(&[]), move |app, mut paths| {
                then(app, paths.swap_remove(0))
            })
        }));
    }

    fn set_up_katago(&mut self, program: PathBuf) {
        let hint = t!("engine-katago-network-hint");
        self.ask_for_file(t!("engine-katago-network"), hint, move |app, network| {
            let config = app.places.config.join("katago.cfg");
            let command = engine::katago_command(&program, &network, &config);
            app.in_background(
                move || write_katago_config(&config),
                move |app, written| match written {
                    Ok(()) => app.edit_engine(
                        None,
                        &EngineEntry { name: "KataGo".to_owned(), command, analyzes: true },
                    ),
                    Err(error) => app.complain(t!("settings-not-stored", cause = error.0)),
                },
            );
        });
    }

    fn edit_engine(&mut self, index: Option<usize>, entry: &EngineEntry) {
        let fields = vec![
            Field::text("field-engine-name", &entry.name).span(7),
            Field::switch("field-analyzes", entry.analyzes).span(5),
            Field::text("field-engine-command", &entry.command),
        ];
        let form = Form::new(t!("engine-title"), fields).hint(t!("engine-hint")).button(
            t!("do-save"),
            move |app, form| {
                let (entry, engines) = (read_entry(form)?, &mut app.settings_mut().engines);
                engines.iter_mut().for_each(|other| other.analyzes &= !entry.analyzes);
                match index.and_then(|index| engines.get_mut(index)) {
                    Some(old) => *old = entry,
                    None => engines.push(entry),
                }
                app.show_engines();
                Ok(())
            },
        );
        self.show(form.side_button(t!("engine-test"), |app, form| {
            app.test_engine(Seat::new(&read_entry(form)?));
            Err(t!("engine-testing"))
        }));
    }

    fn test_engine(&mut self, seat: Seat) {
        let test = move || seat.occupant().work(|engine| Ok(engine.name().to_owned()));
        self.in_background(test, |app, outcome| {
            let verdict = outcome
                .map(|name| t!("engine-works", name = name))
                .map_err(|error| capitalized(&error.words().local()));
            if let Some(Dialog::Form(form)) = app.dialogs.last_mut().filter(
                |dialog| matches!(dialog, Dialog::Form(form) if form.title == t!("engine-title")),
            ) {
                form.remark(verdict);
            }
        });
    }
}

fn write_katago_config(path: &Path) -> Result<(), WriteError> {
    let threads = std::thread::available_parallelism().map_or(2, |cores| cores.get().min(16));
    store::create_own_file(
        path,
        format!("{}numSearchThreads = {threads}\n", engine::KATAGO_CONFIG).as_bytes(),
    )
}
