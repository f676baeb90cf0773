//! Gives each figure its size, and its place among its words.
//!
//! Figures with few words stand side by side. One that leaves room has its text beside it, and
//! the others have theirs below. One that is too wide for a column runs across the page, and
//! so does its text.

use super::setting::{SETTINGS, Setting, VARIATION_CELL};
use super::slab::Slab;
use super::{LEAST_CELL, Page, board, flow};
use crate::diagram::Diagram;
use crate::export::Options;
use crate::export::book::{Heading, Section};
use crate::export::figure::Role;
use crate::export::text::{Fonts, Paragraph, Type};

/// All in points.
const SECTION_GAP: f32 = 16.0;
const SIDE_GAP: f32 = 12.0;
pub const CAPTION_GAP: f32 = 4.5;
const TEXT_GAP: f32 = 5.0;
pub const LARGEST_CELL: f32 = 20.0;
/// What a figure leaves free on its page, for the heading and its caption.
const HEADROOM: f32 = 130.0;

const NARROWEST_TILE: f32 = 114.0;
const NARROWEST_TEXT: f32 = 118.0;
/// In lines: of the notes under a figure, and of the text of one that stands beside others.
const MOST_NOTES: usize = 5;
const MOST_WORDS: usize = 4;
const MOST_WORDS_OF_SOLUTION: usize = 8;
const FEW_LINES: usize = 2;
/// A board with its caption and notes, and the text that goes with it.
struct Tile {
    slab: Slab,
    width: f32,
    board_height: f32,
    text: Vec<Paragraph>,
}

pub struct Layout<'a> {
    fonts: &'a Fonts,
    options: &'a Options,
    columns: usize,
    pub setting: Setting,
    /// The limit of the cells, if each figure of the game is to fill a page.
    large_cell: Option<f32>,
    narrowest_tile: f32,
    /// Whether a row that is not full stands close in the middle, and is not spread out.
    is_grid: bool,
    slabs: Vec<Slab>,
    /// Tiles with few words, which wait for others to fill their row.
    row: Vec<Tile>,
    last_role: Role,
}

/// Up to one more than `most`.
pub fn line_count(paragraphs: &[Paragraph], width: f32, most: usize, fonts: &Fonts) -> usize {
    paragraphs.iter().flat_map(|paragraph| paragraph.lines(width, fonts)).take(most + 1).count()
}

impl<'a> Layout<'a> {
    pub fn new(options: &'a Options, fonts: &'a Fonts) -> Self {
        let columns = options.columns();
        Self {
            fonts,
            options,
            columns,
            setting: SETTINGS[0],
            large_cell: None,
            narrowest_tile: NARROWEST_TILE,
            is_grid: false,
            slabs: Vec::new(),
            row: Vec::new(),
            last_role: Role::Game,
        }
    }

    /// Solutions are many small diagrams with few words. They stand in a grid with places at
    /// least so wide, and are read across.
    pub fn for_solutions(cell: f32, place: f32, options: &'a Options, fonts: &'a Fonts) -> Self {
        let width = options.paper.type_area().width + SIDE_GAP;
        let places = (width / place).floor();
        Self {
            columns: 1,
            setting: Setting { variation_cell: cell, ..SETTINGS[0] },
            narrowest_tile: (width / places - SIDE_GAP).floor(),
            is_grid: true,
            ..Self::new(options, fonts)
        }
    }

    pub fn give_each_figure_a_page(&mut self, largest_cell: f32) {
        self.columns = 1;
        self.large_cell = Some(largest_cell);
    }

    pub fn add_heading(&mut self, heading: &Heading) {
        self.slabs.extend(Slab::of_heading(heading, self.width(true), self.fonts));
    }

    fn width(&self, is_wide: bool) -> f32 {
        flow::column_width(self.options.paper, if is_wide { 1 } else { self.columns })
    }

