//! Stones and moves that no other program would find, written again as FF\[4\] wants them.

use std::borrow::Cow;

use crate::go::Size;
use crate::record::{Properties, Property, kind, notation};

/// Whether a move holds several stones, as when a server writes the start of a forked game.
pub fn is_setup(play: Property<'_>, size: Size) -> bool {
    notation::point_list(play.raw_values(), size).nth(1).is_some()
}

/// Whether a value is a point's name such as `E5`, or the word for a pass.
pub fn is_name(value: &str, size: Size) -> bool {
    let value = value.trim();
    (value.ends_with(char::is_numeric) && notation::point(value, size).is_some())
        || value.eq_ignore_ascii_case("pass")
}

pub fn node(properties: &Properties, size: Size) -> Properties {
    let mut respelt = Properties::default();
    for property in properties.iter() {
        let name = match notation::color(property.name()) {
            Some(color) if is_setup(property, size) => color.pick("AB", "AW"),
            Some(_) => property.name(),
            None if kind::POINT_LISTS.contains(&property.name()) => property.name(),
            None => {
                respelt.push(property);
                continue;
            }
        };
        let values = property.raw_values().map(|value| match is_name(value, size) {
            true => {
                notation::point(value, size).map(notation::point_value).unwrap_or_default().into()
            }
            false => Cow::from(value),
        });
        respelt.push_raw(name, values);
    }
    respelt
}
