//! Makes one raster of several, in one coordinate system. Where they allow it, their samples are copied as they are.

use glam::DVec2;

use super::raster::{Kind, Raster, System};
use crate::error::{Error, Result, shown, try_filled};
use crate::formats::ReadOptions;
use crate::import::crs::{Crs, Projection};
use crate::math::{Lanes, MAX_HEIGHT, Rect, check_within};
use crate::terrain::asset::check_size;

/// The share of a step by which two rasters may be out of line, and still lie on one lattice.
const IN_LINE: f64 = 1e-3;
/// Places are projected at most these metres apart. Between those, straight lines miss by a few millimetres.
const PROJECTED: f64 = 300.0;
/// The places along each side of a raster that outline it.
const OUTLINE: u32 = 16;

/// What is wanted of some rasters.
#[derive(Default)]
pub struct Cut<'a> {
    pub crs: Option<&'a Crs>,
    pub area: Option<Rect>,
    pub step: Option<f64>,
    pub limits: ReadOptions,
}

/// Some rasters on the lattice of the first, so that the ground runs smoothly from one to the next.
struct Sheet<'a> {
    /// Each with the column and the row of its first sample.
    parts: Vec<([i64; 2], &'a Raster)>,
    /// To the system that is wanted.
    projection: Projection,
    is_projected: bool,
}

impl<'a> Sheet<'a> {
    fn new(raster: &'a Raster, crs: Option<&Crs>) -> Result<Self> {
        let named = |error: Error| Error::new(error.kind(), &raster.name, error);
        let own = raster.system.crs().zip(crs).filter(|(own, crs)| !own.is_same(crs));
        let projection = own
            .map_or(Ok(Projection::NONE), |(own, crs)| Projection::new(own, crs, raster.middle()));
        Ok(Self {
            parts: vec![([0; 2], raster)],
            projection: projection.map_err(named)?,
            is_projected: own.is_some(),
        })
    }

    fn first(&self) -> &'a Raster {
        self.parts[0].1
    }

    /// In columns and rows.
    fn steps_to(&self, at: [f64; 2]) -> DVec2 {
        (DVec2::from(at) - DVec2::from(self.first().origin)) / DVec2::from(self.first().step)
    }

    /// Takes a raster, if that lies on its lattice.
    fn add(&mut self, raster: &'a Raster) -> bool {
        let is_same = match [self.first(), raster].map(|own| own.system.crs()) {
            [Some(a), Some(b)] => a.is_same(b),
            _ => !self.is_projected && !raster.must_be_projected(),
        };
        let first = (self.steps_to(raster.origin) + 0.5).floor();
        let last = first + DVec2::from(raster.size.map(|side| (side - 1) as f64));
        let misses =
            [self.steps_to(raster.origin) - first, self.steps_to(raster.rect().max) - last];
        let fits = is_same && misses.iter().all(|own| own.abs().max_element() < IN_LINE);
        self.parts.extend(fits.then_some((first.to_array().map(|own| own as i64), raster)));
        fits
    }

    /// Those of its parts that come within two samples of some columns and rows.
    fn near(&self, steps: Rect) -> Vec<([i64; 2], &'a Raster)> {
        let rect = |(first, own): &([i64; 2], &Raster)| Rect {
            min: first.map(|n| n as f64),
            max: [0, 1].map(|axis| first[axis] as f64 + own.size[axis] as f64),
        };
        self.parts.iter().filter(|part| rect(part).touches(&steps.grown(2.0))).copied().collect()
    }

    /// Around all that can be projected of it.
    fn rect(&self) -> Option<Rect> {
        let count = if self.is_projected { OUTLINE } else { 1 };
        let shares = (0..=count)
            .map(|n| f64::from(n) / f64::from(count))
            .flat_map(|own| [[own, 0.0], [own, 1.0], [0.0, own], [1.0, own]]);
        let outline = |Rect { min, max }| {
            shares.clone().map(move |share| {
                [0, 1].map(|axis| min[axis] + share[axis] * (max[axis] - min[axis]))
            })
        };
        let places = self
            .parts
            .iter()
            .flat_map(|part| outline(part.1.rect()))
            .filter_map(|at| self.projection.of(at).ok());
        places.map(|at| Rect::around(at, 0.0)).reduce(Rect::union)
    }

    /// The metres between its samples, the shorter way. If they are projected, it is rounded to two digits.
    fn step(&self) -> Result<f64> {
        let (at, [x, z]) = (DVec2::from(self.first().middle()), self.first().step);
        let [middle, a, b] = [DVec2::ZERO, DVec2::X * x, DVec2::Y * z]
            .map(|by| self.projection.of((at + by).into()).map(DVec2::from));
        let (middle, a, b) = (middle?, a?, b?);
        let step = middle.distance(a).lesser(middle.distance(b));
        let unit = [1e3, 1e2, 10.0, 1.0, 0.1, 0.01]
            .into_iter()
            .find(|unit| step >= 9.5 * unit)
            .unwrap_or(0.001);
        Ok(if self.is_projected { (step / unit + 0.5).floor() / (1.0 / unit) } else { step })
    }
}

