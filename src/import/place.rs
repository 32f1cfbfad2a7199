//! Brings ground and lines from several files into one coordinate system, and into one recipe.

use std::io::Read;

use glam::{DVec3, Vec3Swizzles};
use serde_json::{Map, Value};

use super::crs::{Crs, Projection};
use super::draft::{self, Draft};
use super::elevation::mosaic::{self, Cut};
use super::elevation::raster::Raster;
use super::elevation::read_raster;
use super::heights::{Wish, profile, scales};
use super::mapped::lay::{Laying, lay};
use super::mapped::{self, MAX_POINTS, MapOptions, Way};
use super::{Elevation, ElevationOptions, Survey, sanity};
use crate::error::{Error, Result, shown};
use crate::formats::ReadOptions;
use crate::math::{Lanes, MAX_COORDINATE, Rect, check_within, even};
use crate::recipe::Limits;
use crate::setters::setters;

/// Without a `corridor`, ground that is resampled reaches half the lines' extent beyond them, but between these metres.
const CORRIDOR: [f64; 2] = [2000.0, 8000.0];
const TOLERANCE: f64 = 3.0;
/// The steepest grades of a surveyed railway and road that follow the ground.
const GRADES: [f64; 2] = [0.035, 0.08];
/// The most rasters of one place, and the most samples that they may have together.
const MOST_RASTERS: usize = 1024;
const MOST_SAMPLES: u64 = 1 << 29;

/// What is wanted of a [`Place`]. Lengths are in metres.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PlaceOptions<'a> {
    /// The system to lay it in, as for [`Crs::new`]. A file that names none is taken to be in it. Without it, projected
    /// data stays in its own, and degrees go into that or else into their UTM zone.
    pub crs: Option<&'a str>,
    /// Cuts the ground to this rectangle of x and z.
    pub area: Option<Rect>,
    /// Cuts it to the west, south, east and north of this, in degrees.
    pub bounds: Option<[f64; 4]>,
    /// Cuts it to the rectangle that reaches so far beyond the lines. Without it, 2 to 8 km if the ground must be resampled.
    pub corridor: Option<f64>,
    /// Resamples it at this step. Without it, ground that must be resampled keeps about its own.
    pub step: Option<f64>,
    /// How far a mapped line may stray from its nodes. Without it, 3.
    pub tolerance: Option<f64>,
    /// The steepest rise per metre of a line that follows the ground. Without it, what suits its kind.
    pub max_grade: Option<f64>,
    /// Leaves the ground's gaps as they are.
    pub keep_gaps: bool,
}

setters!(PlaceOptions<'a> {
    with_crs(crs: &'a str),
    with_area(area: Rect),
    with_bounds(bounds: [f64; 4]),
    with_corridor(corridor: f64),
    with_step(step: f64),
    with_tolerance(tolerance: f64),
    with_max_grade(max_grade: f64),
    with_keep_gaps(keep_gaps: bool),
});

/// A real place: any number of rasters, maps and surveys, which become one recipe.
///
/// ```
/// use cutfill::import::{MapOptions, Place, PlaceOptions};
///
/// let map = r#"{ "type": "LineString", "coordinates": [[11.50, 49.90], [11.51, 49.901], [11.52, 49.904]] }"#;
/// let mut place = Place::default();
/// place.add_map(map.as_bytes(), &MapOptions::default())?;
/// let imported = place.import(&PlaceOptions::default(), &cutfill::Limits::default())?;
/// assert_eq!(imported.crs.unwrap().to_string(), "EPSG:32632");
/// assert_eq!(cutfill::World::new(&cutfill::Recipe::from_json(imported.recipe)?, 0)?.routes().len(), 1);
/// # Ok::<(), cutfill::Error>(())
/// ```
#[derive(Default)]
pub struct Place {
    rasters: Vec<Raster>,
    maps: Vec<mapped::Map>,
    drafts: Vec<Draft>,
    meta: Map<String, Value>,
    limits: ReadOptions,
}

/// What a [`Place`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The recipe's JSON.
    pub recipe: String,
    /// Its ground, whose asset the recipe names.
    pub ground: Option<Elevation>,
    /// The system that it lies in, if that is known.
    pub crs: Option<Crs>,
    /// What was doubtful in bringing the files together, each as `place: cause`.
    pub warnings: Vec<String>,
    /// What was made, how far mapped lines strayed from their nodes, and whom to credit, a line each.
    pub report: Vec<String>,
}

