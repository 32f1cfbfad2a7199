//! Heights as a file holds them, before they are projected, joined or filled.

use super::ElevationOptions;
use crate::error::{Error, Result, shown};
use crate::import::crs::Crs;
use crate::math::{Lanes, MAX_COORDINATE, MAX_HEIGHT, Rect, check_within};

/// Heights that often stand for no data in a file that does not say so.
const SUSPECT: [f32; 5] = [-32768.0, -32767.0, -9999.0, -99999.0, 65535.0];

/// What a file says of its coordinate system.
#[derive(Clone, Debug, Default)]
pub enum System {
    #[default]
    Unstated,
    Known(Crs),
    /// It does no harm unless the raster must be projected.
    Unresolved(Error),
}

impl System {
    pub fn of(found: Result<Crs>) -> Self {
        found.map_or_else(Self::Unresolved, Self::Known)
    }

    pub fn crs(&self) -> Option<&Crs> {
        if let Self::Known(crs) = self { Some(crs) } else { None }
    }
}

/// Rows from the north. A reader gives it in the file's own units, and [`Raster::settle`] makes those metres.
#[derive(Clone, Debug, Default)]
pub struct Raster {
    pub size: [usize; 2],
    /// NaN is no data.
    pub heights: Vec<f32>,
    /// The x and z of the first sample, and those from each to the next.
    pub origin: [f64; 2],
    pub step: [f64; 2],
    pub system: System,
    /// The metres in its unit of length and in its unit of height, where more than its system says so.
    pub units: [Option<f64>; 2],
    pub kind: Kind,
    pub name: String,
    pub credit: Option<String>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    /// Measured land with its place on Earth.
    #[default]
    Placed,
    /// The same, in a system that only serves for display.
    MapTile,
    /// Triangles, outside which nothing is missing. It is in metres already.
    Surface,
    /// It has no place of its own, and its format has rounded each height by at most these metres.
    Heightmap(f64),
}

impl Raster {
    pub fn new(size: [usize; 2], heights: Vec<f32>, origin: [f64; 2], step: [f64; 2]) -> Self {
        Self { size, heights, origin, step, ..Self::default() }
    }

    /// From its first sample to its last.
    pub fn rect(&self) -> Rect {
        Rect {
            min: self.origin,
            max: [0, 1]
                .map(|axis| self.origin[axis] + (self.size[axis] - 1) as f64 * self.step[axis]),
        }
    }

    pub fn middle(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.origin[axis] + 0.5 * (self.size[axis] - 1) as f64 * self.step[axis])
    }

    /// Whether no world can lie in its own system.
    pub fn must_be_projected(&self) -> bool {
        self.kind == Kind::MapTile || self.system.crs().is_some_and(Crs::is_in_degrees)
    }

    /// Applies what `options` say in place of the file, and takes its lengths to metres.
    pub fn settle(mut self, options: &ElevationOptions) -> Result<Self> {
        self.name = shown(options.name.unwrap_or("the ground"));
        if let Some(crs) = options.crs {
            (self.system, self.units[0]) = (System::Known(Crs::new(crs)?), None);
        } else if let (Some(prj), System::Unstated) = (options.prj, &self.system) {
            self.system = System::Known(
                Crs::new(prj).map_err(|error| Error::input("its .prj", error.cause()))?,
            );
        }
        options.units.iter().try_for_each(|&metres| check_within("units", metres, [1e-3, 1e4]))?;
        let (crs, is_projected_later) = (self.system.crs().cloned(), self.must_be_projected());
        let is_measured = matches!(self.kind, Kind::Placed | Kind::MapTile);
        let flat = if is_measured && !is_projected_later { self.flat_unit(options)? } else { 1.0 };
        let upright = options
            .units
            .or(self.units[1])
            .or(crs.and_then(|own| own.upright).filter(|_| is_measured));
        if flat != 1.0 && upright.is_none() {
            self.warnings.push("heights: they have no unit, so are read in the unit of the plan; if not, give their units".into());
        }
        if let Some(mark) = options.no_data.filter(|_| !is_measured) {
            self.heights
                .iter_mut()
                .filter(|height| **height == mark as f32)
                .for_each(|height| *height = f32::NAN);
        }
        for mark in SUSPECT.into_iter().filter(|_| is_measured && options.no_data.is_none()) {
            let count = self.heights.iter().filter(|&&height| height == mark).count();
            let cause = format!(
                "{count} of them are {mark}, which often stands for a gap; if so, give it as no-data"
            );
            self.warnings.extend((count > 0).then(|| format!("heights: {cause}")));
        }
        let upright = upright.unwrap_or(flat);
        self.heights.iter_mut().for_each(|height| *height = (f64::from(*height) * upright) as f32);
        (self.origin, self.step) =
            (self.origin.map(|at| at * flat), self.step.map(|own| own * flat));
        if !is_projected_later {
            self.step = options.heightmap.step.map_or(self.step, |step| [step; 2]);
            if let Some(origin) = options.origin {
                (self.origin, self.system) = (origin, System::Unstated);
            }
        }
        for axis in 0..2 {
            check_within("origin", self.origin[axis], [-MAX_COORDINATE, MAX_COORDINATE])?;
            check_within(
                "step",
                self.step[axis],
                [if is_projected_later { 1e-9 } else { 0.001 }, MAX_HEIGHT],
            )?;
        }
        Ok(self)
    }

    /// The metres in its unit of length. It refuses what looks like degrees, unless something says otherwise.
    fn flat_unit(&self, options: &ElevationOptions) -> Result<f64> {
        let unit = self.units[0].or(self.system.crs().map(Crs::unit)).or(options.units);
        let is_global = self.origin[0].abs() <= 360.0 && self.origin[1].abs() <= 90.0;
        if unit.is_none() && is_global && self.step[0].greater(self.step[1]) < 0.01 {
            let cause = format_args!(
                "cells of {} look like degrees; give the file's system, such as EPSG:4326, or else its units",
                self.step[0]
            );
            return Err(Error::input("step", cause));
        }
        Ok(unit.unwrap_or(1.0))
    }
}
