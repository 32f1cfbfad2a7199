//! `cutfill graph`.

use std::io::Write;

use clap::Args;
use cutfill::{Edge, Graph, Node, NodeKind, Travel, World};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome};
use crate::options::WorldOptions;
use crate::parse;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    world: WorldOptions,
    /// Print the shortest path from this node instead: its id, or the name of its site or station
    #[arg(long, value_name = "NODE", requires = "to")]
    from: Option<String>,
    /// Where that path ends
    #[arg(long, value_name = "NODE", requires = "from")]
    to: Option<String>,
    /// Find the path by rail, and not by road
    #[arg(long, requires = "from")]
    rail: bool,
    /// Give each edge its lanes, as points that miss them by at most these metres
    #[arg(long, value_name = "M", value_parser = parse::number, num_args = 0..=1, default_missing_value = "0.05")]
    lanes: Option<f64>,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let world = arguments.world.world()?;
    let graph = world.graph()?;
    let edge = |index: usize| edge(&world, &graph, index, arguments.lanes);
    let Some((from, to)) = arguments.from.as_ref().zip(arguments.to.as_ref()) else {
        let edges = (0..graph.edges().len()).map(edge).collect::<Outcome<Vec<_>>>()?;
        let nodes = graph.nodes().iter().enumerate().map(node).collect();
        return print(
            &[
                ("nodes", nodes),
                ("edges", edges),
                ("notes", world.notes().into_iter().map(Value::from).collect()),
            ],
            "",
            out,
        );
    };
    let find = |flag: &str, text: &str| {
        let by_id =
            |unknown| text.parse().ok().filter(|&id| id < graph.nodes().len()).ok_or(unknown);
        graph
            .node(text)
            .or_else(by_id)
            .map_err(|error: cutfill::Error| Failure::at(flag, error.cause()))
    };
    let travel = if arguments.rail { Travel::Rail } else { Travel::Road };
    let path = graph.path(find("--from", from)?, find("--to", to)?, travel)?;
    let path = path.ok_or_else(|| {
        Failure::Found(format!("no {} leads from {from:?} to {to:?}", name(travel)))
    })?;
    let mut steps = Vec::new();
    for step in &path.steps {
        let mut keys = edge(step.edge)?;
        keys["backward"] = step.backward.into();
        steps.push(keys);
    }
    print(&[("edges", steps)], &format!("  \"length\": {},\n", Value::from(path.length)), out)
}

fn name(travel: Travel) -> &'static str {
    if travel == Travel::Rail { "rail" } else { "road" }
}

fn node((id, Node { kind, position: [x, y, z], name, .. }): (usize, &Node)) -> Value {
    let mut keys = json!({ "id": id, "x": x, "y": y, "z": z, "kind": kind.name() });
    if matches!(kind, NodeKind::Site | NodeKind::Station) {
        keys[kind.name()] = name.as_str().into();
    }
    keys
}

fn edge(world: &World, graph: &Graph, id: usize, tolerance: Option<f64>) -> Outcome<Value> {
    let edge @ Edge { route, from, to, span, travel, .. } = &graph.edges()[id];
    let route = world.routes()[*route].name();
    let mut keys = json!({ "id": id, "route": route, "from": from, "to": to, "length": edge.length(), "span": span, "travel": name(*travel) });
    if let Some(tolerance) = tolerance {
        let lanes = graph.lanes(id, tolerance)?.into_iter();
        keys["lanes"] = lanes.map(|lane| json!({ "backward": lane.backward, "width": lane.width, "points": lane.points })).collect();
    }
    Ok(keys)
}

/// Prints an object of some `first` lines and some lists, with a line for each item.
fn print(lists: &[(&str, Vec<Value>)], first: &str, out: &mut dyn Write) -> Outcome {
    let list = |(key, items): &(&str, Vec<Value>)| {
        let lines: Vec<_> = items.iter().map(|item| format!("\n    {item}")).collect();
        format!("  \"{key}\": [{}{}]", lines.join(","), if lines.is_empty() { "" } else { "\n  " })
    };
    Ok(writeln!(out, "{{\n{first}{}\n}}", lists.iter().map(list).collect::<Vec<_>>().join(",\n"))?)
}