impl Place {
    /// Whether a file's first 4 KB are those of a map, and not of a survey.
    pub fn is_map(head: &[u8]) -> bool {
        mapped::is_one(head)
    }

    /// Adds a raster, and gives its warnings. Where two overlap, the earlier counts, but for its gaps.
    ///
    /// # Errors
    /// As [`Elevation::read`], and past 1,024 rasters or 2²⁹ samples.
    pub fn add_ground(&mut self, bytes: &[u8], options: &ElevationOptions) -> Result<Vec<String>> {
        let mut raster = read_raster(bytes, options)?;
        let samples =
            self.rasters.iter().chain([&raster]).map(|own| own.heights.len() as u64).sum::<u64>();
        let most = options.heightmap.max_samples.unwrap_or(MOST_SAMPLES).min(MOST_SAMPLES);
        if self.rasters.len() == MOST_RASTERS || samples > most {
            return Err(Error::limit(
                "size",
                format_args!(
                    "with it, the ground is over the limit of {MOST_RASTERS} rasters or {most} samples"
                ),
            ));
        }
        self.limits = ReadOptions {
            step: options.heightmap.step.filter(|_| raster.must_be_projected()),
            ..options.heightmap
        };
        let warnings = std::mem::take(&mut raster.warnings);
        self.rasters.push(raster);
        Ok(warnings)
    }

    /// Adds the lines of GeoJSON, GPX or OpenStreetMap XML, which may be packed with gzip, and gives its warnings.
    /// XML is read as a stream.
    ///
    /// # Errors
    /// If the file cannot be read, has no such lines, or takes the place past 200,000 points.
    pub fn add_map(&mut self, mut file: impl Read, options: &MapOptions) -> Result<Vec<String>> {
        self.add_read_map(mapped::read(&mut file, options)?)
    }

    fn add_read_map(&mut self, mut map: mapped::Map) -> Result<Vec<String>> {
        if self
            .maps
            .iter()
            .chain([&map])
            .flat_map(|own| &own.ways)
            .map(|way| way.points.len())
            .sum::<usize>()
            > MAX_POINTS
        {
            return Err(Error::limit(
                "the file",
                format_args!("with it, the lines have over the limit of {MAX_POINTS} points"),
            ));
        }
        let warnings = std::mem::take(&mut map.warnings);
        self.maps.push(map);
        Ok(warnings)
    }

    /// Adds the lines of a survey. They are never reprojected, as that would bend their straights.
    pub fn add_survey(&mut self, survey: &Survey) {
        self.drafts.extend(survey.drafts.iter().cloned());
        self.meta.extend(survey.meta.clone());
    }

    fn system(&self, options: &PlaceOptions) -> Result<Option<Crs>> {
        let given = options.crs.map(Crs::new).transpose()?;
        let surveyed = self
            .meta
            .get("epsg")
            .and_then(|code| Crs::epsg(code.as_str()?.parse().ok()?).ok())
            .filter(|own| !own.is_in_degrees());
        if let Some((given, own)) =
            given.as_ref().zip(surveyed.as_ref()).filter(|(given, own)| !given.is_same(own))
        {
            let cause = format_args!(
                "the survey is in {own}, and is never reprojected; leave out `{}`",
                shown(&given.to_string())
            );
            return Err(Error::argument("crs", cause));
        }
        let of_rasters = mosaic::usual_system(&self.rasters)?;
        let is_ground_projected =
            self.rasters.iter().any(|own| own.system.crs().is_some() && !own.must_be_projected());
        let of_maps = self
            .maps
            .iter()
            .map(|own| &own.crs)
            .find(|own| !own.is_in_degrees() && !own.is_web_mercator())
            .cloned();
        let zone = self.maps.first().map(|own| own.crs.zone_at(middle(&own.ways))).transpose();
        let own =
            given.or(surveyed).or(of_rasters.clone().filter(|_| is_ground_projected)).or(of_maps);
        let Some(crs) = (if own.is_some() { own } else { zone?.or(of_rasters) }) else {
            return Ok(None);
        };
        crs.check_flat()?;
        // A survey's ground has always been taken to be in the survey's system.
        let is_mixed = options.crs.is_some()
            || !self.maps.is_empty()
            || self.rasters.iter().any(|own| own.system.crs().is_some());
        if is_mixed {
            mosaic::check_systems(&self.rasters, &crs, options.crs.is_some())?;
        }
        Ok(Some(crs))
    }

