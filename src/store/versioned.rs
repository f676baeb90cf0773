//! Kosumi's own files. A damaged one is set aside and never stops the program, and what a later
//! release or another window has stored in one stays there.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::WriteError;
use super::replace::{Readers, replace};
use crate::folder;
use crate::language::{Phrase, io_cause, phrase};

pub type Fields = Map<String, Value>;

/// The file's fields, or none. If a file is there and is of no use, the phrase says why.
pub fn read_fields(path: &Path) -> (Fields, Option<Phrase>) {
    let cause = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return (Fields::new(), None),
        Err(error) => io_cause(&error),
        Ok(bytes) => {
            match serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes)) {
                Ok(fields) => return (fields, None),
                Err(error) => phrase!("stored-damaged", line = error.line()),
            }
        }
    };
    let aside = folder::name_for_damaged(path);
    let message = match fs::rename(path, &aside) {
        Ok(()) => phrase!("stored-set-aside", cause = cause, file = aside.as_path()),
        Err(_) => phrase!("stored-unusable", cause = cause, file = path),
    };
    (Fields::new(), Some(message))
}

/// All that this release understands of the fields. A value that it does not, or such an entry of
/// a list or a table, is left out and takes its default.
pub fn understood<T: DeserializeOwned + Default>(fields: Fields) -> T {
    let fits = |name: &str, value: Value| {
        T::deserialize(Value::Object(Fields::from_iter([(name.to_owned(), value)]))).is_ok()
    };
    let mut kept = Fields::new();
    for (name, mut value) in fields {
        if !fits(&name, value.clone()) {
            match &mut value {
                Value::Array(list) => list.retain(|entry| fits(&name, vec![entry.clone()].into())),
                Value::Object(table) => table.retain(|key, entry| {
                    fits(&name, Fields::from_iter([(key.clone(), entry.clone())]).into())
                }),
                _ => {}
            }
            if !fits(&name, value.clone()) {
                continue;
            }
        }
        kept.insert(name, value);
    }
    T::deserialize(Value::Object(kept)).unwrap_or_default()
}

/// Changes the file as it is now, while no other window can.
pub fn change_fields(path: &Path, change: impl FnOnce(&mut Fields)) -> Result<(), WriteError> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    let turn = File::create(path.with_added_extension("lock"))?;
    // Some network drives have no locks, and the change is still worth storing.
    let _ = turn.lock();
    // A file that cannot be read just now may be whole, and must not be set aside.
    if path.exists() {
        File::open(path)?;
    }
    let (mut fields, _) = read_fields(path);
    change(&mut fields);
    replace(path, &serde_json::to_vec_pretty(&fields).map_err(io::Error::from)?, Readers::AsUsual)
}

/// Writes a file that is then the user's to edit, unless it is there already.
pub fn create_own_file(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    if path.exists() {
        return Ok(());
    }
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    replace(path, bytes, Readers::AsUsual)
}
