//! The game's information. Only what the user touched is written, so the rest keeps its spelling.

use super::dialog::Dialog;
use super::form::{AnyField, Form, Lines, Objection, Text};
use super::question::Question;
use crate::app::request::{TabRequest, Writing};
use crate::app::words::shortened;
use crate::document::{Document, Place};
use crate::language::t;
use crate::record::{Outcome, dates_meant, rule_names};

/// From 200 on, a reader would take it for Fox's way of writing 2.00.
pub const MOST_KOMI: f64 = 199.5;
const MOST_HANDICAP: u32 = 999;
const MOST_SECONDS: f64 = 1e7;
/// How much of a text a complaint quotes.
const QUOTED: usize = 40;

/// How a property's text is read.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Words,
    Event,
    Result,
    Komi,
    Handicap,
    Rules,
    Date,
    Seconds,
}

/// Each property with its kind, its label and its twelfths of a row.
const PROPERTIES: [(&str, Kind, &str, u16); 22] = [
    ("PB", Kind::Words, "field-black", 6),
    ("BR", Kind::Words, "field-black-rank", 2),
    ("BT", Kind::Words, "field-black-team", 4),
    ("PW", Kind::Words, "field-white", 6),
    ("WR", Kind::Words, "field-white-rank", 2),
    ("WT", Kind::Words, "field-white-team", 4),
    ("RE", Kind::Result, "field-result", 3),
    ("KM", Kind::Komi, "field-komi", 3),
    ("HA", Kind::Handicap, "field-handicap", 3),
    ("RU", Kind::Rules, "field-rules", 3),
    ("EV", Kind::Event, "field-event", 4),
    ("RO", Kind::Words, "field-round", 2),
    ("DT", Kind::Date, "field-date", 3),
    ("PC", Kind::Words, "field-place", 3),
    ("GN", Kind::Words, "field-game-name", 4),
    ("ON", Kind::Words, "field-opening", 2),
    ("TM", Kind::Seconds, "field-seconds", 3),
    ("OT", Kind::Words, "field-overtime", 3),
    ("AN", Kind::Words, "field-commentator", 3),
    ("US", Kind::Words, "field-recorder", 3),
    ("SO", Kind::Words, "field-source", 3),
    ("CP", Kind::Words, "field-copyright", 3),
];

struct Property {
    name: &'static str,
    kind: Kind,
    field: Text,
    /// A text that the user was asked about, and stands by.
    confirmed: Option<String>,
}

struct GameInfoForm {
    place: Place,
    properties: Vec<Property>,
    comment: Lines,
    /// The property that was read last, which any doubt is about.
    doubted: usize,
}

pub fn form(document: &Document) -> Dialog<TabRequest> {
    let info = document.info();
    let properties = PROPERTIES.map(|(name, kind, label, span)| {
        let shown = match kind {
            Kind::Komi => info.komi().map(|komi| t!("verbatim", text = komi).into()),
            Kind::Date => info.date(),
            Kind::Event => info.event(),
            _ => info.text(name),
        };
        let field = Text::new(label, shown.unwrap_or_default()).span(span);
        Property { name, kind, field, confirmed: None }
    });
    let comment = info.holder_of("GC").and_then(|node| node.properties().text("GC"));
    Dialog::form(GameInfoForm {
        place: document.place(),
        properties: properties.into(),
        comment: Lines::new("field-game-comment", &comment.unwrap_or_default()),
        doubted: 0,
    })
}

impl Property {
    /// What to store. An empty text removes the property.
    fn value(&self) -> Result<String, Objection> {
        let typed = self.field.text();
        Ok(match self.kind {
            Kind::Words | Kind::Event => typed.to_owned(),
            _ if self.confirmed.as_deref() == Some(typed) => typed.to_owned(),
            _ if self.field.is_blank() => String::new(),
            Kind::Komi => self.field.number(-MOST_KOMI, MOST_KOMI)?.to_string(),
            Kind::Handicap => match self.field.number(0, MOST_HANDICAP)? {
                // FF[4] has no handicap of fewer than two stones.
                0 | 1 => String::new(),
                stones => stones.to_string(),
            },
            Kind::Seconds => self.field.number(0.0, MOST_SECONDS)?.to_string(),
            Kind::Result => match Outcome::read(typed) {
                Some(outcome) => outcome.to_string(),
                None => return Err(t!("info-bad-result", typed = shortened(typed, QUOTED)).into()),
            },
            Kind::Date => date_meant(typed)?,
            Kind::Rules => rules_meant(typed)?,
        })
    }
}

fn date_meant(typed: &str) -> Result<String, Objection> {
    let quoted = shortened(typed, QUOTED);
    match &dates_meant(typed)[..] {
        [date] => Ok(date.clone()),
        [one, other] => {
            let body =
                t!("info-two-dates", typed = quoted, one = one.as_str(), other = other.as_str());
            let doubt = Question::dismissed_by(t!("info-go-back"), t!("info-which-date"), body)
                .option(one.clone(), one.clone())
                .option(other.clone(), other.clone());
            Err(Objection::Doubt(Box::new(doubt)))
        }
        _ => Err(t!("info-bad-date", typed = quoted).into()),
    }
}

fn rules_meant(typed: &str) -> Result<String, Objection> {
    match (rule_names::rule_set(typed), rule_names::rules(typed)) {
        (Some(rule_set), Some(rules)) if rules == rule_set.rules() => {
            Ok(rule_set.value().to_owned())
        }
        (_, Some(_)) => Ok(typed.trim().to_owned()),
        (_, None) => {
            let body = t!("info-unknown-rules", typed = shortened(typed, QUOTED));
            let mut doubt =
                Question::dismissed_by(t!("info-go-back"), t!("info-which-rules"), body);
            if let Some(likely) = rule_names::likely_meant(typed) {
                doubt = doubt
                    .option(t!("side-rules", rules = likely.name()), likely.value().to_owned());
            }
            Err(Objection::Doubt(Box::new(doubt.option(t!("info-keep"), typed.to_owned()))))
        }
    }
}

impl Form for GameInfoForm {
    type Answer = TabRequest;

    fn title(&self) -> String {
        t!("info-title")
    }

    fn fields(&self) -> Vec<&AnyField> {
        let lines = self.properties.iter().map(|property| &property.field as &AnyField);
        lines.chain([&self.comment as &AnyField]).collect()
    }

    fn fields_mut(&mut self) -> Vec<&mut AnyField> {
        let lines = self.properties.iter_mut().map(|property| &mut property.field as &mut AnyField);
        lines.chain([&mut self.comment as &mut AnyField]).collect()
    }

    fn submit(&mut self) -> Result<TabRequest, Objection> {
        let mut changes = Vec::new();
        for (index, property) in self.properties.iter().enumerate() {
            if property.field.is_touched {
                self.doubted = index;
                changes.push((property.name, property.value()?));
            }
        }
        if self.comment.is_touched {
            changes.push(("GC", self.comment.text()));
        }
        Ok(TabRequest::Write(self.place, Writing::GameInfo(changes)))
    }

    fn settle(&mut self, meant: String) {
        let property = &mut self.properties[self.doubted];
        property.field.set(&meant);
        property.confirmed = Some(meant);
    }
}
