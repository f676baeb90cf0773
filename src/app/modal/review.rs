//! How deep to review and with what komi, and in a variation, which line.

use super::dialog::Dialog;
use super::form::{AnyField, Choice, Form, Objection, Text, fields};
use crate::app::request::{ReviewOrder, TabRequest};
use crate::document::Document;
use crate::language::{joined, t};
use crate::review::{self, Effort, Ledger};
use crate::store::settings::Settings;

const MOST_VISITS: u32 = 1_000_000;
/// KataGo takes no more.
const MOST_KOMI: f64 = 150.0;

struct ReviewForm {
    komi: Text,
    visits: Text,
    is_even: Choice<bool>,
    resumes: Choice<bool>,
    has_review: bool,
    is_of_variation: Choice<bool>,
    /// The komi that is proposed in place of the record's.
    likely_komi: Option<f64>,
    has_reverse_komi: bool,
    positions_of_game: usize,
    positions_of_variation: usize,
    visits_per_second: Option<u32>,
}

/// It is on view only where the user is looking at another line than the game's.
pub(super) fn line_field(document: &Document) -> Choice<bool> {
    let mut field =
        Choice::new("field-line", [(false, t!("line-game")), (true, t!("line-variation"))]);
    field.is_shown = !document.is_on_main_line() || document.is_on_scratch();
    field
}

pub fn form(settings: &Settings, document: &Document, ledger: &Ledger) -> Dialog<TabRequest> {
    let basis = ledger.basis_at(document.node());
    let likely_komi = review::likely_komi(document.node()).filter(|&likely| likely == basis.komi);
    let stored = ledger.evaluation(document.game().root());
    let starts = [(true, t!("review-resume")), (false, t!("review-afresh"))];
    let efforts = [(false, t!("review-focused")), (true, t!("review-even"))];
    Dialog::form(ReviewForm {
        komi: Text::new("field-komi", t!("verbatim", text = basis.komi)).span(2),
        visits: Text::new("field-visits", settings.review_visits).span(3),
        is_even: Choice::new("field-effort", efforts).span(7).remembered(),
        resumes: Choice::new("field-earlier-review", starts),
        has_review: stored.and_then(|it| Some(it.origin.basis()?.is_like(&basis))) == Some(true),
        is_of_variation: line_field(document),
        likely_komi,
        has_reverse_komi: basis.komi < 0.0,
        positions_of_game: document.game().main_line().count(),
        positions_of_variation: document.line().len(),
        visits_per_second: settings.engine_speed(),
    })
}

impl ReviewForm {
    fn effort(&self) -> Result<Effort, String> {
        let visits = self.visits.number(1, MOST_VISITS)?;
        Ok(if self.is_even.value() {
            Effort::Even(visits)
        } else {
            Effort::Focused { most: visits, resumes: self.resumes.value() }
        })
    }

    /// It says something for any choice, so that the dialog keeps its height.
    fn duration(&self, visits_per_second: u32) -> String {
        let Ok(effort) = self.effort() else { return t!("review-time-unknown") };
        if self.resumes.is_shown && self.resumes.value() {
            return t!("review-time-resumed");
        }
        let positions = match self.is_of_variation.value() {
            true => self.positions_of_variation,
            false => self.positions_of_game,
        };
        let seconds = effort.likely_visits(positions) / visits_per_second.max(1) as f32;
        t!("review-will-take", minutes = (seconds / 60.0).round().max(1.0) as u32)
    }
}

impl Form for ReviewForm {
    type Answer = TabRequest;

    fields![komi, visits, is_even, resumes, is_of_variation];

    fn title(&self) -> String {
        t!("review-title")
    }

    fn submit(&mut self) -> Result<TabRequest, Objection> {
        let komi = self.komi.number(-MOST_KOMI, MOST_KOMI)?;
        Ok(TabRequest::Review(ReviewOrder {
            effort: self.effort()?,
            komi,
            is_of_variation: self.is_of_variation.value(),
        }))
    }

    fn button(&self) -> String {
        t!("new-start")
    }

    fn follow(&mut self) {
        self.resumes.is_shown = self.has_review && !self.is_even.value();
    }

    fn hint(&self) -> Option<String> {
        let komi = self.likely_komi.map(|komi| t!("review-likely-komi", komi = komi));
        let reverse = self.has_reverse_komi.then(|| t!("review-reverse-komi"));
        let time = self.visits_per_second.map(|speed| self.duration(speed));
        let lines = [time, komi, reverse, Some(t!("review-hint"))];
        Some(joined(lines, "\n"))
    }
}
