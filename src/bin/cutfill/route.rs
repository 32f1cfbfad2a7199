//! `cutfill route`.

use std::io::Write;

use clap::{ArgGroup, Args};
use cutfill::import::chainage_text;
use cutfill::{Along, Nearest, Route, RouteSample, Sampler};

use crate::failure::{Failure, Outcome};
use crate::options::WorldOptions;
use crate::parse::{self, Numbers};

/// The most rows.
const MAX_ROWS: u64 = 100_000_000;
/// The rows whose ground is sampled together.
const BATCH: usize = 1 << 14;
const WHAT: [&str; 9] =
    ["every", "count", "at", "chainage", "via", "nearest", "sections", "curves", "simplify"];
const COLUMNS: &str = "s,x,y,z,tx,ty,tz,section,ground,grade,curvature,bank,fx,fy,fz,rx,ry,rz,ux,uy,uz,chainage,cant,lift";

#[derive(Args)]
#[command(group = ArgGroup::new("what").required(true).multiple(true).args(WHAT))]
pub struct Arguments {
    /// [default: the first]
    name: Option<String>,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    rows: Rows,
    /// Only the rows that a polyline needs to pass within EPS metres of all the others
    ///
    /// Without --every, --count or --at, those are each metre and each end of an element.
    #[arg(long, value_name = "EPS", value_parser = parse::number, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["nearest", "sections", "curves"])]
    simplify: Option<f64>,
}

#[derive(Args)]
#[group(multiple = false)]
struct Rows {
    /// A row at 0, M, 2M and so on
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true)]
    every: Option<f64>,
    /// N + 1 rows, at the fractions k/N of the length
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    count: Option<u64>,
    /// A row at each distance: round a loop, or clamped to the ends
    #[arg(long, value_name = "S,...", value_parser = parse::list, allow_hyphen_values = true)]
    at: Option<Numbers>,
    /// A row wherever it has each chainage, such as 1200 or DK1+200.5
    #[arg(long, value_name = "K,...", value_parser = parse::chainages, allow_hyphen_values = true)]
    chainage: Option<Numbers>,
    /// A row at each point of its plan
    #[arg(long)]
    via: bool,
    /// The row nearest to a point, with its distance
    #[arg(long, value_name = "X,Z|X,Y,Z", value_parser = parse::list, allow_hyphen_values = true)]
    nearest: Option<Numbers>,
    /// Where the open track, the bridges and the tunnels are
    #[arg(long)]
    sections: bool,
    /// An alignment's curves: their elements, and the chainages of their main points
    #[arg(long)]
    curves: bool,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let (world, pool) = (arguments.world.world()?, arguments.world.pool()?);
    let (route, sampler) =
        (world.route(arguments.name.as_deref())?, world.sampler().pool(pool.as_ref()));
    let mut table = |along, at: &mut dyn Iterator<Item = f64>, last: Option<f64>| {
        let Some(tolerance) = arguments.simplify else {
            return print(route, &sampler, along, at, last, out);
        };
        let scale = if along == Along::Fraction { route.length() } else { 1.0 };
        let all: Vec<_> = at.map(|at| at * scale).collect();
        let kept = if all.is_empty() {
            route.polyline(tolerance)
        } else {
            route.simplify(&all, tolerance)
        };
        let kept = kept.map_err(|error| Failure::at("--simplify", error.cause()))?;
        print(route, &sampler, Along::Distance, &mut kept.into_iter(), None, out)
    };
    match &arguments.rows {
        &Rows { every: Some(step), .. } => {
            if step <= 0.0 {
                return Err(Failure::at(
                    "--every",
                    format_args!("{step} is not a distance above 0"),
                ));
            }
            // A length that should be a whole number of steps may fall short by its rounding.
            let count = rows("--every", (route.length() * (1.0 + 1e-12) / step) as u64)?;
            let distance =
                |n| Some(n as f64 * step).filter(|&s| s < route.length()).unwrap_or(route.length());
            table(Along::Distance, &mut (0..=count).map(distance), None)
        }
        Rows { count: Some(0), .. } => Err(Failure::at("--count", "0 is too few; give at least 1")),
        &Rows { count: Some(count), .. } => table(
            Along::Fraction,
            &mut (0..=rows("--count", count)?).map(|n| n as f64 / count as f64),
            None,
        ),
        Rows { at: Some(Numbers(at)), .. } => table(Along::Distance, &mut at.iter().copied(), None),
        Rows { nearest: Some(Numbers(to)), .. } => {
            let Nearest { s, distance, .. } = match to[..] {
                [x, z] => route.nearest_in_plan([x, z]),
                [x, y, z] => route.nearest([x, y, z]),
                _ => return Err(Failure::at("--nearest", "give X,Z or X,Y,Z")),
            }?;
            table(Along::Distance, &mut [s].into_iter(), Some(distance))
        }
        Rows { chainage: Some(Numbers(chainages)), .. } => {
            let mut all = Vec::new();
            for &chainage in chainages {
                let found = route.distances_at(chainage)?;
                if found.is_empty() {
                    let cause = format!(
                        "{} is off the route, or a break skips it",
                        chainage_text(chainage)
                    );
                    return Err(Failure::at("--chainage", cause));
                }
                all.extend(found);
            }
            table(Along::Distance, &mut all.into_iter(), None)
        }
        Rows { via: true, .. } => match route.via() {
            via if via.is_empty() => Err(Failure::at("--via", "the route has no `plan`")),
            via => table(Along::Distance, &mut via.into_iter(), None),
        },
        Rows { curves: true, .. } => curves(route, out),
        Rows { sections: false, .. } => table(Along::Distance, &mut [].into_iter(), None),
        _ => {
            writeln!(out, "section,from,to")?;
            let mut stretches = route.sections().iter();
            Ok(stretches.try_for_each(|own| {
                writeln!(out, "{},{},{}", own.section.name(), own.from, own.to)
            })?)
        }
    }
}

