//! `cutfill import`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use cutfill::Rect;
use cutfill::import::{
    Elevation, MAX_TABLE_BYTES, MapOptions, Place, PlaceOptions, Survey, SurveyOptions,
};

use crate::assets;
use crate::elevation::{GroundOptions, head, is_raster};
use crate::failure::{Failure, Outcome, say};
use crate::files;
use crate::options::WorldOptions;
use crate::{parse, work};

#[derive(Args)]
pub struct Arguments {
    /// A survey as LandXML, CSV or xlsx; maps as GeoJSON, GPX or OpenStreetMap XML; or ground as GeoTIFF,
    /// ESRI ASCII grid, .hgt, XYZ, PNG, r16 or EXR
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only this alignment; for a table, the route's name [default: all, or `main`]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    alignment: Option<String>,
    /// This one of the alignment's profiles [default: the first]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    profile: Option<String>,
    /// A table of grade points
    #[arg(long, value_name = "FILE")]
    grades: Option<PathBuf>,
    /// A table of signals, stops, posts and platforms
    #[arg(long, value_name = "FILE")]
    markers: Option<PathBuf>,
    /// Lay the lines in this ground: a raster, or LandXML with a surface; may be repeated
    #[arg(long, value_name = "FILE", conflicts_with = "sculpted")]
    ground: Vec<PathBuf>,
    /// FILE is a tile of --world that was sculpted: write the difference as a change
    #[arg(long)]
    sculpted: bool,
    #[command(flatten)]
    world: WorldOptions,
    /// On any warning, write nothing and exit with 1
    #[arg(long)]
    strict: bool,
    /// Ground is written beside it as HASH.grid [default: stdout]
    #[arg(short, long, value_name = "RECIPE.json")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: GroundOptions,
    #[command(flatten)]
    place: PlaceFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Real places")]
#[group(conflicts_with = "sculpted")]
struct PlaceFlags {
    /// Lay all in this coordinate system: a code such as EPSG:25832, a PROJ string, or a .prj file
    /// [default: that of projected data, or else the UTM zone]
    #[arg(long, allow_hyphen_values = true)]
    crs: Option<String>,
    /// The ground's own system, instead of what its files say
    #[arg(long, value_name = "CRS", allow_hyphen_values = true)]
    ground_crs: Option<String>,
    /// Likewise for the maps
    #[arg(long, value_name = "CRS", allow_hyphen_values = true)]
    map_crs: Option<String>,
    /// Cut the ground to this rectangle
    #[arg(long, value_name = "X0,Z0,X1,Z1", value_parser = parse::several::<4>, allow_hyphen_values = true, conflicts_with_all = ["bounds", "corridor"])]
    area: Option<[f64; 4]>,
    /// The same in degrees
    #[arg(long, value_name = "WEST,SOUTH,EAST,NORTH", value_parser = parse::several::<4>, allow_hyphen_values = true, conflicts_with = "corridor")]
    bounds: Option<[f64; 4]>,
    /// Cut the ground so far beyond the lines [default: 2 to 8 km, if it must be resampled]
    #[arg(long, value_name = "M", value_parser = parse::number)]
    corridor: Option<f64>,
    /// Resample the ground at this step [default: about its own]
    #[arg(long, value_name = "M", value_parser = parse::number)]
    resample: Option<f64>,
    /// Leave the ground's gaps unfilled
    #[arg(long)]
    keep_gaps: bool,
    /// Take the mapped lines that have this tag; may be repeated [default: railways, or else roads]
    #[arg(long, value_name = "KEY[=VALUE,...]")]
    tag: Vec<String>,
    /// Mapped lines that are tagged as neither are railways, and not roads
    #[arg(long)]
    rail: bool,
    /// How far a mapped line may stray from its nodes [default: 3]
    #[arg(long, value_name = "M", value_parser = parse::number)]
    tolerance: Option<f64>,
    /// The steepest rise per metre of a line that follows the ground [default: what suits its kind]
    #[arg(long, value_name = "GRADE", value_parser = parse::number)]
    max_grade: Option<f64>,
}

/// Prints warnings, and counts them.
#[derive(Default)]
struct Said(usize);

impl Said {
    fn warn(&mut self, path: &Path, warnings: &[String]) {
        warnings.iter().for_each(|own| say(format_args!("warning: {}: {own}", path.display())));
        self.0 += warnings.len();
    }
}

/// A flag's coordinate system, which may be in a file.
fn system(flag: Option<&String>) -> Outcome<Option<String>> {
    let read = |own: &String| {
        if files::extension(Path::new(own)).eq_ignore_ascii_case("prj") {
            files::text(Path::new(own))
        } else {
            Ok(own.clone())
        }
    };
    flag.map(read).transpose()
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let Arguments { files, options, sculpted, .. } = arguments;
    let (output, mut said) = (assets::reserve(arguments.output.as_deref())?, Said::default());
    let is_ground = |file: &&PathBuf| {
        *sculpted || is_raster(file) || (options.surface.is_some() && arguments.ground.is_empty())
    };
    let (grounds, lines): (Vec<_>, Vec<_>) = files.iter().partition(is_ground);
    let is_map = |file: &&PathBuf| {
        Place::is_map(&head(file))
            || ["geojson", "gpx", "osm"].contains(&files::extension(file).to_lowercase().as_str())
    };
    let (maps, surveys): (Vec<_>, Vec<_>) = lines.into_iter().partition(is_map);
    let has_tables = arguments.grades.as_ref().or(arguments.markers.as_ref()).is_some();
    let needs_survey =
        has_tables || arguments.alignment.as_ref().or(arguments.profile.as_ref()).is_some();
    if surveys.is_empty() && (needs_survey || (maps.is_empty() && !arguments.ground.is_empty())) {
        let cause = if maps.is_empty() {
            "is read as ground; name the survey first, and this with --ground"
        } else {
            "is a map, and these flags are for a survey"
        };
        return Err(Failure::at(files[0].display(), cause));
    }
    if (*sculpted && files.len() > 1) || (has_tables && surveys.len() > 1) {
        return Err(Failure::at(
            files[1].display(),
            "--sculpted, --grades and --markers are for one file",
        ));
    }
    if !sculpted && (arguments.world.world.is_some() || arguments.world.seed.is_some()) {
        return Err(Failure::at("--world and --seed", "only --sculpted takes them"));
    }
    let grounds: Vec<_> = grounds.into_iter().chain(&arguments.ground).collect();
    if grounds.is_empty() && options.is_given() {
        return Err(Failure::at(files[0].display(), "is no raster; for its ground, add --surface"));
    }
    let (json, ground) = if *sculpted {
        let tile = options.read(&files[0], None, Elevation::read)?;
        let change =
            tile.difference(&arguments.world.world()?).map_err(Failure::in_file(&files[0]))?;
        said.warn(&files[0], &change.warnings);
        (change.to_json(), Some(change))
    } else {
        let mut place = Place::default();
        for file in surveys {
            place.add_survey(&survey(arguments, file, &mut said)?);
        }
        arguments.place.add_maps(&mut place, &maps, &mut said)?;
        let crs = system(arguments.place.ground_crs.as_ref())?;
        for file in grounds {
            said.warn(
                file,
                &options.read(file, crs.as_deref(), |bytes, options| {
                    place.add_ground(bytes, options)
                })?,
            );
        }
        let imported = arguments.place.import(&place, &files[0])?;
        said.warn(&files[0], &imported.warnings);
        imported
            .report
            .iter()
            .filter(|_| imported.crs.is_some())
            .for_each(|line| say(format_args!("{line}")));
        (imported.recipe, imported.ground)
    };
    if arguments.strict && said.0 > 0 {
        return Err(Failure::Found(format!("{} warnings; nothing is written", said.0)));
    }
    assets::write_with(&json, ground.map(|own| own.asset).as_slice(), output, out)
}

impl PlaceFlags {
    fn add_maps(&self, place: &mut Place, maps: &[&PathBuf], said: &mut Said) -> Outcome {
        if maps.is_empty()
            && (!self.tag.is_empty()
                || self.rail
                || self.tolerance.is_some()
                || self.map_crs.is_some())
        {
            return Err(Failure::at(
                "--tag, --rail, --tolerance and --map-crs",
                "they are for a map, and no file is one",
            ));
        }
        let (tags, crs) = (
            self.tag.iter().map(String::as_str).collect::<Vec<_>>(),
            system(self.map_crs.as_ref())?,
        );
        let mut options = MapOptions::default().with_tags(&tags).with_is_rail(self.rail);
        options.crs = crs.as_deref();
        for file in maps {
            let opened = files::open(file).map_err(Failure::in_file(file))?;
            said.warn(file, &place.add_map(opened, &options).map_err(Failure::in_file(file))?);
        }
        Ok(())
    }

