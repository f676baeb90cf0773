//! The terms that an evaluation was made for, and so whether it still holds.

use crate::go::Rules;
use crate::record::{Info, Properties, rule_names};

const VERSION: &str = "1";

#[derive(Debug, Clone, PartialEq)]
pub struct Basis {
    /// What the engine was told.
    pub komi: f64,
    /// What the record said meanwhile, which may be a server's mistake.
    pub stated_komi: f64,
    pub handicap: u32,
    pub rules: Rules,
    /// As `RU` would name or spell the rules.
    rules_value: String,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub enum Origin {
    Review(Basis),
    /// Version 1, which names no terms, and whose search played for an advantage in handicap games.
    FirstRelease,
    /// Another program's, which names no terms.
    #[default]
    Foreign,
}

impl Basis {
    /// Holds the terms of the evaluations that name none, once the game's have been changed.
    pub const PROPERTY: &str = "KTERMS";

    /// The terms as the record has them now.
    pub fn of(info: &Info<'_>) -> Self {
        let komi = info.komi().unwrap_or(0.0);
        let rules = info.rules();
        let rules_value = match info.text("RU") {
            Some(spelt) if rules != info.rule_set().rules() => {
                spelt.replace(|sign: char| !sign.is_ascii_alphanumeric(), "")
            }
            _ => info.rule_set().value().to_owned(),
        };
        Self { komi, stated_komi: komi, handicap: info.handicap(), rules, rules_value }
    }

    pub fn with_komi(self, komi: f64) -> Self {
        Self { komi, ..self }
    }

    /// Whether an evaluation for these terms is right for a record that now has those.
    pub fn holds_for(&self, present: &Self) -> bool {
        (self.rules, self.handicap) == (present.rules, present.handicap)
            && [self.komi, self.stated_komi].contains(&present.stated_komi)
    }

    /// Whether the engine was told the same.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.komi, self.rules, self.handicap) == (other.komi, other.rules, other.handicap)
    }

    pub fn former(info: &Info<'_>) -> Option<Self> {
        let mut values = info.holder_of(Self::PROPERTY)?.properties().raw_values(Self::PROPERTY);
        values.next().filter(|&version| version == VERSION)?;
        Self::read(values.next()?)
    }

    pub fn store_as_former(&self, properties: &mut Properties) {
        properties.set_raw(Self::PROPERTY, [VERSION, &self.value()]);
    }

    fn value(&self) -> String {
        format!("{} {} {} {}", self.komi, self.stated_komi, self.handicap, self.rules_value)
    }

    fn read(value: &str) -> Option<Self> {
        let mut words = value.split_whitespace();
        let mut komi = || words.next()?.parse().ok().filter(|komi: &f64| komi.is_finite());
        let (komi, stated_komi) = (komi()?, komi()?);
        let handicap = words.next()?.parse().ok()?;
        let rules_value = words.next()?.to_owned();
        let rules = rule_names::rules(&rules_value)?;
        Some(Self { komi, stated_komi, handicap, rules, rules_value })
    }
}

impl Origin {
    pub fn basis(&self) -> Option<&Basis> {
        match self {
            Self::Review(basis) => Some(basis),
            Self::FirstRelease | Self::Foreign => None,
        }
    }

    /// Whether figures of the two can be subtracted from each other.
    pub fn compares_with(&self, other: &Self) -> bool {
        self.basis().zip(other.basis()).map_or(self == other, |(own, other)| own.is_like(other))
    }

    pub(super) fn value(&self) -> String {
        self.basis().map(Basis::value).unwrap_or_default()
    }

    pub(super) fn read(value: &str) -> Option<Self> {
        if value.is_empty() { Some(Self::Foreign) } else { Basis::read(value).map(Self::Review) }
    }
}
