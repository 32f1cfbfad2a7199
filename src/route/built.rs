//! What a route gains in a world, and how it is fixed so that nothing moves it again.

use std::sync::Arc;

use super::adjust::Adjustment;
use super::fittings::TrackStyle;
use super::junctions::meeting::Meeting;
use super::section::{Section, Sections};
use super::spec::RouteSpec;
use super::{Design, Route, Setting};
use crate::math::Rect;
use crate::version::Corrections;

impl Route {
    pub(crate) fn corrections(&self) -> Corrections {
        self.0.design.corrections
    }

    pub(crate) fn has_barriers(&self) -> bool {
        self.corrections().track_is_guarded && self.spec().track.style == TrackStyle::Road
    }

    /// Around its formation.
    pub(crate) fn rect(&self) -> Rect {
        self.curve().rect().grown(0.5 * self.formation()[0])
    }

    /// Its junctions with earlier routes, in order.
    pub(crate) fn meetings(&self) -> &[Meeting] {
        &self.0.setting.meetings
    }

    pub(crate) fn run_on(&self) -> [Option<f64>; 2] {
        self.0.setting.run_on
    }

    pub(crate) fn note(&self) -> Option<&str> {
        self.0.setting.note.as_deref()
    }

    fn with_setting(&self, edit: impl FnOnce(&mut Setting)) -> Self {
        self.with(|parts| edit(Arc::make_mut(&mut parts.setting)))
    }

    pub(crate) fn running_on(&self, run_on: [Option<f64>; 2]) -> Self {
        self.with_setting(|own| own.run_on = run_on)
    }

    /// The same with the `spec` that its plan was eased to, and a `note` that says so.
    pub(crate) fn eased(&self, spec: RouteSpec, note: String) -> Self {
        let design = Arc::new(Design { spec, ..Design::clone(&self.0.design) });
        self.with(|parts| parts.design = design).with_setting(|own| own.note = Some(note))
    }

    /// With these in place of its own. It shares its curve with `self` if that is bent the same.
    pub(super) fn bent(&self, adjustments: Vec<Adjustment>, meetings: Vec<Meeting>) -> Self {
        let mut route = self.clone();
        if adjustments != self.curve().adjustments() {
            route =
                route.with(|parts| parts.curve = parts.curve.with_adjustments(adjustments).into());
        }
        if meetings == self.meetings() {
            route
        } else {
            route.with_setting(|own| own.meetings = meetings)
        }
    }

    pub(super) fn unbent(&self) -> Self {
        self.bent(Vec::new(), Vec::new())
    }

    /// Whether its spec leaves nothing to the seed or to other routes.
    pub(crate) fn is_resolved(&self) -> bool {
        let spec = self.spec();
        !self.is_planned()
            && !spec.is_relative()
            && matches!(spec.sections, Sections::Listed(_))
            && (spec.adjust.is_some() || self.meetings().is_empty())
    }

    /// Its spec with all that this world has made of it written out.
    pub(crate) fn resolved_spec(&self) -> RouteSpec {
        let mut spec = self.plotted_spec();
        let listed = self.sections().iter().filter(|stretch| stretch.section != Section::Open);
        spec.sections = Sections::Listed(listed.copied().collect());
        if let (Some(spec), Some(laid)) = (&mut spec.spline, self.curve().spline()) {
            (spec.points, spec.relative) = (laid.points().to_vec(), false);
        }
        if !self.meetings().is_empty() {
            spec.adjust = Some(self.curve().adjustments().to_vec());
        }
        spec
    }

    /// The same as it lies, but designed as the route that was made from its [`Route::resolved_spec`].
    pub(crate) fn resolved_as(&self, resolved: &Self) -> Self {
        if Arc::ptr_eq(&self.0.design, &resolved.0.design) {
            return resolved.laid_as(self);
        }
        self.with(|parts| {
            (parts.design, parts.plotted) = (resolved.0.design.clone(), None);
            (parts.place, parts.parent) = (resolved.0.place.clone(), resolved.0.parent);
        })
    }
}
