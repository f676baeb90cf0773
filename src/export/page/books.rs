//! The pages of a book.

use super::Page;
use super::layout::{Layout, line_count};
use super::setting::{SETTINGS, Setting};
use crate::export::Options;
use crate::export::book::Book;
use crate::export::text::{Fonts, Paragraph};

/// A book of one figure with no more lines than this has it large.
const LONE_FIGURE_WORDS: usize = 8;
/// In points.
const LONE_FIGURE_CELL: f32 = 34.0;
/// With more moves than this in one of them, the figures are never made smaller.
const CROWDED: usize = 80;
/// In sections and in bytes: a book that is set several times, to see which is best.
const SHORT_BOOK: usize = 200;
const SHORT_TEXT: usize = 200_000;

fn set_book(book: Book, setting: Setting, options: &Options, fonts: &Fonts) -> Vec<Page> {
    let mut layout = Layout::new(options, fonts);
    layout.setting = setting;
    let is_one_figure = matches!(&book.sections[..], [only]
        if line_count(&only.text, options.paper.type_area().width, LONE_FIGURE_WORDS, fonts) <= LONE_FIGURE_WORDS);
    if options.columns.is_none() && (options.per_figure.is_some() || is_one_figure) {
        layout.give_each_figure_a_page(if is_one_figure { LONE_FIGURE_CELL } else { f32::MAX });
    }
    layout.add_heading(&book.heading);
    layout.add_lines(&book.preface, false);
    for section in book.sections {
        layout.add_section(section);
    }
    layout.end_row();
    layout.add_lines(book.closing.as_slice(), false);
    layout.pages()
}

/// In the widest setting that takes no more pages than the tightest, as a typesetter would do to
/// save a last page with a few lines.
pub fn book_pages(book: Book, options: &Options, fonts: &Fonts) -> Vec<Page> {
    let texts = book.sections.iter().flat_map(|section| &section.text).chain(&book.preface);
    let is_short = book.sections.len() <= SHORT_BOOK
        && texts.map(Paragraph::weight).sum::<usize>() <= SHORT_TEXT;
    let mut pages = if is_short {
        let is_crowded = book.sections.iter().any(|section| section.figure.nodes.len() > CROWDED);
        let all = SETTINGS.iter().map(|&setting| {
            let figure_width = if is_crowded { SETTINGS[0] } else { setting }.figure_width;
            set_book(book.clone(), Setting { figure_width, ..setting }, options, fonts)
        });
        all.min_by_key(Vec::len).unwrap_or_default()
    } else {
        set_book(book, SETTINGS[0], options, fonts)
    };
    super::number(&mut pages, options.paper, fonts);
    pages
}
