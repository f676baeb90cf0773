//! The terms of a new game, as the root of a record.

use crate::go::{Color, RuleSet, Size};
use crate::record::{Game, Node, NodeId, Properties, kind, notation};

/// What two players agree on before the first move.
#[derive(Debug, Clone)]
pub struct NewGame {
    pub size: Size,
    pub handicap: u8,
    pub komi: f64,
    pub rules: RuleSet,
    pub players: [String; 2],
    pub ranks: [String; 2],
    pub time: Option<super::TimeControl>,
    /// The stones and moves of each node up to the position that the game goes on from, if any.
    pub opening: Vec<Properties>,
}

impl NewGame {
    pub fn even(size: Size, rules: RuleSet) -> Self {
        Self {
            size,
            handicap: 0,
            komi: rules.rules().komi,
            rules,
            players: Default::default(),
            ranks: Default::default(),
            time: None,
            opening: Vec::new(),
        }
    }

    /// The same players on the same terms.
    pub fn like(game: &Game) -> Self {
        let even = Self::even(game.size(), game.rule_set());
        Self {
            handicap: game.handicap().try_into().unwrap_or(0),
            komi: game.komi().unwrap_or(even.komi),
            players: Color::BOTH.map(|color| game.player(color).unwrap_or_default().into_owned()),
            time: super::TimeControl::stated(game),
            ..even
        }
    }

    /// A game that goes on from a node, on the terms of that node's.
    pub fn from_position(node: Node<'_>) -> Self {
        let is_kept = |name: &str| notation::color(name).is_some() || kind::is_setup(name);
        let mut opening: Vec<_> =
            node.ancestors().map(|node| node.properties().filtered(is_kept)).collect();
        opening.reverse();
        let implied = node.game().implied_handicap().unwrap_or_default();
        opening[0].push_raw("AB", implied.into_iter().map(notation::point_value));
        let info = node.info();
        Self {
            handicap: info.handicap().try_into().unwrap_or(0),
            komi: info.komi().unwrap_or(0.0),
            opening,
            ..Self::even(node.game().size(), info.rule_set())
        }
    }

    pub fn start(&self) -> Game {
        let mut root = Game::new(self.size).root().properties().clone();
        root.set_text("RU", self.rules.value());
        root.set_text("KM", &self.komi.to_string());
        root.set_text("DT", &jiff::ZonedDateTime::now().date().to_string());
        root.set_text("PB", &self.players[0]);
        root.set_text("PW", &self.players[1]);
        root.set_text("BR", &self.ranks[0]);
        root.set_text("WR", &self.ranks[1]);
        if let Some(first) = self.opening.first() {
            root.set_raw("HA", (self.handicap > 1).then(|| self.handicap.to_string()));
            root.push_all(first);
        } else if let Some(stones) = self.size.handicap_points(self.handicap) {
            root.set_text("HA", &self.handicap.to_string());
            root.set_raw("AB", stones.into_iter().map(notation::point_value));
        }
        if let Some(time) = self.time {
            time.describe(&mut root);
        }
        let mut game = Game::with_root(root);
        let nodes = self.opening.iter().skip(1).filter(|node| !node.is_empty());
        nodes.fold(NodeId::ROOT, |parent, node| game.append(parent, node.clone()));
        game
    }
}
