//! OpenStreetMap XML, as a stream. Of each node only 16 bytes are kept, and of the ways only those that are taken.

use glam::DVec3;

use super::tags::Tags;
use super::{Gathering, MAX_POINTS, OSM_CREDIT, place_of};
use crate::error::{Error, Result, try_push};
use crate::import::xml::{Tag, Xml};

/// OpenStreetMap keeps degrees as whole multiples of one over this.
const FINENESS: f64 = 1e7;
/// The most nodes of a file. They take 256 MiB.
const MAX_NODES: usize = 1 << 24;

/// A node of a way. Overpass can give its place there too.
type Member = (i64, Option<DVec3>);

fn id(tag: &Tag, key: &str) -> Result<i64> {
    let missing = || {
        Error::input(
            format_args!("line {}, {}", tag.line, tag.name),
            format_args!("has no whole number for its `{key}`"),
        )
    };
    tag.get(key).and_then(|own| own.parse().ok()).ok_or_else(missing)
}

fn way(xml: &mut Xml) -> Result<(Tags, Vec<Member>)> {
    let (mut tags, mut members) = (Tags::default(), Vec::new());
    while let Some(tag) = xml.child()? {
        match tag.name.as_str() {
            "nd" if members.len() <= MAX_POINTS => members
                .push((id(&tag, "ref")?, tag.get("lat").map(|_| place_of(&tag)).transpose()?)),
            "tag" => {
                tags.insert(tag.get("k").unwrap_or_default(), tag.get("v").unwrap_or_default())
            }
            _ => {}
        }
        xml.skip()?;
    }
    Ok((tags, members))
}

pub fn read(xml: &mut Xml, found: &mut Gathering) -> Result<()> {
    // Overpass may list the nodes after the ways, so the ways wait for the end.
    let (mut nodes, mut ways, mut counts) = (Vec::<(i64, [i32; 2])>::new(), Vec::new(), [0; 3]);
    while let Some(tag) = xml.child()? {
        let is_deleted = tag.get("action") == Some("delete") || tag.get("visible") == Some("false");
        match tag.name.as_str() {
            "node" if nodes.len() == MAX_NODES => {
                return Err(Error::limit(
                    format_args!("line {}", tag.line),
                    format_args!("there are over the limit of {MAX_NODES} nodes"),
                ));
            }
            "node" if !is_deleted => {
                let at = place_of(&tag)?;
                try_push(
                    &mut nodes,
                    (
                        id(&tag, "id")?,
                        [at.x, at.z].map(|own| (own * FINENESS + 0.5).floor() as i32),
                    ),
                    "the file",
                )?;
                xml.skip()?;
            }
            "way" if !is_deleted => {
                let (tags, members) = way(xml)?;
                // In a whole map, a line that is tagged as nothing is only a part of some outline.
                if let Some(kind) = found.kind(&tags).filter(|&kind| kind < 2 && members.len() > 1)
                {
                    counts[kind] += members.len();
                    match counts[kind] > MAX_POINTS {
                        true => found.kinds[kind].is_too_large = true,
                        false => ways.push((tags, members)),
                    }
                }
            }
            _ => xml.skip()?,
        }
    }
    nodes.sort_unstable_by_key(|node| node.0);
    let place = |&(id, at): &Member| {
        let listed = nodes
            .binary_search_by_key(&id, |node| node.0)
            .ok()
            .map(|n| nodes[n].1.map(|own| f64::from(own) / FINENESS));
        at.or(listed.map(|[x, z]| DVec3::new(x, f64::NAN, z)))
    };
    let mut missing = 0;
    for (tags, members) in ways {
        let places: Vec<_> = members.iter().map(place).collect();
        missing += places.iter().filter(|own| own.is_none()).count();
        places
            .split(Option::is_none)
            .for_each(|part| found.add(&tags, part.iter().flatten().copied().collect()));
    }
    found.warnings.extend(
        (missing > 0).then(|| {
            format!("the file: lacks {missing} nodes of its ways, which end or part there")
        }),
    );
    found.credit = Some(OSM_CREDIT.into());
    Ok(())
}