fn curves(route: &Route, out: &mut dyn Write) -> Outcome {
    writeln!(out, "curve,x,z,deflection,R,Ls1,Ls2,T1,T2,L,E,JD,ZH,HY,QZ,YH,HZ,s")?;
    for (own, number) in route.curves().into_iter().zip(1..) {
        let shape = [own.intersection, [own.deflection, own.radius], own.transitions, own.tangents];
        let lengths = [own.length, own.external, own.chainages[0] + own.tangents[0]];
        write!(out, "{number}")?;
        for value in shape.as_flattened().iter().chain(&lengths).chain(&own.chainages) {
            write!(out, ",{value}")?;
        }
        writeln!(out, ",{}", own.distances[0])?;
    }
    Ok(())
}

fn rows(flag: &str, count: u64) -> Outcome<u64> {
    if count > MAX_ROWS {
        return Err(Failure::at(flag, format_args!("gives over the limit of {MAX_ROWS} rows")));
    }
    Ok(count)
}

fn print(
    route: &Route,
    sampler: &Sampler,
    along: Along,
    at: &mut dyn Iterator<Item = f64>,
    distance: Option<f64>,
    out: &mut dyn Write,
) -> Outcome {
    writeln!(out, "{COLUMNS}{}", if distance.is_some() { ",distance" } else { "" })?;
    loop {
        let samples: Vec<_> =
            at.take(BATCH).map(|at| route.sample(along, at)).collect::<Result<_, _>>()?;
        if samples.is_empty() {
            return Ok(());
        }
        let places: Vec<_> =
            samples.iter().map(|sample| [sample.position[0], sample.position[2]]).collect();
        let mut ground = vec![0.0_f64; places.len()];
        sampler.heights(&places, &mut ground)?;
        for (sample, ground) in samples.into_iter().zip(ground) {
            let RouteSample { s, position: [x, y, z], tangent: [tx, ty, tz], section, .. } = sample;
            write!(out, "{s},{x},{y},{z},{tx},{ty},{tz},{},{ground}", section.name())?;
            let shape = [sample.grade, sample.curvature, sample.bank];
            let survey = [sample.chainage, sample.cant, sample.lift];
            for number in [shape, sample.forward, sample.right, sample.up, survey]
                .as_flattened()
                .iter()
                .chain(&distance)
            {
                write!(out, ",{number}")?;
            }
            writeln!(out)?;
        }
    }
}
