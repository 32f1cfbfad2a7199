//! What OpenStreetMap's tags say of a way.

use std::collections::BTreeMap;

use crate::route::section::Section;

/// Each kind of railway that is in use, with its steepest usual grade.
const RAILWAYS: [(&str, f64); 6] = [
    ("rail", 0.025),
    ("narrow_gauge", 0.05),
    ("preserved", 0.04),
    ("subway", 0.05),
    ("light_rail", 0.06),
    ("tram", 0.08),
];
/// Each kind of road for cars, the greater first, with its width in metres and its steepest usual grade.
const ROADS: [(&str, f64, f64); 9] = [
    ("motorway", 10.0, 0.06),
    ("trunk", 9.0, 0.07),
    ("primary", 8.0, 0.09),
    ("secondary", 7.0, 0.1),
    ("tertiary", 6.5, 0.12),
    ("unclassified", 6.0, 0.14),
    ("residential", 6.0, 0.14),
    ("living_street", 5.0, 0.14),
    ("road", 6.0, 0.14),
];
/// The width and the grade of any other highway, such as a path, and of a line that has no such tag.
const OTHERS: [[f64; 2]; 2] = [[3.5, 0.25], [6.0, 0.12]];
/// The least width of a lane, in metres.
pub const LANE: f64 = 3.0;
/// Keys that show a line to be something else, such as a river or a wall.
const FOREIGN: [&str; 9] = [
    "railway", "highway", "waterway", "building", "barrier", "boundary", "natural", "landuse",
    "power",
];
/// The most tags of one way, and the most characters of a name.
const MOST: [usize; 2] = [512, 100];

#[derive(Default)]
pub struct Tags(BTreeMap<String, String>);

/// What a way is.
#[derive(Clone, Debug, PartialEq)]
pub struct Make {
    pub is_rail: bool,
    /// A lower one is laid first, and runs through where the two meet.
    pub rank: usize,
    pub name: Option<String>,
    /// What stands in for a missing name.
    pub kind: String,
    /// A railway's gauge or a road's width, in metres.
    pub size: f64,
    pub max_grade: f64,
    /// `None` if the file does not tag bridges and tunnels.
    pub section: Option<Section>,
    /// Of two ways that cross, the one with the higher passes over.
    pub layer: i32,
}

impl Tags {
    pub fn insert(&mut self, key: &str, value: &str) {
        if self.0.len() < MOST[0] && !value.trim().is_empty() {
            self.0.insert(key.to_owned(), value.trim().to_owned());
        }
    }

    /// Those that GDAL has put into one text, as in `"gauge"=>"1435","ref"=>"5051"`.
    pub fn insert_packed(&mut self, text: &str) {
        for (key, value) in
            text.trim_start_matches('"').split("\",\"").filter_map(|pair| pair.split_once("\"=>\""))
        {
            self.insert(
                key,
                &value
                    .strip_suffix('"')
                    .unwrap_or(value)
                    .replace("\\\"", "\"")
                    .replace("\\\\", "\\"),
            );
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// Whether it has a tag such as `railway` or `highway=primary,secondary`.
    pub fn has(&self, wanted: &str) -> bool {
        let (key, values) = wanted.split_once('=').unwrap_or((wanted, "*"));
        self.get(key.trim())
            .is_some_and(|own| values.split(',').any(|value| [own, "*"].contains(&value.trim())))
    }

    fn railway(&self) -> Option<usize> {
        RAILWAYS.iter().position(|own| self.get("railway") == Some(own.0))
    }

    fn road(&self) -> Option<usize> {
        ROADS.iter().position(|own| {
            self.get("highway").is_some_and(|kind| kind.trim_end_matches("_link") == own.0)
        })
    }

    /// 0 for a railway, 1 for a road for cars, and 2 for a line that is not tagged as anything else.
    pub fn preference(&self) -> Option<usize> {
        let is_plain = FOREIGN.iter().all(|key| self.get(key).is_none());
        [self.railway().is_some(), self.road().is_some() && !self.has("area=yes"), is_plain]
            .iter()
            .position(|&own| own)
    }

    /// The first number of a value such as `1435;1000` or `7.5 m`.
    fn number(&self, key: &str) -> Option<f64> {
        self.get(key)?.split([';', ' ', 'm']).next()?.replace(',', ".").parse().ok()
    }

    /// `is_rail` holds for a line that is tagged as neither.
    pub fn make(&self, is_rail: bool) -> Make {
        let [railway, highway] = ["railway", "highway"].map(|key| self.get(key));
        let is_rail =
            self.railway().is_some() || (highway.is_none() && (railway.is_some() || is_rail));
        let is = |key| self.get(key).map(|own| !["no", "false", "0"].contains(&own));
        let section = match (is("bridge"), is("tunnel")) {
            (Some(true), _) => Some(Section::Bridge),
            // Such a way only passes through a building, which is not there.
            (_, Some(true)) if !self.has("tunnel=building_passage") => Some(Section::Tunnel),
            (None, None) if railway.or(highway).is_none() => None,
            _ => Some(Section::Open),
        };
        let (rank, size, max_grade) = if is_rail {
            let rank = self.get("service").map_or(0, |own| if own == "siding" { 1 } else { 2 });
            let gauge = self
                .number("gauge")
                .map(|own| if own > 10.0 { own / 1e3 } else { own })
                .filter(|own| (0.3..=3.0).contains(own));
            (
                rank,
                gauge.unwrap_or(if railway == Some("narrow_gauge") { 1.0 } else { 1.435 }),
                RAILWAYS[self.railway().unwrap_or(0)].1,
            )
        } else {
            let [width, grade] = self
                .road()
                .map_or(OTHERS[usize::from(highway.is_none())], |n| [ROADS[n].1, ROADS[n].2]);
            let is_link = highway.is_some_and(|own| own.ends_with("_link"));
            let is_one_way =
                is_link || self.has("oneway=yes,-1,true,1") || self.has("junction=roundabout");
            let lanes = self
                .number("lanes")
                .filter(|own| (1.0..=12.0).contains(own))
                .or((is_one_way && width < 9.0).then_some(1.0));
            let usual =
                lanes.filter(|_| self.road().is_some()).map_or(width, |own| LANE * own + 1.0);
            let width =
                self.number("width").filter(|own| (2.0..=40.0).contains(own)).unwrap_or(usual);
            (self.road().unwrap_or(ROADS.len()) + if is_link { 3 } else { 0 }, width, grade)
        };
        let usual = section
            .map_or(0, |own| i32::from(own == Section::Bridge) - i32::from(own == Section::Tunnel));
        let short = |text: &str| {
            text.chars().filter(|own| !own.is_control()).take(MOST[1]).collect::<String>()
        };
        Make {
            is_rail,
            rank,
            name: ["name", "Name", "NAME", "ref"]
                .into_iter()
                .find_map(|key| self.get(key))
                .map(short),
            kind: short(
                self.get("service")
                    .filter(|_| is_rail)
                    .or(if is_rail { railway } else { highway })
                    .unwrap_or("line"),
            ),
            size,
            max_grade,
            section,
            layer: self.get("layer").and_then(|own| own.parse().ok()).unwrap_or(usual),
        }
    }
}
