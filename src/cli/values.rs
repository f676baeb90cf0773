//! The values of options that several commands have.

use crate::go::RuleSet;
use crate::record::rule_names;

pub fn rules(name: &str) -> Result<RuleSet, &'static str> {
    rule_names::rule_set(name)
        .ok_or("use japanese, korean, chinese, aga, new-zealand, tromp-taylor or ing")
}

pub fn komi(text: &str) -> Result<f64, &'static str> {
    text.replace(',', ".")
        .parse()
        .ok()
        .filter(|komi: &f64| komi.is_finite())
        .ok_or("use a number such as 6.5")
}
