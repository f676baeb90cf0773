//! The names and folders that a filter's last term may be the beginning of.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::filter::{Field, Filter, Term, Test, term_for};
use super::{Catalog, Selection};

const MOST: usize = 6;
/// A name has at most about so many words.
const LONGEST_NAME: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct Completion {
    pub name: String,
    /// Of those that pass the terms before it.
    pub games: u32,
    pub is_folder: bool,
    /// The whole filter, with the name in it.
    pub filter: String,
}

fn is_plain_word(term: &Term) -> bool {
    !term.is_excluded && matches!(term.test, Test::Text { field: Field::Any, is_quoted: false, .. })
}

impl Catalog {
    /// Each folder whose own name has the text, with the selected games below it.
    fn folders_with(&self, text: &str, selection: &Selection) -> BTreeMap<&str, u32> {
        let directory = self.directory();
        let counts =
            directory.count(selection, directory.folders.len(), |it| [Some(it.folder), None]);
        let mut found = BTreeMap::new();
        for (folder, games) in directory.folders.iter().zip(counts) {
            if games > 0 && folder.name.lower_case.contains(text) {
                let mut parts: Vec<&str> = folder.name.spelling.split('/').collect();
                parts.retain(|part| part.to_lowercase().contains(text));
                parts.dedup();
                for part in parts {
                    *found.entry(part).or_default() += games;
                }
            }
        }
        found
    }

    /// Those that begin with the text first, and of them those with the most games.
    fn names_with(&self, field: Field, text: &str, games: &Selection) -> Vec<(Field, &str, u32)> {
        let mut found = Vec::new();
        if !matches!(field, Field::Folder | Field::Event) {
            let players =
                self.players_as(field, games).filter(|(it, _)| it.lower_case.contains(text));
            found.extend(players.map(|(player, games)| (field, player.spelling.as_str(), games)));
        }
        if matches!(field, Field::Folder | Field::Any) {
            let folders = self.folders_with(text, games).into_iter();
            found.extend(folders.map(|(name, games)| (Field::Folder, name, games)));
        }
        found.sort_by_cached_key(|&(field, name, games)| {
            let begins = name.get(..text.len()).is_some_and(|it| it.to_lowercase() == text);
            (!begins, field == Field::Folder, Reverse(games))
        });
        found.truncate(MOST);
        found
    }

    /// Several words may be one name, so the longest run of them that is part of one is completed.
    /// `select` gives the games of a filter.
    pub fn completions(
        &self,
        typed: &str,
        select: impl Fn(&Filter) -> Selection,
    ) -> Vec<Completion> {
        let terms = Filter::read(typed).terms;
        if terms.last().is_none_or(|last| last.place.end < typed.len()) || typed.ends_with('"') {
            return Vec::new();
        }
        let words = terms.iter().rev().take_while(|term| is_plain_word(term)).count();
        let earliest = terms.len().saturating_sub(words.min(LONGEST_NAME - 1) + 1);
        for first in &terms[earliest..] {
            let Test::Text { field, text, .. } = &first.test else { continue };
            let text = format!("{text}{}", typed[first.place.end..].to_lowercase());
            let before = &typed[..first.place.start + usize::from(first.is_excluded)];
            let complete = |(field, name, games): (Field, &str, u32)| Completion {
                name: name.to_owned(),
                games,
                is_folder: field == Field::Folder,
                filter: format!("{before}{} ", term_for(field, name)),
            };
            let found = self.names_with(*field, &text, &select(&Filter::read(before)));
            if !found.is_empty() {
                return found.into_iter().map(complete).collect();
            }
        }
        Vec::new()
    }
}
