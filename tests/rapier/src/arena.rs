//! A square of a world with a game's things on it, once for Rapier and once for the audit.
#![allow(clippy::disallowed_methods, reason = "nothing here decides bits")]

use cutfill::{
    Along, Audit, Grid, Material, MeshOptions, ObjectEdit, Policy, Recipe, Rect, Shape, Surface,
    Transform, World,
};
use rapier3d::prelude::*;

use crate::walker::{Dice, RATE};

/// Half of the square's side, in metres.
pub const REACH: f32 = 64.0;
/// The sizes of a free wall, of a house and of a fixed deck.
pub const WALL: [f32; 3] = [0.2, 12.0, 12.0];
pub const HOUSE: [f32; 3] = [9.0, 10.0, 9.0];
pub const DECK: [f32; 3] = [9.0, 0.3, 9.0];

pub fn wide(point: Vector) -> [f64; 3] {
    point.to_array().map(f64::from)
}

pub fn within(dice: &mut Dice, least: f32, most: f32) -> f32 {
    dice.within(least.into(), most.into()) as f32
}

pub fn heading(dice: &mut Dice) -> Vector {
    let way = dice.heading();
    Vector::new(way.x as f32, 0.0, way.y as f32)
}

fn transform(pose: &Pose) -> Transform {
    Transform::at(wide(pose.translation)).with_rotation(pose.rotation.to_array().map(f64::from))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Ground,
    Structure,
    Trunk,
    Crate,
    Post,
    Ramp,
    Stair,
    Wall,
    House,
    Deck,
    Moving,
}

/// A deck or a lift that swings about its `home`.
struct Mover {
    id: u32,
    body: RigidBodyHandle,
    home: Pose,
    swing: Vector,
    turning: f32,
}

pub struct Arena {
    pub physics: PhysicsWorld,
    pub audit: Audit,
    pub dice: Dice,
    pub things: Vec<(Kind, ColliderHandle)>,
    pub tick: u32,
    middle: Vector,
    movers: Vec<Mover>,
}

/// Open country of three kinds, a diorama with a river, and the ends of tunnels and bridges.
pub fn arenas(round: u32) -> impl Iterator<Item = Arena> {
    let seed = 424_242 + round;
    let preset = |name, seed| World::new(&Recipe::preset(name).unwrap(), seed).unwrap();
    let railway = Recipe::from_json(include_str!("../../../examples/railway.json")).unwrap();
    let (railway, metro) = (World::new(&railway, 424_242).unwrap(), preset("metro", 0));
    let on_line = |world: &World, s: f64| {
        let [x, _, z] = world.routes()[0].point(Along::Distance, s).unwrap().position;
        (world.clone(), [x, z], 1.0)
    };
    let mut places = vec![
        (preset("planet", seed), [0.0, 0.0], 0.5),
        (preset("planet", seed), [900.0, -400.0], 2.0),
        (preset("highlands", seed), [300.0, 200.0], 1.0),
        (preset("highlands", seed), [-1100.0, 700.0], 1.0),
        (preset("yamaai", 0), [0.0, 0.0], 0.5),
        on_line(&metro, 400.0),
    ];
    let sections = railway.routes()[0].sections();
    places.extend(sections.iter().skip(1).take(4).map(|own| on_line(&railway, own.from)));
    places.into_iter().zip(16 * u64::from(round)..).map(|(own, dice)| Arena::new(own, Dice(dice)))
}

impl Arena {
    fn new((world, middle, step): (World, [f64; 2], f64), dice: Dice) -> Self {
        let (middle, reach) = (middle.map(|own| (own / 2.0).round() * 2.0), f64::from(REACH));
        let surface = Surface::DEFAULT.with_step(step);
        let collider = cutfill::Collider::new(&world, &surface, 64 << 20).unwrap();
        let mut arena = Self {
            physics: PhysicsWorld::new(),
            audit: Audit::new(collider, &Policy::DEFAULT).unwrap(),
            dice,
            things: Vec::new(),
            tick: 0,
            middle: Vector::new(middle[0] as f32, 0.0, middle[1] as f32),
            movers: Vec::new(),
        };
        let size = (2.0 * reach / step) as u32 + 1;
        let grid = Grid::new(middle.map(|own| own - reach), [size; 2], step).unwrap();
        let options = MeshOptions::default().with_water(false).with_scatter(false);
        for part in world.sampler().scene(&grid, &options).unwrap().parts {
            let kind = match part.material {
                // A client does not collide with these.
                _ if part.name == "strata" || part.name == "wires" => continue,
                Material::Ground => Kind::Ground,
                _ => Kind::Structure,
            };
            let corners = part.mesh.positions.iter().map(|own| own.map(|at| at as f32).into());
            let shape = SharedShape::trimesh(corners.collect(), part.mesh.triangles.clone());
            arena.insert(kind, ColliderBuilder::new(shape.unwrap()), None);
        }
        arena.plant_trunks(&world, Rect::around(middle, reach));
        arena.physics.step();
        arena.furnish();
        arena.physics.step();
        arena
    }

