//! Exports that a Cargo feature can leave out. They stay exported, so that one header and one set
//! of wrappers suit every build, and they say what is missing when they are called.

use crate::boundary::{CUTFILL_ERROR_UNAVAILABLE, Failure, Outcome};

/// Like `boundary::call`, for an export whose `work` is compiled only with `feature`.
///
/// Without the feature, no argument is looked at and no output but `error` is written. Import what
/// only the feature provides inside `work`.
macro_rules! call_with_feature {
    ($feature:literal, $function:ident, $error:expr, $work:expr) => {{
        #[cfg(feature = $feature)]
        let work = $work;
        #[cfg(not(feature = $feature))]
        let work = || $crate::features::left_out(stringify!($function), $feature);
        $crate::boundary::call($error, work)
    }};
}
pub(crate) use call_with_feature;

/// What `function` answers in a build without `feature`.
#[allow(dead_code, reason = "a build with every feature leaves nothing out")]
pub fn left_out(function: &str, feature: &str) -> Outcome {
    let message = format!(
        "{function}: is left out of this library; build cutfill-ffi with the feature `{feature}`"
    );
    Err(Failure::new(CUTFILL_ERROR_UNAVAILABLE, message))
}
