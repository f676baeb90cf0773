//! What the renderer cannot draw does not pass unnoticed.
#![cfg(debug_assertions)]

use iced::advanced::renderer::{Quad, Renderer as _};
use iced::{Color, Shadow, border, gradient};

use super::Renderer;
use crate::app::theme::{FONT, TEXT};

fn renderer() -> Renderer {
    Renderer::new(FONT, TEXT.into())
}

#[test]
#[should_panic = "gradients"]
fn a_gradient_is_refused() {
    renderer().fill_quad(Quad::default(), gradient::Linear::new(0.0));
}

#[test]
#[should_panic = "shadows"]
fn a_shadow_is_refused() {
    let shadow = Shadow { color: Color::BLACK, ..Shadow::default() };
    renderer().fill_quad(Quad { shadow, ..Quad::default() }, Color::WHITE);
}

#[test]
#[should_panic = "corners"]
fn unequal_corners_are_refused() {
    let border = border::rounded(border::top(4));
    renderer().fill_quad(Quad { border, ..Quad::default() }, Color::WHITE);
}

#[test]
#[should_panic = "images"]
fn an_image_is_refused() {
    let image = iced::advanced::image::Handle::from_rgba(1, 1, vec![0; 4]);
    renderer().allocate_image(&image, drop);
}