    fn insert(&mut self, kind: Kind, own: ColliderBuilder, body: Option<RigidBodyHandle>) {
        self.things.push((kind, self.physics.insert_collider(own, body)));
    }

    fn cue(&mut self, edit: ObjectEdit, time: f64) {
        self.audit.cue(&edit.into(), time).unwrap();
    }

    /// The audit is told one shape for a model, and Rapier each of its placements.
    fn plant_trunks(&mut self, world: &World, area: Rect) {
        let Some(name) = world.recipe().models().first() else { return };
        let (name, shape) = (name.to_string(), Shape::capsule(0.4, 4.0).ok());
        self.cue(ObjectEdit::Model { name, shape, transform: Transform::default() }, -100.0);
        for own in world.placements(area).unwrap().iter().filter(|own| own.model == 0) {
            let (at, scale) = (own.position.map(|at| at as f32), own.scale as f32);
            let pose =
                Pose::from_parts(at.into(), Rotation::from_array(own.rotation.map(|at| at as f32)));
            let trunk = ColliderBuilder::capsule_y(1.6 * scale, 0.4 * scale).position(pose);
            self.insert(Kind::Trunk, trunk, None);
        }
    }

    /// Gives both sides one object, and returns its id.
    fn add(
        &mut self,
        kind: Kind,
        size: [f32; 3],
        pose: Pose,
        body: Option<RigidBodyHandle>,
    ) -> u32 {
        let [x, y, z] = size.map(|own| 0.5 * own);
        let (ours, theirs) = match kind {
            Kind::Post => {
                (Shape::capsule(x.into(), size[1].into()), ColliderBuilder::capsule_y(y - x, x))
            }
            Kind::House => {
                let (corners, triangles) = Cuboid::new(Vector::new(x, y, z)).to_trimesh();
                let points: Vec<_> = corners.iter().copied().map(wide).collect();
                let ours = Shape::mesh(&points, &triangles);
                (ours, ColliderBuilder::trimesh(corners, triangles).unwrap())
            }
            _ => (Shape::cuboid(size.map(f64::from)), ColliderBuilder::cuboid(x, y, z)),
        };
        let id = self.things.len() as u32;
        self.cue(ObjectEdit::Add { id, shape: ours.unwrap(), transform: transform(&pose) }, -100.0);
        self.insert(kind, if body.is_some() { theirs } else { theirs.position(pose) }, body);
        id
    }

    /// One thing in each 16 m of the square, so that no two stand in each other.
    fn furnish(&mut self) {
        for n in 0..36 {
            let cell = Vector::new((n % 6) as f32 - 2.5, 0.0, (n / 6) as f32 - 2.5) * 16.0;
            let Some(foot) = self.floor_under((self.middle + cell).with_y(3000.0)) else {
                continue;
            };
            let dice = &mut self.dice;
            let turn = Rotation::from_rotation_y(within(dice, 0.0, 6.3));
            let at = |x: f32, y: f32| Pose::from_parts(foot + turn * Vector::new(x, y, 0.0), turn);
            let [a, b, c] = [(); 3].map(|()| within(dice, 0.0, 1.0));
            let tilted = |pose: Pose, angle| pose * Pose::rotation(Vector::Z * angle);
            match dice.below(9) {
                0 => {
                    let size = [a, b, c].map(|own| 0.4 + 3.0 * own);
                    self.add(Kind::Crate, size, at(-2.0, 0.3), None);
                    self.add(Kind::Crate, size, tilted(at(2.0, 0.3), a), None);
                }
                1 => {
                    _ = self.add(
                        Kind::Post,
                        [0.3 + 3.0 * a, 4.0, 0.0],
                        tilted(at(0.0, 0.0), b),
                        None,
                    )
                }
                2 => {
                    _ = self.add(Kind::Ramp, [12.0, 0.4, 6.0], tilted(at(0.0, 1.0), 0.2 + a), None)
                }
                3 => (0..12_u8).map(f32::from).for_each(|n| {
                    self.add(Kind::Stair, [0.6, 3.0, 5.0], at(0.6 * n - 3.0, 0.3 * n - 1.5), None);
                }),
                4 => _ = self.add(Kind::Wall, WALL, at(0.0, 0.0), None),
                5 => _ = self.add(Kind::House, HOUSE, at(0.0, 0.0), None),
                6 => _ = self.add(Kind::Deck, DECK, at(0.0, 4.0 + 3.0 * a), None),
                kind => {
                    let (swing, turning) = match kind {
                        7 => (turn * Vector::X * (2.0 + 5.0 * a), 0.5 * b),
                        _ => (Vector::Y * (1.0 + 3.0 * a), 0.0),
                    };
                    let home = at(0.0, 4.0 + 3.0 * c);
                    let body = RigidBodyBuilder::kinematic_position_based().pose(home);
                    let body = self.physics.insert_body(body);
                    let id = self.add(Kind::Moving, [7.0, 0.5, 7.0], home, Some(body));
                    self.movers.push(Mover { id, body, home, swing, turning });
                }
            }
        }
    }

