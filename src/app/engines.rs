//! The user's engines: keeping their list, and setting up KataGo.

use std::path::{Path, PathBuf};

use super::host::Host;
use super::job::{Job, Ticket};
use super::modal;
use super::outbox::Outbox;
use super::request::{EngineRequest, Request};
use crate::engine::{self, Analyst, PATIENCE, Player};
use crate::language::t;
use crate::store::settings::{EngineEntry, Settings};
use crate::store::{self, WriteError};

/// A thread for each core, up to this. The user can write more into the file.
const MOST_THREADS: usize = 16;

#[derive(Default)]
pub struct Engines {
    /// Writes KataGo's configuration, for the engine that will use it.
    configuring: Job<EngineEntry, Result<(), WriteError>>,
}

/// The engines, or an installed GNU Go if the user has set up none.
pub fn available(settings: &Settings, host: &Host) -> Vec<EngineEntry> {
    if !settings.engines.is_empty() {
        return settings.engines.clone();
    }
    let gnu_go = (host.find_program)("gnugo").map(|program| EngineEntry {
        name: "GNU Go".to_owned(),
        command: engine::gnu_go_command(&program),
        analyzes: false,
    });
    gnu_go.into_iter().collect()
}

pub fn player(entry: &EngineEntry) -> Player {
    Player::new(&entry.name, &entry.command, PATIENCE)
}

/// The engine for analysis. If there is none, the user is led to set one up.
pub fn analyst(settings: &Settings, out: &mut Outbox) -> Option<Analyst> {
    let Some(entry) = settings.engines.iter().find(|entry| entry.analyzes) else {
        out.request(Request::Engine(EngineRequest::ShowList));
        out.inform(t!("engine-need-analyst"));
        return None;
    };
    Some(Analyst::new(&entry.name, &entry.command, PATIENCE))
}

pub fn grant(request: EngineRequest, settings: &mut Settings, host: &Host, out: &mut Outbox) {
    match request {
        EngineRequest::ShowList => show_list(settings, host, out),
        EngineRequest::Edit(entry) => {
            let proposal = entry.clone().unwrap_or_default();
            out.show(modal::engine::form(entry, &proposal));
        }
        EngineRequest::Store { old, new } => {
            store(&mut settings.engines, old.as_ref(), new);
            show_list(settings, host, out);
        }
        EngineRequest::Remove(entry) => {
            if let Some(place) = settings.engines.iter().position(|other| *other == entry) {
                settings.engines.remove(place);
            }
            show_list(settings, host, out);
        }
        EngineRequest::AddKatago => out.show(match (host.find_program)("katago") {
            Some(program) => modal::engine::ask_for_network(program),
            None => modal::engine::ask_for_program(),
        }),
    }
}

fn show_list(settings: &mut Settings, host: &Host, out: &mut Outbox) {
    settings.engines = available(settings, host);
    let has_katago = settings.engines.iter().any(|entry| entry.command.contains("katago"));
    let offers_katago = !has_katago && (host.find_program)("katago").is_some();
    out.show(modal::engine::list(settings.engines.clone(), offers_katago));
}

fn store(engines: &mut Vec<EngineEntry>, old: Option<&EngineEntry>, new: EngineEntry) {
    let place = engines.iter().position(|entry| Some(entry) == old);
    if new.analyzes {
        for other in engines.iter_mut() {
            other.analyzes = false;
        }
    }
    match place {
        Some(place) => engines[place] = new,
        None => engines.push(new),
    }
}

impl Engines {
    pub fn set_up_katago(&mut self, program: &Path, network: &Path, host: &Host, out: &mut Outbox) {
        let config = host.places.config.join("katago.cfg");
        let command = engine::katago_command(program, network, &config);
        let entry = EngineEntry { name: "KataGo".to_owned(), command, analyzes: true };
        out.start(self.configuring.start(entry, move || write_katago_config(config)));
    }

    pub fn receive(&mut self, ticket: Ticket, out: &mut Outbox) {
        match self.configuring.finish(ticket) {
            Some((entry, Ok(Ok(())))) => out.show(modal::engine::form(None, &entry)),
            Some((_, Ok(Err(WriteError(cause))) | Err(cause))) => {
                out.complain(t!("settings-not-stored", cause = cause));
            }
            None => {}
        }
    }
}

fn write_katago_config(path: PathBuf) -> Result<(), WriteError> {
    let threads = std::thread::available_parallelism().map_or(2, usize::from).min(MOST_THREADS);
    let config = format!("{}numSearchThreads = {threads}\n", engine::KATAGO_CONFIG);
    store::create_own_file(&path, config.as_bytes())
}
