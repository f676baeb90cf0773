//! Problems with their tasks, and the diagrams that solve them.

use super::heading::stated;
use super::{Heading, MOST_SECTIONS, MOST_TEXT_BYTES, Section, commentary, too_long};
use crate::diagram::Diagram;
use crate::export::figure::{Role, Stand, plan};
use crate::export::text::{Paragraph, Type};
use crate::export::{ExportError, Figure, Options, Sheet};
use crate::go::Color;
use crate::language::{joined, phrase, t};
use crate::record::{Game, Node};
use crate::replay::{Problem, Replayer};

/// In letters. What a comment says beyond that goes with the solution.
const LONGEST_TASK: usize = 300;
const MOST_PROBLEMS: usize = 6000;
const MOST_SOURCES: usize = 3;
/// Of right first moves beside the main one.
const MOST_OTHER_SOLUTIONS: usize = 2;

pub struct Task {
    pub figure: Figure,
    pub name: String,
    pub words: String,
}

pub struct Worksheet {
    pub heading: Heading,
    pub has_name_line: bool,
    pub per_page: Option<usize>,
    pub tasks: Vec<Task>,
    pub solutions: Vec<Section>,
}

/// Whether a task says whose turn it is: "Black to kill" does, "Black's group is weak" does not.
fn names_player(task: &str, player: Color) -> bool {
    let task = task.to_lowercase();
    let own = player.name().local().to_lowercase();
    let names =
        player.pick(["black", "schwarz", "黑", "黒", "흑"], ["white", "weiß", "weiss", "白", "백"]);
    let turns = [
        " to ", " first", " plays", " kills", " lives", " wins", "'s turn", "'s move", " am zug",
        " zieht", " tötet", " lebt", "先", "番", "선", " 차례",
    ];
    let has_turn = |name: &str| turns.iter().any(|turn| task.contains(&format!("{name}{turn}")));
    names.into_iter().chain([own.as_str()]).any(has_turn)
}

/// The words under a problem, and what else its comment says.
fn task_words(game: &Game, problem: &Problem) -> (String, Vec<Paragraph>) {
    let source = stated(game.info("SO"));
    let mut paragraphs = commentary::paragraphs(&problem.task(game).unwrap_or_default());
    paragraphs.retain(|paragraph| Some(&paragraph.spans[0].1) != source.as_ref());
    let mut letters = 0;
    let fits = |paragraph: &&Paragraph| {
        letters += paragraph.spans[0].1.chars().count();
        letters <= LONGEST_TASK
    };
    let lines = paragraphs.iter().take_while(fits).count();
    let task: Vec<String> =
        paragraphs.drain(..lines).map(|mut line| line.spans.remove(0).1).collect();
    let task = task.join(" – ");
    let to_play = t!("worksheet-to-play", player = problem.solver.name());
    let turn = (!names_player(&task, problem.solver)).then(|| format!("{to_play}."));
    (joined([turn, Some(task)], " "), paragraphs)
}

/// The nodes below the start, up to this one.
fn path_to<'a>(node: Node<'a>, problem: &Problem) -> Vec<Node<'a>> {
    let mut path: Vec<_> = node.ancestors().take_while(|node| node.id() != problem.start).collect();
    path.reverse();
    path
}

/// The lines to print, each with its name: the solution, others that are right too, and the first
/// wrong move that the author refutes.
fn lines<'a>(game: &'a Game, problem: &Problem, number: usize) -> Vec<(String, Vec<Node<'a>>)> {
    let moves: Vec<Node<'a>> = Problem::next_moves(game.node(problem.start)).collect();
    let right_line = |first: Node<'a>| {
        let end = std::iter::successors(Some(first), |&node| problem.next_right(node)).last();
        path_to(end.unwrap_or(first), problem)
    };
    let mut right = moves.iter().copied().filter(|&node| problem.is_right(node)).map(right_line);
    let main = right.next().map(|line| (t!("worksheet-solution", number = number), line));
    let others = right.map(|line| (t!("worksheet-also-right", number = number), line));
    let is_refuted = |node: &&Node<'a>| {
        problem.is_marked
            && !problem.is_right(**node)
            && node.play().is_some_and(|play| play.color == problem.solver)
            && (node.comment().is_some() || Problem::next_moves(**node).next().is_some())
    };
    let wrong = moves.iter().find(is_refuted).and_then(|first| first.line().last());
    let wrong = wrong.map(|end| (t!("worksheet-failure", number = number), path_to(end, problem)));
    main.into_iter().chain(others.take(MOST_OTHER_SOLUTIONS)).chain(wrong).collect()
}

