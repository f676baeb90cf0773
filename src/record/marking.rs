//! Putting markup into a node's properties, and taking it out.

use super::validate::{check_values, on_board, within_limit};
use super::{Markup, Node, Properties, RecordError, Symbol, escape_value, notation};
use crate::go::{Point, Size};

/// What a point can hold only one of.
pub const ON_A_POINT: [&str; 6] = ["TR", "SQ", "CR", "MA", "SL", "M"];

/// Adds a point to a list property or takes it out. Other values keep their spelling.
pub fn set_member(
    properties: &mut Properties,
    name: &str,
    point: Point,
    is_member: bool,
    size: Size,
) {
    let holds = |raw: &str| notation::points(raw, size).any(|at| at == point);
    if properties.raw_values(name).any(holds) == is_member {
        return;
    }
    let mut values = Vec::new();
    for raw in properties.raw_values(name).filter(|raw| !raw.is_empty()) {
        match holds(raw) {
            true => values.extend(
                notation::points(raw, size).filter(|&at| at != point).map(notation::point_value),
            ),
            false => values.push(raw.to_owned()),
        }
    }
    if is_member {
        values.push(notation::point_value(point));
    }
    properties.set_raw(name, values);
}

pub fn retain_values(properties: &mut Properties, name: &str, keep: impl Fn(&str) -> bool) {
    if !properties.raw_values(name).all(&keep) {
        let kept: Vec<String> =
            properties.raw_values(name).filter(|raw| keep(raw)).map(String::from).collect();
        properties.set_raw(name, kept);
    }
}

pub fn push_value(properties: &mut Properties, name: &str, value: String) {
    let values: Vec<String> =
        properties.raw_values(name).map(String::from).chain([value]).collect();
    properties.set_raw(name, values);
}

pub fn clear_point(properties: &mut Properties, point: Point, size: Size) {
    for name in ON_A_POINT {
        set_member(properties, name, point, false, size);
    }
    clear_label(properties, point, size);
}

fn clear_label(properties: &mut Properties, point: Point, size: Size) {
    set_member(properties, "L", point, false, size);
    retain_values(properties, "LB", |raw| {
        raw.split(':').next().and_then(|at| notation::point(at, size)) != Some(point)
    });
}

/// Whether a value of `LN` or `AR` joins these points. Only an arrow has a direction.
pub fn is_segment(name: &str, raw: &str, from: Point, to: Point, size: Size) -> bool {
    let ends = notation::point_pair(raw, size);
    ends == Some((from, to)) || (name == "LN" && ends == Some((to, from)))
}

impl Markup {
    /// The property that holds it, and its value there before escaping.
    fn as_property(&self) -> (&'static str, String) {
        match self {
            Self::Symbol(point, symbol) => (symbol.property(), point.to_string()),
            Self::Label(point, text) => ("LB", format!("{point}:{text}")),
            Self::Line(from, to) => ("LN", notation::pair_value(*from, *to)),
            Self::Arrow(from, to) => ("AR", notation::pair_value(*from, *to)),
        }
    }
}

impl Node<'_> {
    fn has_markup(self, markup: &Markup) -> bool {
        let reversed = match *markup {
            Markup::Line(from, to) => Some(Markup::Line(to, from)),
            _ => None,
        };
        self.markup().any(|own| own == *markup || Some(own) == reversed)
    }

    pub(crate) fn with_markup(self, markup: &Markup) -> Result<Properties, RecordError> {
        let size = self.game().size();
        let (name, value) = markup.as_property();
        let mut properties = self.properties().clone();
        match *markup {
            Markup::Label(_, ref text) if text.is_empty() => {
                return Err(RecordError::BadValue(name.to_owned()));
            }
            Markup::Symbol(point, _) | Markup::Label(point, _) => {
                clear_point(&mut properties, on_board(point, size)?, size);
            }
            Markup::Line(from, to) | Markup::Arrow(from, to) => {
                on_board(from, size)?;
                on_board(to, size)?;
            }
        }
        check_values(name, &[&value], size)?;
        if self.has_markup(markup) {
            return Ok(self.properties().clone());
        }
        retain_values(&mut properties, name, |raw| !raw.is_empty());
        push_value(&mut properties, name, escape_value(name, &value));
        within_limit(properties)
    }

    pub(crate) fn without_markup(self, markup: &Markup) -> Properties {
        let size = self.game().size();
        let mut properties = self.properties().clone();
        match *markup {
            _ if !self.has_markup(markup) => {}
            Markup::Symbol(point, symbol) => {
                set_member(&mut properties, symbol.property(), point, false, size);
                if symbol == Symbol::Cross {
                    set_member(&mut properties, "M", point, false, size);
                }
            }
            Markup::Label(point, _) => clear_label(&mut properties, point, size),
            Markup::Line(from, to) | Markup::Arrow(from, to) => {
                let (name, _) = markup.as_property();
                retain_values(&mut properties, name, |raw| !is_segment(name, raw, from, to, size));
            }
        }
        properties
    }
}
