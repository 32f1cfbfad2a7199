//! The file of a game's own objects and policies.

use std::iter::Peekable;
use std::path::{Path, PathBuf};
use std::vec;

use clap::Args;
use cutfill::{Cue, Policy};

use crate::failure::{Failure, Outcome};
use crate::{files, work};

#[derive(Args)]
pub struct CueOptions {
    /// A JSON list of the game's own objects and policies, each with its time
    #[arg(long, value_name = "FILE.json")]
    cues: Option<PathBuf>,
}

/// Those that are not due yet.
pub struct Cues<'a> {
    path: &'a Path,
    waiting: Peekable<vec::IntoIter<(f64, Cue)>>,
}

impl CueOptions {
    pub fn read(&self, on_foot: &Policy) -> Outcome<Cues<'_>> {
        let read = |path| {
            let json =
                files::read(path, work::limits().bytes.into()).map_err(Failure::in_file(path))?;
            Cue::list_from_json(json, on_foot).map_err(Failure::in_file(path))
        };
        let all = self.cues.as_deref().map(read).transpose()?.unwrap_or_default();
        Ok(Cues {
            path: self.cues.as_deref().unwrap_or(Path::new("")),
            waiting: all.into_iter().peekable(),
        })
    }
}

impl Cues<'_> {
    /// Gives `take` each that is due by `now`, with its time.
    pub fn give_due(
        &mut self,
        now: f64,
        mut take: impl FnMut(&Cue, f64) -> cutfill::Result<()>,
    ) -> Outcome {
        while let Some((time, cue)) = self.waiting.next_if(|(time, _)| *time <= now) {
            take(&cue, time).map_err(|error| {
                Failure::at(self.path.display(), format_args!("at {time} s: {error}"))
            })?;
        }
        Ok(())
    }
}
