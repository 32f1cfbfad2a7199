//! `cutfill import`.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use cutfill::import::{MAX_TABLE_BYTES, Survey, SurveyOptions};

use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Draft};

#[derive(Args)]
pub struct Arguments {
    /// LandXML, or a table of intersection points as CSV or xlsx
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
    /// On any warning, write nothing and exit with 1
    #[arg(long)]
    strict: bool,
    /// [default: stdout]
    #[arg(short, long, value_name = "RECIPE.json")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let Arguments { file, grades, markers, output, .. } = arguments;
    let draft = output.as_deref().map(|path| Draft::with_extension(path, "json")).transpose()?;
    let mut options = SurveyOptions::default();
    (options.alignment, options.profile) =
        (arguments.alignment.as_deref(), arguments.profile.as_deref());
    let opened = File::open(file).map_err(Failure::in_file(file))?;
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
    let recipe = survey.recipe().map_err(Failure::in_file(file))?;
    warn(&survey, file);
    if arguments.strict && said > 0 {
        return Err(Failure::Found(format!("{said} warnings; nothing is written")));
    }
    let Some((draft, path)) = draft.zip(output.as_ref()) else {
        return Ok(write!(out, "{recipe}")?);
    };
    draft.write(|out| out.write_all(recipe.as_bytes()))?;
    draft.finish()?;
    say(format_args!("wrote {}", path.display()));
    Ok(())
}
