//! What has been read, as a recipe.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::budget::Budget;
use crate::error::{Error, Result, shown};
use crate::math::Lanes;
use crate::recipe::Limits;
use crate::recipe::{Recipe, json, without_defaults};
use crate::route::Route;
use crate::route::alignment::Alignment;
use crate::route::alignment::spec::AlignmentSpec;
use crate::route::line::Line;
use crate::route::line::network::meet;
use crate::route::line::spec::MarkerSpec;
use crate::untyped::untyped;
use crate::version::RECIPE_VERSION;

/// Among more routes, the time to look for joins would be too long.
const MAX_JOINED: usize = 256;
/// The first mapped railway that is longer than these metres gets a train.
const SHORTEST_RAILWAY: f64 = 200.0;

#[derive(Clone)]
pub struct Draft {
    pub name: String,
    /// Where it is in its file.
    pub place: String,
    pub alignment: AlignmentSpec,
    pub markers: Vec<MarkerSpec>,
    pub platforms: Vec<Value>,
    pub gauge: Option<f64>,
    pub is_road: bool,
    /// For a line from a map: more keys of its route.
    pub mapped: Option<Value>,
}

pub fn object<const N: usize>(entries: [(&str, Value); N]) -> Value {
    fn gathered(entries: &[(&str, Value)]) -> Value {
        let given = entries.iter().filter(|entry| !entry.1.is_null());
        Value::Object(given.map(|(key, value)| (key.to_string(), value.clone())).collect())
    }
    gathered(&entries)
}

pub fn value(of: impl serde::Serialize) -> Value {
    untyped(&of)
}

impl Draft {
    /// From the rails' tops to the formation, in metres.
    pub const DEPTH: f64 = 0.7;

    pub fn new(name: &str, place: String, alignment: AlignmentSpec) -> Self {
        let (name, markers, platforms) = (name.to_owned(), Vec::new(), Vec::new());
        Self {
            name,
            place,
            alignment,
            markers,
            platforms,
            gauge: None,
            is_road: false,
            mapped: None,
        }
    }

    pub fn built(&self) -> Result<Alignment> {
        Alignment::new(&self.alignment, None)
    }

    fn route(&self, name: &str) -> Value {
        let track = object([
            ("style", self.is_road.then_some("road").into()),
            ("gauge", self.gauge.into()),
        ]);
        let mut route = object([
            ("name", name.into()),
            ("alignment", value(&self.alignment)),
            ("formation", object([("depth", (!self.is_road).then_some(Self::DEPTH).into())])),
            ("track", track),
            ("platforms", self.platforms.clone().into()),
            ("markers", value(&self.markers)),
        ]);
        self.mapped
            .iter()
            .filter_map(Value::as_object)
            .flatten()
            .for_each(|(key, value)| route[key] = value.clone());
        route
    }
}

/// Names as a recipe takes them: not empty, without `#`, and each once.
fn names(drafts: &[Draft], warnings: &mut Vec<String>) -> Vec<String> {
    let (mut all, mut taken) = (Vec::new(), BTreeMap::new());
    for draft in drafts {
        let plain =
            if draft.name.is_empty() { "main".to_owned() } else { draft.name.replace('#', "＃") };
        let mut name = plain.clone();
        while taken.contains_key(&name) {
            name = format!(
                "{plain} ({})",
                taken.entry(plain.clone()).and_modify(|n| *n += 1).or_insert(1)
            );
        }
        taken.insert(name.clone(), 1_u32);
        if name != draft.name && !draft.name.is_empty() {
            warnings.push(format!("{}: its route is called `{}`", draft.place, shown(&name)));
        }
        all.push(name);
    }
    all
}

/// Gives each end that lies on another track its `joins`, unless the network would refuse that.
fn join(routes: &[Route], specs: &mut [Value], warnings: &mut Vec<String>, budget: &Budget) {
    let mut joined = routes.to_vec();
    for (own, (at_end, key)) in
        (0..routes.len()).flat_map(|own| [(own, (false, "start")), (own, (true, "end"))])
    {
        let mut refusal = None;
        for other in
            (0..routes.len()).filter(|&other| meet(routes, own, at_end, other, budget).is_ok())
        {
            let mut trial = joined.clone();
            trial[own] = trial[own].joined(at_end, routes[other].name());
            match Line::new(&mut trial, None, budget) {
                Ok(_) => {
                    specs[own]["joins"][key] = routes[other].name().into();
                    (joined, refusal) = (trial, None);
                    break;
                }
                Err(error) => refusal = Some(error),
            }
        }
        warnings.extend(refusal.map(|error| {
            format!(
                "route `{}`: its {key} is not joined: {}",
                shown(routes[own].name()),
                error.cause()
            )
        }));
    }
}

/// The ground is level, at the lowest formation.
pub fn recipe(
    drafts: &[Draft],
    meta: &Map<String, Value>,
    warnings: &mut Vec<String>,
    limits: &Limits,
) -> Result<String> {
    let routes = drafts.iter().zip(names(drafts, warnings)).map(|(draft, name)| draft.route(&name));
    let mut document = object([
        ("version", RECIPE_VERSION.into()),
        ("meta", (!meta.is_empty()).then(|| meta.clone()).into()),
        ("layers", Value::Array(Vec::new())),
        ("routes", routes.collect()),
    ]);
    let budget = &Budget::new(limits);
    let recipe = Recipe::from_json_with_budget(
        document.to_string(),
        limits,
        budget,
        |_| Ok(None),
        |_| Ok(None),
    );
    let recipe = recipe.map_err(|error| {
        let draft = super::index_in(error.place(), "routes[").and_then(|n| drafts.get(n));
        Error::new(error.kind(), draft.map_or("the file", |draft| &draft.place), error)
    })?;
    let lowest = |route: &Route| {
        let spans = route.curve().alignment().into_iter().flat_map(|own| &own.spans);
        let heights = spans.flatten().map(|&s| route.curve().position_at(s).y);
        heights.fold(f64::INFINITY, f64::lesser) - route.formation()[1]
    };
    let height = (recipe.routes().iter().map(lowest).fold(f64::INFINITY, f64::lesser) * 100.0)
        .floor()
        / 100.0;
    let ground = object([
        ("id", "ground".into()),
        ("type", "flat".into()),
        ("height", height.at_least(-1e6).into()),
    ]);
    document["layers"] = vec![ground].into();
    // Mapped roads come last, and need no joins to meet.
    let count = drafts.iter().take_while(|own| !own.is_road || own.mapped.is_none()).count();
    if let Some(specs) = document["routes"].as_array_mut().filter(|_| count <= MAX_JOINED) {
        join(&recipe.routes()[..count], specs, warnings, budget);
    } else {
        warnings.push(format!("Alignments: among over {MAX_JOINED}, no joins are looked for"));
    }
    let is_railway = |&n: &usize| {
        drafts[n].mapped.is_some()
            && !drafts[n].is_road
            && recipe.routes()[n].length() > SHORTEST_RAILWAY
    };
    if let Some(n) = (0..drafts.len()).find(is_railway) {
        document["trains"] = vec![object([("route", recipe.routes()[n].name().into())])].into();
    }
    budget.outcome("the file", Ok(json::pretty(&without_defaults(document))))
}
