//! What the live analysis shows: beside the board, on it, and in the status line.

use iced::widget::{column, text};

use crate::app::renderer::Element;
use crate::app::widget::caption;
use crate::app::words;
use crate::diagram::{Diagram, Mark};
use crate::document::Document;
use crate::engine::{Analysis, Candidate};
use crate::go::{Move, Point};
use crate::language::t;
use crate::record::notation;

fn short_count(count: u32) -> String {
    match count {
        ..1000 => count.to_string(),
        1000..10_000 => format!("{:.1}k", count as f32 / 1000.0),
        _ => format!("{}k", count / 1000),
    }
}

fn percent(rate: f32) -> u32 {
    (100.0 * rate).round() as u32
}

pub fn view<'a, Message: 'a>(engine: &str, analysis: Option<&Analysis>) -> Element<'a, Message> {
    let Some(analysis) = analysis else {
        return column![caption(engine.to_owned()), text("…")].spacing(2).into();
    };
    let heading = t!("engine-visits", name = engine, visits = short_count(analysis.visits));
    let rate = percent(analysis.winrate.max(1.0 - analysis.winrate));
    let figures = t!("engine-figures", lead = words::lead(analysis.lead), rate = rate);
    column![caption(heading), text(figures)].spacing(2).into()
}

/// The figures of the move that is pointed at, since its line now covers them.
pub fn candidate_status(point: Point, candidate: &Candidate, document: &Document) -> String {
    let player = document.position().to_play();
    t!(
        "engine-candidate",
        point = notation::point_name(point, document.game().size()),
        player = player.name(),
        rate = percent(candidate.winrate_of(player)),
        lead = words::lead(candidate.lead),
        visits = short_count(candidate.visits)
    )
}

/// Shows the expected line in place of the position.
pub fn mark_line(diagram: &mut Diagram, candidate: &Candidate, document: &Document) {
    let mut position = document.position().clone();
    let rules = document.game().main_info().rules();
    diagram.marks.clear();
    for (number, &point) in (1..).zip(&candidate.line) {
        position.apply(Move { color: position.to_play(), point }, &rules);
        diagram
            .marks
            .retain(|&(marked, _)| Some(marked) != point && position.board().get(marked).is_some());
        diagram.marks.extend(point.map(|point| (point, Mark::Number(number))));
    }
    diagram.board = position.board().clone();
}

pub fn mark_candidates(
    diagram: &mut Diagram,
    analysis: &Analysis,
    document: &Document,
    shows_ownership: bool,
) {
    let size = diagram.board.size();
    if shows_ownership && !analysis.ownership.is_empty() {
        diagram.add_ownership(|point| analysis.ownership[size.index(point)]);
    }
    let to_play = document.position().to_play();
    let own_lead = |candidate: &Candidate| to_play.pick(candidate.lead, -candidate.lead);
    let best = analysis.candidates.first().map_or(0.0, own_lead);
    for (rank, (point, candidate)) in analysis.serious_candidates().enumerate() {
        let figures = [
            format!("{:.0}%", 100.0 * candidate.winrate_of(to_play)),
            format!("{:+.1}", own_lead(candidate)),
            short_count(candidate.visits),
        ];
        let is_played = diagram
            .marks
            .iter()
            .any(|(marked, mark)| *marked == point && matches!(mark, Mark::NextMove { .. }));
        diagram.marks.retain(|&(marked, _)| marked != point);
        let loss = (rank > 0).then(|| (best - own_lead(candidate)).max(0.0));
        diagram.marks.push((point, Mark::Candidate { loss, figures }));
        if is_played {
            diagram.marks.push((point, Mark::LastMoveOutline));
        }
    }
}
