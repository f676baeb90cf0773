//! Live analysis, which follows the cursor.

use iced::widget::{column, text};

use super::seat::{Occupant, Seat};
use crate::app::Element;
use crate::app::tab::TabId;
use crate::app::widget::caption;
use crate::app::{App, Message};
use crate::diagram::{Diagram, Mark};
use crate::document::Moment;
use crate::engine::{Analysis, Analyzes, Candidate, Request, Stop};
use crate::go::{Color, Move, Point};
use crate::language::t;
use crate::record::notation;

/// A position is left alone after this, so that a forgotten window does not heat the room.
const MOST_VISITS: u32 = 50_000;

type Subject = (TabId, Moment);

pub struct Live {
    seat: Seat,
    /// The engine works on one position at a time; the next starts when it has let go.
    running: Option<(Subject, Stop)>,
    finished: Option<Subject>,
    shown: Option<(Subject, Analysis)>,
}

/// `B+2.5` in the user's language.
pub fn lead_text(lead: f32) -> String {
    let (points, leader) = (
        (f64::from(lead.abs()) * 10.0).round() / 10.0,
        if lead >= 0.0 { Color::Black } else { Color::White },
    );
    t!("engine-lead", leader = leader.name(), points = points)
}

fn short_count(count: u32) -> String {
    match count {
        ..1000 => count.to_string(),
        1000..10_000 => format!("{:.1}k", count as f32 / 1000.0),
        _ => format!("{}k", count / 1000),
    }
}

impl App {
    pub(in crate::app) fn toggle_analysis(&mut self) {
        if self.live.take().is_none() {
            self.live = self.analyst().map(|entry| Live {
                seat: Seat::new(&entry),
                running: None,
                finished: None,
                shown: None,
            });
        }
    }

    /// What the engine should look at. It rests while answers are hidden or a review runs.
    fn subject(&self) -> Option<Subject> {
        let is_free = !self.hides_answers()
            && self.counting().is_none()
            && self.tabs.iter().all(|tab| tab.review.is_none());
        is_free.then(|| (self.tab().id, self.document().moment()))
    }

    pub(super) fn resting_analyst(&self) -> Option<(Occupant, String)> {
        self.live.as_ref().map(|live| (live.seat.occupant(), live.seat.name.clone()))
    }

    pub(super) fn follow_analysis(&mut self) {
        let wanted = self.live.as_ref().and_then(|_| self.subject());
        let Some(live) = &mut self.live else { return };
        if let Some((subject, stop)) = &live.running {
            if Some(*subject) != wanted {
                stop.request();
            }
            return;
        }
        let Some(subject) = wanted.filter(|_| live.finished != wanted) else { return };
        let (stop, occupant) = (Stop::default(), live.seat.occupant());
        live.running = Some((subject, stop.clone()));
        let (request, own) = (Request::at(self.document().node()), stop.clone());
        self.reporting(
            move |report| {
                occupant.work(|engine| {
                    engine.analyze(&request, MOST_VISITS, &stop, &mut |news| report(news))
                })
            },
            move |app, analysis| {
                app.live
                    .iter_mut()
                    .for_each(|live| live.shown = Some((subject, Analysis::clone(&analysis))))
            },
            move |app, outcome| {
                // The analysis may have been turned off, and on again with another engine.
                let Some(live) = app
                    .live
                    .as_mut()
                    .filter(|live| live.running.as_ref().is_some_and(|(_, stop)| *stop == own))
                else {
                    return;
                };
                (live.running, live.finished) =
                    (None, Some(subject).filter(|_| !own.is_requested()));
                if let Err(error) = outcome {
                    let name = live.seat.name.clone();
                    app.live = None;
                    app.engine_failed(&name, &error, Self::toggle_analysis);
                }
            },
        );
    }

    /// The analysis of the position on view, and never of another.
    pub(in crate::app) fn analysis(&self) -> Option<&Analysis> {
        let (subject, analysis) = self.live.as_ref()?.shown.as_ref()?;
        (Some(*subject) == self.subject()).then_some(analysis)
    }

    fn candidates(&self) -> impl Iterator<Item = (Point, &Candidate)> {
        let analysis = self.analysis();
        let is_serious = move |(rank, one): &(usize, &Candidate)| {
            *rank < 3 || analysis.is_some_and(|all| one.visits >= (all.visits / 100).max(2))
        };
        let serious = analysis
            .into_iter()
            .flat_map(|analysis| &analysis.candidates)
            .enumerate()
            .filter(is_serious);
        serious.filter_map(|(_, one)| Some(((*one.line.first()?)?, one)))
    }

