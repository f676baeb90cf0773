//! Problems, several to a page, with the solutions at the end.

use std::path::PathBuf;

use super::pages::{BODY, Column, Face, Pages, fitting, height_of};
use super::{ExportError, Exported, Figure, Fonts, Kind, Options, plan};
use crate::folder;
use crate::format::{self, ReadError};
use crate::go::Color;
use crate::language::{phrase, t};
use crate::record::Game;
use crate::replay::{self, Problem};

const COLUMNS: usize = 2;
const GAP: f32 = 24.0;
const LONGEST_TASK: usize = 100;
/// Of problems, and of solutions. Together they fill about the pages that a PDF may have.
const MOST_DIAGRAMS: usize = 6000;

/// The games of the files, in the natural order of their names, and the files that cannot be read.
pub fn problems_in(mut paths: Vec<PathBuf>) -> (Vec<Game>, Vec<(PathBuf, ReadError)>) {
    folder::sort_naturally(&mut paths);
    let mut games = Vec::new();
    let mut failures = Vec::new();
    let mut nodes = 0;
    let mut bytes = 0;
    for path in paths {
        let read = format::file_bytes(&path).and_then(|file| {
            let more_bytes = file.len();
            let read = format::read_owned(file, None)?.games;
            let more_nodes: usize = read.iter().map(Game::id_count).sum();
            // All problems are in memory at once.
            if nodes + more_nodes > Game::MAX_NODES
                || bytes + more_bytes > format::MAX_FILE_BYTES / 4
            {
                return Err(ReadError::too_large(phrase!("worksheet-full")));
            }
            nodes += more_nodes;
            bytes += more_bytes;
            Ok(read)
        });
        match read {
            Ok(read) => games.extend(read),
            Err(error) => failures.push((path, error)),
        }
    }
    (games, failures)
}

/// A figure with the lines under it: a bold one, then a plain one.
type Cell = (Figure, String, String);

/// Whose turn it is, and the comment's first line if that is short enough for a task.
fn task_words(comment: &str, player: Color) -> String {
    let to_play = t!("worksheet-to-play", player = player.name());
    match comment.trim().lines().next().filter(|line| line.chars().count() <= LONGEST_TASK) {
        Some(task) if task.starts_with(&to_play) => task.to_owned(),
        Some(task) => format!("{to_play}. {task}"),
        None => to_play,
    }
}

fn cells(number: usize, game: &Game, options: &Options) -> (Cell, Vec<Cell>) {
    let problem = Problem::new(game);
    let start = game.node(problem.start);
    let solution = problem.solution(game);
    let position = replay::position_at(start);
    let mut task = Figure::position(position.board().clone(), start, options);
    if start.view().is_none() && options.region.is_none() {
        task.diagram.zoom_to(Problem::points(game));
    }
    let options = Options {
        kind: Kind::Png,
        per_figure: None,
        region: Some(task.diagram.view),
        ..options.clone()
    };
    let moves: Vec<_> =
        solution.into_iter().skip_while(|node| node.id() != start.id()).skip(1).collect();
    let words = task_words(&problem.task(game).unwrap_or_default(), problem.solver);
    let answers = plan::cut(position, &moves, 0, &options).into_iter().map(|figure| {
        let notes = figure.notes_text();
        (figure, t!("worksheet-solution", number = number), notes)
    });
    ((task, t!("worksheet-problem", number = number), words), answers.collect())
}

fn lay_out(pages: &mut Pages<'_>, cells: &[Cell]) {
    let full = pages.full();
    let width = (full.width - GAP * (COLUMNS - 1) as f32) / COLUMNS as f32;
    let size = |figure: &Figure| fitting(&figure.diagram, 17.0, width, 190.0);
    for row in cells.chunks(COLUMNS) {
        let tallest = row
            .iter()
            .map(|(figure, ..)| height_of(&figure.diagram, size(figure)))
            .fold(0.0, f32::max);
        let words = row
            .iter()
            .map(|(_, _, line)| pages.text_height(line, BODY, width))
            .fold(0.0, f32::max)
            .min(200.0);
        pages.need(tallest + words + 18.0);
        let top = pages.y;
        for (place, (figure, title, line)) in row.iter().enumerate() {
            let column =
                Column { left: full.left + place as f32 * (width + GAP), width, is_centered: true };
            pages.y = top + tallest - height_of(&figure.diagram, size(figure));
            pages.diagram(&figure.diagram, size(figure), column);
            pages.text(title, 10.0, Face::Bold, column);
            pages.text(line, BODY, Face::Faint, column);
        }
        pages.y = top + tallest + words + 24.0;
    }
}

pub fn worksheet(title: &str, games: &[Game], options: &Options) -> Result<Exported, ExportError> {
    let fonts = Fonts::load();
    let options = Options { coordinates: false, ..options.clone() };
    let mut problems = Vec::new();
    let mut solutions = Vec::new();
    for (game, number) in games.iter().zip(1..) {
        let (problem, solution) = cells(number, game, &options);
        problems.push(problem);
        solutions.extend(solution);
        if games.len().max(solutions.len()) > MOST_DIAGRAMS {
            return Err(ExportError(phrase!("worksheet-too-many", most = MOST_DIAGRAMS)));
        }
    }
    let mut pages = Pages::new(options.paper, &fonts);
    for (heading, cells) in [(title.to_owned(), problems), (t!("worksheet-solutions"), solutions)] {
        if !cells.is_empty() {
            pages.need(f32::INFINITY);
            pages.text(&heading, 15.0, Face::Bold, pages.centered());
            pages.rule();
            lay_out(&mut pages, &cells);
        }
    }
    Ok(Exported {
        files: vec![pages.finish(title)?],
        warnings: fonts.missing().into_iter().collect(),
    })
}