/// The sample at a column and a row: NaN in a gap, and `None` outside all `parts`. The first that has data counts.
fn sample(parts: &[([i64; 2], &Raster)], at: [i64; 2]) -> Option<f32> {
    let within = parts.iter().filter_map(|(first, own)| {
        let [column, row] = [0, 1].map(|axis| {
            usize::try_from(at[axis] - first[axis]).ok().filter(|&n| n < own.size[axis])
        });
        Some(own.heights[row? * own.size[0] + column?])
    });
    within.reduce(|best, own| if best.is_nan() { own } else { best })
}

/// As [`sample`], between the samples. It is Catmull-Rom, as the `grid` layer is, and linear beside gaps and edges.
fn between(parts: &[([i64; 2], &Raster)], at: DVec2) -> Option<f32> {
    let (first, [u, v]) =
        (at.floor().to_array().map(|own| own as i64), (at - at.floor()).to_array());
    let nearest = sample(parts, [first[0] + i64::from(u >= 0.5), first[1] + i64::from(v >= 0.5)]);
    if nearest?.is_nan() {
        return nearest;
    }
    let around = [-1, 0, 1, 2].map(|j| {
        [-1, 0, 1, 2]
            .map(|i| f64::from(sample(parts, [first[0] + i, first[1] + j]).unwrap_or(f32::NAN)))
    });
    let cubic = |[a, b, c, d]: [f64; 4], t: f64| {
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    };
    let smooth = cubic(around.map(|row| cubic(row, u)), v);
    let linear = || {
        let four = [
            (1, 1, (1.0 - u) * (1.0 - v)),
            (2, 1, u * (1.0 - v)),
            (1, 2, (1.0 - u) * v),
            (2, 2, u * v),
        ];
        let known = four.into_iter().filter(|&(i, j, _)| !around[j][i].is_nan());
        let (sum, weight) = known.fold((0.0, 0.0), |(sum, all), (i, j, weight)| {
            (sum + weight * around[j][i], all + weight)
        });
        sum / weight
    };
    Some(if smooth.is_nan() { linear() } else { smooth } as f32)
}

/// Gives `take` the index and the height of each sample of `whole` that lies within a sheet.
fn lay(
    sheet: &Sheet,
    whole: &Raster,
    is_copied: bool,
    take: &mut dyn FnMut(usize, f32),
) -> Result<()> {
    let (back, [columns, rows]) = (sheet.projection.inverse()?, whole.size);
    let block =
        if sheet.is_projected { ((PROJECTED / whole.step[0]) as usize).clamp(1, 64) } else { 64 };
    let corners = |row: usize| -> Vec<DVec2> {
        let place = |column: usize| {
            DVec2::from(whole.origin)
                + DVec2::new(column as f64, row as f64) * DVec2::from(whole.step)
        };
        let steps =
            |column| back.of(place(column).into()).map_or(DVec2::NAN, |at| sheet.steps_to(at));
        (0..columns + block).step_by(block).map(steps).collect()
    };
    let mut above = corners(0);
    for top in (0..rows).step_by(block) {
        let below = corners(top + block);
        for (n, left) in (0..columns).step_by(block).enumerate() {
            let four = [above[n], above[n + 1], below[n], below[n + 1]];
            let parts = if four.iter().all(|own| own.is_finite()) {
                sheet.near(Rect::enclosing(0..4, |n| four[n].to_array()))
            } else {
                Vec::new()
            };
            let samples = (0..block.min(rows - top))
                .flat_map(|j| (0..block.min(columns - left)).map(move |i| (i, j)));
            for (i, j) in samples.take_while(|_| !parts.is_empty()) {
                let [u, v] = [i, j].map(|own| own as f64 / block as f64);
                let at = four[0].lerp(four[1], u).lerp(four[2].lerp(four[3], u), v);
                let found = if is_copied {
                    sample(&parts, (at + 0.5).floor().to_array().map(|own| own as i64))
                } else {
                    between(&parts, at)
                };
                found.into_iter().for_each(|height| take((top + j) * columns + left + i, height));
            }
        }
        above = below;
    }
    Ok(())
}

fn sheets<'a>(rasters: &'a [Raster], crs: Option<&Crs>) -> Result<Vec<Sheet<'a>>> {
    let mut sheets: Vec<Sheet> = Vec::new();
    for raster in rasters {
        if !sheets.iter_mut().any(|sheet| sheet.add(raster)) {
            sheets.push(Sheet::new(raster, crs)?);
        }
    }
    Ok(sheets)
}

/// Around all of some rasters in a system, and whether they must be resampled to lie in it.
pub fn extent(rasters: &[Raster], crs: Option<&Crs>) -> Result<(Rect, bool)> {
    let sheets = sheets(rasters, crs)?;
    let beyond = || Error::input("the ground", "lies beyond what the coordinate system can hold");
    Ok((
        sheets.iter().filter_map(Sheet::rect).reduce(Rect::union).ok_or_else(beyond)?,
        sheets.len() > 1 || sheets[0].is_projected,
    ))
}