    /// The ways of all maps, in one system.
    fn ways(&self, crs: Option<&Crs>, warnings: &mut Vec<String>) -> Result<Vec<Way>> {
        let mut all = Vec::new();
        for (map, crs) in self.maps.iter().flat_map(|map| crs.map(|crs| (map, crs))) {
            let projection = Projection::new(&map.crs, crs, middle(&map.ways))?;
            warnings.extend(projection.doubt());
            for Way { points, make } in &map.ways {
                let moved = |own: &DVec3| {
                    projection.of(own.xz().into()).map(|[x, z]| DVec3::new(x, own.y, z))
                };
                all.push(Way {
                    points: points.iter().map(moved).collect::<Result<_>>()?,
                    make: make.clone(),
                });
            }
        }
        Ok(all)
    }

    fn ground(
        &self,
        crs: Option<&Crs>,
        lines: Option<Rect>,
        options: &PlaceOptions,
    ) -> Result<Elevation> {
        let (all, is_resampled) = mosaic::extent(&self.rasters, crs)?;
        let in_degrees = options.bounds.map(|[west, south, east, north]| {
            let crs = crs.ok_or_else(|| {
                Error::argument(
                    "bounds",
                    "the ground has no coordinate system; give it one, or an area",
                )
            })?;
            let places = [west, west.midpoint(east), east]
                .into_iter()
                .flat_map(|x| [south, north].map(|y| crs.to_world([x, y])));
            places.collect::<Result<Vec<_>>>().map(|own| Rect::enclosing(0..own.len(), |n| own[n]))
        });
        if options.corridor.is_some() && lines.is_none() {
            return Err(Error::argument("corridor", "there are no lines to lay it about"));
        }
        // Lines that miss the ground get a warning that says why, for which all of it is needed.
        let usual = lines
            .filter(|_| is_resampled)
            .map(|own| (0.5 * own.span()).at_least(CORRIDOR[0]).at_most(CORRIDOR[1]));
        let corridor =
            options.corridor.or(usual).zip(lines).map(|(reach, lines)| lines.grown(reach));
        let area =
            options.area.or(in_degrees.transpose()?).or(corridor.filter(|own| own.touches(&all)));
        let (raster, gaps) = mosaic::join(
            &self.rasters,
            &Cut { crs, area, step: options.step.or(self.limits.step), limits: self.limits },
        )?;
        Elevation::new(raster, gaps, options.keep_gaps)
    }

    /// Makes the recipe, within some `limits`.
    ///
    /// # Errors
    /// If nothing was added, an option is out of range, the files' systems cannot be brought together, or the ground is too large.
    pub fn import(&self, options: &PlaceOptions, limits: &Limits) -> Result<Imported> {
        options.check()?;
        let (crs, mut warnings, mut report) = (self.system(options)?, Vec::new(), Vec::new());
        let (ways, mut drafts, mut meta) =
            (self.ways(crs.as_ref(), &mut warnings)?, self.drafts.clone(), self.meta.clone());
        let mut places: Vec<_> =
            ways.iter().flat_map(|way| &way.points).map(|own| own.xz().to_array()).collect();
        for line in drafts.iter().map(Draft::built) {
            let line = line?;
            places.extend(
                even([0.0, line.length()], 0.01 * line.length())
                    .into_iter()
                    .map(|s| line.pose(s).beside(0.0)),
            );
        }
        let lines = (!places.is_empty()).then(|| Rect::enclosing(0..places.len(), |n| places[n]));
        let ground = (!self.rasters.is_empty())
            .then(|| self.ground(crs.as_ref(), lines, options))
            .transpose()?;
        report.extend(crs.iter().map(|own| {
            format!("x is the easting, and z minus the northing, of {}", shown(&own.to_string()))
        }));
        let most = 1e3 * f64::from(limits.route_km);
        if let Some(ground) = &ground {
            let ([columns, rows], [x, z]) = (ground.asset.size(), ground.origin);
            report.push(format!(
                "the ground has {columns}×{rows} samples from {x:.0}, {z:.0}, which are {} m apart",
                ground.step[0] as f32
            ));
            warnings.extend_from_slice(&ground.warnings);
            follow(&mut drafts, ground, options.max_grade, most)?;
        }
        if !ways.is_empty() {
            let laying = Laying {
                ground: ground.as_ref(),
                tolerance: options.tolerance.unwrap_or(TOLERANCE),
                max_grade: options.max_grade,
                most,
            };
            let laid = lay(&ways, &laying)?;
            report.push(format!(
                "{} ways make {} routes, which pass within {:.2} m of every node",
                ways.len(),
                laid.drafts.len(),
                laid.strayed
            ));
            warnings.extend(laid.warnings);
            drafts.extend(laid.drafts);
        }
        let mut credits: Vec<_> =
            self.maps.iter().filter_map(|own| own.credit.as_deref()).collect();
        credits.dedup();
        report.extend(self.maps.iter().filter_map(|own| own.note.clone()).take(1));
        report.extend(credits.iter().map(|own| format!("credit: {}", own.escape_debug())));
        meta.extend((!credits.is_empty()).then(|| ("credit".into(), credits.join("; ").into())));
        crs.iter().for_each(|crs| crs.note(&mut meta));
        warnings.extend(
            ground
                .iter()
                .map(|own| sanity::warnings(&drafts, own))
                .next()
                .transpose()?
                .into_iter()
                .flatten(),
        );
        let over = (!drafts.is_empty())
            .then(|| draft::recipe(&drafts, &meta, &mut warnings, limits))
            .transpose()?;
        let recipe = match &ground {
            Some(ground) => ground.recipe(over.as_deref())?,
            None => {
                over.ok_or_else(|| Error::argument("the place", "has neither ground nor lines"))?
            }
        };
        Ok(Imported { recipe, ground, crs, warnings, report })
    }
}

