//! How each problem had gone, as the first release stored it. The coach carries that over.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::Places;
use super::versioned::{read_fields, understood};
use crate::language::Phrase;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Record {
    pub solved: u32,
    pub failed: u32,
    /// Whether the latest attempt failed.
    pub is_due: bool,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Results {
    /// By the file's path, `#`, and the game's number.
    problems: BTreeMap<String, Record>,
}

pub struct Entry<'a> {
    pub key: &'a str,
    pub file: &'a Path,
    /// The game's place in the file, from 0.
    pub index: usize,
    pub record: Record,
}

impl Results {
    pub fn load(places: &Places) -> (Self, Option<Phrase>) {
        let (fields, trouble) = read_fields(&places.data.join("problems.json"));
        (understood(fields), trouble)
    }

    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    /// Those of one file stand together.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        let entries = self.problems.iter().filter_map(|(key, &record)| {
            let (file, number) = key.rsplit_once('#')?;
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            Some(Entry { key, file: Path::new(file), index, record })
        });
        entries.collect()
    }
}