    /// Adds the expected line of the candidate on a point, and says whether there is one.
    pub(in crate::app) fn add_candidate_line(&mut self, point: Point) -> bool {
        let line = self.candidates().find(|(at, _)| *at == point).map(|(_, one)| one.line.clone());
        // In a game, or where the record has the move, a click is just that move.
        let is_known = self
            .document()
            .node()
            .children()
            .any(|child| child.play().is_some_and(|play| play.point == Some(point)));
        let line = line.filter(|_| {
            !is_known && !self.tab().opponents.any() && self.tab().live_clocks().is_none()
        });
        line.map(|line| self.document_mut().add_line(&line)).is_some()
    }

    fn pointed_candidate(&self) -> Option<(Point, &Candidate)> {
        let pointer = self.cursor().or(self.pointer.hovered).filter(|_| self.tool().is_none())?;
        self.candidates().find(|(point, _)| *point == pointer)
    }

    /// The figures of the move that is pointed at, since its line now covers them.
    pub(in crate::app) fn candidate_status(&self) -> Option<String> {
        let ((point, one), document) = (self.pointed_candidate()?, self.document());
        let player = document.position().to_play();
        Some(t!(
            "engine-candidate",
            point = notation::point_name(point, document.game().size()),
            player = player.name(),
            rate = (100.0 * one.winrate_of(player)).round() as u32,
            lead = lead_text(one.lead),
            visits = short_count(one.visits)
        ))
    }

    /// Says whether the board now shows an expected line in place of the position.
    pub(in crate::app) fn mark_analysis(&self, diagram: &mut Diagram) -> bool {
        let Some(analysis) = self.analysis() else { return false };
        let (document, size) = (self.document(), diagram.board.size());
        if let Some((_, candidate)) = self.pointed_candidate() {
            let (mut position, rules) =
                (document.position().clone(), document.game().main_info().rules());
            diagram.marks.clear();
            for (number, &point) in (1..).zip(&candidate.line) {
                position.apply(Move { color: position.to_play(), point }, &rules);
                diagram.marks.retain(|&(marked, _)| {
                    Some(marked) != point && position.board().get(marked).is_some()
                });
                diagram.marks.extend(point.map(|point| (point, Mark::Number(number))));
            }
            diagram.board = position.board().clone();
            return true;
        }
        if self.settings().ownership && !analysis.ownership.is_empty() {
            diagram.add_ownership(|point| analysis.ownership[size.index(point)]);
        }
        let to_play = document.position().to_play();
        let best = analysis.candidates.first().map_or(0.0, |best| best.lead);
        for (rank, (point, one)) in self.candidates().enumerate() {
            let lead = to_play.pick(one.lead, -one.lead);
            let figures = [
                format!("{:.0}%", 100.0 * one.winrate_of(to_play)),
                format!("{lead:+.1}"),
                short_count(one.visits),
            ];
            let is_played = |(marked, mark): &(Point, Mark)| {
                *marked == point && matches!(mark, Mark::NextMove { .. })
            };
            let is_played = diagram.marks.iter().any(is_played);
            diagram.marks.retain(|&(marked, _)| marked != point);
            let loss = (rank > 0).then(|| to_play.pick(best - one.lead, one.lead - best).max(0.0));
            diagram.marks.push((point, Mark::Candidate { loss, figures }));
            diagram.marks.extend(is_played.then_some((point, Mark::LastMoveOutline)));
        }
        false
    }

    pub(in crate::app) fn analysis_panel(&self) -> Option<Element<'_, Message>> {
        let name = &self.live.as_ref()?.seat.name;
        let (heading, figures) = match self.analysis() {
            Some(analysis) => (
                t!("engine-visits", name = name.as_str(), visits = short_count(analysis.visits)),
                t!(
                    "engine-figures",
                    lead = lead_text(analysis.lead),
                    rate = (100.0 * analysis.winrate.max(1.0 - analysis.winrate)).round() as u32
                ),
            ),
            None => (name.clone(), "…".to_owned()),
        };
        Some(column![caption(heading), text(figures)].spacing(2).into())
    }
}