impl PlaceOptions<'_> {
    fn check(&self) -> Result<()> {
        let numbers = [
            ("corridor", self.corridor, 0.0, 1e6),
            ("step", self.step, 0.001, 1e6),
            ("tolerance", self.tolerance, 0.05, 1e3),
            ("max_grade", self.max_grade, 0.001, 1.0),
        ];
        numbers.into_iter().try_for_each(|(name, own, least, most)| {
            own.map_or(Ok(()), |own| check_within(name, own, [least, most]))
        })?;
        let area = self.area.map(|Rect { min, max }| [min[0], min[1], max[0], max[1]]);
        for (name, [a, b, c, d]) in [("area", area), ("bounds", self.bounds)]
            .into_iter()
            .filter_map(|own| Some((own.0, own.1?)))
        {
            [a, b, c, d]
                .into_iter()
                .try_for_each(|own| check_within(name, own, [-MAX_COORDINATE, MAX_COORDINATE]))?;
            if a >= c || b >= d {
                return Err(Error::argument(
                    name,
                    "give the least of both coordinates, and then the greatest",
                ));
            }
        }
        Ok(())
    }
}

/// A point near the middle of some ways.
fn middle(ways: &[Way]) -> [f64; 2] {
    let mut places: Vec<_> =
        ways.iter().flat_map(|way| &way.points).map(|own| own.xz().to_array()).collect();
    let half = places.len() / 2;
    *places.select_nth_unstable_by(half, |a, b| a[0].total_cmp(&b[0])).1
}

/// Gives each line that has no profile one that follows the ground.
fn follow(
    drafts: &mut [Draft],
    ground: &Elevation,
    max_grade: Option<f64>,
    mut most: f64,
) -> Result<()> {
    for draft in drafts.iter_mut().filter(|own| own.alignment.profile.is_empty()) {
        let (line, is_rail) = (draft.built()?, !draft.is_road);
        most -= line.length();
        if most < 0.0 {
            // The recipe will be refused for its length.
            break;
        }
        let wish = |s: f64| {
            Wish::near(
                ground.height(line.pose(s).beside(0.0)) + if is_rail { Draft::DEPTH } else { 0.5 },
            )
        };
        let mut wishes: Vec<_> =
            even([0.0, line.length()], scales(is_rail)[0]).into_iter().map(wish).collect();
        for end in [0, wishes.len() - 1].into_iter().filter(|_| draft.alignment.closed) {
            wishes[end].weight = super::heights::FIXED;
        }
        draft.alignment.profile = profile(
            &wishes,
            line.length(),
            is_rail,
            max_grade.unwrap_or(GRADES[usize::from(draft.is_road)]),
        );
    }
    Ok(())
}
