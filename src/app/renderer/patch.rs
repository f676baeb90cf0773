//! What a frame is made of, and how each kind gets onto the pixels.

use std::ops::Range;
use std::rc::Rc;

use super::block::Block;
use super::panel::Panel;
use super::pixel::{self, Pixel, blend};
use super::shading;
use super::sprite::Sprite;
use crate::diagram::Shape;

/// Paint on a block of the window. Equal patches give equal pixels.
#[derive(Clone, PartialEq)]
pub struct Patch {
    pub block: Block,
    pub paint: Paint,
}

#[derive(Clone, PartialEq)]
pub enum Paint {
    Solid(Pixel),
    Panel(Panel),
    /// A sprite, and where its origin lies.
    Sprite(Rc<Sprite>, i32, i32),
    /// A stroke or polygon that is too large to keep as a sprite, and where its origin lies.
    Path(Rc<Shape>, i32, i32),
}

impl Patch {
    pub fn stamp(sprite: Rc<Sprite>, x: i32, y: i32) -> Self {
        Self { block: sprite.block.moved(x, y), paint: Paint::Sprite(sprite, x, y) }
    }

    pub fn moved(mut self, dx: i32, dy: i32) -> Self {
        if let Paint::Sprite(_, x, y) | Paint::Path(_, x, y) = &mut self.paint {
            *x += dx;
            *y += dy;
        }
        Self { block: self.block.moved(dx, dy), ..self }
    }
}

/// One block of the window's pixels.
pub struct Canvas<'a> {
    pub pixels: &'a mut [Pixel],
    pub stride: usize,
    pub block: Block,
}

impl Canvas<'_> {
    pub fn paint(&mut self, patch: &Patch) {
        let part = patch.block.within(self.block);
        match &patch.paint {
            &Paint::Solid(over) => self.for_rows(part, |row, _, _| pixel::fill(row, over)),
            Paint::Panel(panel) => {
                self.for_rows(part, |row, columns, y| panel.paint_row(row, columns, y));
            }
            &Paint::Sprite(ref sprite, x, y) => self.stamp(part, sprite, x, y),
            &Paint::Path(ref shape, x, y) => {
                self.stamp(part, &shading::trace(shape, part.moved(-x, -y)), x, y);
            }
        }
    }

    fn for_rows(&mut self, part: Block, mut visit: impl FnMut(&mut [Pixel], Range<i32>, i32)) {
        for y in part.top..part.bottom {
            let row = &mut self.pixels[y as usize * self.stride..];
            visit(&mut row[part.left as usize..part.right as usize], part.left..part.right, y);
        }
    }

    fn stamp(&mut self, part: Block, sprite: &Sprite, x: i32, y: i32) {
        let own = sprite.block.moved(x, y);
        self.for_rows(part, |row, columns, y| {
            let start = (y - own.top) * own.width() + columns.start - own.left;
            let source = &sprite.pixels[start as usize..][..row.len()];
            if sprite.is_opaque {
                row.copy_from_slice(source);
            } else {
                row.iter_mut().zip(source).for_each(|(under, &over)| blend(under, over));
            }
        });
    }
}
