//! The head of a GeoTIFF of 32-bit floats, whose rows follow it unpacked.

use crate::recipe::Recipe;
use crate::terrain::grid::Grid;

/// TIFF's types.
const SHORT: u16 = 3;
const LONG: u16 = 4;
const DOUBLE: u16 = 12;

fn shorts(all: &[u16]) -> (u16, Vec<u8>) {
    (SHORT, all.iter().flat_map(|own| own.to_le_bytes()).collect())
}

fn longs(all: impl IntoIterator<Item = u32>) -> (u16, Vec<u8>) {
    (LONG, all.into_iter().flat_map(u32::to_le_bytes).collect())
}

fn doubles(all: &[f64]) -> (u16, Vec<u8>) {
    (DOUBLE, all.iter().flat_map(|own| own.to_le_bytes()).collect())
}

/// It names the recipe's coordinate system if that has an EPSG code. Without one, it is in plain metres.
pub fn head(grid: &Grid, recipe: &Recipe) -> Vec<u8> {
    let code = recipe.crs().and_then(|own| own.strip_prefix("EPSG:")?.parse::<u16>().ok());
    let unit = code.and(recipe.meta()["crs_unit"].as_f64()).filter(|&own| own > 0.0).unwrap_or(1.0);
    let ([columns, rows], [x, z], step) = (grid.size(), grid.position(0, 0), grid.step() / unit);
    // Samples are points, and heights are metres.
    let keys = match code {
        Some(code) => {
            vec![1, 1, 0, 4, 1024, 0, 1, 1, 1025, 0, 1, 2, 3072, 0, 1, code, 4099, 0, 1, 9001]
        }
        None => vec![1, 1, 0, 3, 1025, 0, 1, 2, 3076, 0, 1, 9001, 4099, 0, 1, 9001],
    };
    let with_rows_at = |start: u32| {
        let tags = [
            (256, longs([columns])),
            (257, longs([rows])),
            (258, shorts(&[32])),
            (259, shorts(&[1])),
            (262, shorts(&[1])),
            (273, longs((0..rows).map(|row| start + 4 * columns * row))),
            (277, shorts(&[1])),
            (278, longs([1])),
            (279, longs((0..rows).map(|_| 4 * columns))),
            (339, shorts(&[3])),
            (33550, doubles(&[step, step, 0.0])),
            (33922, doubles(&[0.0, 0.0, 0.0, x / unit, (0.0 - z) / unit, 0.0])),
            (34735, shorts(&keys)),
        ];
        let (mut head, mut values) = (b"II*\0\x08\0\0\0".to_vec(), Vec::new());
        let after = head.len() + 2 + 12 * tags.len() + 4;
        head.extend((tags.len() as u16).to_le_bytes());
        for (tag, (kind, mut bytes)) in tags {
            let count = bytes.len() / if kind == DOUBLE { 8 } else { 2 * usize::from(kind - 2) };
            head.extend(shorts(&[tag, kind]).1.into_iter().chain((count as u32).to_le_bytes()));
            // What does not fit into the entry follows the list.
            if bytes.len() > 4 {
                let place = (after + values.len()) as u32;
                values.append(&mut bytes);
                bytes.extend(place.to_le_bytes());
            }
            bytes.resize(4, 0);
            head.append(&mut bytes);
        }
        [head, vec![0; 4], values].concat()
    };
    with_rows_at(with_rows_at(0).len() as u32)
}
