//! The tables of the SQLite file, and the way from each released version to today's.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::LibraryError;
use crate::format;
use crate::language::{io_cause, phrase};

/// "Kosu", by which the file is told from any other database.
const APPLICATION: u32 = 0x4b6f_7375;

/// The steps from an empty file to each version. A released one never changes.
const STEPS: [&str; 2] = [
    "CREATE TABLE sources (path BLOB PRIMARY KEY);
    CREATE TABLE files (
        id INTEGER PRIMARY KEY, path BLOB UNIQUE NOT NULL, shown TEXT NOT NULL,
        length INTEGER NOT NULL, modified INTEGER NOT NULL
    );
    CREATE TABLE games (
        file INTEGER NOT NULL, member INTEGER, member_name TEXT, number INTEGER NOT NULL,
        black TEXT, white TEXT, event TEXT, date TEXT, result TEXT,
        width INTEGER NOT NULL, height INTEGER NOT NULL, handicap INTEGER NOT NULL,
        signature INTEGER, events BLOB NOT NULL
    );
    CREATE INDEX games_by_file ON games (file);
    CREATE TABLE failures (file INTEGER NOT NULL, name TEXT NOT NULL, cause TEXT NOT NULL);
    CREATE INDEX failures_by_file ON failures (file);",
    // A rank is such as `9p`, or empty. It is null until the game's file has been read again.
    "ALTER TABLE sources ADD COLUMN is_on INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE games ADD COLUMN black_rank TEXT;
    ALTER TABLE games ADD COLUMN white_rank TEXT;",
];
const VERSION: u32 = STEPS.len() as u32;

/// Lets a file of version 1 that cannot be written be read as today's.
const VIEWS_OF_VERSION_1: &str = "
    CREATE TEMP VIEW sources AS SELECT *, 1 AS is_on FROM main.sources;
    CREATE TEMP VIEW games AS SELECT *, NULL AS black_rank, NULL AS white_rank FROM main.games;";

/// The file's version, which is 0 if it is empty, or `None` if it is another program's.
fn version(connection: &Connection) -> rusqlite::Result<Option<u32>> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version";
    Ok(match connection.query_row(query, [], |row| <(u32, u32, u32)>::try_from(row))? {
        (0, 0, 0) => Some(0),
        (APPLICATION, version @ 1.., _) => Some(version),
        _ => None,
    })
}

/// All steps or none. It needs none of the records, which may be away.
fn migrate(connection: &mut Connection) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have been quicker.
    if let Some(found @ ..VERSION) = version(&transaction)? {
        transaction.execute_batch(&STEPS[found as usize..].concat())?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
    }
    transaction.commit()
}

pub fn bring_up_to_date(connection: &mut Connection, found: u32) -> Result<(), LibraryError> {
    match found {
        VERSION => {}
        1 if connection.is_readonly(rusqlite::MAIN_DB)? => {
            connection.execute_batch(VIEWS_OF_VERSION_1)?
        }
        ..VERSION => migrate(connection)?,
        version => return Err(phrase!("library-newer", version = version).into()),
    }
    Ok(())
}

/// Opens the library, makes it if there is none, and brings it to today's version.
pub fn open(path: &Path) -> Result<Connection, LibraryError> {
    if let Some(parent) = path.parent() {
        std::fs::create_dir_all(parent).map_err(|error| io_cause(&error))?;
    }
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(120))?;
    // A file that is no database at all is a damaged library only if it is named like one.
    let is_named_so = format::has_extension(path, &["sqlite", "sqlite3", "db"]);
    let found = version(&connection).map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase) if !is_named_so => phrase!("library-foreign").into(),
        _ => LibraryError::from(error),
    })?;
    bring_up_to_date(&mut connection, found.ok_or_else(|| phrase!("library-foreign"))?)?;
    // This switch does not wait for other processes. If it fails, the next opening makes it.
    let _ = connection.execute_batch("PRAGMA journal_mode = WAL");
    connection.execute_batch("PRAGMA synchronous = NORMAL")?;
    Ok(connection)
}
