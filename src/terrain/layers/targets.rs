//! The five distributions among which a seed picks, unless the recipe gives its own.

use std::borrow::Cow;

use super::matching::Target;

/// Each gives the height in metres at ranks 0, 1/16, … 1.
#[rustfmt::skip]
pub const HEIGHTS: [[f64; 17]; 5] = [
    // Steps: about as much land at every height.
    [0.0, 2.4, 3.8, 5.2, 6.8, 8.6, 10.8, 13.3, 16.0, 18.7, 21.2, 23.4, 25.2, 26.8, 28.2, 29.6, 32.0],
    // Basin: wide lowland under a few mesas.
    [0.0, 1.8, 2.8, 3.8, 4.8, 5.9, 7.1, 8.5, 10.2, 12.4, 15.2, 18.4, 21.6, 24.4, 26.8, 28.8, 31.0],
    // Upland: a high plain with hollows.
    [0.0, 2.2, 4.4, 6.9, 9.7, 12.7, 15.7, 18.3, 20.5, 22.2, 23.7, 25.0, 26.1, 27.2, 28.2, 29.2, 31.0],
    // Two storeys, with a scarp between them.
    [0.0, 2.0, 3.2, 4.3, 5.4, 6.8, 8.7, 11.5, 15.0, 18.5, 21.3, 23.2, 24.6, 25.7, 26.8, 28.0, 30.0],
    // Buttes: rolling land, out of which a few heights stand.
    [0.0, 2.0, 3.4, 4.8, 6.2, 7.6, 9.0, 10.5, 12.1, 13.9, 16.0, 18.5, 21.6, 25.2, 28.8, 31.6, 34.0],
];

pub static TARGETS: [Target; 5] = [
    Target(Cow::Borrowed(&HEIGHTS[0])),
    Target(Cow::Borrowed(&HEIGHTS[1])),
    Target(Cow::Borrowed(&HEIGHTS[2])),
    Target(Cow::Borrowed(&HEIGHTS[3])),
    Target(Cow::Borrowed(&HEIGHTS[4])),
];
