//! GPX: each segment of a track, and each route, is a way.

use glam::DVec3;

use super::tags::Tags;
use super::{Gathering, MAX_POINTS, place_of};
use crate::error::{Error, Result, shown};
use crate::import::xml::{Tag, Xml};
use crate::math::MAX_HEIGHT;

fn point(xml: &mut Xml, tag: &Tag) -> Result<DVec3> {
    let mut at = place_of(tag)?;
    while let Some(child) = xml.child()? {
        let text = xml.text()?;
        if child.name == "ele" && !text.trim().is_empty() {
            let height = text
                .trim()
                .replace(',', ".")
                .parse()
                .ok()
                .filter(|own: &f64| own.abs() <= MAX_HEIGHT);
            at.y = height.ok_or_else(|| {
                Error::input(
                    format_args!("line {}, ele", child.line),
                    format_args!("`{}` is no height", shown(&text)),
                )
            })?;
        }
    }
    Ok(at)
}

/// Reads a track or a route, or one segment of a track.
fn lines(
    xml: &mut Xml,
    tags: &mut Tags,
    all: &mut Vec<Vec<DVec3>>,
    count: &mut usize,
) -> Result<()> {
    let mut points = Vec::new();
    while let Some(tag) = xml.child()? {
        match tag.name.as_str() {
            "trkpt" | "rtept" if *count == MAX_POINTS => {
                return Err(Error::limit(
                    format_args!("line {}", tag.line),
                    format_args!("the line has over the limit of {MAX_POINTS} points"),
                ));
            }
            "trkpt" | "rtept" => {
                *count += 1;
                points.push(point(xml, &tag)?);
            }
            "trkseg" => lines(xml, tags, all, count)?,
            "name" | "type" => tags.insert(&tag.name, &xml.text()?),
            _ => xml.skip()?,
        }
    }
    all.extend((!points.is_empty()).then_some(points));
    Ok(())
}

pub fn read(xml: &mut Xml, found: &mut Gathering) -> Result<()> {
    while let Some(tag) = xml.child()? {
        match tag.name.as_str() {
            "trk" | "rte" => {
                let (mut tags, mut all) = Default::default();
                lines(xml, &mut tags, &mut all, &mut 0)?;
                all.into_iter().for_each(|points| found.add(&tags, points));
            }
            "metadata" => {
                while let Some(child) = xml.child()? {
                    let author = child.get("author").filter(|_| child.name == "copyright");
                    found.credit = author.map(|own| format!("© {own}")).or(found.credit.take());
                    xml.skip()?;
                }
            }
            _ => xml.skip()?,
        }
    }
    Ok(())
}