    /// The size of a diagram's cells, and whether it needs the width of the page for that.
    fn cell(&self, diagram: &Diagram, role: Role) -> (f32, bool) {
        let tallest = self.options.paper.type_area().height - HEADROOM;
        let within = |width: f32| board::fitting_cell(diagram, width, tallest);
        let Setting { figure_width, variation_cell, .. } = self.setting;
        let usual_cell = variation_cell.min(VARIATION_CELL);
        let wanted = match (role, self.large_cell) {
            (Role::Game, Some(cell)) => cell,
            (Role::Game, None) => board::fitting_cell(diagram, figure_width, figure_width)
                .clamp(usual_cell, LARGEST_CELL),
            (Role::Variation, _) => within(self.narrowest_tile).clamp(usual_cell, variation_cell),
        };
        let is_wide = self.columns > 1 && within(self.width(false)) < LEAST_CELL;
        let wanted = if is_wide { usual_cell } else { wanted };
        (wanted.min(within(self.width(is_wide))), is_wide)
    }

    fn tile(&self, section: Section) -> Tile {
        let Section { figure, role, caption, origin, mut text, .. } = section;
        let notes = [Paragraph::new(Type::NOTE, figure.notes_text())];
        let (cell, is_wide) = self.cell(&figure.diagram, role);
        let width = (board::extent(&figure.diagram).0 * cell).max(self.narrowest_tile);
        let is_solitary = self.large_cell.is_some() && role == Role::Game;
        let mut slab = Slab { is_wide, is_solitary, ..Slab::default() };
        slab.add_board(figure.diagram, cell, width);
        let board_height = slab.height;
        slab.height += CAPTION_GAP;
        // A word joiner keeps the range of moves on one line.
        let caption = caption.replace('–', "–\u{2060}");
        slab.add_paragraph(&Paragraph::new(Type::CAPTION, caption), width, true, self.fonts);
        slab.add_paragraph(&Paragraph::new(Type::NOTE, origin), width, true, self.fonts);
        if line_count(&notes, width, MOST_NOTES, self.fonts) <= MOST_NOTES {
            slab.add_paragraph(&notes[0], width, true, self.fonts);
        } else {
            text.splice(..0, notes);
        }
        Tile { slab, width, board_height, text }
    }

    fn room_in_row(&self) -> f32 {
        self.width(false) - self.row.iter().map(|tile| tile.width + SIDE_GAP).sum::<f32>()
    }

    /// They begin a new row unless they all fit into the present one.
    pub fn add_together(&mut self, sections: &[Section]) {
        let needed = sections.len() as f32 * (self.narrowest_tile + SIDE_GAP) - SIDE_GAP;
        if needed > self.room_in_row() {
            self.end_row();
        }
        for section in sections {
            self.add_section(section.clone());
        }
    }

    pub fn add_section(&mut self, section: Section) {
        // Figures and diagrams differ too much in size to share a row.
        let begins_row = section.role != self.last_role;
        self.last_role = section.role;
        let tile = self.tile(section);
        let most_words = if self.is_grid { MOST_WORDS_OF_SOLUTION } else { MOST_WORDS };
        let has_few_words = !tile.slab.is_wide
            && !tile.slab.is_solitary
            && line_count(&tile.text, tile.width, most_words, self.fonts) <= most_words;
        if begins_row || !has_few_words || tile.width > self.room_in_row() {
            self.end_row();
        }
        if has_few_words { self.row.push(tile) } else { self.add_alone(tile) }
    }

    fn begin_section(&mut self, slab: Slab) {
        self.slabs.push(Slab { gap: SECTION_GAP, begins_section: true, ..slab });
    }

