//! Water that a cutting, a crater or any later layer would let out.

use std::fmt;

use crate::error::{Result, shown, try_push};
use crate::math::{Lanes, Rect};
use crate::terrain::evaluate::apart_from_patches;
use crate::world::World;

/// The distance between the places at which a basin's rim is looked at, in metres.
const APART: f64 = 0.5;
/// A rim that is lower than the water by less than these metres is taken to hold.
const SLACK: f64 = 0.02;
/// Low places that are nearer to each other than these metres are one leak.
const SAME_LEAK: f64 = 8.0;
/// What a low place costs, for each octave's worth of the other waters' work.
const LEAK_STEPS: u64 = 100;

/// A gap in the rim of a lake or a river. The water would run out there, and its mesh ends in a slope.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leak {
    /// The name of the water's layer, as in [`Recipe::layer_names`](crate::Recipe::layer_names).
    pub layer: String,
    /// The x, y and z of the lowest ground in the gap.
    pub position: [f64; 3],
    /// How far that ground lies below the water, in metres.
    pub depth: f64,
}

impl fmt::Display for Leak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { layer, position: [x, _, z], depth } = self;
        write!(
            f,
            "`{}` leaks at {x:.1}, {z:.1}: its rim is {depth:.2} m below the water",
            shown(layer)
        )
    }
}

/// Finds where the ground held a lake or a river when its layer was applied, and no longer does.
/// A gap that opens into other water at least as high is no leak.
///
/// # Errors
/// If memory runs out.
pub fn check_water(world: &World) -> Result<Vec<Leak>> {
    world.budget().outcome("the check", leaks(world))
}

fn leaks(world: &World) -> Result<Vec<Leak>> {
    let (mut leaks, layers) = (Vec::<Leak>::new(), world.layers());
    if world.waters().is_empty() {
        return Ok(leaks);
    }
    let mut near: Vec<Rect> = world
        .blocks()?
        .touching(Rect::around([0.0; 2], f64::MAX))
        .map(|block| block.rect)
        .collect();
    near.extend(apart_from_patches(layers).1.into_iter().flat_map(|patches| patches.reaches()));
    near.extend(
        layers.iter().flat_map(|layer| layer.parts()).filter_map(|layer| layer.reach().copied()),
    );
    for ((n, layer), name) in layers.iter().enumerate().zip(world.recipe().layer_names()) {
        let Some(body) = layer.water() else { continue };
        let others = world.waters_but(n);
        let (before, mut first, mut last) = (leaks.len(), None, None);
        body.rim(APART, &near, world.budget(), &mut |rim| {
            let places: Vec<_> = rim.iter().map(|&[x, _, z]| [x, z]).collect();
            let finished = world.probe().heights(&places)?;
            for ((&[x, level, z], at), ground) in rim.iter().zip(places).zip(finished) {
                if level - ground <= SLACK
                    || level - world.probe().over(&layers[..=n]).height(at) > SLACK
                {
                    continue;
                }
                world.budget().spend(LEAK_STEPS * (1 + others.work()))?;
                if others.highest(at).is_some_and(|(other, _)| level - other <= SLACK) {
                    continue;
                }
                let leak =
                    Leak { layer: name.into(), position: [x, ground, z], depth: level - ground };
                first.get_or_insert(at);
                let goes_on = last.replace(at).is_some_and(|last| are_near(last, at));
                match leaks.last_mut().filter(|_| goes_on) {
                    Some(same) if same.depth < leak.depth => *same = leak,
                    Some(_) => {}
                    None => try_push(&mut leaks, leak, "leaks")?,
                }
            }
            Ok(())
        })?;
        // A lake's rim is a ring, so a gap may span the place where the walk round it began.
        let closes = first.zip(last).is_some_and(|(first, last)| are_near(first, last));
        if closes && leaks.len() > before + 1 {
            let end = leaks.remove(leaks.len() - 1);
            if end.depth > leaks[before].depth {
                leaks[before] = end;
            }
        }
    }
    Ok(leaks)
}

fn are_near([x, z]: [f64; 2], [u, v]: [f64; 2]) -> bool {
    (u - x).squared() + (v - z).squared() < SAME_LEAK.squared()
}
