//! Turnouts, joins, platforms and markers as a recipe gives them.

use serde::{Deserialize, Serialize};

use crate::route::alignment::spec::At;

/// For someone who looks along a route.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// To the left.
    Left,
    /// To the right.
    #[default]
    Right,
}

impl Side {
    /// `left` or `right`.
    pub fn name(self) -> &'static str {
        if self == Self::Left { "left" } else { "right" }
    }

    /// 1 to the right, and −1 to the left.
    pub(crate) fn sign(self) -> f64 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }

    pub(crate) fn of(rightward: f64) -> Self {
        if rightward < 0.0 { Self::Left } else { Self::Right }
    }
}

/// Makes the route a turnout's diverging road or, with `to`, a crossover. It runs the same way as
/// the track that it leaves, and bends with that track. Lengths are in metres. A length that is
/// left out is that of a No. 9 turnout at standard gauge, scaled to `number` and the gauge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TurnoutSpec {
    /// The name of the track that it leaves: an earlier route that is not a spline.
    pub on: String,
    /// Its centre, where the two roads' middle lines meet.
    pub at: At,
    /// The side to which it diverges. Without it, the right, or for a crossover the side of the
    /// other track.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// Whether it diverges towards the track's start.
    #[serde(default)]
    pub backward: bool,
    /// The name of an earlier track, in which it ends with a second turnout.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// The turnout's number: the two roads part by 1 m in this many.
    #[serde(default = "nine")]
    #[cfg_attr(schema, schemars(range(min = 3, max = 80)))]
    pub number: f64,
    /// The length from its start to its centre. A No. 9 has 13.839.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 500)))]
    pub front: Option<f64>,
    /// The length from its centre to its end. A No. 9 has 15.73.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 5000)))]
    pub rear: Option<f64>,
    /// The radius of the lead curve. A No. 9 has 200.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 1, max = 1e5)))]
    pub radius: Option<f64>,
    /// The length of the blades. A No. 9 has 6.45.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 200)))]
    pub blade: Option<f64>,
}

fn nine() -> f64 {
    9.0
}

/// The names of the tracks that its ends meet: end to end, or else in a turnout. From version 2 on, a road
/// may end on another at any angle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Joins {
    /// The name of the track that its start meets. An alignment whose first element has no `start`
    /// continues from that track's free end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The name of the track that its end meets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<String>,
}

/// A platform beside the route or, with `to`, an island between it and another. In metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PlatformSpec {
    /// The name of its station.
    #[serde(default)]
    pub name: String,
    /// The place of its middle.
    pub at: At,
    /// Its length along the track.
    #[serde(default = "platform_length")]
    #[cfg_attr(schema, schemars(range(min = 1, max = 2000)))]
    pub length: f64,
    /// The side of the track that it is on. An island ignores this.
    #[serde(default)]
    pub side: Side,
    /// The name of the track on an island's other side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// Its width. An island ignores this, and fills the room between its tracks.
    #[serde(default = "platform_width")]
    #[cfg_attr(schema, schemars(range(min = 0.5, max = 50)))]
    pub width: f64,
    /// Its height above the route.
    #[serde(default = "platform_height")]
    #[cfg_attr(schema, schemars(range(min = 0.05, max = 5)))]
    pub height: f64,
    /// The distance from the track's middle to the platform's edge.
    #[serde(default = "platform_edge")]
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 20)))]
    pub edge: f64,
    /// How many screen doors each edge has. With 0, it has no screen.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = 0, max = 500)))]
    pub doors: u32,
    /// The distance from one door's middle to the next. Each door is 2 m wide.
    #[serde(default = "door_spacing")]
    #[cfg_attr(schema, schemars(range(min = 2.2, max = 100)))]
    pub door_spacing: f64,
}

/// In metres: eight cars, and some room.
pub const PLATFORM_LENGTH: f64 = 190.0;

fn platform_length() -> f64 {
    PLATFORM_LENGTH
}

fn platform_width() -> f64 {
    4.0
}

fn platform_height() -> f64 {
    1.1
}

fn platform_edge() -> f64 {
    1.6
}

fn door_spacing() -> f64 {
    4.56
}

/// What a marker is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MarkerKind {
    /// A signal.
    Signal,
    /// Where a train's front halts.
    Stop,
    /// A kilometre post, or any other.
    Post,
}

impl MarkerKind {
    /// `signal`, `stop` or `post`, which is its built-in model's name too.
    pub fn name(self) -> &'static str {
        match self {
            Self::Signal => "signal",
            Self::Stop => "stop",
            Self::Post => "post",
        }
    }
}

/// Something that stands upright beside the route.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct MarkerSpec {
    #[serde(rename = "type")]
    pub kind: MarkerKind,
    /// A name of your own, such as a signal's number.
    #[serde(default)]
    pub name: String,
    pub at: At,
    /// How many metres to the right of the route it stands, in plan.
    #[serde(default = "marker_offset")]
    #[cfg_attr(schema, schemars(range(min = -500, max = 500)))]
    pub offset: f64,
    /// How many metres above the route its foot is.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -100, max = 100)))]
    pub height: f64,
    /// Whether it faces trains that run towards the route's start.
    #[serde(default)]
    pub backward: bool,
    /// The name of its model. Without it, the built-in model of its type.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
}

fn marker_offset() -> f64 {
    2.1
}

impl MarkerSpec {
    #[cfg(feature = "import")]
    pub fn new(kind: MarkerKind, name: &str, at: At) -> Self {
        let (name, offset) = (name.to_owned(), marker_offset());
        Self { kind, name, at, offset, height: 0.0, backward: false, model: None }
    }

    pub fn model(&self) -> &str {
        self.model.as_deref().unwrap_or(self.kind.name())
    }
}
