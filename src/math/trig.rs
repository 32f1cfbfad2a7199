//! Circular functions from their Taylor series, as platforms' own differ.

use std::f64::consts::PI;

use super::{Lanes, polynomial, shared};

/// Terms of the Taylor series that matter to an f64 within 45° of zero.
const TERMS: u32 = 9;

/// sin(πf) / f in powers of f², for f within ±½.
const SINE: [f64; 11] = {
    let mut terms = [PI; 11];
    let mut n = 1;
    while n < terms.len() {
        terms[n] = -terms[n - 1] * (PI * PI) / (2 * n * (2 * n + 1)) as f64;
        n += 1;
    }
    terms
};

/// The sine of an angle in radians. Its error grows with the angle, as the angle's own does.
#[inline(always)]
pub fn sin<L: Lanes>(radians: L) -> L {
    shared!(radians, {
        let half_turns = radians * (1.0 / PI);
        let whole = (half_turns + 0.5).floor();
        let (rest, odd) = (half_turns - whole, whole - (whole * 0.5).floor() * 2.0);
        polynomial(&SINE, rest.squared()) * rest * (odd * 2.0).complement()
    })
}

/// The rise per metre of a slope under 90°.
pub fn tan_degrees(degrees: f64) -> f64 {
    let [sine, cosine] = sin_cos_degrees(degrees);
    sine / cosine
}

/// The angle of a slope that rises `rise` per metre.
pub fn atan_degrees(mut rise: f64) -> f64 {
    // Three halvings bring any angle within 11.25°, where the series is short.
    for _ in 0..3 {
        rise /= 1.0 + (1.0 + rise * rise).sqrt();
    }
    let series = (0..12).rev().fold(0.0, |sum, n| 1.0 / f64::from(2 * n + 1) - sum * rise * rise);
    series * rise * (8.0 * 180.0 / PI)
}

/// The angle from the first axis to a way, within ±180°. Above 0, it lies towards the second.
pub fn angle_degrees([along, across]: [f64; 2]) -> f64 {
    let side = if across < 0.0 { -1.0 } else { 1.0 };
    if across.abs() > along.abs() {
        return side * 90.0 - atan_degrees(along / across);
    }
    let within = if along == 0.0 { 0.0 } else { atan_degrees(across / along) };
    if along < 0.0 { side * 180.0 + within } else { within }
}

/// The sine and cosine of an angle in degrees. Right angles are exact.
pub fn sin_cos_degrees(degrees: f64) -> [f64; 2] {
    let quarters = (degrees / 90.0 + 0.5).floor();
    let angle = (degrees - quarters * 90.0) * (PI / 180.0);
    let square = angle * angle;
    let (mut sine, mut cosine) = (1.0, 1.0);
    for term in (1..=TERMS).rev() {
        let n = f64::from(2 * term);
        sine = 1.0 - sine * square / (n * (n + 1.0));
        cosine = 1.0 - cosine * square / (n * (n - 1.0));
    }
    sine *= angle;
    match quarters as i64 & 3 {
        0 => [sine, cosine],
        1 => [cosine, -sine],
        2 => [-sine, -cosine],
        _ => [-cosine, sine],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_libm_to_a_few_last_places() {
        for tenths in -3600..=3600 {
            let degrees = f64::from(tenths) / 10.0;
            let [sine, cosine] = sin_cos_degrees(degrees);
            assert!((sine - libm::sin(degrees.to_radians())).abs() < 1e-15, "{degrees}");
            assert!((cosine - libm::cos(degrees.to_radians())).abs() < 1e-15, "{degrees}");
            assert!((sin(degrees / 30.0) - libm::sin(degrees / 30.0)).abs() < 4e-15, "{degrees}");
            assert!((atan_degrees(degrees) - libm::atan(degrees).to_degrees()).abs() < 1e-13);
            if degrees.abs() < 180.0 {
                assert!((angle_degrees([cosine, sine]) - degrees).abs() < 1e-13, "{degrees}");
            }
        }
    }

    #[test]
    fn right_angles_are_exact() {
        assert_eq!(sin_cos_degrees(90.0), [1.0, 0.0]);
        assert_eq!(sin_cos_degrees(-180.0), [0.0, -1.0]);
    }
}
