//! A LandXML surface: triangles, sampled on a grid.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::ElevationOptions;
use super::raster::{Kind, Raster, System};
use crate::error::{Error, Result, shown, try_filled, try_push, unknown_word};
use crate::import::crs::Crs;
use crate::import::kinds::as_utf8;
use crate::import::landxml::metres_in;
use crate::import::xml::{Tag, Xml};
use crate::math::{Lanes, MAX_COORDINATE, Rect, check_within};
use crate::terrain::asset::check_size;

/// Without a step, the metres between samples double from 1 until a side has at most this many.
const USUAL_SIDE: f64 = 4096.0;
/// A sample this share of a triangle outside it is on its edge, but for rounding.
const ON_EDGE: f64 = -1e-9;
/// The most samples that the triangles' rectangles may cover together.
const MAX_VISITS: u64 = 1 << 31;

#[derive(Default)]
struct Reading {
    /// In a unit of length, and in one of height.
    metres: Option<[f64; 2]>,
    system: System,
    names: Vec<String>,
    taken: Option<String>,
    /// x, y and z, in the file's units.
    points: BTreeMap<String, DVec3>,
    faces: Vec<[DVec3; 3]>,
}

impl Reading {
    /// Reads the children of the current element.
    fn children(&mut self, xml: &mut Xml, wanted: Option<&str>) -> Result<()> {
        while let Some(tag) = xml.child()? {
            let name = tag.get("name").unwrap_or_default();
            match tag.name.as_str() {
                "LandXML" | "Units" | "Surfaces" | "Definition" | "Pnts" | "Faces" => {
                    self.children(xml, wanted)?
                }
                "Surface" if self.taken.is_none() && wanted.is_none_or(|own| own == name) => {
                    self.taken = Some(name.to_owned());
                    self.children(xml, wanted)?;
                }
                "P" | "F" if self.taken.is_some() => {
                    let refuse = |cause| {
                        Error::input(format_args!("line {}, {}", tag.line, tag.name), cause)
                    };
                    self.entry(&tag, &xml.text()?).map_err(refuse)?;
                }
                other => {
                    match other {
                        "Metric" | "Imperial" => self.metres = Some(metres_in(&tag)?),
                        "CoordinateSystem" => {
                            let crs = tag
                                .get("epsgCode")
                                .and_then(|code| Crs::epsg(code.parse().ok()?).ok());
                            self.system = crs
                                .filter(|own| !own.is_in_degrees())
                                .map_or(System::Unstated, System::Known);
                        }
                        "Surface" => try_push(&mut self.names, name.to_owned(), "Surfaces")?,
                        _ => {}
                    }
                    xml.skip()?;
                }
            }
        }
        Ok(())
    }

    fn entry(&mut self, tag: &Tag, text: &str) -> std::result::Result<(), String> {
        let words: Vec<_> = text.split_whitespace().collect();
        if tag.name == "P" {
            let number =
                |word: &&str| word.parse().ok().filter(|own: &f64| own.abs() <= MAX_COORDINATE);
            let Some(&[north, east, y]) =
                words.iter().map(number).collect::<Option<Vec<_>>>().as_deref()
            else {
                return Err(format!(
                    "`{}` is not a northing, an easting and a height",
                    shown(text)
                ));
            };
            let id = tag.get("id").ok_or("has no `id`")?;
            let twice = self.points.insert(id.to_owned(), DVec3::new(east, y, -north));
            return twice
                .map_or(Ok(()), |_| Err(format!("another point has the id `{}`", shown(id))));
        }
        let point = |id: &&str| {
            self.points
                .get(*id)
                .copied()
                .ok_or_else(|| format!("there is no point `{}`", shown(id)))
        };
        let corners = words.iter().map(point).collect::<std::result::Result<Vec<_>, _>>()?;
        if !(3..=4).contains(&corners.len()) {
            return Err(format!("has {} corners, not 3 or 4", corners.len()));
        }
        // An invisible face lies outside the surface's boundary, or in a hole.
        for n in (2..corners.len()).filter(|_| tag.get("i") != Some("1")) {
            try_push(&mut self.faces, [corners[0], corners[n - 1], corners[n]], "Faces")
                .map_err(|error| error.to_string())?;
        }
        Ok(())
    }
}

