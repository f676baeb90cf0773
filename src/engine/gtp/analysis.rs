//! KataGo's analysis over GTP: asking for it, reading it, and finding whose side it speaks from.

use std::time::{Duration, Instant};

use super::connection::nonsense;
use super::{Engine, read_vertex};
use crate::engine::analyst::Analyzes;
use crate::engine::{Analysis, Candidate, EngineError, Request, Stop};
use crate::go::{Color, Size};
use crate::language::phrase;
use crate::record::{Evaluation, notation};

const MOST_CANDIDATES: usize = 12;
/// In moves. The far end of an expected line rests on a visit or two.
const LONGEST_LINE: usize = 30;
/// A log line may stray into an analysis; a stream of them is no analysis.
const MOST_UNREADABLE_LINES: usize = 100;
/// Reports that come faster than this are passed over.
const REPORT_INTERVAL: Duration = Duration::from_millis(80);

/// Reads a report as the engine gave it. Unknown fields, in any order, are passed over.
fn read_report(line: &str, size: Size) -> Option<Analysis> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_heading =
        |word: &&str| matches!(*word, "info" | "rootInfo" | "ownership" | "ownershipStdev");
    let mut ranked = Vec::new();
    let mut root = None;
    let mut ownership = Vec::new();
    for section in words.chunk_by(|_, next| !is_heading(next)) {
        let after =
            |key: &str| section.iter().position(|word| *word == key).map(|at| &section[at + 1..]);
        let number = |key: &str| {
            after(key)?.first()?.parse::<f32>().ok().filter(|number| number.is_finite())
        };
        let values = || {
            let lead = number("scoreLead").or_else(|| number("scoreMean"))?;
            Some((
                number("visits")? as u32,
                number("winrate").filter(|rate| (0.0..=1.0).contains(rate))?,
                lead,
            ))
        };
        match section[0] {
            "info" => {
                let first = read_vertex(after("move")?.first()?, size)?;
                let (visits, winrate, lead) = values()?;
                let expected = after("pv")
                    .unwrap_or_default()
                    .iter()
                    .skip(1)
                    .map_while(|vertex| read_vertex(vertex, size));
                let line = [first].into_iter().chain(expected).take(LONGEST_LINE).collect();
                ranked.push((
                    number("order").unwrap_or(0.0) as u32,
                    Candidate { line, visits, winrate, lead },
                ));
            }
            "rootInfo" => root = values(),
            "ownership" => {
                ownership =
                    section[1..].iter().map_while(|share| share.parse::<f32>().ok()).collect()
            }
            _ => {}
        }
    }
    ranked.sort_by_key(|&(order, _)| order);
    let all_visits =
        ranked.iter().fold(1, |sum: u32, (_, candidate)| sum.saturating_add(candidate.visits));
    let (visits, winrate, lead) =
        root.or(ranked.first().map(|(_, best)| (all_visits, best.winrate, best.lead)))?;
    if ownership.len() != size.area() || !ownership.iter().all(|share| share.is_finite()) {
        ownership.clear();
    }
    let candidates =
        ranked.into_iter().take(MOST_CANDIDATES).map(|(_, candidate)| candidate).collect();
    Some(Analysis { candidates, visits, winrate, lead, ownership })
}

impl Analyzes for Engine {
    fn analyze(
        &mut self,
        request: &Request,
        visits: u32,
        stop: &Stop,
        report: &mut dyn FnMut(Analysis),
    ) -> Result<(), EngineError> {
        let side = self.reporting_side(request)?;
        self.load(request)?;
        let command = format!(
            "kata-analyze {} 20 rootInfo true ownership true maxmoves {MOST_CANDIDATES}",
            notation::color_letter(request.to_play)
        );
        let mut reported: Option<Instant> = None;
        let last = self.follow(&command, request.size, Some((visits, stop)), |analysis| {
            if reported.is_none_or(|time| time.elapsed() > REPORT_INTERVAL) {
                reported = Some(Instant::now());
                report(analysis.clone().turned_from(side));
            }
        })?;
        if let Some(last) = last {
            report(last.turned_from(side));
        }
        Ok(())
    }