    /// The captions of a row are level.
    pub fn end_row(&mut self) {
        let mut tiles = std::mem::take(&mut self.row);
        if tiles.is_empty() || (tiles.len() == 1 && !self.is_grid) {
            if let Some(tile) = tiles.pop() {
                self.add_alone(tile);
            }
            return;
        }
        let tallest = tiles.iter().map(|tile| tile.board_height).fold(0.0, f32::max);
        let filled: f32 = tiles.iter().map(|tile| tile.width + SIDE_GAP).sum();
        let free = self.width(false) + SIDE_GAP - filled;
        let spare = if self.is_grid { 0.0 } else { free / tiles.len() as f32 };
        let mut row = Slab::default();
        let mut left = if self.is_grid { free } else { spare } / 2.0;
        for Tile { mut slab, width, board_height, text } in tiles {
            let is_one_line = line_count(&text, width, 1, self.fonts) == 1;
            for paragraph in text {
                slab.add_paragraph(&paragraph, width, is_one_line, self.fonts);
            }
            row.add(slab, left, tallest - board_height);
            left += width + SIDE_GAP + spare;
        }
        self.begin_section(row);
    }

    fn add_alone(&mut self, Tile { slab: figure, width, text, .. }: Tile) {
        let is_wide = figure.is_wide;
        let mut slab = Slab { is_wide, is_solitary: figure.is_solitary, ..Slab::default() };
        let full = self.width(is_wide);
        let beside = full - width - SIDE_GAP;
        // A few words are a part of the caption.
        if line_count(&text, width, 1, self.fonts) <= 1 {
            slab.add(figure, (full - width) / 2.0, 0.0);
            for paragraph in &text {
                slab.add_paragraph(paragraph, full, true, self.fonts);
            }
            return self.begin_section(slab);
        }
        if beside < NARROWEST_TEXT {
            slab.add(figure, (full - width) / 2.0, 0.0);
            slab.stays_with_next = true;
            self.begin_section(slab);
            let first = self.slabs.len();
            self.add_lines(&text, is_wide);
            if let Some(first) = self.slabs.get_mut(first) {
                first.gap = TEXT_GAP;
            }
            return;
        }
        let foot = figure.height;
        slab.add(figure, 0.0, 0.0);
        self.add_beside(slab, &text, width + SIDE_GAP, foot);
    }

    /// The text begins so far from the left, and has the full width below the figure's foot.
    fn add_beside(&mut self, mut slab: Slab, text: &[Paragraph], left: f32, foot: f32) {
        let full = self.width(slab.is_wide);
        let leading = self.setting.leading * Type::BODY.line_height();
        // The first full line must not read as a part of the caption.
        let foot = foot + TEXT_GAP;
        let mut below = Vec::new();
        let mut y = 0.0;
        for paragraph in text {
            let mut gap = if y > 0.0 { paragraph.gap } else { 0.0 };
            let room =
                if below.is_empty() { ((foot - y - gap) / leading).ceil() as usize } else { 0 };
            // No paragraph changes its width for a line or two.
            let most = room + FEW_LINES;
            let count = match paragraph.lines(full - left, self.fonts).take(most + 1).count() {
                count if count <= most && room > 0 => count,
                _ if room > FEW_LINES => room,
                _ => 0,
            };
            let mut setter = paragraph.setter(self.fonts);
            for line in std::iter::from_fn(|| setter.next_line(full - left)).take(count) {
                let line = self.setting.led(line);
                let top = y + std::mem::take(&mut gap);
                y = top + line.height;
                slab.add_line(line, left, top);
            }
            let rest =
                std::iter::from_fn(|| setter.next_line(full)).map(|line| self.setting.led(line));
            below.extend(Slab::of_lines(rest, gap, slab.is_wide));
        }
        if !below.is_empty() {
            slab.height = slab.height.max(foot);
        }
        slab.stays_with_next = below.len() == 1 || (y == 0.0 && !below.is_empty());
        self.begin_section(slab);
        self.slabs.extend(below);
    }

    pub fn add_lines(&mut self, paragraphs: &[Paragraph], is_wide: bool) {
        for paragraph in paragraphs {
            let lines =
                paragraph.lines(self.width(is_wide), self.fonts).map(|line| self.setting.led(line));
            self.slabs.extend(Slab::of_lines(lines, paragraph.gap, is_wide));
        }
    }

    pub fn pages(mut self) -> Vec<Page> {
        self.end_row();
        flow::pages(self.slabs, self.options.paper, self.columns)
    }
}
