//! `cutfill sites`.

use std::io::Write;

use clap::Args;
use cutfill::{DrawnSite, Rect, Site};

use crate::csv_out::{Table, as_text};
use crate::failure::{Failure, Outcome};
use crate::options::{GridOptions, WorldOptions};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    grid: GridOptions,
    /// Which `plateaus` or `objectives` layer [default: the first `plateaus`, or else all `objectives`]
    #[arg(long, value_name = "ID")]
    layer: Option<String>,
    /// List the sites of the `objectives` layers, even if there are plateaus
    #[arg(long)]
    drawn: bool,
    /// List their entrances instead
    #[arg(long)]
    entrances: bool,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let (grid, world) = (arguments.grid.grid()?, arguments.world.world()?);
    let [columns, rows] = grid.size();
    let area = Rect { min: grid.position(0, 0), max: grid.position(columns - 1, rows - 1) };
    let (layer, sites) =
        (arguments.layer.as_deref(), world.sites(arguments.layer.as_deref(), area));
    let drawn: Vec<_> =
        world.drawn_sites().filter(|site| layer.is_none_or(|layer| site.layer == layer)).collect();
    if arguments.drawn || arguments.entrances || (sites.is_err() && !drawn.is_empty()) {
        if let Some(layer) = layer.filter(|_| drawn.is_empty()) {
            return Err(Failure::at(
                "--layer",
                format_args!("no `objectives` layer is called {layer:?}"),
            ));
        }
        return if arguments.entrances { entrances(&drawn, out) } else { poses(&drawn, out) };
    }
    let sites = sites?;
    writeln!(out, "column,row,x,z,tier,height,roughness")?;
    for Site { cell: [column, row], position: [x, z], tier, height, roughness, .. } in sites {
        writeln!(out, "{column},{row},{x},{z},{tier},{height},{roughness}")?;
    }
    Ok(())
}

fn poses(sites: &[&DrawnSite], out: &mut dyn Write) -> Outcome {
    let mut table = Table::new(out, "site,layer,x,y,z,rotation,length,width,round,pad")?;
    for DrawnSite { name, layer, position, rotation, size, is_round, has_pad, .. } in sites {
        let numbers = position.iter().chain([rotation]).chain(size).map(f64::to_string);
        table.row(
            [as_text(name), as_text(layer)]
                .into_iter()
                .chain(numbers)
                .chain([is_round, has_pad].map(bool::to_string)),
        )?;
    }
    table.finish()
}

fn entrances(sites: &[&DrawnSite], out: &mut dyn Write) -> Outcome {
    let mut table = Table::new(out, "site,entrance,x,y,z,bearing")?;
    for site in sites {
        for (n, own) in site.entrances.iter().enumerate() {
            let numbers = own.position.iter().chain([&own.bearing]).map(f64::to_string);
            table.row([as_text(&site.name), n.to_string()].into_iter().chain(numbers))?;
        }
    }
    table.finish()
}
