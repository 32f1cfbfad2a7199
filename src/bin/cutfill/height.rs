//! `cutfill height`.

use std::io::{self, BufReader, Read, Write};

use clap::{Args, ValueEnum};
use cutfill::{MAX_COORDINATE, Sample, Sampler, World};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, Outcome};
use crate::options::WorldOptions;
use crate::parse;

/// The longest line, in bytes.
const MAX_LINE: usize = 4096;
/// The most points that wait for an answer.
const BATCH: usize = 1 << 14;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_parser = parse::number, allow_hyphen_values = true, requires = "z")]
    x: Option<f64>,
    #[arg(value_parser = parse::number, allow_hyphen_values = true)]
    z: Option<f64>,
    #[command(flatten)]
    world: WorldOptions,
    /// The form of the heights
    #[arg(long = "as", value_enum, default_value_t = Form::F64)]
    form: Form,
    /// Print the unit normal instead, from the heights M metres to each side
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true, conflicts_with = "form")]
    normal: Option<f64>,
    /// Print the height after each layer instead
    #[arg(long, requires = "x", conflicts_with_all = ["form", "normal"])]
    layers: bool,
    /// Print the water's level and depth instead, or `dry`
    #[arg(long, conflicts_with_all = ["form", "normal", "layers"])]
    water: bool,
    /// Print the x, the height and the z of the point to put at an engine's origin
    #[arg(long, conflicts_with_all = ["x", "form", "normal", "layers", "water"])]
    local_origin: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    F64,
    F32,
    /// Steps of the world's height range
    U16,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let world = arguments.world.world()?;
    if arguments.local_origin {
        let [x, z] = world.local_origin();
        return Ok(writeln!(out, "{x} {} {z}", world.height(x, z)?)?);
    }
    if let (Some(x), Some(z)) = (arguments.x, arguments.z) {
        let heights = world.layer_heights(x, z)?;
        if !arguments.layers {
            return answer(arguments, &world, &world.sampler(), &[[x, z]], out);
        }
        for (name, height) in world.recipe().layer_names().zip(heights) {
            writeln!(out, "{height}\t{}", name.escape_debug())?;
        }
        return Ok(());
    }
    let pool = arguments.world.pool()?;
    let sampler = world.sampler().pool(pool.as_ref());
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin().lock());
    let mut lines = Lines {
        input: BufReader::with_capacity(1 << 18, text),
        number: 0,
        columns: None,
        after_cr: false,
    };
    let mut points = Vec::new();
    loop {
        let more = lines.read(&mut points);
        // A program that waits for its answer before it asks again gets it now.
        if !matches!(more, Ok(true)) || points.len() == BATCH || !lines.has_line() {
            answer(arguments, &world, &sampler, &points, out)?;
            out.flush()?;
            points.clear();
        }
        if !more? {
            return Ok(());
        }
    }
}

fn answer(
    arguments: &Arguments,
    world: &World,
    sampler: &Sampler,
    points: &[[f64; 2]],
    out: &mut dyn Write,
) -> Outcome {
    fn heights<T>(sampler: &Sampler, points: &[[f64; 2]], out: &mut dyn Write) -> Outcome
    where
        T: Sample + Default + std::fmt::Display,
    {
        let mut heights = vec![T::default(); points.len()];
        crate::tile::report_clamped(sampler.heights(points, &mut heights)?);
        Ok(heights.iter().try_for_each(|height| writeln!(out, "{height}"))?)
    }
    match (arguments.normal, arguments.form) {
        _ if arguments.water => points.iter().try_for_each(|&[x, z]| {
            Ok(match world.water(x, z)? {
                Some(water) => writeln!(out, "{} {}", water.level, water.depth),
                None => writeln!(out, "dry"),
            }?)
        }),
        (Some(step), _) => points.iter().try_for_each(|&[x, z]| {
            let [nx, ny, nz] = world.normal(x, z, step)?;
            Ok(writeln!(out, "{nx} {ny} {nz}")?)
        }),
        (_, Form::F64) => heights::<f64>(sampler, points, out),
        (_, Form::F32) => heights::<f32>(sampler, points, out),
        (_, Form::U16) => heights::<u16>(sampler, points, out),
    }
}

struct Lines<R> {
    input: BufReader<R>,
    number: u64,
    /// Which values are x and z, and how many there may be, once a header or a point has told.
    columns: Option<([usize; 2], usize)>,
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    /// Whether another line can be read without waiting.
    fn has_line(&self) -> bool {
        self.input
            .buffer()
            .iter()
            .skip(self.after_cr.into())
            .any(|byte| matches!(byte, b'\r' | b'\n'))
    }

    /// Reads a line, adds its point if it has one, and returns whether there was a line.
    fn read(&mut self, points: &mut Vec<[f64; 2]>) -> Outcome<bool> {
        self.number += 1;
        let refuse =
            |cause: String| Failure::at(format_args!("stdin, line {}", self.number), cause);
        let mut bytes = Vec::new();
        // A line ends at CR or LF. It is not held back to see whether an LF follows its CR.
        let mut ended = false;
        for byte in self.input.by_ref().bytes() {
            let byte = byte.map_err(|error| refuse(error.to_string()))?;
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => continue,
                b'\n' | b'\r' => ended = true,
                _ if bytes.len() == MAX_LINE => {
                    return Err(refuse(format!("is longer than {MAX_LINE} bytes")));
                }
                _ => bytes.push(byte),
            }
            if ended {
                break;
            }
        }
        if !ended && bytes.is_empty() {
            return Ok(false);
        }
        let line = String::from_utf8_lossy(&bytes);
        let values = fields(&line);
        let named = |name: &str| values.iter().position(|own| own.eq_ignore_ascii_case(name));
        if let (None, Some(x), Some(z)) = (self.columns, named("x"), named("z")) {
            self.columns = Some(([x, z], values.len()));
        } else if !values.is_empty() {
            let ([x, z], most) = *self.columns.get_or_insert(([0, 1], 2));
            if !(x.max(z) + 1..=most).contains(&values.len()) {
                let hint = "give `x z` or `x,z`, or a header that names those columns; write decimal \
                            points and no thousands separators";
                return Err(refuse(format!("has {} values; {hint}", values.len())));
            }
            points.push([
                coordinate(values[x]).map_err(refuse)?,
                coordinate(values[z]).map_err(refuse)?,
            ]);
        }
        Ok(true)
    }
}

/// Splits at one kind of separator only, so that a decimal comma is never taken for one.
fn fields(line: &str) -> Vec<&str> {
    // To skip a spreadsheet's error would shift every later row.
    let comment = line
        .match_indices('#')
        .map(|(at, _)| at)
        .find(|&at| cutfill::import::is_comment(&line[at..]));
    let line = line[..comment.unwrap_or(line.len())].trim().trim_end_matches([',', ';', '\t', ' ']);
    match [';', '\t', ','].into_iter().find(|&separator| line.contains(separator)) {
        Some(separator) => {
            line.split(separator).map(|field| field.trim().trim_matches('"')).collect()
        }
        None => line.split_whitespace().collect(),
    }
}

fn coordinate(text: &str) -> Result<f64, String> {
    let hint = if text.contains(',') { "; write decimals with a point" } else { "" };
    let number = parse::number(text).map_err(|cause| cause + hint)?;
    if number.abs() > MAX_COORDINATE {
        return Err(format!("{number:e} is beyond the limit of ±1e9 m"));
    }
    Ok(number)
}
