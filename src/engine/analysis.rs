//! KataGo's analysis: asking for it, reading it, and turning it to Black's side.

use std::time::{Duration, Instant};

use super::{Engine, EngineError, Request, Stop, gtp, read_vertex};
use crate::go::{Color, Point, Size};
use crate::language::phrase;
use crate::record::{Evaluation, notation};

const MOST_CANDIDATES: usize = 12;
/// Reports that come faster than this are passed over.
const REPORT_INTERVAL: Duration = Duration::from_millis(80);

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Candidate {
    /// The move and what the engine expects after it. `None` is a pass.
    pub line: Vec<Option<Point>>,
    pub visits: u32,
    pub winrate: f32,
    pub lead: f32,
}

impl Candidate {
    pub fn winrate_of(&self, player: Color) -> f32 {
        player.pick(self.winrate, 1.0 - self.winrate)
    }
}

/// Win rates are from 0 to 1, and like leads and ownership are Black's.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Analysis {
    /// Best first.
    pub candidates: Vec<Candidate>,
    pub visits: u32,
    pub winrate: f32,
    pub lead: f32,
    /// Row by row, or empty.
    pub ownership: Vec<f32>,
}

impl Analysis {
    /// Reads a report as the engine gave it. Unknown fields, in any order, are passed over.
    fn read(line: &str, size: Size) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let is_heading =
            |word: &&str| matches!(*word, "info" | "rootInfo" | "ownership" | "ownershipStdev");
        let (mut ranked, mut root, mut ownership) = (Vec::new(), None, Vec::new());
        for section in words.chunk_by(|_, next| !is_heading(next)) {
            let after = |key: &str| {
                section.iter().position(|word| *word == key).map(|at| &section[at + 1..])
            };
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
                    let (first, (visits, winrate, lead)) =
                        (read_vertex(after("move")?.first()?, size)?, values()?);
                    let expected = after("pv")
                        .unwrap_or_default()
                        .iter()
                        .skip(1)
                        .map_while(|vertex| read_vertex(vertex, size));
                    let line = [first].into_iter().chain(expected).take(30).collect();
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
        Some(Self { candidates, visits, winrate, lead, ownership })
    }

    fn turned_from(mut self, side: Color) -> Self {
        if side == Color::White {
            (self.winrate, self.lead) = (1.0 - self.winrate, -self.lead);
            self.candidates
                .iter_mut()
                .for_each(|one| (one.winrate, one.lead) = (1.0 - one.winrate, -one.lead));
            self.ownership.iter_mut().for_each(|share| *share = -*share);
        }
        self
    }
}

impl Engine {
    /// Reports on a position until it has so many visits or `stop` is requested.
    pub fn analyze(
        &mut self,
        request: &Request,
        visits: u32,
        stop: &Stop,
        mut report: impl FnMut(Analysis),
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
        last.into_iter().for_each(|last| report(last.turned_from(side)));
        Ok(())
    }

    pub fn evaluate(&mut self, request: &Request, visits: u32) -> Result<Evaluation, EngineError> {
        let side = self.reporting_side(request)?;
        let Analysis { candidates, winrate, lead, .. } =
            self.search(request, visits)?.turned_from(side);
        let best_line = candidates.into_iter().next().map(|best| best.line).unwrap_or_default();
        Ok(Evaluation { winrate, lead: Some(lead), visits, best_line })
    }

    /// One search of so many visits, as the engine reports it.
    fn search(&mut self, request: &Request, visits: u32) -> Result<Analysis, EngineError> {
        self.load(request)?;
        // One visit looks at no move, and then the engine reports nothing.
        let (visits, color) = (visits.max(2), notation::color_letter(request.to_play));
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
        let (mut last, mut is_ending, mut deadline) =
            (None::<Analysis>, false, self.connection.thinking_deadline());
        let mut unreadable = 0;
        while line.as_ref().is_none_or(|line| !line.trim().is_empty()) {
            match line.as_deref().map(|line| (line, Analysis::read(line, size))) {
                Some((_, Some(analysis))) => {
                    // Only progress counts as life, or an engine could repeat itself for ever.
                    if !is_ending && last.as_ref().is_none_or(|last| analysis.visits > last.visits)
                    {
                        deadline = self.connection.thinking_deadline();
                    }
                    report(last.insert(analysis));
                }
                Some((line, None)) if unreadable == 100 => return Err(gtp::nonsense(line)),
                Some(_) => unreadable += 1,
                None => {}
            }
            let is_enough = |(visits, stop): (u32, &Stop)| {
                stop.is_requested() || last.as_ref().is_some_and(|last| last.visits >= visits)
            };
            if !is_ending && until.is_some_and(is_enough) {
                // Any command ends an analysis.
                self.connection.send("protocol_version");
                (is_ending, deadline) = (true, Instant::now() + self.connection.patience);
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
            (probe.komi, probe.to_play) = (komi, to_play);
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
