//! Slabs: the pieces that a column is stacked from, and that no page break cuts.

use super::{Item, board};
use crate::diagram::{Area, Diagram, Spot};
use crate::export::book::Heading;
use crate::export::text::{Fonts, Line, Paragraph, Type};

#[derive(Default)]
pub struct Slab {
    /// From its own top left corner.
    pub items: Vec<Item>,
    pub height: f32,
    /// The space above it, which the top of a column drops.
    pub gap: f32,
    /// Whether its gap may grow to fill a column.
    pub begins_section: bool,
    pub stays_with_next: bool,
    /// Whether it runs across all columns.
    pub is_wide: bool,
    /// Whether no other such slab may share its page.
    pub is_solitary: bool,
}

impl Slab {
    pub fn add_line(&mut self, line: Line, left: f32, top: f32) {
        let baseline = top + line.baseline();
        for (x, of, text) in line.pieces {
            self.items.push(Item::Text { at: Spot::new(left + x, baseline), of, text });
        }
        self.height = self.height.max(top + line.height);
    }

    /// Adds a paragraph below all that it has.
    pub fn add_paragraph(
        &mut self,
        paragraph: &Paragraph,
        width: f32,
        is_centered: bool,
        fonts: &Fonts,
    ) {
        let mut gap = paragraph.gap;
        for line in paragraph.lines(width, fonts) {
            let left = if is_centered { (width - line.width) / 2.0 } else { 0.0 };
            self.add_line(line, left, self.height + std::mem::take(&mut gap));
        }
    }

    /// Adds a board below all that it has, in the middle of the width.
    pub fn add_board(&mut self, diagram: Diagram, cell: f32, width: f32) {
        let (across, down) = board::extent(&diagram);
        let at = Spot::new((width - across * cell) / 2.0, self.height);
        self.items.push(Item::Board { at, cell, diagram: Box::new(diagram) });
        self.height += down * cell;
    }

    pub fn add(&mut self, other: Self, left: f32, top: f32) {
        self.items.extend(other.items.into_iter().map(|item| item.moved(left, top)));
        self.height = self.height.max(top + other.height);
    }

    pub fn of_heading(heading: &Heading, width: f32, fonts: &Fonts) -> Option<Self> {
        let mut slab = Self { is_wide: true, stays_with_next: true, ..Self::default() };
        for paragraph in
            [&Paragraph::new(Type::TITLE, &heading.title)].into_iter().chain(&heading.lines)
        {
            slab.add_paragraph(paragraph, width, true, fonts);
        }
        if slab.items.is_empty() {
            return None;
        }
        slab.items.push(Item::Rule(Area::new(0.0, slab.height + 6.0, width, 0.5)));
        slab.height += 6.5;
        Some(slab)
    }

    /// A slab for each line of a paragraph. Neither its first nor its last stands alone.
    pub fn of_lines(lines: impl Iterator<Item = Line>, gap: f32, is_wide: bool) -> Vec<Self> {
        let of_line = |line| {
            let mut slab = Self { is_wide, ..Self::default() };
            slab.add_line(line, 0.0, 0.0);
            slab
        };
        let mut slabs: Vec<Self> = lines.map(of_line).collect();
        if let Some(first) = slabs.first_mut() {
            first.gap = gap;
        }
        if let Some(before_last) = slabs.len().checked_sub(2) {
            slabs[0].stays_with_next = true;
            slabs[before_last].stays_with_next = true;
        }
        slabs
    }
}
