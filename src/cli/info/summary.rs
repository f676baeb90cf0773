//! What `info` says of one game.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use crate::cli::json::Number;
use crate::cli::output::printable;
use crate::format::Warning;
use crate::go::{Board, Color};
use crate::record::{Game, Outcome, notation};
use crate::replay::{self, Problem};

#[derive(Serialize)]
pub struct Summary<'a> {
    file: &'a str,
    game: usize,
    size: [u8; 2],
    komi: Option<Number>,
    handicap: u32,
    rules: Option<Cow<'a, str>>,
    black: Option<Cow<'a, str>>,
    white: Option<Cow<'a, str>>,
    date: Option<Cow<'a, str>>,
    result: Option<Cow<'a, str>>,
    winner: Option<&'static str>,
    comment: Option<Cow<'a, str>>,
    nodes: usize,
    moves: u32,
    captures: Captures,
    to_play: &'static str,
    #[serde(serialize_with = "rows")]
    board: Board,
    pub warnings: Vec<Remark>,
    #[serde(flatten)]
    solution: Option<Solution>,
}

#[derive(Serialize)]
struct Solution {
    solver: &'static str,
    right: Vec<String>,
}

#[derive(Serialize)]
struct Captures {
    black: u32,
    white: u32,
}

#[derive(Serialize)]
pub struct Remark {
    pub message: String,
    pub line: Option<usize>,
    r#move: Option<u32>,
}

impl<'a> Summary<'a> {
    pub fn new(file: &'a str, number: usize, game: &'a Game, repairs: &[Warning]) -> Self {
        let (end, illegal) = replay::main_line_end(game);
        let repairs = repairs.iter().map(|repair| Remark {
            message: repair.to_string(),
            line: Some(repair.line),
            r#move: move_number(game, repair),
        });
        let illegal = illegal.iter().map(|illegal| Remark {
            message: illegal.words(game).to_string(),
            line: None,
            r#move: Some(illegal.number),
        });
        let result = game.result();
        let winner = result.as_deref().and_then(Outcome::read).and_then(Outcome::winner);
        Self {
            file,
            game: number,
            size: [game.size().width(), game.size().height()],
            komi: game.komi().map(Number),
            handicap: game.handicap(),
            rules: game.info("RU"),
            black: game.player(Color::Black),
            white: game.player(Color::White),
            date: game.date(),
            result,
            winner: winner.map(notation::color_letter),
            comment: game.root().comment(),
            nodes: game.id_count(),
            moves: end.moves(),
            captures: Captures {
                black: end.captures(Color::Black),
                white: end.captures(Color::White),
            },
            to_play: notation::color_letter(end.to_play()),
            board: end.board().clone(),
            warnings: repairs.chain(illegal).collect(),
            solution: None,
        }
    }

    /// Reads the game as a problem too.
    pub fn add_solution(&mut self, game: &Game) {
        let problem = Problem::new(game);
        let mut right: Vec<String> = problem.right_moves(game).map(notation::point_value).collect();
        right.sort_unstable();
        right.dedup();
        self.solution = Some(Solution { solver: notation::color_letter(problem.solver), right });
    }

    pub fn sentence(&self) -> String {
        let name = |name: &Option<Cow<'_, str>>, color: Color| match name.as_deref() {
            None | Some("") => color.name().to_string(),
            Some(name) => format!("{name} ({})", notation::color_letter(color)),
        };
        let black = name(&self.black, Color::Black);
        let white = name(&self.white, Color::White);
        let Self { file, game, size: [width, height], moves, .. } = self;
        let mut line = format!("{file} #{game}: {black} vs {white}, {width}×{height}");
        let parts = [
            self.komi.as_ref().map(|komi| format!("komi {}", komi.0)),
            (self.handicap > 0).then(|| format!("handicap {}", self.handicap)),
            self.date.as_deref().map(str::to_owned),
            Some(format!("{moves} {}", if *moves == 1 { "move" } else { "moves" })),
            self.result.as_deref().map(str::to_owned),
            self.solution.as_ref().map(|Solution { solver, right }| match right.is_empty() {
                true => format!("{solver} to play, no right move"),
                false => format!("{solver} to play, right: {}", right.join(" ")),
            }),
        ];
        for part in parts.iter().flatten().filter(|part| !part.is_empty()) {
            line.extend([", ", part]);
        }
        printable(&line)
    }
}

fn rows<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    let signs = notation::signs(board.size(), |point| board.get(point));
    let width = usize::from(board.size().width());
    serializer
        .collect_seq((0..signs.len()).step_by(width).map(|start| &signs[start..start + width]))
}

fn move_number(game: &Game, repair: &Warning) -> Option<u32> {
    let node =
        game.get(repair.node).filter(|node| node.play().is_some() && !repair.is_about_the_end())?;
    Some(node.ancestors().filter(|node| node.play().is_some()).count() as u32)
}
