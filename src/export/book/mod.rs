//! A game as a Go book prints it: a heading, figures with their comments, and lettered diagrams
//! of the variations.

use super::pages::{BODY, Column, Face, Pages, fitting, height_of};
use super::{ExportError, Figure, Fonts, Options, plan};
use crate::go::Color;
use crate::language::{Phrase, phrase, t};
use crate::record::{Game, Node, NodeId, Outcome};
use crate::replay;

const MOST_VARIATIONS: usize = 300;

struct Book<'a> {
    game: &'a Game,
    options: &'a Options,
    pages: Pages<'a>,
    variations: usize,
}

/// A, B, … Z, AA, AB and so on.
fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    format!("{}{last}", (index / 26).checked_sub(1).map_or(String::new(), letters))
}

pub fn book(
    game: &Game,
    line: &[NodeId],
    figures: &[Figure],
    options: &Options,
    fonts: &Fonts,
    warnings: &mut Vec<Phrase>,
) -> Result<Vec<u8>, ExportError> {
    let mut book = Book { game, options, pages: Pages::new(options.paper, fonts), variations: 0 };
    let title = book.heading(line);
    for (index, figure) in figures.iter().enumerate() {
        if index > 0 {
            book.pages.turn();
        }
        let name = t!("figure-name", number = index + 1);
        let column = book.pages.centered();
        book.pages.diagram(&figure.diagram, fitting(&figure.diagram, 30.0, 450.0, 480.0), column);
        book.pages.text(&figure.title(name), 10.5, Face::Bold, column);
        book.pages.text(&figure.notes_text(), BODY, Face::Faint, column);
        book.pages.y += 8.0;
        book.comments(figure, book.pages.full());
        book.variations_of(figure, figures.get(index + 1));
    }
    warnings.extend(
        (book.variations > MOST_VARIATIONS)
            .then(|| phrase!("export-variations", most = MOST_VARIATIONS)),
    );
    book.pages.finish(&title)
}

impl<'a> Book<'a> {
    /// Returns the title. A variation is called one, and does not get the game's result.
    fn heading(&mut self, line: &[NodeId]) -> String {
        let game = self.game;
        let shared = game.main_line().zip(line).take_while(|&(main, &id)| main.id() == id).count();
        let variation = (shared < line.len()).then(|| {
            let moves = game.main_line().take(shared).filter_map(Node::play).count();
            t!("variation-at", number = moves + 1)
        });
        let column = self.pages.centered();
        let stated = |text: Option<std::borrow::Cow<'_, str>>| {
            text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
        };
        let player = |color: Color| {
            let name: Vec<String> = [game.player(color), game.info(color.pick("BR", "WR"))]
                .into_iter()
                .filter_map(stated)
                .collect();
            (!name.is_empty()).then(|| format!("{}: {}", color.name().local(), name.join(" ")))
        };
        let players = Color::BOTH.into_iter().filter_map(player).collect::<Vec<_>>().join("     ");
        let event = stated(game.event()).or_else(|| stated(game.info("GN")));
        let facts = [
            stated(game.date()),
            stated(game.info("PC")),
            game.komi().map(|komi| t!("side-komi", komi = komi)),
            (game.handicap() > 1).then(|| t!("side-handicap", count = game.handicap())),
            variation.or_else(|| {
                stated(game.result()).map(|result| match Outcome::in_words(&result).local() {
                    words if words == result => words,
                    words => format!("{words} ({result})"),
                })
            }),
        ];
        self.pages.text(event.as_deref().unwrap_or_default(), 15.0, Face::Bold, column);
        self.pages.text(&players, if event.is_some() { 12.0 } else { 14.0 }, Face::Plain, column);
        self.pages.text(
            &facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "),
            BODY,
            Face::Faint,
            column,
        );
        self.pages.rule();
        event.unwrap_or(players)
    }

    fn comments(&mut self, figure: &Figure, column: Column) {
        for &(id, number) in &figure.nodes {
            let node = self.game.node(id);
            if let Some(comment) = node.comment().filter(|comment| !comment.trim().is_empty()) {
                let label = node.play().map_or(String::new(), |play| {
                    format!("{} {number}: ", play.color.name().local())
                });
                self.pages.text(&format!("{label}{}", comment.trim()), BODY, Face::Plain, column);
                self.pages.y += 4.0;
            }
        }
    }

    /// The branches that leave the figure's line, each with the move that it stands in for.
    fn branches(&self, figure: &Figure, next: Option<&Figure>) -> Vec<(Node<'a>, u32)> {
        let following = figure.nodes.iter().skip(1).chain(next.and_then(|next| next.nodes.first()));
        let taken = figure.nodes.iter().zip(following.map(Some).chain([None]));
        // Where the printed part ends, what follows it is no variation.
        let forks =
            taken.filter_map(|(&(id, number), taken)| Some((self.game.node(id), number, taken?.0)));
        forks
            .flat_map(|(node, number, taken)| {
                node.children()
                    .filter(move |child| child.id() != taken)
                    .map(move |child| (child, number + 1))
            })
            .collect()
    }

    fn variations_of(&mut self, figure: &Figure, next: Option<&Figure>) {
        let mut pending: Vec<_> = self
            .branches(figure, next)
            .into_iter()
            .rev()
            .map(|(first, instead_of)| (first, instead_of, None))
            .collect();
        while let Some((first, instead_of, within)) = pending.pop() {
            let Some(fork) = first.parent() else { continue };
            let options = Options { per_figure: None, ..self.options.clone() };
            let parts = if self.variations < MOST_VARIATIONS {
                plan::cut(replay::position_at(fork), &first.line().collect::<Vec<_>>(), 0, &options)
            } else {
                Vec::new()
            };
            self.variations += usize::from(parts.is_empty());
            let mut origin = match within {
                Some(diagram) => {
                    t!("figure-instead-in", number = instead_of, diagram = String::clone(&diagram))
                }
                None => t!("figure-instead", number = instead_of),
            };
            let mut nested = Vec::new();
            for (index, part) in parts.iter().enumerate() {
                let name = part
                    .name
                    .clone()
                    .unwrap_or_else(|| t!("figure-variation", letter = letters(self.variations)));
                self.variations += 1;
                self.variation(
                    part,
                    &name,
                    &std::mem::replace(&mut origin, t!("figure-continued")),
                );
                nested.extend(
                    self.branches(part, parts.get(index + 1))
                        .into_iter()
                        .map(|(first, instead_of)| (first, instead_of, Some(name.clone()))),
                );
            }
            pending.extend(nested.into_iter().rev());
        }
    }

    /// A small diagram with its words beside it.
    fn variation(&mut self, figure: &Figure, name: &str, origin: &str) {
        const WIDTH: f32 = 225.0;
        let full = self.pages.full();
        let width = fitting(&figure.diagram, 16.0, WIDTH, WIDTH);
        self.pages.need(height_of(&figure.diagram, width) + 10.0);
        self.pages.y += 10.0;
        let top = self.pages.y;
        let page = self.pages.number();
        self.pages.diagram(&figure.diagram, width, full);
        let bottom = std::mem::replace(&mut self.pages.y, top + 6.0);
        let beside =
            Column { left: full.left + width + 12.0, width: full.width - width - 12.0, ..full };
        self.pages.text(name, 10.5, Face::Bold, beside);
        self.pages.text(origin, BODY, Face::Faint, beside);
        self.pages.text(&figure.notes_text(), BODY, Face::Faint, beside);
        self.pages.y += 4.0;
        self.comments(figure, beside);
        if self.pages.number() == page {
            self.pages.y = self.pages.y.max(bottom);
        }
    }
}