    fn evaluate(&mut self, request: &Request, visits: u32) -> Result<Evaluation, EngineError> {
        let side = self.reporting_side(request)?;
        let Analysis { candidates, winrate, lead, .. } =
            self.search(request, visits)?.turned_from(side);
        let best_line = candidates.into_iter().next().map(|best| best.line).unwrap_or_default();
        Ok(Evaluation { winrate, lead: Some(lead), visits, best_line })
    }
}

impl Engine {
    /// One search of so many visits, as the engine reports it.
    fn search(&mut self, request: &Request, visits: u32) -> Result<Analysis, EngineError> {
        self.load(request)?;
        // One visit looks at no move, and then the engine reports nothing.
        let visits = visits.max(2);
        let color = notation::color_letter(request.to_play);
        let is_bounded = self.knows("kata-search_analyze")
            && self.connection.try_ask(&format!("kata-set-param maxVisits {visits}"))?.is_some();
        let found = match is_bounded {
            true => self.follow(
                &format!("kata-search_analyze {color} 500 rootInfo true maxmoves 1"),
                request.size,
                None,
                |_| {},
            ),
            false => self.follow(
                &format!("kata-analyze {color} 2"),
                request.size,
                Some((visits, &Stop::default())),
                |_| {},
            ),
        };
        found?.ok_or(EngineError::Broken(phrase!("engine-no-report")))
    }

    /// Reads an analysis to its end and returns the last report. With `until`, it is ended here.
    fn follow(
        &mut self,
        command: &str,
        size: Size,
        until: Option<(u32, &Stop)>,
        mut report: impl FnMut(&Analysis),
    ) -> Result<Option<Analysis>, EngineError> {
        let mut line = Some(self.connection.begin(command)?).filter(|text| !text.is_empty());
        let mut last: Option<Analysis> = None;
        let mut is_ending = false;
        let mut deadline = self.connection.thinking_deadline();
        let mut unreadable = 0;
        while line.as_ref().is_none_or(|line| !line.trim().is_empty()) {
            match line.as_deref().map(|line| (line, read_report(line, size))) {
                Some((_, Some(analysis))) => {
                    // Only progress counts as life, or an engine could repeat itself for ever.
                    if !is_ending && last.as_ref().is_none_or(|last| analysis.visits > last.visits)
                    {
                        deadline = self.connection.thinking_deadline();
                    }
                    report(last.insert(analysis));
                }
                Some((line, None)) if unreadable == MOST_UNREADABLE_LINES => {
                    return Err(nonsense(line));
                }
                Some(_) => unreadable += 1,
                None => {}
            }
            let is_enough = |(visits, stop): (u32, &Stop)| {
                stop.is_requested() || last.as_ref().is_some_and(|last| last.visits >= visits)
            };
            if !is_ending && until.is_some_and(is_enough) {
                // Any command ends an analysis.
                self.connection.send("protocol_version");
                is_ending = true;
                deadline = Instant::now() + self.connection.patience;
            }
            line = self.connection.line(deadline)?;
        }
        if is_ending {
            drop(self.connection.receive()?);
        }
        Ok(last)
    }

    /// Whose side the engine reports from. Its configuration decides and GTP has no way to ask,
    /// so this sees whether the win rate on an empty board falls or rises with the komi.
    fn reporting_side(&mut self, request: &Request) -> Result<Color, EngineError> {
        if !self.knows("kata-analyze") {
            return Err(EngineError::Refused(phrase!(
                "engine-cannot-analyze",
                name = self.name.as_str()
            )));
        }
        let to_play = request.to_play;
        if let Some(side) = self.reports_from[to_play as usize] {
            return Ok(side);
        }
        let mut winrate = |komi: f64| {
            let mut probe = Request::empty(request.size);
            probe.komi = komi;
            probe.to_play = to_play;
            self.search(&probe, 2).map(|analysis| analysis.winrate)
        };
        let side = match winrate(-15.0)? - winrate(15.0)? {
            0.1.. => Color::Black,
            ..-0.1 => Color::White,
            _ => to_play,
        };
        Ok(*self.reports_from[to_play as usize].insert(side))
    }
}
