//! `cutfill check`.

use std::io::Write;

use clap::Args;
use cutfill::{Extreme, Finding, Leak, RouteReport, check_routes_with, check_water};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, say};
use crate::mesh::Without;
use crate::options::WorldOptions;
use crate::{parse, work};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    world: WorldOptions,
    /// Print JSON, with every digit
    #[arg(long)]
    json: bool,
    /// Metres between the samples of the ground's mesh [default: the diorama's, or 0.5; 1 for routes over 2 km]
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true)]
    step: Option<f64>,
    #[command(flatten)]
    without: Without,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let (world, options) = (arguments.world.world()?, arguments.without.options());
    let reports = work::with_bar(|| check_routes_with(&world, arguments.step, &options))?;
    let leaks = check_water(&world)?;
    let printed = if arguments.json {
        let leak = |Leak { layer, position, depth, .. }: &Leak| json!({ "layer": layer, "position": position, "depth": depth });
        let (routes, leaks): (Value, Value) =
            (reports.iter().map(to_json).collect(), leaks.iter().map(leak).collect());
        writeln!(out, "{:#}", json!({ "routes": routes, "leaks": leaks }))
    } else {
        let routes = reports.iter().try_for_each(|report| writeln!(out, "{report}"));
        routes.and_then(|()| leaks.iter().try_for_each(|leak| writeln!(out, "FOUND {leak}")))
    };
    // Before any error of printing, which must not turn a failure into a success.
    match reports.iter().map(|report| report.findings.len()).sum::<usize>() + leaks.len() {
        0 => printed?,
        1 => return Err(Failure::Found("1 finding".into())),
        count => return Err(Failure::Found(format!("{count} findings"))),
    }
    out.flush()?;
    say(if reports.is_empty() {
        "the recipe has no routes to check, and no water leaks"
    } else {
        "no findings"
    });
    Ok(())
}

fn to_json(report: &RouteReport) -> Value {
    let extreme = |Extreme { value, s, .. }| json!({ "value": value, "s": s });
    let finding = |Finding { fault, from, to, s, value, other, by, .. }: &Finding| {
        let other = other.as_ref().map(|(_, name)| name);
        json!({ "fault": fault.name(), "from": from, "to": to, "s": s, "value": value, "other": other, "by": by })
    };
    json!({
        "name": report.route.name(),
        "length": report.route.length(),
        "grade": extreme(report.grade),
        "radius": report.radius.map(extreme),
        "cover": report.cover.map(extreme),
        "cut": report.cut,
        "fill": report.fill,
        "findings": report.findings.iter().map(finding).collect::<Value>(),
    })
}
