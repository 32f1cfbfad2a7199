//! What the prototype does not define, held by checksums that this library itself recorded.

use super::checksum::Checksum;
use super::{GoldenReport, Mismatch, clips, server};
use crate::change::Change;
use crate::check::{Extreme, Fault, Stats, check_routes};
use crate::error::Result;
use crate::math::{Rect, SimdLevel, even};
use crate::mesh::MeshOptions;
use crate::recipe::Recipe;
use crate::route::connect::{ConnectOptions, TrackPose};
use crate::route::line::network::TrackPlace;
use crate::terrain::grid::Grid;
use crate::terrain::layers::walkable::ObjectiveOptions;
use crate::world::{Heightfield, World};

const SEED: u32 = 424_242;
/// Ends each digest's name, to tell it from the prototype's records.
const LABEL: &str = " (recorded by Rust)";
/// A checksum and a name on each line. A release adds a file of frozen ones, and edits none.
const RECORDED: [&str; 2] =
    [include_str!("../../golden/frozen/checksums-1.txt"), include_str!("../../golden/movable.txt")];

pub struct Digest {
    pub name: &'static str,
    recipe: &'static str,
    numbers: fn(&World) -> Result<Vec<f64>>,
}

macro_rules! recipe {
    ($name:literal) => {
        include_str!(concat!("../../golden/recipes/", $name, ".json"))
    };
}

// Not a `static`, which is compiled with all that it calls even into the unit tests.
pub const DIGESTS: &[Digest] = &[
    Digest { name: "check (recorded by Rust)", recipe: recipe!("crossings"), numbers: reports },
    Digest {
        name: "planet's placements (recorded by Rust)",
        recipe: recipe!("planet"),
        numbers: placements,
    },
    Digest {
        name: "highlands' placements (recorded by Rust)",
        recipe: recipe!("highlands"),
        numbers: placements,
    },
    Digest {
        name: "yamaai's placements (recorded by Rust)",
        recipe: recipe!("yamaai"),
        numbers: placements,
    },
    Digest {
        name: "usual placements (recorded by Rust)",
        recipe: recipe!("earthworks"),
        numbers: placements,
    },
    Digest { name: "meshes (recorded by Rust)", recipe: recipe!("yamaai"), numbers: meshes },
    Digest { name: "the line (recorded by Rust)", recipe: recipe!("line"), numbers: line },
    Digest {
        name: "metro (recorded by Rust)",
        recipe: r#"{ "version": 1, "base": "metro" }"#,
        numbers: line,
    },
    Digest { name: "changes (recorded by Rust)", recipe: recipe!("patches"), numbers: changes },
    Digest {
        name: "yamaai's trains (recorded by Rust)",
        recipe: recipe!("yamaai"),
        numbers: server::trains,
    },
    Digest {
        name: "metro's trains (recorded by Rust)",
        recipe: r#"{ "version": 1, "base": "metro" }"#,
        numbers: server::trains,
    },
    Digest {
        name: "rays and audits (recorded by Rust)",
        recipe: recipe!("yamaai"),
        numbers: server::queries,
    },
    Digest {
        name: "digests and stored files (recorded by Rust)",
        recipe: recipe!("yamaai"),
        numbers: server::stored,
    },
    Digest {
        name: "objects (recorded by Rust)",
        recipe: recipe!("yamaai"),
        numbers: server::objects,
    },
    Digest {
        name: "budgets (recorded by Rust)",
        recipe: recipe!("yamaai"),
        numbers: server::budgets,
    },
    Digest {
        name: "crossing (recorded by Rust)",
        recipe: r#"{ "version": 1, "base": "crossing" }"#,
        numbers: plans,
    },
    Digest {
        name: "plans (recorded by Rust)",
        recipe: include_str!("../../golden/plans.json"),
        numbers: plans,
    },
    Digest {
        name: "island's dressing (recorded by Rust)",
        recipe: include_str!("../../golden/dressing.json"),
        numbers: dressing,
    },
    Digest { name: "rivers (recorded by Rust)", recipe: recipe!("drainage"), numbers: rivers },
    Digest {
        name: "networks (recorded by Rust)",
        recipe: include_str!("../../golden/networks.json"),
        numbers: networks,
    },
    #[cfg(feature = "import")]
    Digest { name: "elevation (recorded by Rust)", recipe: recipe!("flat"), numbers: elevations },
    #[cfg(feature = "import")]
    Digest { name: "import (recorded by Rust)", recipe: recipe!("flat"), numbers: imports },
];

