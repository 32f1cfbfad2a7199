//! The placements in one tile whose models the game has made solid.

use std::collections::BTreeMap;

use super::Solid;
use super::body::Body;
use super::shape::{Shape, Transform};
use crate::error::{Result, try_push};
use crate::math::tree::Tree;
use crate::math::{Lanes, Rect};
use crate::world::World;

/// What one takes, with its share of the index.
const BODY_BYTES: u64 = 320;

/// The shape of each solid model, by its name, and where that lies in the model's frame.
#[derive(Default)]
pub struct Models(pub BTreeMap<String, (Shape, Transform)>);

impl Models {
    /// No solid reaches further from where its placement stands, in metres.
    pub fn reach(&self, world: &World) -> f64 {
        if self.0.is_empty() {
            return 0.0;
        }
        let is_solid = |model: &String| self.0.contains_key(model);
        let groups = world.recipe().scatter().iter();
        let scattered = groups.flat_map(|group| {
            let heroes = group.heroes.iter().map(|hero| hero.scale);
            heroes.chain(
                group.models.iter().any(is_solid).then_some(group.scale[0].greater(group.scale[1])),
            )
        });
        let along = world.routes().iter().flat_map(|route| &route.fittings().along);
        let scales = scattered.chain(along.filter(|own| is_solid(&own.model)).map(|own| own.scale));
        let reach = |(shape, at): &(Shape, Transform)| {
            glam::DVec3::from(at.position).length() + shape.radius() * at.scale
        };
        scales.fold(1.0, f64::greater) * self.0.values().map(reach).fold(0.0, f64::greater)
    }
}

pub struct Standing {
    bodies: Vec<Body>,
    tree: Tree<Rect>,
}

impl Standing {
    /// Those that touch `area`.
    pub fn new(world: &World, models: &Models, area: Rect) -> Result<Self> {
        let (mut placed, mut bodies) = (Vec::new(), Vec::new());
        if !models.0.is_empty() {
            world.budget().spend_on(world.routes().len() + world.recipe().scatter().len(), 200)?;
            world.place_into(area.grown(models.reach(world)), [true; 2], &mut placed)?;
        }
        for own in placed {
            let name = &world.recipe().models()[own.model as usize];
            let Some((shape, within)) = models.0.get(name) else { continue };
            let transform =
                Transform::at(own.position).with_rotation(own.rotation).with_scale(own.scale);
            let body = Body::new(shape, &transform.then(within), Solid::Model, own.model);
            if body.rect().touches(&area) {
                try_push(&mut bodies, body, "cache")?;
            }
        }
        Ok(Self { tree: Tree::new(bodies.iter().map(Body::rect))?, bodies })
    }

    pub fn bytes(&self) -> u64 {
        self.bodies.len() as u64 * BODY_BYTES
    }

    #[inline]
    pub fn near(&self, area: Rect) -> impl Iterator<Item = &Body> {
        self.tree.search(move |rect| rect.touches(&area)).map(|n| &self.bodies[n])
    }
}
