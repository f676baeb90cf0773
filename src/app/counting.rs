//! Counting a finished game in the window.

use iced::widget::{column, row, text};
use iced::{Center, Fill, Right};

use super::Element;
use super::board::Mode;
use super::command::Command;
use super::theme::{GAP, TIGHT, Weight};
use super::widget::{caption, horizontal_line, optional, stone};
use super::{App, Message};
use crate::diagram::{Diagram, Mark};
use crate::document::Moment;
use crate::go::{Color, Point, Scoring};
use crate::language::t;
use crate::record::Outcome;
use crate::replay;
use crate::score::{self, Count, Tally, Terms};

pub struct Counting {
    pub moment: Moment,
    dead: Vec<Point>,
    /// `None` while the dead stones are being estimated.
    count: Option<Count>,
    terms: Terms,
}

impl App {
    pub(super) fn counting(&self) -> Option<&Counting> {
        if let Mode::Count(counting) = &self.tab().mode { Some(counting) } else { None }
    }

    pub(super) fn toggle_count(&mut self) {
        if self.counting().is_some() {
            return self.leave_mode();
        }
        let (document, now) = (self.document(), self.document().moment());
        let board = document.position().board().clone();
        let (recorded, terms) =
            (replay::recorded_dead(document.node(), &board), replay::terms(document.node()));
        self.enter_mode(Mode::Count(Counting {
            moment: now,
            dead: Vec::new(),
            count: None,
            terms,
        }));
        match recorded {
            Some(dead) => self.set_dead(now, dead),
            None => self.for_this_tab(
                move || score::estimate(&board),
                move |app, estimate| {
                    // The user may have begun to mark stones meanwhile.
                    if app.counting().is_some_and(|counting| counting.count.is_none()) {
                        app.set_dead(now, estimate.dead().to_vec());
                    }
                },
            ),
        }
    }

    pub(super) fn set_dead(&mut self, at: Moment, dead: Vec<Point>) {
        let tab = self.tab_mut();
        if let Mode::Count(counting) = &mut tab.mode
            && counting.moment == at
        {
            counting.count = Some(score::count(tab.document.position(), &dead, &counting.terms));
            counting.dead = dead;
        }
    }

    /// Marks a group dead or alive; with Shift, only the one stone.
    pub(super) fn toggle_group(&mut self, point: Point) {
        let (Some(counting), board) = (self.counting(), self.document().position().board()) else {
            return;
        };
        let mut group = score::group_at(board, &counting.dead, point);
        group.retain(|&stone| stone == point || !self.window.modifiers.shift());
        let mut dead = counting.dead.clone();
        if dead.contains(&point) {
            dead.retain(|stone| !group.contains(stone))
        } else {
            dead.extend(&group)
        }
        if !group.is_empty() {
            self.set_dead(counting.moment, dead);
        }
    }

    pub(super) fn can_accept_count(&self) -> bool {
        self.counting().is_some_and(|counting| counting.count.is_some())
    }

    pub(super) fn accept_count(&mut self) {
        if let Some(dead) = self.counting().map(|counting| counting.dead.clone()) {
            self.document_mut().accept_count(&dead);
            self.leave_mode();
        }
    }

    pub(super) fn mark_territory(&self, diagram: &mut Diagram) {
        let (node, size) = (self.document().node(), diagram.board.size());
        let sure = |(point, owner)| (point, Mark::Owner(owner, 1.0));
        if let Some(counting) = self.counting() {
            let owned = size
                .points()
                .filter_map(|point| Some((point, counting.count.as_ref()?.owner(point)?)));
            diagram.marks.extend(owned.map(sure));
            diagram.faint.extend(&counting.dead);
        } else if let Some(estimate) = self.estimate() {
            diagram.add_ownership(|point| estimate.ownership(point));
        } else if let Some(dead) = replay::recorded_dead(node, &diagram.board) {
            diagram.marks.extend(node.territory().take(size.area()).map(sure));
            diagram.faint.extend(dead);
        }
    }

    pub(super) fn count_status(&self, counting: &Counting) -> String {
        match (&counting.count, self.document().position().is_over()) {
            (None, _) => t!("count-estimating"),
            (Some(_), true) => t!("count-after-passes"),
            (Some(_), false) => t!("count-hint"),
        }
    }

    pub(super) fn count_panel<'a>(&'a self, counting: &'a Counting) -> Element<'a, Message> {
        let rules = counting.terms.rules();
        let tallies = Color::BOTH.map(|color| {
            counting.count.as_ref().map(|count| count.tally(color)).unwrap_or_default()
        });
        let line = |label: String, part: fn(&Tally) -> f64| {
            let figures = tallies.map(|tally| {
                text(t!("verbatim", text = part(&tally))).width(44).align_x(Right).into()
            });
            row![text(label).width(Fill).wrapping(text::Wrapping::None)].extend(figures)
        };
        let heads = Color::BOTH
            .map(|color| iced::widget::container(stone(color, 20.0)).align_right(44).into());
        let heading = row![caption(counting.terms.rule_set.name().local()).width(Fill)]
            .extend(heads)
            .align_y(Center);
        let mut sum = column![heading, line(t!("count-territory"), |tally| tally.territory.into())]
            .spacing(2);
        sum = match rules.scoring {
            Scoring::Territory => sum
                .push(line(t!("count-prisoners"), |tally| tally.prisoners.into()))
                .push(line(t!("count-dead"), |tally| tally.dead.into())),
            Scoring::Area => sum.push(line(t!("count-stones"), |tally| tally.stones.into())),
        };
        if tallies[1].compensation > 0 {
            sum = sum.push(line(t!("field-handicap"), |tally| tally.compensation.into()));
        }
        sum = sum
            .push(line(t!("field-komi"), |tally| tally.komi))
            .push(horizontal_line())
            .push(line(t!("count-total"), Tally::total));
        let verdict = counting
            .count
            .as_ref()
            .map_or_else(|| "…".to_owned(), |count| Outcome::in_words(&count.result()).local());
        let buttons = row![
            self.command_button(Command::AcceptCount, t!("count-accept"), Weight::Primary),
            self.command_button(Command::PlayMoves, t!("count-resume"), Weight::Plain),
        ];
        let note = rules.pass_stones.then(|| caption(t!("count-pass-stones")));
        column![sum, text(verdict).size(16), buttons.spacing(TIGHT), optional(note)]
            .spacing(GAP)
            .into()
    }
}
