//! Pixels that are rendered once and stamped many times.

use super::block::Block;
use super::pixel::Pixel;

#[derive(Default)]
pub struct Sprite {
    /// Where its pixels lie, from its origin.
    pub block: Block,
    pub pixels: Vec<Pixel>,
    pub is_opaque: bool,
}

impl Sprite {
    pub fn new(block: Block, pixels: Vec<Pixel>) -> Self {
        Self { block, is_opaque: pixels.iter().all(|pixel| pixel >> 24 == 0xff), pixels }
    }
}

/// Equal shapes share one sprite, so its identity will do.
impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
