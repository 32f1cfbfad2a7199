//! Smooth values between a raster's samples: Catmull-Rom along x, and then along z.

use crate::math::{Lanes, shared};

/// Reads a raster at one item after another. Down a tile's rows the x stays the same, so the four
/// rows that were blended for one item mostly serve the next.
pub struct Bicubic<'a, T, L> {
    samples: &'a [T],
    size: [usize; 2],
    /// The last item's x, and the row before its z.
    last: Option<[L; 2]>,
    /// From the row before that one to the second after it.
    rows: Option<[L; 4]>,
}

impl<'a, T: Copy + Into<f64>, L: Lanes> Bicubic<'a, T, L> {
    #[inline(always)]
    pub fn new(samples: &'a [T], size: [usize; 2]) -> Self {
        Self { samples, size, last: None, rows: None }
    }

    /// The value at a column and a row, which may be a little outside.
    #[inline(always)]
    pub fn at(&mut self, x: L, z: L) -> L {
        let [columns, rows] = [self.size[0] as f64, self.size[1] as f64];
        let column = x.floor().at_least(0.0).at_most(columns - 2.0);
        let row = z.floor().at_least(0.0).at_most(rows - 2.0);
        // How many rows it has moved on, or else all four.
        let mut stale = 4;
        if let Some([last_x, last_row]) = self.last.replace([x, row]) {
            let moved = row - last_row;
            let steps = moved.lanes()[0];
            let differs = (x - last_x).abs() + (moved - steps).abs();
            if x.splat(0.0).lanes_below(differs) == 0 && (0.0..4.0).contains(&steps) {
                stale = steps as usize;
            }
        }
        let blended = self.rows.get_or_insert([x; 4]);
        for n in 4 - stale..4 {
            let start = (row + (n as f64 - 1.0)).at_least(0.0).at_most(rows - 1.0) * columns;
            let mut four = [x; 4];
            for (own, by) in four.iter_mut().zip([-1.0, 0.0, 1.0, 2.0]) {
                let indices =
                    (start + (column + by).at_least(0.0).at_most(columns - 1.0)).indices();
                *own = x.gather(|lane| self.samples[indices[lane]].into());
            }
            *blended = [blended[1], blended[2], blended[3], cubic(four, column, columns, x)];
        }
        cubic(*blended, row, rows, z)
    }
}

/// The value `at` a place between samples `n` and `n + 1` of `count`, which are `b` and `c`. Past the
/// ends, the slope runs on.
#[inline(always)]
fn cubic<L: Lanes>([a, b, c, d]: [L; 4], n: L, count: f64, at: L) -> L {
    shared!(n, {
        let a = n.splat(0.0).if_below(n, a, b + (b - c));
        let d = n.if_below(n.splat(count - 2.0), d, c + (c - b));
        let (t, rise, leaving, arriving) = (at - n, c - b, (c - a) * 0.5, (d - b) * 0.5);
        let bulge = (leaving - rise) * t.complement() - (arriving - rise) * t;
        (b * t.complement() + c * t) + bulge * (t * t.complement())
    })
}
