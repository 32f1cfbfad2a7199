//! Turnouts, joins, platforms and markers as a recipe gives them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::route::alignment::spec::At;

/// For someone who looks along a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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

/// The route is a turnout's diverging road or, with `to`, a crossover. It runs the same way as the
/// track that it leaves, and bends with it. Lengths are in metres; without them, they are those of
/// No. 9 at standard gauge, scaled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TurnoutSpec {
    /// The name of the track that it leaves: an earlier route that is no spline.
    pub on: String,
    /// Its centre, where the two roads' middle lines meet.
    pub at: At,
    /// Without it, right; a crossover finds its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// Whether it diverges towards the track's start.
    #[serde(default)]
    pub backward: bool,
    /// The name of an earlier track, in which it ends with a second turnout.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// The roads part by 1 in this.
    #[serde(default = "nine")]
    #[schemars(range(min = 3, max = 80))]
    pub number: f64,
    /// From its start to its centre: 13.839.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.1, max = 500))]
    pub front: Option<f64>,
    /// From its centre to its end: 15.73.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.1, max = 5000))]
    pub rear: Option<f64>,
    /// The lead curve's: 200.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1e5))]
    pub radius: Option<f64>,
    /// The blades' length: 6.45.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.1, max = 200))]
    pub blade: Option<f64>,
}

fn nine() -> f64 {
    9.0
}

/// The names of the tracks that its ends meet: end to end, or else in a turnout.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Joins {
    /// An alignment whose first element has no `start` goes on from this track's free end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<String>,
}

/// A platform beside the route or, with `to`, an island between it and another. In metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlatformSpec {
    /// Its station's.
    #[serde(default)]
    pub name: String,
    /// Its middle.
    pub at: At,
    #[serde(default = "platform_length")]
    #[schemars(range(min = 1, max = 2000))]
    pub length: f64,
    /// An island finds its own.
    #[serde(default)]
    pub side: Side,
    /// The name of the track on an island's other side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// An island fills the room between its tracks instead.
    #[serde(default = "platform_width")]
    #[schemars(range(min = 0.5, max = 50))]
    pub width: f64,
    /// Above the route.
    #[serde(default = "platform_height")]
    #[schemars(range(min = 0.05, max = 5))]
    pub height: f64,
    /// From the track's middle to its edge.
    #[serde(default = "platform_edge")]
    #[schemars(range(min = 0.1, max = 20))]
    pub edge: f64,
    /// The screen doors along each edge. With 0, it has no screen.
    #[serde(default)]
    #[schemars(range(min = 0, max = 500))]
    pub doors: u32,
    /// From one door's middle to the next. Each is 2 m wide.
    #[serde(default = "door_spacing")]
    #[schemars(range(min = 2.2, max = 100))]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MarkerSpec {
    #[serde(rename = "type")]
    pub kind: MarkerKind,
    #[serde(default)]
    pub name: String,
    pub at: At,
    /// The metres to the right, in plan.
    #[serde(default = "marker_offset")]
    #[schemars(range(min = -500, max = 500))]
    pub offset: f64,
    /// The metres above the route.
    #[serde(default)]
    #[schemars(range(min = -100, max = 100))]
    pub height: f64,
    /// Whether it faces trains that run towards the route's start.
    #[serde(default)]
    pub backward: bool,
    /// Without it, the built-in model of its type.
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
