//! `cutfill tile`.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use cutfill::formats::{
    Content, Format, Splat, sidecar, write_map, write_normal_map, write_splat_map,
};
use cutfill::{Grid, HeightRange, Sampler, World};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value};

use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Draft};
use crate::options::{GridOptions, OverviewOption, WorldOptions};
use crate::parse;

/// The most tiles in a range.
const MAX_TILES: u64 = 1 << 24;
const MAX_SIDECAR_BYTES: u64 = 1 << 20;
/// What 0 and 65535 stand for in a mask.
const FLAGS: HeightRange = HeightRange { low: 0.0, high: 15.0 };

#[derive(Args)]
pub struct Arguments {
    /// The file: .png (16-bit), .r16 or .raw, .exr, .f32 or .f64. FILE.json describes it.
    ///
    /// With --tiles, {i} and {j} stand for a tile's column and row; without them, _{i}_{j} is
    /// added to the name.
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    grid: GridOptions,
    #[command(flatten)]
    overview: OverviewOption,
    /// Every tile between two corners, both included. Tiles that are already right are kept
    #[arg(long, value_name = "I,J..K,L", value_parser = parse::tiles, allow_hyphen_values = true, conflicts_with_all = ["tile", "origin"])]
    tiles: Option<[[i32; 2]; 2]>,
    /// Only this one of N parts of --tiles; count from 0 or from 1
    #[arg(long, value_name = "I/N", value_parser = parse::shard, allow_hyphen_values = true, requires = "tiles")]
    shard: Option<[u64; 2]>,
    /// Write a normal map instead: .png, .exr or .f32
    #[arg(long, group = "content")]
    normals: bool,
    /// Write the values of one of the recipe's fields instead, or of a built-in one such as slope
    #[arg(long, value_name = "NAME", group = "content")]
    field: Option<String>,
    /// Write the water's depth instead, which is 0 where it is dry
    #[arg(long, group = "content")]
    water: bool,
    /// Write where a person can walk instead: 0 for nowhere, and else the sum of 1 for the ground, 2 for
    /// a route, 4 for a bridge and 8 for a tunnel
    #[arg(long, group = "content")]
    walkable: bool,
    /// The same for a car
    #[arg(long, group = "content")]
    drivable: bool,
    /// Write the materials' weights instead, four to an RGBA .png, as Unity takes them. Further
    /// pictures are FILE.1.png, FILE.2.png and FILE.3.png
    #[arg(long, group = "content")]
    splat: bool,
    /// Write one material's weights instead, in a grey .png, as Unreal takes them
    #[arg(long, value_name = "NAME", group = "content")]
    material: Option<String>,
}