    fn import(&self, place: &Place, first: &Path) -> Outcome<cutfill::import::Imported> {
        let (mut options, crs) =
            (PlaceOptions::default().with_keep_gaps(self.keep_gaps), system(self.crs.as_ref())?);
        options.area = self.area.map(|[x0, z0, x1, z1]| Rect { min: [x0, z0], max: [x1, z1] });
        (options.crs, options.bounds, options.corridor) =
            (crs.as_deref(), self.bounds, self.corridor);
        (options.step, options.tolerance, options.max_grade) =
            (self.resample, self.tolerance, self.max_grade);
        place.import(&options, work::limits()).map_err(Failure::in_file(first))
    }
}

fn survey(arguments: &Arguments, file: &Path, said: &mut Said) -> Outcome<Survey> {
    let mut options = SurveyOptions::default();
    (options.alignment, options.profile) =
        (arguments.alignment.as_deref(), arguments.profile.as_deref());
    let opened = files::open(file).map_err(Failure::in_file(file))?;
    let mut survey = Survey::read(opened, &options).map_err(Failure::in_file(file))?;
    said.warn(file, survey.warnings());
    for (path, add) in [&arguments.grades, &arguments.markers]
        .into_iter()
        .zip([Survey::add_grades, Survey::add_markers])
    {
        let (Some(path), before) = (path, survey.warnings().len()) else { continue };
        let added =
            add(&mut survey, &files::read(path, MAX_TABLE_BYTES).map_err(Failure::in_file(path))?);
        said.warn(path, &survey.warnings()[before..]);
        added.map_err(Failure::in_file(path))?;
    }
    Ok(survey)
}
