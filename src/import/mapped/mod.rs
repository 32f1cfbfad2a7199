//! Lines from maps: GeoJSON, GPX and OpenStreetMap XML.
//!
//! A reader gives *ways*, which are points with tags. `chains` strings those together, `fit` finds each chain's
//! curves, and `lay` makes routes that meet where the ways share a node.

mod chains;
mod fit;
mod geojson;
mod gpx;
pub mod lay;
mod osm;
mod tags;

use std::io::Read;

use glam::DVec3;

use super::crs::Crs;
use super::kinds::{HEAD, as_utf8, of_xml, opening, read_more, refuse_foreign};
use super::xml::Xml;
use crate::error::{Error, Result, shown};
use crate::setters::setters;
pub use fit::thinned;
use tags::{Make, Tags};

/// The most points of all the ways that are taken.
pub const MAX_POINTS: usize = 200_000;
pub const OSM_CREDIT: &str = "© OpenStreetMap contributors, ODbL";

/// Which lines to take from a map, and what they are.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct MapOptions<'a> {
    /// Takes the lines that have any of these tags, each as `key` or as `key=value,value`. Without any, it takes
    /// the railways, or else the roads for cars, or else the lines that are tagged as neither.
    pub tags: &'a [&'a str],
    /// Whether a line that is tagged as neither is a railway, and not a road.
    pub is_rail: bool,
    /// The file's coordinate system instead of its own, as for [`Crs::new`].
    pub crs: Option<&'a str>,
}

setters!(MapOptions<'a> {
    with_tags(tags: &'a [&'a str]),
    with_is_rail(is_rail: bool),
    with_crs(crs: &'a str),
});

pub struct Way {
    /// x and z as in [`super::crs`], and a height, which is NaN if the file gives none.
    pub points: Vec<DVec3>,
    pub make: Make,
}

/// What has been taken from one file.
pub struct Map {
    pub ways: Vec<Way>,
    pub crs: Crs,
    pub credit: Option<String>,
    pub warnings: Vec<String>,
    /// What was left out by default, if anything was.
    pub note: Option<String>,
}

#[derive(Default)]
struct Kind {
    ways: Vec<Way>,
    points: usize,
    /// It does no harm unless these are the ways that are taken.
    is_too_large: bool,
}

/// Gathers the ways that a reader finds.
struct Gathering<'a> {
    options: &'a MapOptions<'a>,
    /// By [`Tags::preference`].
    kinds: [Kind; 3],
    crs: Option<Crs>,
    credit: Option<String>,
    warnings: Vec<String>,
}

impl Gathering<'_> {
    fn kind(&self, tags: &Tags) -> Option<usize> {
        if self.options.tags.is_empty() {
            tags.preference()
        } else {
            self.options.tags.iter().any(|own| tags.has(own)).then_some(0)
        }
    }

    fn add(&mut self, tags: &Tags, points: Vec<DVec3>) {
        let Some(kind) = self.kind(tags).filter(|_| points.len() > 1) else { return };
        let kind = &mut self.kinds[kind];
        kind.points += points.len();
        kind.is_too_large |= kind.points > MAX_POINTS;
        kind.ways.extend(
            (!kind.is_too_large).then(|| Way { points, make: tags.make(self.options.is_rail) }),
        );
    }

    fn finish(self) -> Result<Map> {
        let Self { options, mut kinds, crs, credit, warnings } = self;
        let has = kinds.each_ref().map(|own| own.is_too_large || !own.ways.is_empty());
        let wanted = if options.tags.is_empty() {
            "railway, road or other line".into()
        } else {
            format!("line with the tag `{}`", shown(&options.tags.join("` or `")))
        };
        let kind = has
            .iter()
            .position(|&own| own)
            .ok_or_else(|| Error::input("the file", format_args!("has no {wanted}")))?;
        if kinds[kind].is_too_large {
            return Err(Error::limit(
                "the file",
                format_args!(
                    "its lines have over the limit of {MAX_POINTS} points; choose fewer by their tags"
                ),
            ));
        }
        let note = (has[0] && has[1])
            .then(|| "the roads are left out; choose the tag `highway` to take them".to_owned());
        let crs = options.crs.map(Crs::new).transpose()?.or(crs).unwrap_or_else(Crs::degrees);
        let mut ways = std::mem::take(&mut kinds[kind].ways);
        for point in ways.iter_mut().flat_map(|way| &mut way.points) {
            if crs.is_in_degrees() && (point.x.abs() > 360.0 || point.z.abs() > 90.0) {
                let cause = "is no longitude and latitude; give the file's coordinate system";
                return Err(Error::input(
                    format_args!("the point {}, {}", point.x, -point.z),
                    cause,
                ));
            }
            *point *= DVec3::new(crs.unit(), crs.upright.unwrap_or(1.0), crs.unit());
        }
        Ok(Map { ways, crs, credit, warnings, note })
    }
}

/// Whether a file's first bytes are those of GeoJSON, GPX or OpenStreetMap XML, or of gzip, which may hold one.
pub fn is_one(head: &[u8]) -> bool {
    let text = opening(head);
    head.starts_with(&[0x1f, 0x8b])
        || text.starts_with('{')
        || (text.starts_with('<')
            && ["<osm", "<gpx", ":gpx "].iter().any(|root| text.contains(root)))
}

pub fn read(file: &mut dyn Read, options: &MapOptions) -> Result<Map> {
    let mut head = Vec::new();
    read_more(file, HEAD as u64, &mut head)?;
    let mut whole: Box<dyn Read> = Box::new(head.as_slice().chain(file));
    if head.starts_with(&[0x1f, 0x8b]) {
        whole = Box::new(flate2::read::MultiGzDecoder::new(whole));
    }
    let mut bytes = Vec::new();
    read_more(&mut whole, HEAD as u64, &mut bytes)?;
    refuse_foreign(&bytes)?;
    let mut found = Gathering {
        options,
        kinds: Default::default(),
        crs: None,
        credit: None,
        warnings: Vec::new(),
    };
    let unknown = || Error::input("the file", "is no GeoJSON, GPX or OpenStreetMap XML");
    if let Some(encoding) = of_xml(&bytes)? {
        let mut text = as_utf8(bytes.chain(whole), encoding);
        let xml = &mut Xml::new(&mut text);
        match xml.child()?.ok_or_else(unknown)?.name.as_str() {
            "osm" => osm::read(xml, &mut found)?,
            "gpx" => gpx::read(xml, &mut found)?,
            _ => return Err(unknown()),
        }
    } else if opening(&bytes).starts_with('{') {
        read_more(&mut whole, geojson::MAX_BYTES, &mut bytes)?;
        geojson::read(&bytes, &mut found)?;
    } else {
        return Err(unknown());
    }
    found.finish()
}

/// The place in the attributes `lon` and `lat`.
fn place_of(tag: &super::xml::Tag) -> Result<DVec3> {
    let degrees = |key: &str, most: f64| {
        let refuse =
            |cause| Error::input(format_args!("line {}, {}", tag.line, shown(&tag.name)), cause);
        let text = tag.get(key).ok_or_else(|| refuse(format!("has no `{key}`")))?;
        let number = text.replace(',', ".").parse().ok().filter(|own: &f64| own.abs() <= most);
        number.ok_or_else(|| {
            refuse(format!("its {key}, `{}`, is not from -{most} to {most}", shown(text)))
        })
    };
    Ok(DVec3::new(degrees("lon", 180.0)?, f64::NAN, -degrees("lat", 90.0)?))
}