impl Digest {
    /// The first checksum under its name, so that a movable one cannot stand in for a frozen one.
    fn recorded(&self) -> &'static str {
        let mut lines =
            RECORDED.iter().flat_map(|file| file.lines()).filter_map(|line| line.split_once(' '));
        let found = lines.find(|&(_, name)| self.name.strip_suffix(LABEL) == Some(name));
        found.map_or("nothing", |(checksum, _)| checksum)
    }

    pub fn check(&self) -> Result<GoldenReport> {
        let numbers = (self.numbers)(&World::new(&Recipe::from_json(self.recipe)?, SEED)?)?;
        let (found, recorded) = (Checksum::of(&numbers), self.recorded());
        let mismatch = (found != recorded).then(|| Mismatch {
            seed: SEED,
            layer: None,
            route: None,
            at: None,
            simd: SimdLevel::best().name(),
            detail: format!("recorded {recorded}, found {found}"),
        });
        Ok(GoldenReport { samples: numbers.len() as u64, mismatch })
    }
}

/// What masks decide beside the ground: sites, a plan, scatter and materials.
fn dressing(world: &World) -> Result<Vec<f64>> {
    let grid = Grid::new([-700.0; 2], [41; 2], 35.0)?;
    let mut weights = vec![0.0; grid.samples() * world.recipe().material_names().len()];
    world.sampler().splat(&grid, &mut weights)?;
    let mut numbers: Vec<f64> = weights.into_iter().map(f64::from).collect();
    numbers.extend(world.recipe().material_colors().flatten().map(f64::from));
    numbers.extend(world.local_origin());
    numbers.extend(clips::numbers(&world.placements(Rect::around([0.0; 2], 20.0))?));
    let route = world.route(None)?;
    for s in even([0.0, route.length()], 150.0) {
        let at @ [x, z] = route.curve().pose(s).beside(0.0);
        numbers.extend([x, z, world.field("track", x + 9.0, z)?]);
        numbers.extend(clips::numbers(&world.placements(Rect::around(at, 20.0))?));
    }
    Ok(numbers)
}

/// What drained land gives beside its ground: rivers, culverts, an overview and statistics.
fn rivers(world: &World) -> Result<Vec<f64>> {
    let (grid, mut numbers) = (Grid::new([-400.0; 2], [81; 2], 10.0)?, Vec::new());
    for river in world.rivers(grid.extent(), 0.0)? {
        numbers.extend([river.id, river.into.unwrap_or(0)].map(|id| id as f64));
        for own in river.points.iter().step_by(7) {
            let flow =
                world.water(own.position[0], own.position[2])?.map_or([0.0; 2], |own| own.flow);
            numbers.extend(own.position.into_iter().chain(flow).chain([own.width, own.area]));
        }
    }
    numbers.extend(world.culverts()?.iter().flat_map(|own| own.ends).flatten());
    let field = Heightfield::sample(&world.overview()?.sampler(), &grid)?;
    let Stats { depressions, hack, concavity, mean, .. } = Stats::of_world(&field, world)?;
    numbers.extend([mean, depressions].into_iter().chain(hack).chain(concavity));
    Ok(numbers)
}

/// What networks give: routes, junctions with their ground and meshes, lanes, a mask, and trains that meet.
fn networks(world: &World) -> Result<Vec<f64>> {
    let (graph, mut numbers) = (world.graph()?, Vec::new());
    for (n, edge) in graph.edges().iter().enumerate() {
        numbers.extend(graph.lanes(n, 0.5)?.into_iter().flat_map(|lane| lane.points).flatten());
        numbers.extend(
            graph.distances(edge.from, edge.travel)?.into_iter().filter(|own| own.is_finite()),
        );
    }
    for junction in world.junctions() {
        let [x, _, z] = junction.position;
        let (grid, mut mask) = (Grid::new([x - 16.0, z - 16.0], [17; 2], 2.0)?, [0; 17 * 17]);
        world.sampler().passable(&grid, &crate::place::Mobility::DRIVE, &mut mask)?;
        numbers.extend(mask.map(f64::from));
        for part in world.sampler().scene(&grid, &crate::mesh::MeshOptions::default())?.parts {
            numbers.extend(part.mesh.positions.iter().flatten());
        }
    }
    let mut simulation = crate::sim::trains::Simulation::new(world, 10)?;
    numbers.extend(
        simulation.step(6000).iter().flat_map(|event| [event.tick as f64, event.train.into()]),
    );
    Ok(numbers)
}

