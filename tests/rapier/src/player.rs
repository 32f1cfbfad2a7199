//! A game's usual code around Rapier's controller, at the default policy's very limits.

use rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier3d::parry::query::ShapeCastOptions;
use rapier3d::prelude::*;

use crate::arena::Arena;
use crate::walker::RATE;

const TICK: f32 = 1.0 / RATE as f32;
const GRAVITY: f32 = 9.81;
const SLOPE: f32 = 50_f32.to_radians();
/// From the feet to the middle of the capsule.
const WAIST: Vector = Vector::new(0.0, 0.9, 0.0);

pub struct Player {
    pub feet: Vector,
    /// The velocity in plan that the player asks for.
    pub wish: Vector,
    pub rising: f32,
    pub jump: f32,
    /// Whether a jump keeps the speed that a ramp or a deck gave, as it does in many games.
    pub keeps_velocity: bool,
    /// For cheats: a collider that the player's client lacks.
    pub ignored: Option<ColliderHandle>,
    /// What it rests on, and whether that is gentle enough to stand on.
    pub floor: Option<(ColliderHandle, bool)>,
    /// The velocity in plan that it has from a slide or a deck.
    pub carried: Vector,
    went: Vector,
}

impl Player {
    pub fn new(feet: Vector, wish: Vector) -> Self {
        Self {
            feet,
            wish,
            rising: 0.0,
            jump: 1.2,
            keeps_velocity: false,
            ignored: None,
            floor: None,
            carried: Vector::ZERO,
            went: Vector::ZERO,
        }
    }

    pub fn stands(&self) -> bool {
        self.floor.is_some_and(|own| own.1)
    }

    pub fn step(&mut self, arena: &Arena, jumps: bool) {
        let controller = KinematicCharacterController {
            offset: CharacterLength::Absolute(0.02),
            autostep: Some(CharacterAutostep {
                max_height: CharacterLength::Absolute(0.4),
                min_width: CharacterLength::Absolute(0.2),
                include_dynamic_bodies: true,
            }),
            max_slope_climb_angle: SLOPE,
            min_slope_slide_angle: SLOPE,
            snap_to_ground: Some(CharacterLength::Absolute(0.2)),
            ..Default::default()
        };
        let filter = QueryFilter { exclude_collider: self.ignored, ..QueryFilter::new() };
        let (queries, body) =
            (arena.physics.query_pipeline_with_filter(filter), Capsule::new_y(0.52, 0.38));
        if jumps && let Some((floor, true)) = self.floor {
            self.rising = (2.0 * GRAVITY * self.jump).sqrt();
            if self.keeps_velocity {
                // Not the jerk of a step up, which is faster than any ramp.
                let deck =
                    arena.physics.colliders[floor].parent().map(|own| &arena.physics.bodies[own]);
                let deck = deck.map_or(Vector::ZERO, |own| own.velocity_at_point(self.feet));
                self.rising += (self.went.y + deck.y).max(0.0);
                self.carried = deck.with_y(0.0);
            }
        }
        let velocity = self.wish + self.carried + Vector::Y * (self.rising - 0.5 * GRAVITY * TICK);
        let pose = Pose::from_translation(self.feet + WAIST);
        let moved = controller.move_shape(TICK, &queries, &body, &pose, velocity * TICK, |_| {});
        self.feet += moved.translation;
        self.rising = (self.rising - GRAVITY * TICK).max(-55.0);

        // Rapier calls a player grounded on any wall that is not quite sheer, so games look again.
        let pose = Pose::from_translation(self.feet + WAIST);
        let options = ShapeCastOptions::with_max_time_of_impact(0.12);
        let under = queries.cast_shape(&pose, -Vector::Y, &body, options);
        let under = under.filter(|_| moved.grounded && self.rising <= 0.0);
        self.floor = under.map(|(handle, hit)| (handle, hit.normal1.y >= SLOPE.cos()));
        match under.map(|own| own.1.normal1) {
            Some(normal) if self.stands() => {
                (self.rising, self.carried) = (0.0, Vector::ZERO);
                let run =
                    (moved.translation / TICK).with_y(0.0).clamp_length_max(self.wish.length());
                self.went = run.with_y(-run.dot(normal) / normal.y);
            }
            // A slide without friction: the slope takes away only what goes into it.
            Some(normal) => {
                let own = self.carried.with_y(self.rising);
                let along = own - normal * own.dot(normal).min(0.0);
                (self.carried, self.rising) = (along.with_y(0.0), along.y.min(0.0));
            }
            None => {}
        }
    }
}
