//! Pages as a PDF file.

mod canvas;
mod fonts;
mod resources;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Finish, Pdf, Rect, Ref, TextStr};
use rayon::prelude::*;

use super::ExportError;
use super::page::Page;
use super::text::Fonts;
use canvas::PdfCanvas;
use resources::Resources;

/// So many pages are drawn, and then compressed side by side.
const BATCH: usize = 64;

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    // Writing to memory cannot fail.
    encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap_or_default()
}

pub fn file(pages: &[Page], title: &str, fonts: &Fonts) -> Result<Vec<u8>, ExportError> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, info, shared] = [(); 4].map(|()| next.bump());
    let mut resources = Resources::default();
    let mut ids = Vec::new();
    for batch in pages.chunks(BATCH) {
        let draw = |page: &Page| {
            let mut canvas = PdfCanvas::new(page.size.1, &mut resources, fonts);
            page.draw(&mut canvas, fonts);
            canvas.finish()
        };
        let drawn: Vec<Vec<u8>> = batch.iter().map(draw).collect();
        let streams: Vec<Vec<u8>> = drawn.par_iter().map(|bytes| deflated(bytes)).collect();
        for (page, bytes) in batch.iter().zip(streams) {
            let [id, stream] = [(); 2].map(|()| next.bump());
            let mut entry = pdf.page(id);
            let (width, height) = page.size;
            entry.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
            entry.pair(pdf_writer::Name(b"Resources"), shared);
            entry.finish();
            pdf.stream(stream, &bytes).filter(Filter::FlateDecode);
            ids.push(id);
        }
    }
    resources.write(&mut pdf, shared, &mut next)?;
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Kosumi"));
    Ok(pdf.finish())
}