    pub fn time(&self) -> f64 {
        f64::from(self.tick) / f64::from(RATE)
    }

    /// Moves the decks and lifts on by a tick, on both sides.
    pub fn step(&mut self) {
        self.tick += 1;
        let time = self.time();
        for &Mover { id, body, home, swing, turning } in &self.movers {
            let turn = Rotation::from_rotation_y(turning * time as f32);
            let pose = Pose::from_parts(
                home.translation + swing * (time as f32).sin(),
                turn * home.rotation,
            );
            self.physics.bodies[body].set_next_kinematic_position(pose);
            let edit = ObjectEdit::Move { id, transform: transform(&pose) };
            self.audit.cue(&edit.into(), time).unwrap();
        }
        self.physics.step();
    }

    pub fn kind(&self, handle: ColliderHandle) -> Kind {
        self.things[handle.into_raw_parts().0 as usize].0
    }

    pub fn pose(&self, handle: ColliderHandle) -> Pose {
        *self.physics.colliders[handle].position()
    }

    /// What a ray meets first within `most` metres, and where.
    pub fn cast(&self, from: Vector, way: Vector, most: f32) -> Option<(ColliderHandle, Vector)> {
        let hit = self.physics.cast_ray(&Ray::new(from, way), most, true, QueryFilter::new());
        hit.map(|(handle, distance)| (handle, from + way * distance))
    }

    pub fn floor_under(&self, point: Vector) -> Option<Vector> {
        self.cast(point, -Vector::Y, 9000.0).map(|own| own.1)
    }

    /// Whether no surface comes within `metres` of a point.
    pub fn is_clear(&self, point: Vector, metres: f32) -> bool {
        let (pose, ball) = (Pose::from_translation(point), Ball::new(metres));
        self.physics.intersect_shape(pose, &ball, QueryFilter::new()).next().is_none()
    }

    /// The way back from near the square's edge, beyond which Rapier has no ground.
    pub fn inward(&self, point: Vector) -> Option<Vector> {
        let way = (self.middle - point).with_y(0.0);
        (way.abs().max_element() > REACH - 14.0).then(|| way.normalize())
    }

    /// A free place over anything: the ground, a roof, or the route, which may be in a tunnel.
    pub fn spawn(&mut self) -> Vector {
        loop {
            let [x, z] = [(); 2].map(|()| within(&mut self.dice, -48.0, 48.0));
            let mut above = self.middle + Vector::new(x, 3000.0, z);
            if let Some(route) = self.audit.collider().world().routes().first()
                && self.dice.chance(0.4)
            {
                let s = route.nearest_in_plan([above.x.into(), above.z.into()]).unwrap().s;
                let [x, y, z] = route.point(Along::Distance, s).unwrap().position;
                above = Vector::new(x as f32, y as f32 + 2.0, z as f32);
            }
            let floor = self.floor_under(above).filter(|&own| self.inward(own).is_none());
            if let Some(feet) = floor.map(|own| own + Vector::Y * 0.3)
                && [0.4, 0.9, 1.4].iter().all(|&up| self.is_clear(feet + Vector::Y * up, 0.45))
            {
                return feet;
            }
        }
    }
}
