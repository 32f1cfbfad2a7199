//! The ways in which curvature goes from one value to another.

use std::f64::consts::PI;

use serde::{Deserialize, Serialize};

use crate::math::sin_cos_degrees;

/// The shape of a transition. The last three are defined in the frame of their flatter end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Transition {
    /// Curvature changes evenly.
    #[default]
    Clothoid,
    /// As 3t² − 2t³.
    Bloss,
    /// As t − sin(2πt) / 2π.
    Sine,
    /// As (1 − cos πt) / 2.
    Cosine,
    /// As two parabolas that meet in the middle.
    Helmert,
    /// The clothoid's first terms: x = l − l⁵ / 40R²L², y = l³ / 6RL.
    CubicSpiral,
    /// y = x³ / 6RX, where X is its end's x.
    CubicParabola,
    /// Helmert's law for y″ over x / L, as on Finnish railways.
    BiquadraticParabola,
}

impl Transition {
    /// The share of the change that is made at `t`, from 0 to 1, and that share's integral.
    pub fn law(self, t: f64) -> [f64; 2] {
        match self {
            Self::Clothoid | Self::CubicSpiral | Self::CubicParabola => [t, 0.5 * t * t],
            Self::Bloss => [t * t * (3.0 - 2.0 * t), t * t * t * (1.0 - 0.5 * t)],
            Self::Sine => {
                let [sine, cosine] = sin_cos_degrees(360.0 * t);
                [t - sine / (2.0 * PI), 0.5 * t * t + (cosine - 1.0) / (4.0 * PI * PI)]
            }
            Self::Cosine => {
                let [sine, cosine] = sin_cos_degrees(180.0 * t);
                [0.5 - 0.5 * cosine, 0.5 * t - sine / (2.0 * PI)]
            }
            Self::Helmert | Self::BiquadraticParabola if t <= 0.5 => {
                [2.0 * t * t, 2.0 * t * t * t / 3.0]
            }
            Self::Helmert | Self::BiquadraticParabola => {
                let rest = 1.0 - t;
                [1.0 - 2.0 * rest * rest, t - 0.5 + 2.0 * rest * rest * rest / 3.0]
            }
        }
    }

    /// Whether its law gives y″ over x, and not the curvature over the length.
    pub fn is_parabola(self) -> bool {
        matches!(self, Self::CubicParabola | Self::BiquadraticParabola)
    }

    /// Whether it only holds for small angles.
    pub fn is_approximate(self) -> bool {
        self.is_parabola() || self == Self::CubicSpiral
    }
}
