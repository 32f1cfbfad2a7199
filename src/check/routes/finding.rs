//! One thing that is wrong along a part of a route.

use std::fmt;

use crate::error::shown;
use crate::math::Lanes;

/// What is wrong, and what a [`Finding`]'s value then is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// Ground stands above the formation, by these metres.
    GroundAbove,
    /// Open track hangs above the ground, by these metres.
    Unsupported,
    /// The ground is only these metres above the route in a tunnel.
    ThinCover,
    /// Another leg, with too little headroom, is only these metres away in space.
    TooClose,
    /// Water stands above the route, by these metres.
    Flooded,
    /// The grade is this steep, which is over `max_grade`.
    Grade,
    /// The radius is these metres, which is under `min_radius`.
    Radius,
    /// A mesh reaches these metres into the vehicle's envelope.
    Obstructed,
    /// Earthworks have moved the ground of a site's pad, by these metres.
    Pad,
}

impl Fault {
    /// Such as `ground_above`.
    pub fn name(self) -> &'static str {
        match self {
            Self::GroundAbove => "ground_above",
            Self::Unsupported => "unsupported",
            Self::ThinCover => "thin_cover",
            Self::TooClose => "too_close",
            Self::Flooded => "flooded",
            Self::Grade => "grade",
            Self::Radius => "radius",
            Self::Obstructed => "obstructed",
            Self::Pad => "pad",
        }
    }

    fn is_worse(self, value: f64, than: f64) -> bool {
        match self {
            Self::ThinCover | Self::TooClose | Self::Radius => value < than,
            _ => value > than,
        }
    }
}

/// One thing that is wrong along a part of a route. It prints as one line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// What is wrong.
    pub fault: Fault,
    /// The distance at which it starts, in metres.
    pub from: f64,
    /// The distance at which it ends.
    pub to: f64,
    /// The distance at which it is worst.
    pub s: f64,
    /// How bad it is there; see [`Fault`].
    pub value: f64,
    /// For [`Fault::TooClose`], the index and the name of the other leg's route.
    pub other: Option<(usize, String)>,
    /// For [`Fault::Obstructed`], the name of the part or the model that is in the way. For
    /// [`Fault::Pad`], the name of the site.
    pub by: Option<String>,
}

impl Finding {
    pub(super) fn at(fault: Fault, s: f64, value: f64) -> Self {
        Self { fault, from: s, to: s, s, value, other: None, by: None }
    }

    /// Takes in more of the route, which has `value` at `s`.
    pub(super) fn extend(&mut self, from: f64, to: f64, s: f64, value: f64) {
        (self.from, self.to) = (self.from.lesser(from), self.to.greater(to));
        if self.fault.is_worse(value, self.value) {
            (self.s, self.value) = (s, value);
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to, s, value, .. } = self;
        match self.fault {
            Fault::GroundAbove => write!(f, "ground above the formation: {value:.2} m"),
            Fault::Unsupported => write!(f, "formation unsupported: {value:.2} m above the ground"),
            Fault::ThinCover => write!(f, "thin cover: {value:.2} m"),
            Fault::TooClose => {
                let other = self.other.as_ref().map_or("", |(_, name)| name);
                write!(f, "too close to `{}`: {value:.2} m", shown(other))
            }
            Fault::Flooded => write!(f, "flooded: {value:.2} m under water"),
            Fault::Grade => write!(f, "grade over max_grade: {:.2}%", 100.0 * value),
            Fault::Radius => write!(f, "radius under min_radius: {value:.1} m"),
            Fault::Pad => write!(
                f,
                "pad of `{}` moved: {value:.2} m",
                shown(self.by.as_deref().unwrap_or_default())
            ),
            Fault::Obstructed => {
                let by = shown(self.by.as_deref().unwrap_or_default());
                write!(f, "envelope obstructed by `{by}`: {value:.2} m deep")
            }
        }?;
        write!(f, " at {s:.1} m (from {from:.1} to {to:.1})")
    }
}
