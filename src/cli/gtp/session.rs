//! The board of a GTP session, and the answer to each command.

use crate::document::{Document, NewGame};
use crate::engine::{Player, Rank, Reply, Request, Strength};
use crate::go::{Color, Move, Point, RuleSet, Size};
use crate::record::{Properties, notation};
use crate::{replay, score};

const COMMANDS: [&str; 20] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "fixed_handicap",
    "place_free_handicap",
    "set_free_handicap",
    "play",
    "genmove",
    "undo",
    "time_settings",
    "time_left",
    "final_score",
    "final_status_list",
    "showboard",
];
const SYNTAX_ERROR: &str = "syntax error";
/// The largest that GTP has names for.
const LARGEST_SIDE: u8 = 25;

/// The text of a success, or of a failure.
type Answer = Result<String, String>;

pub struct Session {
    player: Player,
    rank: Rank,
    dice: fastrand::Rng,
    terms: NewGame,
    document: Document,
}

fn color(word: &str) -> Result<Color, &'static str> {
    match word.to_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(SYNTAX_ERROR),
    }
}

impl Session {
    pub fn new(player: Player, rank: Rank, rules: RuleSet, dice: fastrand::Rng) -> Self {
        let terms = NewGame::even(Size::STANDARD, rules);
        Self { player, rank, dice, document: Document::new(vec![terms.start()]), terms }
    }

    pub fn answer(&mut self, name: &str, arguments: &[&str]) -> Answer {
        match (name, arguments) {
            ("protocol_version", _) => return Ok("2".to_owned()),
            ("name", _) => return Ok(format!("Kosumi {}", self.rank)),
            ("version", _) => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ("known_command", [name]) => return Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", _) => return Ok(COMMANDS.join("\n")),
            ("genmove", [side]) => return self.generate_move(color(side)?),
            ("fixed_handicap" | "place_free_handicap", [count]) => {
                return self.place_handicap(count);
            }
            ("final_score", _) => return self.final_score(),
            ("final_status_list", [status]) => return self.stones_with(status),
            ("showboard", _) => {
                let board = self.document.position().board();
                return Ok(format!(
                    "\n{}",
                    notation::rows(board.size(), |at| board.get(at)).join("\n")
                ));
            }
            // A move takes one glance, so the clocks make no difference.
            ("quit" | "time_settings" | "time_left", _) => {}
            ("boardsize", [side]) => {
                let side = side.parse::<u32>().map_err(|_| SYNTAX_ERROR)?;
                let side = u8::try_from(side).ok().filter(|side| (2..=LARGEST_SIDE).contains(side));
                self.terms.size =
                    side.and_then(|side| Size::new(side, side)).ok_or("unacceptable size")?;
                self.clear();
            }
            ("clear_board", _) => self.clear(),
            ("komi", [komi]) => {
                self.terms.komi = crate::cli::values::komi(komi).map_err(|_| SYNTAX_ERROR)?;
            }
            ("set_free_handicap", names) => {
                let points = names.iter().map(|name| notation::named_point(name, self.terms.size));
                self.set_handicap(&points.collect::<Option<Vec<_>>>().ok_or("bad vertex list")?)?;
            }
            ("play", [side, vertex]) => {
                let color = color(side)?;
                let point = notation::named_move(vertex, self.terms.size).ok_or("illegal move")?;
                self.play(Move { color, point })?;
            }
            ("undo", _) => {
                if self.document.position().moves() == 0 {
                    return Err("cannot undo".to_owned());
                }
                let moves = self.document.position().moves();
                while self.document.position().moves() == moves && self.document.undo() {}
            }
            _ if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR.to_owned()),
            _ => return Err("unknown command".to_owned()),
        }
        Ok(String::new())
    }

    fn clear(&mut self) {
        self.document = Document::new(vec![self.terms.start()]);
    }

    fn play(&mut self, play: Move) -> Result<(), &'static str> {
        self.document.make_move(play, &Properties::default()).map_err(|_| "illegal move")
    }

    fn names(&self, points: impl IntoIterator<Item = Point>) -> String {
        let name = |point| notation::point_name(point, self.terms.size);
        points.into_iter().map(name).collect::<Vec<_>>().join(" ")
    }

    fn place_handicap(&mut self, count: &str) -> Answer {
        let count = count.parse::<u8>().map_err(|_| SYNTAX_ERROR)?;
        let points = self.terms.size.handicap_points(count).ok_or("invalid number of stones")?;
        self.set_handicap(&points)?;
        Ok(self.names(points))
    }

    fn set_handicap(&mut self, points: &[Point]) -> Result<(), &'static str> {
        if self.document.position().board().stones().next().is_some() {
            return Err("board not empty");
        }
        let is_repeated = (1..points.len()).any(|place| points[..place].contains(&points[place]));
        if is_repeated || !(2..self.terms.size.area()).contains(&points.len()) {
            return Err("bad vertex list");
        }
        let mut game = self.terms.start();
        game.change_properties(game.root().id(), |root| {
            root.set_text("HA", &points.len().to_string());
            root.set_raw("AB", points.iter().copied().map(notation::point_value));
        });
        self.document = Document::new(vec![game]);
        Ok(())
    }

    /// The komi is not in the record, since `undo` must not take it back.
    fn request(&self) -> Request {
        Request::at(self.document.node()).under(self.terms.rules.rules(), self.terms.komi)
    }

    fn generate_move(&mut self, color: Color) -> Answer {
        if self.document.position().to_play() != color {
            self.document.set_to_play(color).map_err(|error| error.to_string())?;
        }
        let request = self.request();
        let reply = self.player.reply(&request, Strength::Rank(self.rank), &mut self.dice);
        match reply.map_err(|error| error.to_string())? {
            Reply::Resign => Ok("resign".to_owned()),
            Reply::Move(point) => {
                // The engine knows no position from before a setup, and may want to repeat one.
                let point = point.filter(|&at| self.document.check(Move::stone(color, at)).is_ok());
                self.play(Move { color, point })?;
                Ok(notation::move_name(point, self.terms.size))
            }
        }
    }

    fn dead_stones(&self) -> Result<Vec<Point>, String> {
        self.player.dead_stones(&self.request()).map_err(|error| error.to_string())
    }

    fn final_score(&self) -> Answer {
        let mut terms = replay::terms(self.document.node());
        terms.komi = self.terms.komi;
        Ok(score::count(self.document.position(), &self.dead_stones()?, &terms).result())
    }

    fn stones_with(&self, status: &str) -> Answer {
        let stones = self.document.position().board().stones().map(|(point, _)| point);
        match status {
            "dead" => Ok(self.names(self.dead_stones()?)),
            "alive" => {
                let dead = self.dead_stones()?;
                Ok(self.names(stones.filter(|point| !dead.contains(point))))
            }
            // Stones in a seki count as alive.
            "seki" => Ok(String::new()),
            _ => Err(SYNTAX_ERROR.to_owned()),
        }
    }
}
