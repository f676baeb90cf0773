//! The coach's SQLite file. Each change is one transaction on the file as it is then, so a kill
//! loses only what was not yet stored, and two windows lose nothing of each other's.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, Params, Row, Transaction, TransactionBehavior};

use crate::folder;
use crate::language::{Phrase, io_cause, phrase};
use crate::store::Places;

const VERSION: u32 = 1;
/// "KoCo", by which the file is told from any other database.
const APPLICATION: u32 = 0x4b6f_436f;
const PATIENCE: Duration = Duration::from_secs(60);

/// `docs/files.md` explains the tables.
const SCHEMA: &str = "
    CREATE TABLE state (changes INTEGER NOT NULL, today INTEGER NOT NULL, ahead INTEGER NOT NULL);
    INSERT INTO state VALUES (0, 0, 0);
    CREATE TABLE files (
        id INTEGER PRIMARY KEY, folder BLOB NOT NULL, path BLOB NOT NULL,
        length INTEGER NOT NULL, modified INTEGER NOT NULL, failure TEXT, UNIQUE (folder, path)
    );
    CREATE TABLE games (
        file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE, number INTEGER NOT NULL,
        game INTEGER NOT NULL, black TEXT NOT NULL, white TEXT NOT NULL, date TEXT NOT NULL,
        has_review INTEGER NOT NULL, PRIMARY KEY (file, number)
    );
    CREATE TABLE records (game INTEGER PRIMARY KEY, sgf BLOB NOT NULL);
    CREATE TABLE sides (
        game INTEGER NOT NULL, color TEXT NOT NULL, is_examined INTEGER NOT NULL,
        figures TEXT NOT NULL, PRIMARY KEY (game, color)
    );
    CREATE TABLE problems (
        place INTEGER PRIMARY KEY, problem INTEGER UNIQUE NOT NULL, standing TEXT NOT NULL,
        game INTEGER, color TEXT, move INTEGER, card TEXT NOT NULL, title TEXT NOT NULL,
        sgf TEXT NOT NULL
    );
    CREATE TABLE carried (entry TEXT PRIMARY KEY);
";

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub Phrase);

impl StoreError {
    pub(super) fn of(cause: impl ToString) -> Self {
        Self(phrase!("coach-store-error", cause = cause.to_string()))
    }
}

fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        if is_damage(&error) {
            return Self(phrase!("coach-store-damaged"));
        }
        Self::of(error)
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::of(error)
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self(phrase!("coach-store-error", cause = io_cause(&error)))
    }
}

pub struct Store {
    pub(super) connection: Connection,
    pub(super) path: PathBuf,
}

/// The file's application and version. An empty file is made a store first.
fn identify(connection: &mut Connection) -> rusqlite::Result<(u32, u32)> {
    let read = |connection: &Connection| {
        let query =
            "SELECT application_id, user_version FROM pragma_application_id, pragma_user_version";
        connection.query_row(query, [], |row| <(u32, u32)>::try_from(row))
    };
    connection.busy_timeout(PATIENCE)?;
    if read(connection)? == (0, 0) {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another window may have been quicker.
        if read(&transaction)? == (0, 0) {
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "application_id", APPLICATION)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        transaction.commit()?;
    }
    read(connection)
}

fn set_aside(path: &Path) -> Result<StoreError, StoreError> {
    let aside = folder::name_for_damaged(path);
    std::fs::rename(path, &aside)?;
    Ok(StoreError(phrase!("coach-store-set-aside", file = aside.as_path())))
}

impl Store {
    /// Makes the file if there is none. One that is no store is set aside, which is an error once.
    pub fn open(places: &Places) -> Result<Self, StoreError> {
        std::fs::create_dir_all(&places.data)?;
        let path = places.coach();
        let mut connection = Connection::open(&path)?;
        match identify(&mut connection) {
            Ok((APPLICATION, VERSION)) => {}
            Ok((APPLICATION, version)) => {
                return Err(StoreError(phrase!("coach-store-newer", version = version)));
            }
            Err(error) if !is_damage(&error) => return Err(error.into()),
            Ok(_) | Err(_) => {
                drop(connection);
                return Err(set_aside(&path)?);
            }
        }
        connection.pragma_update(None, "foreign_keys", true)?;
        Ok(Self { connection, path })
    }

    /// It grows with each change, in whichever window that was made.
    pub fn changes(&self) -> Result<i64, StoreError> {
        Ok(self.connection.query_row("SELECT changes FROM state", [], |row| row.get(0))?)
    }

    pub(super) fn change<T>(
        &mut self,
        change: impl FnOnce(&Transaction<'_>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let outcome = change(&transaction)?;
        transaction.execute("UPDATE state SET changes = changes + 1", [])?;
        transaction.commit()?;
        Ok(outcome)
    }

    pub(super) fn rows<T, All: FromIterator<T>>(
        &self,
        query: &str,
        parameters: impl Params,
        read: impl FnMut(&Row<'_>) -> Result<T, StoreError>,
    ) -> Result<All, StoreError> {
        self.connection.prepare_cached(query)?.query_and_then(parameters, read)?.collect()
    }
}
