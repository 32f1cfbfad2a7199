//! Recipes that are built in Rust are the recipes that their JSON is.

use cutfill::builder::{
    Crater, Flat, Mask, Noise, NoiseStyle, Route, Scatter, Spline, Track, TrackStyle,
};
use cutfill::{ErrorKind, Limits, MeshOptions, Recipe, RecipeBuilder, SiteTable};
use serde_json::{Value, json};

fn written(recipe: Value) -> Recipe {
    Recipe::from_json(recipe.to_string()).unwrap()
}

#[test]
fn a_built_recipe_has_the_digest_of_its_json() {
    let points = [[0.0, 5.0, 0.0], [200.0, 6.0, 40.0], [400.0, 5.0, 0.0]];
    let mask = Mask::new().field("height").range([0.0, 9.0]);
    let road = Track::new().style(TrackStyle::Road);
    let built = RecipeBuilder::new(1)
        .layer(Flat::new().height(4.0))
        .layer(Noise::new().id("hills").style(NoiseStyle::Ridged).octaves(3).mask(mask))
        .route(Route::new().name("lane").spline(Spline::new().points(points)).track(road))
        .scatter(Scatter::new().models(["pine", "maple"]).spacing(9.0))
        .patch(Crater::new().center([30.0, 80.0]).radius(5.0).depth(2.0))
        .height_range([-10.0, 50.0]);
    let expected = written(json!({
        "version": 1,
        "layers": [
            { "type": "flat", "height": 4 },
            {
                "id": "hills", "type": "noise", "style": "ridged", "octaves": 3,
                "mask": { "field": "height", "range": [0, 9] },
            },
        ],
        "routes": [{ "name": "lane", "spline": { "points": points }, "track": { "style": "road" } }],
        "scatter": [{ "models": ["pine", "maple"], "spacing": 9 }],
        "patches": [{ "type": "crater", "center": [30, 80], "radius": 5, "depth": 2 }],
        "height_range": [-10, 50],
    }));
    assert_eq!(built.build().unwrap().digest(), expected.digest());
    assert_eq!(Recipe::from_json(built.to_json()).unwrap().digest(), expected.digest());
}

#[test]
fn a_layer_with_the_id_of_a_bases_changes_only_the_keys_that_are_set() {
    let swell = || Noise::new().id("swell").amplitude(3.0);
    let layers = json!([{ "id": "swell", "amplitude": 3 }]);
    let expected = written(json!({ "version": 1, "base": "planet", "layers": layers })).digest();
    let planet = Recipe::preset("planet").unwrap();
    assert_ne!(expected, planet.digest());
    for based in [RecipeBuilder::new(1).preset("planet"), RecipeBuilder::new(1).base(&planet)] {
        assert_eq!(based.layer(swell()).build().unwrap().digest(), expected);
    }
}

#[test]
fn a_wrong_value_is_refused_by_its_place() {
    let noise = |noise: Noise| RecipeBuilder::new(1).layer(Flat::new()).layer(noise);
    for scale in [-1.0, f64::NAN, f64::INFINITY] {
        let refusal = noise(Noise::new().scale(scale)).build().unwrap_err();
        assert_eq!(refusal.place(), "layers[1].scale", "{scale}");
    }
    assert_eq!(RecipeBuilder::new(99).build().unwrap_err().place(), "version");
    let limited = noise(Noise::new()).limits(Limits::default().with_work(2));
    assert_eq!(limited.build().unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_setter_changes_its_field_alone() {
    let table = SiteTable::DEFAULT.with_cells(8);
    assert_eq!(table, SiteTable { cells: 8, ..SiteTable::DEFAULT });
    let mut expected = MeshOptions::default();
    expected.portal_step = 3.0;
    let found = MeshOptions::default().with_portal_step(3.0);
    assert_eq!(format!("{found:?}"), format!("{expected:?}"));
}
