//! A figure as books print it: a stone captured during the figure stays in it, and a move on a
//! point that is already shown is listed underneath.

use std::collections::HashMap;

use super::{Kind, Options};
use crate::diagram::{Diagram, Mark};
use crate::go::{Board, Color, Point};
use crate::language::t;
use crate::record::{Node, NodeId, notation};

pub struct Figure {
    pub diagram: Diagram,
    /// The name that `FG` gives it.
    pub name: Option<String>,
    /// The number and colour of its first move, and the number of its last.
    pub moves: Option<(u32, Color, u32)>,
    /// Such as "112 at 20" and "131: Black passes".
    pub notes: Vec<String>,
    /// Its nodes, each with the number of the latest move.
    pub nodes: Vec<(NodeId, u32)>,
}

/// Whether `PM` has the moves at a node numbered, and if so whether modulo 100.
fn numbering(node: Node<'_>) -> Option<bool> {
    let mode = node
        .ancestors()
        .filter(|node| node.plain_move().is_none())
        .find_map(|node| node.properties().text("PM"));
    (mode.as_deref() != Some("0")).then_some(mode.as_deref() == Some("2"))
}

impl Figure {
    /// A position with a node's markup and no numbers.
    pub fn position(board: Board, node: Node<'_>, options: &Options) -> Self {
        let mut diagram = Diagram::new(board);
        diagram.style = options.style;
        diagram.coordinates = options.coordinates;
        diagram.add_markup(node);
        diagram.view = options
            .region
            .and_then(|corners| Point::bounds(<[_; 2]>::from(corners)))
            .unwrap_or(diagram.view);
        Self { diagram, name: None, moves: None, notes: Vec::new(), nodes: Vec::new() }
    }

    /// The moves of `nodes`, of which there is at least one, played on `before`.
    pub fn of_moves(before: Board, nodes: &[(Node<'_>, u32)], options: &Options) -> Self {
        let first = nodes[0].0;
        let last = nodes[nodes.len() - 1].0;
        let mut figure = Self::position(before, last, options);
        figure.nodes = nodes.iter().map(|&(node, number)| (node.id(), number)).collect();
        if let Some((flags, name)) =
            first.properties().text("FG").as_deref().and_then(|value| value.split_once(':'))
        {
            let flags = flags.parse::<u32>().ok().filter(|flags| flags & 0x8000 == 0).unwrap_or(0);
            figure.diagram.coordinates &= flags & 1 == 0;
            figure.name = Some(name.to_owned()).filter(|name| !name.is_empty());
        }
        // What the comments speak of stays, where a later mark does not take its place.
        let mut marks: HashMap<Point, Mark> = HashMap::new();
        for &(node, _) in nodes.iter().filter(|(node, _)| node.plain_move().is_none()) {
            marks.extend(node.symbols().map(|(point, symbol)| (point, Mark::Symbol(symbol))));
            marks
                .extend(node.labels().map(|(point, text)| (point, Mark::Label(text.into_owned()))));
        }
        let style = numbering(first);
        let shown = |number: u32| {
            if style == Some(true) { number.saturating_sub(1) % 100 + 1 } else { number }
        };
        let moves: Vec<_> =
            nodes.iter().filter_map(|&(node, number)| Some((node.play()?, number))).collect();
        figure.moves =
            moves.first().zip(moves.last()).map(|(first, last)| (first.1, first.0.color, last.1));
        // Moves on one point share a note: "112, 118 at 20".
        let mut hidden: Vec<(Vec<String>, Option<Point>, Color)> = Vec::new();
        for (play, number) in moves.into_iter().map(|(play, number)| (play, shown(number))) {
            match play.point {
                Some(point)
                    if figure.diagram.board.get(point).is_none() && figure.diagram.shows(point) =>
                {
                    figure.diagram.board.set(point, Some(play.color));
                    let covered = style.and_then(|_| marks.insert(point, Mark::Number(number)));
                    // A book's comments still speak of the letter.
                    if let Some(Mark::Label(letter)) = covered
                        && options.kind == Kind::Pdf
                        && letter.chars().all(char::is_alphabetic)
                    {
                        figure.notes.push(t!("figure-at", numbers = letter, place = number));
                    }
                }
                point => match hidden.iter_mut().find(|(_, at, color)| {
                    *at == point && (point.is_some() || *color == play.color)
                }) {
                    Some((numbers, ..)) => numbers.push(number.to_string()),
                    None => hidden.push((vec![number.to_string()], point, play.color)),
                },
            }
        }
        for (numbers, point, color) in hidden {
            let numbers = numbers.join(", ");
            figure.notes.push(match point {
                Some(point) => t!(
                    "figure-at",
                    numbers = numbers,
                    place = place_name(&figure.diagram, &mut marks, point)
                ),
                None => t!("figure-pass", numbers = numbers, player = color.name()),
            });
        }
        figure.diagram.marks = figure
            .diagram
            .board
            .size()
            .points()
            .filter_map(|point| Some((point, marks.remove(&point)?)))
            .collect();
        figure
    }

    /// "Figure 2 (51–100)", with the record's own name or `fallback`.
    pub fn title(&self, fallback: String) -> String {
        let name = self.name.clone().unwrap_or(fallback);
        match self.moves {
            Some((first, _, last)) if first != last => format!("{name} ({first}–{last})"),
            Some((only, ..)) => format!("{name} ({only})"),
            None => name,
        }
    }

    pub fn notes_text(&self) -> String {
        // A line may break between notes, and not between a number and its place.
        let glued = |note: &String| note.replace(' ', "\u{a0}").replace(",\u{a0}", ", ");
        self.notes.iter().map(glued).collect::<Vec<_>>().join(";  ")
    }
}

/// What a note calls a point: its number, or a letter that it gets for the purpose.
fn place_name(diagram: &Diagram, marks: &mut HashMap<Point, Mark>, point: Point) -> String {
    let is_free = |letter: &String| {
        !marks
            .values()
            .any(|mark| matches!(mark, Mark::Label(used) if used.eq_ignore_ascii_case(letter)))
    };
    match (marks.get(&point), ('a'..='z').map(String::from).find(is_free)) {
        (Some(Mark::Number(number)), _) => number.to_string(),
        (Some(Mark::Label(text)), _) => text.clone(),
        (_, Some(letter)) if diagram.shows(point) => {
            marks.insert(point, Mark::Label(letter.clone()));
            letter
        }
        _ => notation::point_name(point, diagram.board.size()),
    }
}