/// One raster, and how many of its samples lie in the gaps of the `rasters`.
pub fn join(rasters: &[Raster], cut: &Cut) -> Result<(Raster, u64)> {
    let (all, is_resampled) = extent(rasters, cut.crs)?;
    let is_copied = !is_resampled && cut.step.is_none();
    let (sheets, area) = (sheets(rasters, cut.crs)?, cut.area.unwrap_or(all));
    if !area.touches(&all) {
        let ([west, north], [east, south]) = (all.min, all.max);
        return Err(Error::argument(
            "area",
            format_args!(
                "misses the ground, which lies from {west:.0}, {north:.0} to {east:.0}, {south:.0}"
            ),
        ));
    }
    let finest = || {
        sheets.iter().try_fold(f64::MAX, |least, sheet| sheet.step().map(|own| own.lesser(least)))
    };
    let (anchor, step) = if is_copied {
        (rasters[0].origin, rasters[0].step)
    } else {
        ([0.0; 2], [cut.step.map_or_else(finest, Ok)?; 2])
    };
    check_within("step", step[0], [0.001, MAX_HEIGHT])?;
    let first = [0, 1].map(|axis| {
        ((area.min[axis].greater(all.min[axis]) - anchor[axis]) / step[axis] + IN_LINE).floor()
    });
    let last = [0, 1].map(|axis| {
        ((area.max[axis].lesser(all.max[axis]) - anchor[axis]) / step[axis] - IN_LINE).ceil()
    });
    let hint = |error: Error| {
        Error::new(
            error.kind(),
            "the ground",
            format_args!("{}; cut it to an area, or resample it at a wider step", error.cause()),
        )
    };
    let size = check_size([0, 1].map(|axis| (last[axis] - first[axis] + 1.0).at_least(2.0) as u64))
        .map_err(hint)?;
    cut.limits.check_samples(size).map_err(hint)?;
    let mut whole = Raster::new(
        size,
        Vec::new(),
        [0, 1].map(|axis| anchor[axis] + first[axis] * step[axis]),
        step,
    );
    let (mut heights, mut is_gap) = (
        try_filled(f32::NAN, size[0] * size[1], "heights")?,
        try_filled(false, size[0] * size[1], "heights")?,
    );
    for sheet in &sheets {
        let has_gaps = matches!(sheet.first().kind, Kind::Placed | Kind::MapTile);
        lay(sheet, &whole, is_copied, &mut |n, height| {
            if heights[n].is_nan() {
                (heights[n], is_gap[n]) = (height, height.is_nan() && (is_gap[n] || has_gaps));
            }
        })?;
        whole.warnings.extend(sheet.projection.doubt());
    }
    let mut credits: Vec<_> = rasters.iter().filter_map(|own| own.credit.clone()).collect();
    credits.dedup();
    (whole.heights, whole.credit) =
        (heights, Some(credits.join("; ")).filter(|own| !own.is_empty()));
    whole.kind = if rasters.len() == 1 { rasters[0].kind } else { Kind::Placed };
    whole.system = cut.crs.map_or(System::Unstated, |crs| System::Known(crs.clone()));
    Ok((whole, is_gap.into_iter().filter(|&own| own).count() as u64))
}

/// The system that some rasters are to lie in, unless none names one: that of the first that is projected, or else their UTM zone.
pub fn usual_system(rasters: &[Raster]) -> Result<Option<Crs>> {
    let own =
        rasters.iter().filter(|own| !own.must_be_projected()).find_map(|own| own.system.crs());
    let Some((first, crs)) =
        rasters.iter().find_map(|own| Some((own, own.system.crs()?))).filter(|_| own.is_none())
    else {
        return Ok(own.cloned());
    };
    let alike = rasters.iter().filter(|own| own.system.crs().is_some_and(|own| own.is_same(crs)));
    let Rect { min, max } = alike.fold(first.rect(), |all, own| all.union(own.rect()));
    // Tiles on both sides of the 180th meridian have their middle on the other side of the Earth.
    let is_split = crs.is_in_degrees() && max[0] - min[0] > 180.0;
    crs.zone_at(if is_split {
        first.middle()
    } else {
        [0, 1].map(|axis| min[axis].midpoint(max[axis]))
    })
    .map(Some)
}

/// Refuses a raster whose system is not known, though others must be brought into line with it. If `crs` was
/// `given`, one that names none is taken to be in that.
pub fn check_systems(rasters: &[Raster], crs: &Crs, is_given: bool) -> Result<()> {
    rasters.iter().try_for_each(|raster| match &raster.system {
        System::Known(_) => Ok(()),
        System::Unstated if is_given && crs.unit() == 1.0 => Ok(()),
        System::Unstated => Err(Error::input(
            &raster.name,
            format_args!(
                "names no coordinate system, so it cannot be laid in `{}`; give its own",
                shown(&crs.to_string())
            ),
        )),
        System::Unresolved(error) => Err(Error::input(
            &raster.name,
            format_args!("{}; give the file's system", error.cause()),
        )),
    })
}