/// What a file holds.
#[derive(Clone, Copy)]
enum Holds<'a> {
    /// With what 0 and 65535 stand for.
    Values(Content<'a>, HeightRange),
    Normals,
    Weights(Splat<'a>),
}

impl Arguments {
    /// What each of a tile's files holds. Only a splat map has several.
    fn files(&self, world: &World, format: Format) -> Outcome<Vec<Holds<'_>>> {
        if (self.splat || self.material.is_some()) && format != Format::Png {
            return Err(Failure::at(self.output.display(), "weights go into .png only"));
        }
        Ok(match (&self.field, &self.material) {
            (Some(name), _) => vec![Holds::Values(Content::Field(name), world.field_range(name)?)],
            (_, Some(name)) => vec![Holds::Weights(Splat::One(name))],
            _ if self.splat => {
                let pictures = world.recipe().material_names().len().div_ceil(4) as u32;
                (0..pictures).map(|n| Holds::Weights(Splat::Four(n))).collect()
            }
            _ if self.water => vec![Holds::Values(Content::Water, world.depth_range())],
            _ if self.walkable => vec![Holds::Values(Content::Walkable, FLAGS)],
            _ if self.drivable => vec![Holds::Values(Content::Drivable, FLAGS)],
            _ if self.normals => vec![Holds::Normals],
            _ => vec![Holds::Values(Content::Heights, world.height_range())],
        })
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let path = &arguments.output;
    let format = Format::from_extension(&files::extension(path)).map_err(Failure::in_file(path))?;
    let (grid, world, pool) = (
        arguments.grid.grid()?,
        arguments.overview.of(arguments.world.world()?)?,
        arguments.world.pool()?,
    );
    let sampler = world.sampler().pool(pool.as_ref());
    for (n, holds) in arguments.files(&world, format)?.into_iter().enumerate() {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
        let progress =
            ProgressBar::new(grid.size()[1].into()).with_style(style.expect("a valid template"));
        let path = &if n == 0 { path.clone() } else { path.with_extension(format!("{n}.png")) };
        let job = Job { world: &world, sampler, format, holds, progress };
        let done = match arguments.tiles {
            Some(corners) => {
                job.write_range(&grid, corners, arguments.shard.unwrap_or([0, 1]), path)
            }
            None => job.write(&grid, path).map(|clamped| {
                let (summary, sidecar) = (job.summary(&grid), files::sidecar_of(path));
                (clamped, format!("wrote {} ({summary}) and {}", path.display(), sidecar.display()))
            }),
        };
        job.progress.finish_and_clear();
        let (clamped, message) = done?;
        say(message);
        match holds {
            Holds::Values(Content::Heights, _) => report_clamped(clamped),
            _ if clamped > 0 => {
                say(format_args!("warning: {clamped} samples were clamped; .f32 holds them all"))
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn report_clamped(samples: u64) {
    if samples > 0 {
        say(format_args!(
            "warning: {samples} samples lie outside the recipe's height_range, and were clamped"
        ));
    }
}

struct Job<'a> {
    world: &'a World,
    sampler: Sampler<'a>,
    format: Format,
    holds: Holds<'a>,
    progress: ProgressBar,
}

impl Job<'_> {
    fn summary(&self, grid: &Grid) -> String {
        let samples = format!("{0}×{0} samples {1} m apart", grid.size()[0], grid.step());
        match self.holds {
            Holds::Values(content, HeightRange { low, high }) if self.format.is_16_bit() => {
                let unit =
                    if matches!(content, Content::Heights | Content::Water) { " m" } else { "" };
                format!("{samples}, black {low}{unit}, white {high}{unit}")
            }
            Holds::Weights(splat) => format!("{samples}: {}", self.materials(splat).join(", ")),
            _ => samples,
        }
    }

    /// The names of those in a picture, channel by channel.
    fn materials<'a>(&'a self, splat: Splat<'a>) -> Vec<&'a str> {
        match splat {
            Splat::Four(n) => {
                self.world.recipe().material_names().skip(4 * n as usize).take(4).collect()
            }
            Splat::One(name) => vec![name],
            _ => Vec::new(),
        }
    }

    /// What the sidecar says that is known beforehand.
    fn description(&self, grid: &Grid) -> Map<String, Value> {
        // Only heights have a height range and import settings, and floats have none.
        let is_heights = matches!(self.holds, Holds::Values(Content::Heights, _));
        let json = sidecar(self.world, grid, if is_heights { self.format } else { Format::F32 });
        let mut keys: Map<_, _> = serde_json::from_str(&json).expect("a sidecar is an object");
        keys["format"] = self.format.extension().into();
        let content = match self.holds {
            Holds::Values(Content::Field(name), _) => {
                keys.insert("field".into(), name.into());
                "field"
            }
            Holds::Values(Content::Water, _) => "water",
            Holds::Values(Content::Walkable, _) => "walkable",
            Holds::Values(Content::Drivable, _) => "drivable",
            Holds::Values(..) => "heights",
            Holds::Normals => "normals",
            Holds::Weights(splat) => {
                keys.insert("materials".into(), self.materials(splat).into());
                "weights"
            }
        };
        keys.insert("content".into(), content.into());
        if let Holds::Values(_, range) = self.holds
            && !is_heights
            && self.format.is_16_bit()
        {
            keys.insert("value_range".into(), vec![range.low, range.high].into());
        }
        keys
    }

    /// Returns how many samples were clamped.
    fn write(&self, grid: &Grid, path: &Path) -> Outcome<u64> {
        let (data, notes) = (Draft::new(path)?, Draft::new(&files::sidecar_of(path))?);
        let advance = |rows: u32| self.progress.inc(rows.into());
        let Self { sampler, format, .. } = self;
        let clamped = data.write(|out| match self.holds {
            Holds::Values(content, _) => write_map(sampler, content, grid, *format, out, advance),
            Holds::Normals => write_normal_map(sampler, grid, *format, out, advance).map(|()| 0),
            Holds::Weights(splat) => {
                write_splat_map(sampler, splat, grid, out, advance).map(|()| 0)
            }
        })?;
        let mut keys = self.description(grid);
        keys.insert("clamped".into(), clamped.into());
        keys.insert(
            "blake3".into(),
            data.written().and_then(hash).map_err(Failure::in_file(path))?.into(),
        );
        notes.write(|out| writeln!(out, "{:#}", Value::from(keys)))?;
        data.finish()?;
        notes.finish()?;
        Ok(clamped)
    }

    /// If `path` already holds this very tile, undamaged: how many of its samples were clamped.
    fn already_written(&self, grid: &Grid, path: &Path) -> Option<u64> {
        let json = files::peek(&files::sidecar_of(path), MAX_SIDECAR_BYTES).ok()?;
        let mut keys: Map<_, _> = serde_json::from_slice(&json).ok()?;
        let (clamped, blake3) = (keys.remove("clamped")?.as_u64()?, keys.remove("blake3")?);
        (keys == self.description(grid) && blake3 == hash(&File::open(path).ok()?).ok()?)
            .then_some(clamped)
    }

    fn write_range(
        &self,
        origin_tile: &Grid,
        [first, last]: [[i32; 2]; 2],
        [shard, shards]: [u64; 2],
        pattern: &Path,
    ) -> Outcome<(u64, String)> {
        let [columns, rows] = [0, 1].map(|axis| u64::from(first[axis].abs_diff(last[axis])) + 1);
        if columns.saturating_mul(rows) > MAX_TILES {
            return Err(Failure::at(
                "--tiles",
                format!("{columns}×{rows} is over the limit of {MAX_TILES} tiles"),
            ));
        }
        for corner in [first, last] {
            origin_tile.neighbour(corner).map_err(|error| Failure::at("--tiles", error))?;
        }
        let pattern = numbered(pattern)?;
        let own = (0..columns * rows).filter(|n| n % shards == shard);
        let (count, rows_each) = (own.clone().count() as u64, u64::from(origin_tile.size()[1]));
        self.progress.set_length(count * rows_each);
        let (mut clamped, mut kept) = (0, 0);
        for (done, n) in own.enumerate() {
            let [i, j] = [first[0] + (n % columns) as i32, first[1] + (n / columns) as i32];
            let grid = origin_tile.neighbour([i, j])?;
            let path = PathBuf::from(
                pattern.replace("{i}", &i.to_string()).replace("{j}", &j.to_string()),
            );
            if let Some(earlier) = self.already_written(&grid, &path) {
                (clamped, kept) = (clamped + earlier, kept + 1);
                self.progress.inc(rows_each);
                continue;
            }
            fs::create_dir_all(path.parent().unwrap_or(Path::new("")))
                .map_err(Failure::in_file(&path))?;
            clamped += self.write(&grid, &path)?;
            // A scheduler's log shows no bar.
            if !io::stderr().is_terminal() {
                say(format_args!("[{}/{count}] {}", done + 1, path.display()));
            }
        }
        Ok((
            clamped,
            format!("wrote {} tiles and kept {kept} ({})", count - kept, self.summary(origin_tile)),
        ))
    }
}

/// The name of a range's files, with `{i}` and `{j}` in it.
fn numbered(path: &Path) -> Outcome<String> {
    let refuse = |cause| Failure::at(path.display(), cause);
    let text = path.to_str().ok_or_else(|| refuse("the name of a range must be UTF-8"))?;
    match (text.contains("{i}"), text.contains("{j}"), text.rsplit_once('.')) {
        (true, true, _) if text.contains("{i}{j}") || text.contains("{j}{i}") => {
            Err(refuse("tiles 1,11 and 11,1 would share a name; put something between {i} and {j}"))
        }
        (true, true, _) => Ok(text.to_owned()),
        // Not _x0_y0, which Unreal would take for tiles that share no edges.
        (false, false, Some((stem, extension))) => Ok(format!("{stem}_{{i}}_{{j}}.{extension}")),
        _ => Err(refuse("tiles would share a name; use both {i} and {j}, or neither")),
    }
}

fn hash(file: &File) -> io::Result<String> {
    let mut hasher = blake3::Hasher::new();
    hasher.update_reader(file)?;
    Ok(hasher.finalize().to_string())
}
