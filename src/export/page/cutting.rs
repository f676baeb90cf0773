//! A page that is cut to one figure, for another document.

use super::layout::{CAPTION_GAP, LARGEST_CELL};
use super::setting::VARIATION_CELL;
use super::slab::Slab;
use super::{MILLIMETRE, Page, board};
use crate::export::Figure;
use crate::export::text::{Fonts, Paragraph, Type};

/// The whole board would be so many millimetres wide, so all figures of a record have stones of
/// one size.
pub fn figure_page(figure: &Figure, millimetres: f32, fonts: &Fonts) -> Page {
    let mut whole = figure.diagram.clone();
    whole.show_whole_board();
    let cell = millimetres * MILLIMETRE / board::extent(&whole).0;
    let width = board::extent(&figure.diagram).0 * cell;
    let mut slab = Slab::default();
    slab.add_board(figure.diagram.clone(), cell, width);
    let of = Type { size: Type::NOTE.size * cell.min(LARGEST_CELL) / VARIATION_CELL, ..Type::NOTE };
    slab.add_paragraph(
        &Paragraph::new(of, figure.notes_text()).below(CAPTION_GAP),
        width,
        true,
        fonts,
    );
    Page { size: (width, slab.height), items: slab.items }
}
