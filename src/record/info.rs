//! The game information in the root, with the spellings of servers understood.

use std::borrow::Cow;

use super::Game;
use super::spelling::{is_from_fox, read_komi, rule_set_named};
use crate::go::{Color, Point, RuleSet};
use crate::language::{Phrase, phrase};

impl Game {
    /// A one-line text of the root, such as `EV`, as written.
    pub fn info(&self, name: &str) -> Option<Cow<'_, str>> {
        self.root().simple_text(name)
    }

    /// A player's name.
    pub fn player(&self, color: Color) -> Option<Cow<'_, str>> {
        self.info(color.pick("PB", "PW"))
    }

    /// The date, from `DT` or from Cyberoro's and Sina's `RD`.
    pub fn date(&self) -> Option<Cow<'_, str>> {
        self.info("DT").or_else(|| self.info("RD"))
    }

    /// The event, from `EV` or from Cyberoro's and Sina's `TE`.
    pub fn event(&self) -> Option<Cow<'_, str>> {
        // In standard SGF, TE[1] and TE[2] mark a good move.
        self.info("EV").or_else(|| self.info("TE").filter(|text| !matches!(&**text, "1" | "2")))
    }

    /// The result as written, such as `B+R`.
    pub fn result(&self) -> Option<Cow<'_, str>> {
        self.info("RE")
    }

    /// The komi in points, if the record states one.
    ///
    /// ```
    /// let fox = kosumi::format::read(b"(;KM[375]AP[foxwq])", None).unwrap();
    /// assert_eq!(fox.games[0].komi(), Some(7.5));
    /// ```
    pub fn komi(&self) -> Option<f64> {
        let root = self.root().properties();
        let komi = ["KM", "KO"].into_iter().find_map(|name| read_komi(&root.text(name)?, root));
        komi.map(|komi| komi.points)
    }

    /// The number of handicap stones that the record states, in `HA` or in Cyberoro's `HD`.
    pub fn handicap(&self) -> u32 {
        let stones = |name| self.info(name)?.trim().parse::<u16>().ok();
        stones("HA").or_else(|| stones("HD")).map_or(0, u32::from)
    }

    /// The stones that replaying adds by itself. Fox's exports are replayed as written, and the
    /// user is offered the stones: that server does not always use the customary points.
    pub(crate) fn implied_handicap(&self) -> Option<Vec<Point>> {
        let root = self.root().properties();
        self.missing_handicap().filter(|_| !is_from_fox(root))
    }

    /// The customary stones of a record that states a handicap, places none, and lets White begin.
    pub(crate) fn missing_handicap(&self) -> Option<Vec<Point>> {
        let stones = self.size().handicap_points(self.handicap().try_into().ok()?)?;
        for node in self.main_line() {
            if node.setup().any(|(_, stone)| stone == Some(Color::Black)) {
                return None;
            }
            if let Some(play) = node.play() {
                return (play.color == Color::White).then_some(stones);
            }
        }
        None
    }

    /// The rules that `RU` names, or Japanese rules if it names none that Kosumi knows.
    pub fn rule_set(&self) -> RuleSet {
        self.info("RU").and_then(|name| rule_set_named(&name)).unwrap_or_default()
    }

    /// The value of `RU`, if it names rules that Kosumi does not know.
    pub(crate) fn unknown_rules(&self) -> Option<Cow<'_, str>> {
        self.info("RU").filter(|name| !name.trim().is_empty() && rule_set_named(name).is_none())
    }

    /// A player's name, or failing that the colour's.
    pub(crate) fn player_or_color(&self, color: Color) -> Phrase {
        match self.player(color).filter(|name| !name.trim().is_empty()) {
            Some(name) => phrase!("verbatim", text = &*name),
            None => color.name(),
        }
    }
}

impl Color {
    pub(crate) fn name(self) -> Phrase {
        self.pick(phrase!("black"), phrase!("white"))
    }
}

impl RuleSet {
    pub(crate) fn name(self) -> Phrase {
        match self {
            Self::Japanese => phrase!("rules-japanese"),
            Self::Korean => phrase!("rules-korean"),
            Self::Chinese => phrase!("rules-chinese"),
            Self::Aga => phrase!("rules-aga"),
            Self::NewZealand => phrase!("rules-new-zealand"),
            Self::TrompTaylor => phrase!("rules-tromp-taylor"),
        }
    }
}
