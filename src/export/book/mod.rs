//! A game as a Go book has it: a heading, figures with their comments, and after each figure the
//! diagrams of its variations. Nothing here knows of pages.

mod author;
mod commentary;
mod heading;
mod mentions;
pub mod worksheet;

pub use author::book;
pub use heading::Heading;

use super::figure::{Role, is_preface};
use super::text::Paragraph;
use super::{ExportError, Figure};
use crate::language::{Phrase, phrase};
use crate::record::Game;

/// Of all figures and diagrams, and of all their text. Together they bound a book's memory.
const MOST_SECTIONS: usize = 25_000;
const MOST_TEXT_BYTES: usize = 12_000_000;

/// A figure or a diagram, with all that is printed about it.
#[derive(Clone)]
pub struct Section {
    pub figure: Figure,
    pub role: Role,
    /// "Figure 2".
    pub name: String,
    /// "Figure 2 (51–100)", or nothing.
    pub caption: String,
    /// "Instead of 57 in Figure 2", or nothing.
    pub origin: String,
    pub text: Vec<Paragraph>,
}

#[derive(Clone, Default)]
pub struct Book {
    pub heading: Heading,
    pub preface: Vec<Paragraph>,
    pub sections: Vec<Section>,
    pub closing: Option<Paragraph>,
    pub warnings: Vec<Phrase>,
}

/// The paragraphs up to the first that passes the limit, so that no more are ever made.
fn up_to_limit(paragraphs: impl Iterator<Item = Paragraph>) -> Vec<Paragraph> {
    let mut bytes = 0;
    let is_within = |paragraph: &Paragraph| {
        let before = bytes;
        bytes += paragraph.weight();
        before <= MOST_TEXT_BYTES
    };
    paragraphs.take_while(is_within).collect()
}

fn too_long() -> ExportError {
    ExportError(phrase!("export-too-long", most = MOST_TEXT_BYTES / 1_000_000))
}

impl Section {
    pub fn new(game: &Game, figure: Figure, role: Role, name: String) -> Self {
        let nodes = figure.nodes.iter().map(|&(id, number)| (game.node(id), number));
        let is_alone = figure.nodes.len() == 1;
        let text = up_to_limit(
            nodes
                .filter(|&(node, _)| is_alone || !is_preface(node))
                .flat_map(|(node, number)| commentary::of_node(node, number, &figure)),
        );
        // A variation that begins with 1 needs no range, and a name may have one already.
        let starts_anew = role == Role::Variation && figure.moves.is_some_and(|moves| moves.0 == 1);
        let caption = match figure
            .range()
            .filter(|range| !starts_anew && !name.ends_with(&format!("({range})")))
        {
            _ if !figure.shows_name => String::new(),
            Some(range) => format!("{name} ({range})"),
            None => name.clone(),
        };
        Self { figure, role, name, caption, origin: String::new(), text }
    }

    fn bytes(&self) -> usize {
        self.text.iter().map(Paragraph::weight).sum()
    }
}