fn reports(world: &World) -> Result<Vec<f64>> {
    let mut numbers = Vec::new();
    for report in check_routes(world)? {
        let extremes = [Some(report.grade), report.radius, report.cover].into_iter().flatten();
        numbers.extend(extremes.flat_map(|Extreme { value, s }| [value, s]));
        numbers.extend([report.cut, report.fill]);
        // What the meshes obstruct depends on decoration.
        let findings = report.findings.iter().filter(|own| own.fault != Fault::Obstructed);
        numbers.extend(findings.flat_map(|own| [own.from, own.to, own.s, own.value]));
    }
    Ok(numbers)
}

/// The resolved recipe holds every bit of what was planned.
fn plans(world: &World) -> Result<Vec<f64>> {
    let mut numbers = Recipe::from_json(world.resolved_json())?.digest().0.map(f64::from).to_vec();
    for route in world.routes() {
        for s in route.via().into_iter().chain(even([0.0, route.length()], 100.0)) {
            let [x, y, z] = route.curve().position_at(s).to_array();
            numbers.extend([x, y, z, world.height(x + 7.0, z + 9.0)?]);
        }
    }
    Ok(numbers)
}

fn placements(world: &World) -> Result<Vec<f64>> {
    let mut numbers = Vec::new();
    for center in [[0.0; 2], [-1e6, 1e6]] {
        numbers.extend(clips::numbers(&world.placements(Rect::around(center, 300.0))?));
        let footing = world.footing(center, [12.0, 7.0], 33.0)?;
        numbers.extend([footing.lowest, footing.highest].as_flattened());
    }
    Ok(numbers)
}

/// The ground beside a coarser tile, its holes, its water and a sweep; not their looks.
fn meshes(world: &World) -> Result<Vec<f64>> {
    let (grid, route) = (Grid::new([-4.0, -36.0], [65; 2], 0.75)?, world.route(None)?);
    let options = MeshOptions {
        coarser: [0, 1, 2, 0],
        structures: false,
        scatter: false,
        ..MeshOptions::default()
    };
    let (scene, holes) =
        (world.sampler().scene(&grid, &options)?, world.sampler().holes(&grid, &options)?);
    let sweep = route.sweep(&route.clearance(), true, [-20.0, 30.0], 0.02)?;
    let mut numbers: Vec<_> = holes.mask.iter().map(|&is_hole| f64::from(is_hole)).collect();
    for mesh in scene.parts.iter().map(|part| &*part.mesh).chain([&holes.patch, &sweep]) {
        numbers.extend(mesh.positions.as_flattened());
        numbers.extend(mesh.triangles.as_flattened().iter().map(|&index| f64::from(index)));
        numbers.extend(mesh.normals.as_flattened().iter().map(|&part| f64::from(part)));
    }
    Ok(numbers)
}

/// Curve tables, polylines, turnouts, platforms, markers, walks, and the placements at the start.
fn line(world: &World) -> Result<Vec<f64>> {
    let (line, mut numbers) =
        (world.line(), clips::numbers(&world.placements(Rect::around([200.0, 0.0], 300.0))?));
    for route in world.routes() {
        for own in route.curves() {
            numbers.extend(
                [own.intersection, own.center, own.tangents, [own.deflection, own.external]]
                    .as_flattened(),
            );
            numbers.extend(own.chainages);
        }
        numbers.extend(route.sections().iter().map(|own| own.to));
        numbers.extend(route.polyline(0.05)?);
    }
    for (own, n) in line.turnouts().iter().zip(0..) {
        numbers.extend(
            [own.pivots[0], own.pivots[1], own.axis, [own.s, own.frog, own.swing]].as_flattened(),
        );
        let from = TrackPlace { route: own.through, s: own.s, backward: own.backward };
        let arrival = line.follow(from, 500.0, &[n])?;
        numbers.extend([arrival.place.route as f64, arrival.place.s, arrival.left]);
    }
    numbers.extend(line.platforms().iter().flat_map(|own| [own.from, own.to]));
    numbers.extend(line.markers().iter().flat_map(|own| own.position));
    Ok(numbers)
}

