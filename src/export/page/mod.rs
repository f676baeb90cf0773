//! Pages that text and diagrams flow down, and the PDF file that they become.

use std::collections::HashMap;

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::svg::{self, Svg};
use super::{ExportError, Fonts, Paper};
use crate::diagram::{Area, Diagram, Ink, Shape, Spot};
use crate::language::phrase;

/// In points.
const MARGIN: f32 = 50.0;
pub const BODY: f32 = 9.5;
const LEADING: f32 = 1.42;
/// All pages are in memory until the file is made.
const MOST_PAGES: usize = 2000;
/// So much text needs more pages than that.
const MOST_TEXT_BYTES: usize = MOST_PAGES * 6000;

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Plain,
    Bold,
    Faint,
}

/// A strip of the page: its left edge and its width.
#[derive(Clone, Copy)]
pub struct Column {
    pub left: f32,
    pub width: f32,
    pub is_centered: bool,
}

pub struct Pages<'a> {
    fonts: &'a Fonts,
    size: (f32, f32),
    done: Vec<String>,
    is_too_long: bool,
    page: Svg<'a>,
    /// How far down the page is filled.
    pub y: f32,
}

/// The height of a diagram that is so wide.
pub fn height_of(diagram: &Diagram, width: f32) -> f32 {
    let (across, down) = diagram.extent();
    width * down / across
}

/// The width at which a diagram fits the space, with no cell larger than `cell`.
pub fn fitting(diagram: &Diagram, cell: f32, width: f32, height: f32) -> f32 {
    let (across, down) = diagram.extent();
    across * cell.min(width / across).min(height / down)
}

impl<'a> Pages<'a> {
    pub fn new(paper: Paper, fonts: &'a Fonts) -> Self {
        let size = if paper == Paper::A4 { (595.28, 841.89) } else { (612.0, 792.0) };
        Self { fonts, size, done: Vec::new(), is_too_long: false, page: Svg::new(fonts), y: MARGIN }
    }

    pub fn full(&self) -> Column {
        Column { left: MARGIN, width: self.size.0 - 2.0 * MARGIN, is_centered: false }
    }

    pub fn centered(&self) -> Column {
        Column { is_centered: true, ..self.full() }
    }

    pub fn number(&self) -> usize {
        self.done.len() + 1
    }

    pub fn turn(&mut self) {
        let foot = Spot::new(self.size.0 / 2.0, self.size.1 - MARGIN / 2.0);
        self.page.text(
            foot,
            8.0,
            r##"text-anchor="middle" fill="#666""##,
            &self.number().to_string(),
        );
        let page = std::mem::replace(&mut self.page, Svg::new(self.fonts));
        self.is_too_long |= self.done.len() == MOST_PAGES;
        if !self.is_too_long {
            self.done.push(page.document(Area::new(0.0, 0.0, self.size.0, self.size.1)));
        }
        self.y = MARGIN;
    }

    /// Turns the page unless so much room is left.
    pub fn need(&mut self, height: f32) {
        if self.y > MARGIN && self.y + height > self.size.1 - MARGIN {
            self.turn();
        }
    }

    pub fn text_height(&self, text: &str, size: f32, width: f32) -> f32 {
        self.fonts.wrap(text, size, width).len() as f32 * size * LEADING
    }

    pub fn text(&mut self, text: &str, size: f32, face: Face, column: Column) {
        self.is_too_long |= text.len() > MOST_TEXT_BYTES;
        if self.is_too_long {
            return;
        }
        // Bold letters are wider than those that are measured.
        let (weight, width) = match face {
            Face::Plain => ("", column.width),
            Face::Bold => (r#"font-weight="bold""#, column.width * 0.86),
            Face::Faint => (r##"fill="#555""##, column.width),
        };
        let (x, anchor) = if column.is_centered {
            (column.left + column.width / 2.0, "middle")
        } else {
            (column.left, "start")
        };
        for line in self.fonts.wrap(text, size, width) {
            self.need(size * LEADING);
            self.y += size * if line.is_empty() { LEADING / 2.0 } else { LEADING };
            self.page.text(
                Spot::new(x, self.y - 0.35 * size),
                size,
                &format!(r#"text-anchor="{anchor}" {weight}"#),
                &line,
            );
        }
    }

    pub fn diagram(&mut self, diagram: &Diagram, width: f32, column: Column) {
        let left =
            column.left + if column.is_centered { (column.width - width) / 2.0 } else { 0.0 };
        // Cells of a fixed size give the lines the same weight in every diagram.
        let detail = diagram.extent().0 * 40.0 / width;
        self.y += self.page.diagram(diagram, Spot::new(left, self.y), width, detail);
    }

    pub fn rule(&mut self) {
        self.page.shape(&Shape::Rectangle {
            area: Area::new(MARGIN, self.y + 6.0, self.full().width, 0.5),
            ink: Ink::hex(0x888888),
        });
        self.y += 14.0;
    }

    pub fn finish(mut self, title: &str) -> Result<Vec<u8>, ExportError> {
        self.turn();
        if self.is_too_long {
            return Err(ExportError(phrase!("export-too-long", most = MOST_PAGES)));
        }
        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let (width, height) = self.size;
        let catalog = next.bump();
        let tree = next.bump();
        let info = next.bump();
        let mut pages = Vec::new();
        for svg in &self.done {
            let converted = svg2pdf::to_chunk(
                &svg::parse(svg, self.fonts)?,
                svg2pdf::ConversionOptions::default(),
            );
            let (chunk, drawing) = converted.map_err(ExportError::from_library)?;
            let mut numbers = HashMap::new();
            pdf.extend(&chunk.renumber(|old| *numbers.entry(old).or_insert_with(|| next.bump())));
            let id = next.bump();
            let stream = next.bump();
            let name = Name(b"Page");
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
            page.resources()
                .x_objects()
                .pairs(numbers.get(&drawing).map(|&drawing| (name, drawing)));
            page.finish();
            let mut content = Content::new();
            content.transform([width, 0.0, 0.0, height, 0.0, 0.0]).x_object(name);
            pdf.stream(stream, &content.finish());
            pages.push(id);
        }
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.document_info(info).title(TextStr(title)).creator(TextStr("Kosumi"));
        Ok(pdf.finish())
    }
}
