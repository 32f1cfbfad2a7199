//! Any cross-section, swept along a route.

use glam::DVec2;

use super::builder::Builder;
use super::paint::UV_PERIOD;
use super::{Mesh, TRIANGLE_BYTES, TRIANGLE_STEPS, check_size};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::route::Route;
use crate::route::divide::{DIVIDING, Ring, divide};
use crate::route::outline::{distinct_corners, extent};

/// The cosine of the sharpest corner that is shaded as if it were round: 35°.
const SMOOTH: f64 = 0.819;
/// The least and the most chord tolerance, in metres.
const TOLERANCES: [f64; 2] = [1e-4, 10.0];

impl Builder {
    /// `corners` go anticlockwise for someone who looks along the route. u runs along them, and v
    /// along the route.
    pub fn sweep(&mut self, rings: &[Ring], corners: &[DVec2], closed: bool) -> Result<()> {
        let ends = (0..corners.len() - usize::from(!closed))
            .map(|n| [corners[n], corners[(n + 1) % corners.len()]]);
        let edges: Vec<_> =
            ends.filter_map(|[a, b]| Some((a, b, -(b - a).try_normalize()?.perp()))).collect();
        // Each vertex's place, normal and u; and the first vertex of each edge.
        let (mut rim, mut firsts, mut u) = (Vec::new(), Vec::new(), 0.0);
        for (n, &(from, to, normal)) in edges.iter().enumerate() {
            let rounded = |other: usize, exists: bool| {
                let other = edges[other % edges.len()].2;
                ((exists || closed) && other.dot(normal) > SMOOTH)
                    .then(|| (other + normal).normalize())
            };
            let before = rounded(n + edges.len() - 1, n > 0);
            if n == 0 || before.is_none() {
                rim.push((from, before.unwrap_or(normal), u));
            }
            firsts.push(rim.len() as u32 - 1);
            u += from.distance(to);
            rim.push((to, rounded(n + 1, n + 1 < edges.len()).unwrap_or(normal), u));
        }
        let counts = [rim.len(), 2 * edges.len()].map(|each| each as f64 * rings.len() as f64);
        check_size("sweep", counts[0], counts[1])?;
        self.mesh.reserve(counts[0] as usize, counts[1] as usize, [true, true, true, false])?;

        let (first, start) =
            (self.mesh.positions.len() as u32, (rings[0].0 / UV_PERIOD).floor() * UV_PERIOD);
        for (s, pose) in rings {
            for &(at, normal, u) in &rim {
                self.vertex(
                    pose.place(at.x, at.y),
                    pose.right * normal.x + pose.up * normal.y,
                    [u, s - start],
                );
            }
        }
        let next = rim.len() as u32;
        for n in (0..rings.len() as u32 - 1)
            .flat_map(|ring| firsts.iter().map(move |own| first + ring * next + own))
        {
            self.triangle([n, n + next, n + 1]);
            self.triangle([n + 1, n + next, n + next + 1]);
        }
        Ok(())
    }

    /// Closes the start (0) or the end (1) of the sweep of convex `corners`.
    pub fn cap(&mut self, rings: &[Ring], corners: &[DVec2], end: usize) {
        let pose = rings[end * (rings.len() - 1)].1;
        let mut face: Vec<_> = corners.iter().map(|at| pose.place(at.x, at.y)).collect();
        if end == 1 {
            face.reverse();
        }
        self.face(&face);
    }
}

impl Route {
    /// Sweeps a cross-section between two distances, in as few pieces as keep it within
    /// `tolerance` metres of its true path.
    ///
    /// `corners` are metres to the right of the route and above it. For someone who looks along the
    /// route, they go anticlockwise round what is solid. u is the metres along them; v is the
    /// distance, less a multiple of 1,024. Corners under 35° are shaded round.
    ///
    /// # Errors
    /// If there are too few or over 256 corners, `span` does not run forward on the route,
    /// `tolerance` is not from 1e-4 to 10 m, or it takes too many triangles.
    pub fn sweep(
        &self,
        corners: &[[f64; 2]],
        closed: bool,
        span: [f64; 2],
        tolerance: f64,
    ) -> Result<Mesh> {
        self.sweep_with_budget(corners, closed, span, tolerance, &Budget::NONE)
    }

    /// [`Route::sweep`], where a `budget` pays for the work.
    ///
    /// # Errors
    /// Also if the budget runs out.
    pub fn sweep_with_budget(
        &self,
        corners: &[[f64; 2]],
        closed: bool,
        span: [f64; 2],
        tolerance: f64,
        budget: &Budget,
    ) -> Result<Mesh> {
        let corners = distinct_corners(corners, closed).map_err(|error| error.under("corners"))?;
        let corners: Vec<_> = corners.into_iter().map(|(_, corner)| corner).collect();
        if !(TOLERANCES[0]..=TOLERANCES[1]).contains(&tolerance) {
            return Err(Error::argument(
                "tolerance",
                format_args!("{tolerance} is not from 1e-4 to 10 m"),
            ));
        }
        let span = self.span(span)?;
        // Samples lie closer with the square root of the tolerance.
        let dividing = (span[1] - span[0]) * DIVIDING * (0.01 / tolerance).sqrt();
        budget.outcome("sweep", budget.spend(dividing as u64))?;
        // A coarse division shows at once whether the fine one would be far too large.
        let coarse = TOLERANCES[1];
        if span[1] - span[0] > 1e5 {
            let rings = divide(self.curve(), span, extent(&corners), coarse)?.len() as f64;
            let bent = rings - (span[1] - span[0]) / 25e3;
            check_size("sweep", 0.0, bent * (coarse / tolerance).sqrt() * corners.len() as f64)?;
        }
        let rings = divide(self.curve(), span, extent(&corners), tolerance)?;
        let triangles = 2 * rings.len() * corners.len();
        budget.outcome("sweep", budget.spend_on(triangles, TRIANGLE_STEPS))?;
        let _held = budget.outcome("sweep", budget.hold(triangles as u64 * TRIANGLE_BYTES))?;
        let mut builder = Builder::default();
        builder.sweep(&rings, &corners, closed)?;
        Ok(Mesh { colors: Vec::new(), ..builder.mesh })
    }
}
