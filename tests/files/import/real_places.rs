//! Public elevation tiles and mapped lines, which are not ours to distribute.

use cutfill::Section;

use super::elevation::with;
use crate::common::folder::Folder;
use crate::common::networks::{findings, journeys};

/// The world that the command makes of some files, and what it says.
fn import(files: &[&str], flags: &str) -> (cutfill::World, String) {
    let (from, folder) = (
        std::path::PathBuf::from(
            std::env::var_os("CUTFILL_PLACES").expect("CUTFILL_PLACES names the files' folder"),
        ),
        Folder::new(),
    );
    files
        .iter()
        .for_each(|name| _ = std::fs::copy(from.join(name), folder.0.path().join(name)).unwrap());
    let said = folder
        .run(&format!(
            "import {} --ground {} {flags}-o line.json",
            files[0],
            files[1..].join(" --ground ")
        ))
        .messages;
    let recipe = folder.json("line.json");
    let asset = cutfill::Asset::from_bytes(
        &folder.read(&format!("{}.grid", recipe["layers"][1]["asset"].as_str().unwrap())),
    )
    .unwrap();
    (with(&recipe.to_string(), Some(&asset)).unwrap(), said)
}

#[test]
#[ignore = "needs CUTFILL_PLACES"]
fn the_railway_north_of_bayreuth_passes_check_and_a_train_runs_on_it() {
    let (world, said) =
        import(&["north-bayreuth.geojson", "N49E011.hgt.zip", "N50E011.hgt.zip"], "--strict ");
    let bridges =
        world.routes()[0].sections().iter().filter(|own| own.section == Section::Bridge).count();
    assert_eq!(
        (bridges, world.line().turnouts().len(), findings(&world)),
        (3, 7, vec![]),
        "{said}"
    );
    // Nothing is struck, which `journeys` would not allow.
    assert_eq!(journeys(&world, 1800, 10).len(), 1);
    let mut simulation = cutfill::Simulation::new(&world, 10).unwrap();
    assert!(
        simulation.step(9000).iter().any(|event| event.kind == cutfill::EventKind::Arrived(None))
    );
}

#[test]
#[ignore = "needs CUTFILL_PLACES"]
fn monaco_gives_its_railway_in_a_tunnel_and_its_roads_with_their_junctions() {
    let files = ["monaco.osm.gz", "N43E007.hgt.zip"];
    let (rail, _) = import(&files, "");
    assert!(
        rail.routes()[0].sections().iter().any(|own| own.section == Section::Tunnel)
            && findings(&rail).is_empty()
    );
    let (roads, said) = import(&files, "--tag highway=primary,secondary,tertiary,residential ");
    assert!(
        roads.junctions().len() > 100 && said.contains("© OpenStreetMap contributors"),
        "{said}"
    );
}