/// Objectives, a connection and its price, and the worlds that some changes make.
fn changes(world: &World) -> Result<Vec<f64>> {
    let options = ObjectiveOptions { area: Rect::around([0.0; 2], 150.0), ..Default::default() };
    let (spots, main) = (world.objectives(3, &options)?, world.route(None)?);
    let (from, keys) =
        (main.pose(main.length(), false)?, r#"{ "name": "on", "joins": { "start": "main" } }"#);
    let to = TrackPose { position: [420.0, 6.0, 190.0], bearing: 80.0, grade: -0.01 };
    let track = Change::connect(keys, &from, &to, &ConnectOptions::DEFAULT)?;
    let (proposal, mut world) = (world.propose(&track)?, world.clone());
    let mut numbers = [spots.as_flattened(), &[proposal.cut, proposal.fill]].concat();
    let split = Change::from_bytes(
        r#"{ "type": "split_route", "name": "on", "s": 99.5, "into": "last" }"#,
    )?;
    for change in [
        track,
        split,
        Change::crater([0.1, 7.0], 5.0, 2.0, None)?,
        Change::pad(spots[0], 8.0, 4.0)?,
    ] {
        numbers.extend(change.to_bytes().into_iter().map(f64::from));
        world = world.changed(&Change::from_bytes(change.to_bytes())?)?.world;
    }
    numbers.extend(world.recipe().digest().0.map(f64::from));
    numbers.extend(clips::numbers(&world.placements(Rect::around([200.0, 100.0], 250.0))?));
    Ok(numbers)
}

/// As [`imports`], for ground: each file's hash and place.
#[cfg(feature = "import")]
fn elevations(_: &World) -> Result<Vec<f64>> {
    use crate::import::{Elevation, ElevationOptions};
    let files: [&[u8]; 3] = [
        include_bytes!("../../golden/surveys/ground.asc"),
        include_bytes!("../../golden/surveys/ground.tif"),
        include_bytes!("../../golden/surveys/surface.xml"),
    ];
    let mut numbers = Vec::new();
    for file in files {
        let read = Elevation::read(file, &ElevationOptions::default())?;
        numbers.extend(read.asset.hash().0.map(f64::from));
        numbers.extend([read.origin, read.step].as_flattened());
    }
    Ok(numbers)
}

/// What the sample files give. A better reader may move these, as no stored recipe depends on it.
#[cfg(feature = "import")]
fn imports(_: &World) -> Result<Vec<f64>> {
    use crate::import::{ElevationOptions, MapOptions, Place, PlaceOptions, Survey, SurveyOptions};
    let read = |file: &[u8]| Survey::read(file, &SurveyOptions::default());
    let mut tables = read(include_bytes!("../../golden/surveys/points.csv"))?;
    tables.add_grades(include_bytes!("../../golden/surveys/grades.csv"))?;
    let mut numbers = Vec::new();
    for mut survey in [tables, read(include_bytes!("../../golden/surveys/line.xml"))?] {
        numbers.extend(Recipe::from_json(survey.recipe()?)?.digest().0.map(f64::from));
    }
    // These two are in one system, as the last bits of a projection may differ between platforms.
    let (mut place, tags) = (Place::default(), ["railway", "highway"]);
    place.add_map(
        &include_bytes!("../../golden/surveys/map.geojson")[..],
        &MapOptions::default().with_tags(&tags),
    )?;
    place.add_ground(
        include_bytes!("../../golden/surveys/ground.xyz"),
        &ElevationOptions::default().with_crs("EPSG:32632"),
    )?;
    numbers.extend(
        place.import(&PlaceOptions::default(), &Default::default())?.recipe.bytes().map(f64::from),
    );
    Ok(numbers)
}
