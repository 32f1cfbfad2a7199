//! What a world gives, in a record's terms.

use super::checksum::{Checksum, bits, check_bytes};
use super::format::{Changes, DrawnRecord, GridRecord, PointRecord, SiteRecord, WorldRecord};
use super::{clips, routes};
use crate::error::Result;
use crate::math::hash::{draw, unit_pair};
use crate::math::{SimdLevel, check_place};
use crate::terrain::grid::Grid;
use crate::terrain::layers::Layer;
use crate::terrain::layers::drawn_site::DrawnSite;
use crate::world::{Sample, World};

/// Negative, fractional and far places, which every record has.
const POINTS: [[f64; 2]; 5] = [
    [0.0, 0.0],
    [-0.5, -0.25],
    [1_000_000.25, -999_999.5],
    [-1e9, 1e9],
    [987_654_321.123, -123_456_789.987],
];
/// Further points, spread over the 2 km around the origin.
const SPREAD_POINTS: u32 = 27;
/// Origin, samples a side and step: close up, wide, and 1,000 km out.
const GRIDS: [([f64; 2], u32, f64); 3] = [
    ([-8.0, -8.0], 33, 0.5),
    ([-1000.3, -1010.1], 65, 31.7),
    ([-1_000_021.5, 1_000_003.0], 17, 5.0),
];
/// Where along its diagonal a layer of limited reach is sampled.
const SHARES: [f64; 3] = [0.5, 0.3, 0.2];
const SITE_CELLS: [[i32; 2]; 4] = [[0, 0], [-1, -1], [7, -3], [15_151, -15_152]];

pub fn world(world: &World) -> Result<WorldRecord> {
    let level = SimdLevel::best();
    let mut places = POINTS.to_vec();
    places.extend((0..SPREAD_POINTS).map(|n| unit_pair(draw(7, n)).map(|u| u * 2048.0 - 1024.0)));
    across_bounded(world.layers(), &mut places);
    places.extend(world.layers().iter().flat_map(Layer::landmarks));
    places.extend(world.routes().iter().flat_map(routes::places_along));
    places.retain(|&at| check_place("", at).is_ok());
    let point = |at| {
        Ok(PointRecord { at, layers: point(world, level, at), water: routes::water(world, at)? })
    };
    let names = world.recipe().layer_names();
    let range = world.height_range();
    let grid = |(origin, size, step)| grid(world, level, &Grid::new(origin, [size; 2], step)?);
    Ok(WorldRecord {
        seed: world.seed(),
        height_range: [range.low, range.high],
        points: places.into_iter().map(point).collect::<Result<_>>()?,
        grids: GRIDS.into_iter().map(grid).collect::<Result<_>>()?,
        sites: names
            .flat_map(|name| SITE_CELLS.map(|cell| site(world, name, cell)))
            .flatten()
            .collect(),
        routes: world.routes().iter().map(routes::record).collect::<Result<_>>()?,
        clips: clips::record_clips(world)?,
        placements: clips::record_placements(world)?,
        drawn: drawn(world).collect(),
    })
}

pub fn drawn(world: &World) -> impl Iterator<Item = DrawnRecord> {
    let record = |site: &DrawnSite| DrawnRecord {
        name: site.name.clone(),
        position: site.position.map(bits),
        rotation: bits(site.rotation),
    };
    world.drawn_sites().map(record)
}

/// Places across each of some `layers` that has an end, and across each such layer of their groups.
fn across_bounded(layers: &[Layer], places: &mut Vec<[f64; 2]>) {
    for reach in layers.iter().filter_map(Layer::reach) {
        let across = |share| [0, 1].map(|n| reach.min[n] + (reach.max[n] - reach.min[n]) * share);
        places.extend(SHARES.map(across));
    }
    for layer in layers {
        if let Layer::Group(group) = layer.unmasked() {
            across_bounded(&group.layers, places);
        }
    }
}

/// Calls `changed` with the index of each layer that moves the height, and the height after it.
fn trace(world: &World, level: SimdLevel, at: [f64; 2], mut changed: impl FnMut(usize, f64)) {
    let mut last = 0.0_f64;
    for (layer, height) in world.trace(level, at).enumerate() {
        if height.to_bits() != last.to_bits() {
            changed(layer, height);
        }
        last = height;
    }
}

pub fn point(world: &World, level: SimdLevel, at: [f64; 2]) -> Changes {
    let (names, mut changes): (Vec<_>, _) = (world.recipe().layer_names().collect(), Vec::new());
    trace(world, level, at, |layer, height| changes.push((names[layer].to_owned(), bits(height))));
    changes
}

pub fn places(grid: &Grid) -> impl Iterator<Item = [f64; 2]> {
    let [columns, rows] = grid.size();
    (0..rows).flat_map(move |row| (0..columns).map(move |column| grid.position(column, row)))
}

/// The layers' checksums come from point queries, and all else from tiles.
pub fn grid(world: &World, level: SimdLevel, grid: &Grid) -> Result<GridRecord> {
    let mut sums = vec![None; world.layers().len()];
    for at in places(grid) {
        trace(world, level, at, |layer, height| {
            sums[layer] = Some(sums[layer].unwrap_or(Checksum::START).and(height));
        });
    }
    let named = world.recipe().layer_names().zip(sums);
    let heights = tile::<f64>(world, level, grid)?;
    let mut normals = vec![[0.0; 3]; grid.samples()];
    world.sampler().simd(level).normals(grid, &mut normals)?;
    Ok(GridRecord {
        origin: grid.position(0, 0),
        size: grid.size()[0],
        step: grid.step(),
        layers: named.filter_map(|(name, sum)| Some((name.to_owned(), sum?.text()))).collect(),
        f64: Checksum::of(&heights),
        f32: Checksum::of(&tile::<f32>(world, level, grid)?),
        u16: Checksum::of(&tile::<u16>(world, level, grid)?),
        normals: Checksum::of(normals.as_flattened()),
        samples: check_bytes(&heights),
    })
}

fn tile<T: Sample + Default>(world: &World, level: SimdLevel, grid: &Grid) -> Result<Vec<T>> {
    let mut heights = vec![T::default(); grid.samples()];
    world.sampler().simd(level).tile(grid, &mut heights)?;
    Ok(heights)
}

/// `None` unless `name` is a `plateaus` layer.
pub fn site(world: &World, name: &str, cell: [i32; 2]) -> Option<SiteRecord> {
    let site = world.plateaus().find(|&(own, _)| own == name)?.1.site(cell.map(i64::from));
    Some(SiteRecord {
        layer: name.to_owned(),
        cell,
        position: site.position.map(bits),
        tier: site.tier,
        roughness: bits(site.roughness),
    })
}