pub fn read(
    bytes: &[u8],
    encoding: &'static Encoding,
    options: &ElevationOptions,
) -> Result<Raster> {
    let mut text = as_utf8(bytes, encoding);
    let (mut reading, mut warnings) = (Reading::default(), Vec::new());
    reading.children(&mut Xml::new(&mut text), options.surface)?;
    let Reading { metres, names, taken, mut faces, system, .. } = reading;
    let cause = match (&taken, options.surface) {
        (None, Some(name)) => Some(unknown_word("surface", name, names.iter().map(String::as_str))),
        (None, None) => Some("the file has none".to_owned()),
        (Some(name), _) => faces.is_empty().then(|| format!("`{}` has no faces", shown(name))),
    };
    if let Some(cause) = cause {
        return Err(Error::input("Surfaces", cause));
    }
    if let Some(taken) = taken.filter(|_| options.surface.is_none() && !names.is_empty()) {
        warnings.push(format!(
            "Surfaces: `{}` is read, and {} more are not",
            shown(&taken),
            names.len()
        ));
    }
    let [flat, upright] = metres.unwrap_or_else(|| {
        warnings.push("Units: the file has none, so it is read in metres".to_owned());
        [1.0; 2]
    });
    let corners = faces.as_flattened_mut();
    corners.iter_mut().for_each(|corner| *corner *= DVec3::new(flat, upright, flat));
    let area = Rect::enclosing(0..corners.len(), |n| corners[n].xz().to_array());
    let usual =
        || (0..40).map(|n| (1_u64 << n) as f64).find(|step| area.span() <= USUAL_SIDE * step);
    let step = options.heightmap.step.or_else(usual).unwrap_or(1.0);
    check_within("step", step, [0.001, 1e6])?;
    let origin = area.min.map(|at| (at / step).floor() * step);
    let size =
        check_size([0, 1].map(|axis| ((area.max[axis] - origin[axis]) / step).ceil() as u64 + 1))?;
    options.heightmap.check_samples(size)?;
    let most_visits = options
        .heightmap
        .max_samples
        .map_or(MAX_VISITS, |most| most.saturating_mul(32).min(MAX_VISITS));
    let heights = sample(&faces, origin.into(), step, size, most_visits)?;
    Ok(Raster {
        warnings,
        system,
        kind: Kind::Surface,
        ..Raster::new(size, heights, origin, [step; 2])
    })
}

fn sample(
    faces: &[[DVec3; 3]],
    origin: DVec2,
    step: f64,
    size: [usize; 2],
    most_visits: u64,
) -> Result<Vec<f32>> {
    let (mut heights, mut visits) = (try_filled(f32::NAN, size[0] * size[1], "heights")?, 0);
    for face in faces {
        let [a, b, c] = face.map(|corner| (corner.xz() - origin) / step);
        let (area, around) =
            ((b - a).perp_dot(c - a), Rect::enclosing(0..3, |n| [a, b, c][n].to_array()));
        let [columns, rows] = [0, 1].map(|axis| {
            (around.min[axis] - 1e-6).ceil() as usize
                ..size[axis].min((around.max[axis] + 1e-6) as usize + 1)
        });
        visits += (columns.len() * rows.len()) as u64;
        if visits > most_visits {
            return Err(Error::limit(
                "Faces",
                "they overlap too much for this step; give a wider one",
            ));
        }
        for (row, column) in
            rows.filter(|_| area != 0.0).flat_map(|row| columns.clone().map(move |own| (row, own)))
        {
            let at = DVec2::new(column as f64, row as f64) - a;
            let (u, v) = (at.perp_dot(c - a) / area, (b - a).perp_dot(at) / area);
            if u.lesser(v).lesser(1.0 - u - v) >= ON_EDGE {
                let [y, second, third] = face.map(|corner| corner.y);
                heights[row * size[0] + column] = (y + (second - y) * u + (third - y) * v) as f32;
            }
        }
    }
    Ok(heights)
}
