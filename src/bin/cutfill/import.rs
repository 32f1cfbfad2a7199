//! `cutfill import`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use cutfill::import::{MAX_TABLE_BYTES, Survey, SurveyOptions};

use crate::assets;
use crate::elevation::{GroundOptions, is_raster};
use crate::failure::{Failure, Outcome, say};
use crate::files;
use crate::options::WorldOptions;
use crate::work;

#[derive(Args)]
pub struct Arguments {
    /// LandXML; a table of intersection points as CSV or xlsx; or ground as GeoTIFF, ESRI ASCII
    /// grid, PNG, r16 or EXR
    file: PathBuf,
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
    /// Lay the lines in this ground: a raster, or LandXML with a surface
    #[arg(long, value_name = "FILE", conflicts_with = "sculpted")]
    ground: Option<PathBuf>,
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
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let Arguments { file, options, sculpted, .. } = arguments;
    let output = assets::reserve(arguments.output.as_deref())?;
    let is_ground =
        *sculpted || is_raster(file) || (options.surface.is_some() && arguments.ground.is_none());
    let tables =
        [&arguments.grades, &arguments.markers, &arguments.ground].into_iter().flatten().count();
    if is_ground
        && (tables > 0 || arguments.alignment.as_ref().or(arguments.profile.as_ref()).is_some())
    {
        return Err(Failure::at(
            file.display(),
            "is read as ground; name the survey first, and this with --ground",
        ));
    }
    if !sculpted && (arguments.world.world.is_some() || arguments.world.seed.is_some()) {
        return Err(Failure::at("--world and --seed", "only --sculpted takes them"));
    }
    let (lines, mut said) =
        if is_ground { (None, 0) } else { survey(arguments).map(|own| (Some(own.0), own.1))? };
    let (json, used) = match arguments.ground.as_ref().or(is_ground.then_some(file)) {
        None if options.is_given() => {
            return Err(Failure::at(file.display(), "is no raster; for its ground, add --surface"));
        }
        None => (lines.unwrap_or_default(), None),
        Some(path) => {
            let mut ground = options.read(path)?;
            if *sculpted {
                ground =
                    ground.difference(&arguments.world.world()?).map_err(Failure::in_file(path))?;
            }
            ground
                .warnings
                .iter()
                .for_each(|own| say(format_args!("warning: {}: {own}", path.display())));
            said += ground.warnings.len();
            (
                if *sculpted { ground.to_json() } else { ground.recipe(lines.as_deref())? },
                Some(ground.asset),
            )
        }
    };
    if arguments.strict && said > 0 {
        return Err(Failure::Found(format!("{said} warnings; nothing is written")));
    }
    assets::write_with(&json, used.as_slice(), output, out)
}

/// The recipe of the lines, and how many warnings there were.
fn survey(arguments: &Arguments) -> Outcome<(String, usize)> {
    let Arguments { file, grades, markers, .. } = arguments;
    let mut options = SurveyOptions::default();
    (options.alignment, options.profile) =
        (arguments.alignment.as_deref(), arguments.profile.as_deref());
    let opened = files::open(file).map_err(Failure::in_file(file))?;
    let (mut survey, mut said) =
        (Survey::read(opened, &options).map_err(Failure::in_file(file))?, 0);
    let mut warn = |survey: &Survey, path: &Path| {
        survey.warnings()[said..]
            .iter()
            .for_each(|own| say(format_args!("warning: {}: {own}", path.display())));
        said = survey.warnings().len();
    };
    warn(&survey, file);
    for (path, add) in [grades, markers].into_iter().zip([Survey::add_grades, Survey::add_markers])
    {
        let Some(path) = path else { continue };
        let added =
            add(&mut survey, &files::read(path, MAX_TABLE_BYTES).map_err(Failure::in_file(path))?);
        warn(&survey, path);
        added.map_err(Failure::in_file(path))?;
    }
    let recipe = survey.recipe_within(work::limits()).map_err(Failure::in_file(file))?;
    warn(&survey, file);
    Ok((recipe, said))
}
