//! What carries a route along each part of its length.

use serde::{Deserialize, Serialize};

use super::curve::MAX_ROUTE_LENGTH;
use crate::error::{Error, Result};
use crate::math::sort_by_number;
use crate::typed::by_json_type;

/// A listed section may run this many metres past the end, as a length that was rounded does.
const OVERRUN: f64 = 0.05;
/// In metres.
const SHORTEST: f64 = 0.001;

/// What carries a route.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    /// The ground, in a cutting or on an embankment.
    #[default]
    Open,
    /// A bridge. The ground under it is left alone.
    Bridge,
    /// A tunnel. The ground over it is left alone, unless it must rise to give the cover.
    Tunnel,
}

impl Section {
    /// `open`, `bridge` or `tunnel`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Bridge => "bridge",
            Self::Tunnel => "tunnel",
        }
    }
}

/// A part of a route that is all of one section.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Stretch {
    /// What carries it.
    #[serde(rename = "type")]
    pub section: Section,
    /// The distance at which it starts, in metres.
    #[schemars(range(min = 0, max = MAX_ROUTE_LENGTH))]
    pub from: f64,
    /// The distance at which the next one starts, in metres.
    #[schemars(range(min = 0, max = MAX_ROUTE_LENGTH))]
    pub to: f64,
    /// For a bridge: ground above its formation is cut away, as beside open track.
    #[serde(default)]
    pub trim: bool,
}

impl Stretch {
    pub(crate) fn open(from: f64, to: f64) -> Self {
        Self { section: Section::Open, from, to, trim: false }
    }

    pub(crate) fn is_like(&self, other: &Self) -> bool {
        (self.section, self.trim) == (other.section, other.trim)
    }
}

/// Where the bridges and tunnels are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Sections {
    /// Found from the ground that the layers before the earthworks make.
    Auto(Auto),
    /// Given. What they leave out is open. On a loop, one may run on past the start.
    Listed(Vec<Stretch>),
}

by_json_type!(Sections { String => Auto, _ => Listed });

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(schema, schemars(rename = "AutoSections"))]
pub enum Auto {
    Auto,
}

impl Default for Sections {
    fn default() -> Self {
        Self::Auto(Auto::Auto)
    }
}

/// Stretches in order from 0 to `length`, no two alike side by side, from some in any order.
pub fn cover(listed: &[Stretch], length: f64, closed: bool) -> Result<Vec<Stretch>> {
    let mut parts = Vec::new();
    for (n, stretch) in listed.iter().enumerate() {
        let refuse =
            |key, cause: String| Err(Error::input(format_args!("sections[{n}].{key}"), cause));
        let Stretch { from, to, .. } = *stretch;
        if let Some((key, at)) =
            [("from", from), ("to", to)].into_iter().find(|end| end.1 > length + OVERRUN)
        {
            return refuse(key, format!("{at} m is past the route's end, at {length}"));
        }
        if stretch.trim && stretch.section != Section::Bridge {
            return refuse("trim", "only a bridge takes it".into());
        }
        if to == from || (to < from && !closed) {
            return refuse("to", format!("{to} m is not past `from`, at {from}"));
        }
        let spans = if to < from { [[from, length], [0.0, to]] } else { [[from, to], [0.0; 2]] };
        parts.extend(spans.map(|[from, to]| (Stretch { from, to, ..*stretch }, n)));
    }
    parts.retain(|(part, _)| part.from < part.to && part.from < length);
    sort_by_number(&mut parts, |part| part.0.from);
    if let Some(pair) = parts.windows(2).find(|pair| pair[1].0.from < pair[0].0.to) {
        let cause = format_args!("overlaps sections[{}] at {} m", pair[0].1, pair[1].0.from);
        return Err(Error::input(format_args!("sections[{}]", pair[1].1), cause));
    }
    let (mut all, mut reached) = (Vec::<Stretch>::new(), 0.0);
    for part in parts.into_iter().map(|(part, _)| part).chain([Stretch::open(length, length)]) {
        for next in [Stretch::open(reached, part.from), part] {
            let to = if next.to > length - SHORTEST { length } else { next.to };
            // A sliver, such as rounded distances leave, goes to the stretch after it.
            if to - reached < SHORTEST && (to < length || reached == length) {
                continue;
            }
            match all.last_mut() {
                Some(last) if last.is_like(&next) => last.to = to,
                _ => all.push(Stretch { from: reached, to, ..next }),
            }
            reached = to;
        }
    }
    Ok(all)
}
