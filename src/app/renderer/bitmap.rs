//! Pixels from elsewhere, such as a printed page, scaled to wherever they are shown.

use std::cell::RefCell;
use std::sync::Arc;

use super::block::Block;
use super::sprite::Sprite;
use crate::export::Pixels;

pub struct Bitmap {
    pixels: Pixels,
    /// In the size that was last asked for.
    scaled: RefCell<Option<Arc<Sprite>>>,
}

/// For each of `to` pixels, those of `from` that it covers, each with its share in 256ths.
fn covered(from: usize, to: usize) -> Vec<Vec<(usize, u32)>> {
    let step = from as f32 / to as f32;
    let sources = |target: usize| {
        let start = target as f32 * step;
        let reached = |edge: usize| (((edge as f32 - start) / step).clamp(0.0, 1.0) * 256.0) as u32;
        let end = ((start + step).ceil() as usize).min(from);
        // The last takes what rounding has left.
        let up_to = |edge: usize| if edge == end { 256 } else { reached(edge) };
        let share = |source: usize| up_to(source + 1) - up_to(source);
        (start as usize..end).map(|source| (source, share(source))).collect()
    };
    (0..to).map(sources).collect()
}

impl Bitmap {
    pub fn new(pixels: Pixels) -> Self {
        Self { pixels, scaled: RefCell::default() }
    }

    /// Its height as a share of its width.
    pub fn proportion(&self) -> f32 {
        self.pixels.height as f32 / self.pixels.width as f32
    }

    pub(super) fn sprite(&self, width: i32, height: i32) -> Arc<Sprite> {
        let block = Block::new(0, 0, width, height);
        let mut scaled = self.scaled.borrow_mut();
        scaled.take_if(|sprite| sprite.block != block);
        Arc::clone(scaled.get_or_insert_with(|| Arc::new(self.scale_to(block))))
    }

    /// Each new pixel is the mean of those that it covers, which keeps thin lines.
    fn scale_to(&self, block: Block) -> Sprite {
        let stride = 4 * self.pixels.width;
        let columns = covered(self.pixels.width, block.width() as usize);
        let mut pixels = Vec::with_capacity(block.area());
        let mut mixed = vec![0_u32; stride];
        for rows in covered(self.pixels.height, block.height() as usize) {
            mixed.fill(0);
            for (row, share) in rows {
                for (sum, &byte) in mixed.iter_mut().zip(&self.pixels.bytes[row * stride..]) {
                    *sum += share * u32::from(byte);
                }
            }
            pixels.extend(columns.iter().map(|sources| {
                let mut sums = [0; 3];
                for &(column, share) in sources {
                    for (sum, channel) in sums.iter_mut().zip(&mixed[4 * column..]) {
                        *sum += share * channel;
                    }
                }
                let [red, green, blue] = sums.map(|sum| (sum >> 16) as u8);
                u32::from_be_bytes([u8::MAX, red, green, blue])
            }));
        }
        Sprite::new(block, pixels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_stays_white_at_any_size_and_a_thin_line_turns_grey() {
        let white = Bitmap::new(Pixels { width: 7, height: 5, bytes: vec![255; 140] });
        for side in 1..20 {
            assert!(white.sprite(side, side + 1).pixels.iter().all(|&pixel| pixel == u32::MAX));
        }
        let bytes = vec![0, 0, 0, 255, 255, 255, 255, 255];
        let line = Bitmap::new(Pixels { width: 2, height: 1, bytes });
        assert_eq!(line.sprite(1, 1).pixels, [0xff7f_7f7f]);
    }
}
