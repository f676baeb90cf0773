//! An engine's opinion of a position, as a node stores it.
//!
//! `KEVAL[1][winrate][lead][visits][pd][dp]…` holds the format's version, Black's chance from 0
//! to 1, Black's lead in points, the visits asked for, and the line that the engine expects.

use super::{Node, Properties, notation};
use crate::go::Point;

const VERSION: &str = "1";

#[derive(Debug, Clone, PartialEq)]
pub struct Evaluation {
    pub winrate: f32,
    /// Older files of Sabaki's have none.
    pub lead: Option<f32>,
    pub visits: u32,
    /// `None` is a pass.
    pub best_line: Vec<Option<Point>>,
}

impl Evaluation {
    pub const PROPERTY: &str = "KEVAL";
    /// Ours, and Sabaki's win rate and lead.
    pub const PROPERTIES: [&str; 3] = [Self::PROPERTY, "SBKV", "SBKS"];
    /// A move that gives up this many points is a mistake, or a blunder.
    pub const MISTAKE: f32 = 2.0;
    pub const BLUNDER: f32 = 5.0;
    /// Leads that differ by fewer points than this are not told apart.
    pub const NOISE: f32 = 0.5;

    pub fn store(&self, properties: &mut Properties) {
        let figures = [
            VERSION.to_owned(),
            format!("{:.4}", self.winrate),
            format!("{:.2}", self.lead.unwrap_or(0.0)),
            self.visits.to_string(),
        ];
        let line = self
            .best_line
            .iter()
            .take(10)
            .map(|point| point.map_or(String::new(), notation::point_value));
        properties.set_raw(Self::PROPERTY, figures.into_iter().chain(line));
    }
}

impl Node<'_> {
    pub(crate) fn evaluation(self) -> Option<Evaluation> {
        let number =
            |text: &str| text.trim().parse::<f32>().ok().filter(|number| number.is_finite());
        let properties = Some(self.properties()).filter(|_| self.plain_move().is_none())?;
        let ours = || {
            let mut values = properties.raw_values(Evaluation::PROPERTY);
            values.next().filter(|&version| version == VERSION)?;
            let winrate = number(values.next()?)?;
            let lead = number(values.next()?);
            let visits = values.next()?.parse().ok()?;
            let best_line =
                values.take(30).map(|raw| notation::point(raw, self.game().size())).collect();
            Some(Evaluation { winrate: winrate.clamp(0.0, 1.0), lead, visits, best_line })
        };
        ours().or_else(|| {
            let winrate = (number(&properties.text("SBKV")?)? / 100.0).clamp(0.0, 1.0);
            let lead = properties.text("SBKS").and_then(|lead| number(&lead));
            Some(Evaluation { winrate, lead, visits: 0, best_line: Vec::new() })
        })
    }

    pub(crate) fn is_mistake(self) -> bool {
        self.loss().is_some_and(|loss| loss >= Evaluation::MISTAKE)
    }

    /// The points that this node's move gave up.
    pub(crate) fn loss(self) -> Option<f32> {
        let gain = self.evaluation()?.lead? - self.parent()?.evaluation()?.lead?;
        Some(self.play()?.color.pick(-gain, gain).max(0.0))
    }
}
