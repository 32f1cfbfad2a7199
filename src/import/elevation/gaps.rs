//! Fills gaps from their rims, as a film of soap would span them.

use crate::error::{Result, try_push, try_with_capacity};

/// How often each gap's samples are evened out, at each scale.
const ROUNDS: usize = 24;

/// Replaces each NaN, unless all are. A raster of half the size is filled first, so that wide gaps take no more rounds than narrow ones.
pub fn fill([columns, rows]: [usize; 2], heights: &mut [f32]) -> Result<()> {
    let mut gaps = Vec::new();
    (0..heights.len())
        .filter(|&n| heights[n].is_nan())
        .try_for_each(|n| try_push(&mut gaps, n as u32, "heights"))?;
    if gaps.is_empty() || gaps.len() == heights.len() {
        return Ok(());
    }
    let half = [columns, rows].map(|side| side.div_ceil(2));
    let mut coarse = try_with_capacity(half[0] * half[1], "heights")?;
    for (row, column) in
        (0..half[1]).flat_map(|row| (0..half[0]).map(move |column| (2 * row, 2 * column)))
    {
        let four = [row, (row + 1).min(rows - 1)].map(|row| {
            [column, (column + 1).min(columns - 1)].map(|own| heights[row * columns + own])
        });
        let (sum, count) = four
            .as_flattened()
            .iter()
            .filter(|own| !own.is_nan())
            .fold((0.0, 0.0), |(sum, count), &own| (sum + f64::from(own), count + 1.0));
        coarse.push((sum / count) as f32);
    }
    fill(half, &mut coarse)?;
    let places = gaps.iter().map(|&n| (n as usize, n as usize % columns, n as usize / columns));
    places.clone().for_each(|(n, column, row)| heights[n] = coarse[row / 2 * half[0] + column / 2]);
    for (n, column, row) in std::iter::repeat_n(places, ROUNDS).flatten() {
        let [left, right] = [column > 0, column + 1 < columns].map(usize::from);
        let [above, below] = [row > 0, row + 1 < rows].map(|has| if has { columns } else { 0 });
        heights[n] = 0.25
            * ((heights[n - left] + heights[n + right])
                + (heights[n - above] + heights[n + below]));
    }
    Ok(())
}
