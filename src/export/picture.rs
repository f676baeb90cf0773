//! One figure as a picture: so many pixels wide, or so many millimetres on paper.

use resvg::tiny_skia::Pixmap;

use super::page::{self, MILLIMETRE};
use super::text::Fonts;
use super::{ExportError, Figure, Options, svg};
use crate::diagram::Diagram;

/// What printers ask of a picture.
const DOTS_PER_INCH: f32 = 300.0;
const POINTS_PER_INCH: f32 = 72.0;

/// Opaque red, green, blue and alpha, row by row.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

impl From<Pixmap> for Pixels {
    fn from(pixmap: Pixmap) -> Self {
        let width = pixmap.width() as usize;
        let height = pixmap.height() as usize;
        Self { width, height, bytes: pixmap.take() }
    }
}

pub struct Picture {
    pub figure: Figure,
    width: u32,
    millimetres: Option<f32>,
}

impl Picture {
    pub fn new(figure: Figure, options: &Options) -> Self {
        let millimetres = options.millimetres.unwrap_or(Options::USUAL_MILLIMETRES);
        Self {
            figure,
            width: options.width,
            millimetres: options.is_for_paper().then_some(millimetres),
        }
    }

    /// With cells of one size, whatever part of the board it shows.
    pub fn of_diagram(diagram: Diagram) -> Self {
        const CELL: f32 = 44.0;
        let width = (diagram.extent().0 * CELL).ceil() as u32;
        Self { figure: Figure::of_diagram(diagram), width, millimetres: None }
    }

    /// On paper it has so many pixels to the point, or else states its size.
    fn drawing(&self, density: Option<f32>, fonts: &Fonts) -> String {
        match self.millimetres {
            Some(width) => {
                svg::page(&page::figure_page(&self.figure, width, fonts), density, fonts)
            }
            None => svg::picture(&self.figure, self.width, fonts),
        }
    }

    pub(super) fn svg(&self, fonts: &Fonts) -> Vec<u8> {
        self.drawing(None, fonts).into_bytes()
    }

    fn render(&self, fonts: &Fonts) -> Result<Pixels, ExportError> {
        let drawing = self.drawing(Some(DOTS_PER_INCH / POINTS_PER_INCH), fonts);
        svg::render(&drawing, fonts).map(Pixels::from)
    }

    /// Its width and height on paper, if it has a size there.
    pub(super) fn millimetres(&self) -> Option<[u32; 2]> {
        let page = page::figure_page(&self.figure, self.millimetres?, &Fonts::load());
        Some(<[f32; 2]>::from(page.size).map(|side| (side / MILLIMETRE).round() as u32))
    }

    pub fn pixels(&self) -> Result<Pixels, ExportError> {
        self.render(&Fonts::load())
    }

    /// The same picture with a board of so many pixels.
    pub(super) fn preview(&self, width: u32, fonts: &Fonts) -> String {
        match self.millimetres {
            Some(millimetres) => {
                self.drawing(Some(width as f32 / (millimetres * MILLIMETRE)), fonts)
            }
            None => svg::picture(&self.figure, width.min(self.width), fonts),
        }
    }

    pub(super) fn png(&self, fonts: &Fonts) -> Result<Vec<u8>, ExportError> {
        let pixels = self.render(fonts)?;
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, pixels.width as u32, pixels.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let per_metre = (DOTS_PER_INCH / 0.0254).round() as u32;
        let density =
            png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter };
        encoder.set_pixel_dims(self.millimetres.map(|_| density));
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&pixels.bytes)?;
            writer.finish()
        });
        written.map_err(ExportError::from_library)?;
        Ok(bytes)
    }
}