impl Worksheet {
    pub fn new(sheet: &Sheet, games: &[&Game], options: &Options) -> Result<Self, ExportError> {
        let mut sources: Vec<String> =
            games.iter().filter_map(|game| stated(game.info("SO"))).collect();
        sources.sort();
        sources.dedup();
        let credit = (1..=MOST_SOURCES).contains(&sources.len()).then(|| {
            Paragraph::new(Type::FACTS, t!("heading-source", source = sources.join(", ")))
        });
        let title = stated(Some(sheet.title.as_str().into())).unwrap_or_default();
        let mut worksheet = Self {
            heading: Heading { title, lines: credit.into_iter().collect() },
            has_name_line: sheet.has_name_line,
            per_page: sheet.per_page,
            tasks: Vec::new(),
            solutions: Vec::new(),
        };
        let options = Options { coordinates: false, per_figure: None, ..options.clone() };
        let mut bytes = 0;
        for game in games {
            let before = worksheet.solutions.len();
            let is_added = worksheet.add(game, sheet.has_solutions, &options).is_some();
            if !is_added || games.len() > MOST_PROBLEMS || worksheet.solutions.len() > MOST_SECTIONS
            {
                return Err(ExportError(phrase!("worksheet-too-many", most = MOST_PROBLEMS)));
            }
            bytes += worksheet.solutions[before..].iter().map(Section::bytes).sum::<usize>();
            if bytes > MOST_TEXT_BYTES {
                return Err(too_long());
            }
        }
        Ok(worksheet)
    }

    fn add(&mut self, game: &Game, has_solutions: bool, options: &Options) -> Option<()> {
        let number = self.tasks.len() + 1;
        let problem = Problem::new(game);
        let start = game.node(problem.start);
        let replayer = Replayer::new(game);
        let mut stand = Stand::before(start, &replayer).renumbered();
        stand.step(start);
        let region = options.region.or(stand.view).unwrap_or_else(|| {
            let mut diagram = Diagram::new(stand.position.board().clone());
            let marked = start.labels().map(|(point, _)| point);
            diagram.zoom_to(Problem::points(game).chain(marked));
            diagram.view
        });
        let options = Options { region: Some(region), ..options.clone() };
        let (words, mut remarks) = task_words(game, &problem);
        let figure = Figure::of_position(start, &stand, &options);
        let name = t!("worksheet-problem", number = number);
        let lines = lines(game, &problem, number);
        if has_solutions && lines.is_empty() && !remarks.is_empty() {
            let section = Section::new(game, figure.clone(), Role::Variation, name.clone());
            self.solutions.push(Section { text: std::mem::take(&mut remarks), ..section });
        }
        self.tasks.push(Task { figure, name, words });
        for (name, line) in lines.into_iter().filter(|_| has_solutions) {
            for figure in plan::cut(stand.clone().renumbered(), &line, Role::Variation, &options)? {
                let figure = Figure { shows_name: true, ..figure };
                let mut section = Section::new(game, figure, Role::Variation, name.clone());
                section.text.splice(..0, std::mem::take(&mut remarks));
                self.solutions.push(section);
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_task_says_once_whose_turn_it_is() {
        for (comment, expected) in [
            ("Black to kill", "Black to kill"),
            ("No. 3: black to live.", "No. 3: black to live."),
            ("黑先活", "黑先活"),
            ("Schwarz tötet.", "Schwarz tötet."),
            ("Kill the white stones.", "Black to play. Kill the white stones."),
            ("Black's group is weak.", "Black to play. Black's group is weak."),
            ("Black stones are weak.", "Black to play. Black stones are weak."),
            ("No. 12\nBlack to live.", "No. 12 – Black to live."),
            ("", "Black to play."),
        ] {
            let sgf = format!("(;CA[UTF-8]AW[aa]C[{comment}];B[ab])");
            let game = &crate::format::read(sgf.as_bytes(), None).unwrap().games[0];
            assert_eq!(task_words(game, &Problem::new(game)).0, expected);
        }
    }
}
