//! The earlier searches, to go back and forward through.

use super::question::Question;

const MOST: usize = 500;

/// What led to a search.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// In the filter. The next letter only changes that search.
    Letter,
    /// Of a drawing tool. The next stroke makes that search a draft.
    Stroke,
    Other,
}

struct Step {
    question: Question,
    change: Change,
    is_draft: bool,
}

#[derive(Default)]
pub struct History {
    steps: Vec<Step>,
    present: usize,
}

impl History {
    pub fn note(&mut self, question: &Question, change: Change) {
        let is_latest = self.present + 1 == self.steps.len();
        if let Some(present) = self.steps.get_mut(self.present) {
            // This runs after every message, and most change nothing.
            if present.question == *question {
                return;
            }
            let pattern = present.question.pattern();
            let has_same_pattern = pattern == question.pattern();
            if has_same_pattern && present.question.filter == question.filter {
                // Stones outside the pattern may have changed.
                return present.question.clone_from(question);
            }
            let goes_on = present.change == change && is_latest;
            present.is_draft = change == Change::Stroke && (goes_on || pattern.is_none());
            let is_replaced = change == Change::Letter && goes_on && has_same_pattern;
            self.steps.truncate(self.present + usize::from(!is_replaced));
        }
        if self.steps.len() == MOST {
            self.steps.remove(0);
        }
        self.present = self.steps.len();
        self.steps.push(Step { question: question.clone(), change, is_draft: false });
    }

    fn place(&self, by: isize, takes_drafts: bool) -> Option<usize> {
        let next =
            |&place: &usize| place.checked_add_signed(by).filter(|&it| it < self.steps.len());
        let mut places = std::iter::successors(next(&self.present), next);
        places.find(|&place| takes_drafts || !self.steps[place].is_draft)
    }

    pub fn can_step(&self, by: isize) -> bool {
        self.place(by, false).is_some()
    }

    pub fn step(&mut self, by: isize, takes_drafts: bool) -> Option<Question> {
        self.present = self.place(by, takes_drafts)?;
        Some(self.steps[self.present].question.clone())
    }
}
