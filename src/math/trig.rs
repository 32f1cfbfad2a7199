//! Sine and cosine from additions, multiplications and divisions, as platforms' own differ.

/// Terms of the Taylor series that matter to an f64 within 45° of zero.
const TERMS: u32 = 9;

/// The sine and cosine of an angle in degrees. Right angles are exact.
pub fn sin_cos_degrees(degrees: f64) -> [f64; 2] {
    let quarters = (degrees / 90.0 + 0.5).floor();
    let angle = (degrees - quarters * 90.0) * (std::f64::consts::PI / 180.0);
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
    #[expect(clippy::disallowed_methods, reason = "the platform's functions are the yardstick")]
    fn agrees_with_the_platform_to_a_few_last_places() {
        for tenths in -3600..=3600 {
            let degrees = f64::from(tenths) / 10.0;
            let [sine, cosine] = sin_cos_degrees(degrees);
            assert!((sine - degrees.to_radians().sin()).abs() < 1e-15, "{degrees}");
            assert!((cosine - degrees.to_radians().cos()).abs() < 1e-15, "{degrees}");
        }
    }

    #[test]
    fn right_angles_are_exact() {
        assert_eq!(sin_cos_degrees(90.0), [1.0, 0.0]);
        assert_eq!(sin_cos_degrees(-180.0), [0.0, -1.0]);
    }
}
