//! A simulated honest player: a character controller in f32 on a client's own collider, and a network.
#![allow(dead_code, reason = "the benchmark uses a part")]

use cutfill::{Collider, Solid};
use glam::{DVec2, DVec3, Vec3Swizzles};

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn within(&mut self, least: f64, most: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + (most - least) * ((word ^ (word >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn below(&mut self, count: u32) -> u32 {
        self.within(0.0, count.into()) as u32
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.within(0.0, 1.0) < share
    }

    pub fn heading(&mut self) -> DVec2 {
        DVec2::new(self.within(-1.0, 1.0), self.within(-1.0, 1.0)).normalize()
    }
}

/// The controller's steps a second.
pub const RATE: u32 = 60;
const TICK: f64 = 1.0 / RATE as f64;
/// All at the default policy's very limits.
const GRAVITY: f64 = 9.81;
const JUMP: f64 = 1.2;
const STEP: f64 = 0.4;
const RADIUS: f64 = 0.4;
/// The cosine of 50°.
const WALKABLE: f64 = 0.643;

pub fn single(point: DVec3) -> DVec3 {
    point.to_array().map(|part| f64::from(part as f32)).into()
}

pub struct Walker {
    pub feet: DVec3,
    pub heading: DVec2,
    pub speed: f64,
    /// What it has kept of a vehicle's velocity.
    pub carried: DVec2,
    pub rising: f64,
    /// What it stands on, and that one's normal.
    pub floor: Option<(Solid, DVec3)>,
}

impl Walker {
    pub fn new(feet: DVec3, heading: DVec2, speed: f64) -> Self {
        Self { feet, heading, speed, carried: DVec2::ZERO, rising: 0.0, floor: None }
    }

    /// Where the round foot of its capsule would rest over a place, unless that is in rock.
    fn rest(collider: &mut Collider, at: DVec3) -> Option<(f64, Solid, DVec3)> {
        let mut best: Option<(f64, Solid, DVec3)> = None;
        for way in [DVec2::ZERO, DVec2::X, -DVec2::X, DVec2::Y, -DVec2::Y] {
            let place = at.xz() + way * 0.8 * RADIUS;
            let floor = collider.floor([place.x, at.y + STEP, place.y]).unwrap();
            let height = floor.height - way.length() * 0.4 * RADIUS;
            match floor.depth > 0.0 {
                true if way == DVec2::ZERO => return None,
                false if best.is_none_or(|own| height > own.0) => {
                    best = Some((height, floor.solid, floor.normal.into()))
                }
                _ => {}
            }
        }
        best
    }

    pub fn step(&mut self, collider: &mut Collider, jumps: bool) {
        // Ground that has risen pushes it out.
        let here = collider.floor((self.feet + DVec3::Y * STEP).into()).unwrap();
        if here.depth > 0.0 {
            (self.feet.y, self.rising) = (here.height, 0.0);
        }
        let steep = self.floor.map(|own| own.1).filter(|normal| normal.y < WALKABLE);
        if jumps && self.floor.is_some() && steep.is_none() {
            (self.rising, self.floor) = ((2.0 * GRAVITY * JUMP).sqrt(), None);
        }
        let way = steep.map_or(self.heading, |normal| normal.xz().normalize()) * self.speed
            + self.carried;
        let (moved, waist) =
            (self.feet + DVec3::new(way.x, 0.0, way.y) * TICK, DVec3::Y * (STEP + 0.1));
        // Without any width, an f32's rounding would take it through a wall that it grazes.
        let side = DVec3::new(-way.y, 0.0, way.x).normalize_or_zero() * 0.02;
        let mut is_clear = |up: DVec3| {
            let rays = [[self.feet, moved], [moved - side, moved + side]];
            rays.iter()
                .all(|own| collider.sees((own[0] + up).into(), (own[1] + up).into()).unwrap())
        };
        let is_free = is_clear(waist) && is_clear(DVec3::Y * 1.7);
        let is_level_enough =
            |own: &(f64, Solid, DVec3)| own.0 <= self.feet.y + 1e-3 || own.2.y >= WALKABLE;
        let rest = match Self::rest(collider, moved).filter(|own| is_free && is_level_enough(own)) {
            Some(rest) => {
                self.feet = moved;
                Some(rest)
            }
            None => {
                (self.heading, self.carried) =
                    ((self.heading.perp() - self.heading * 0.3).normalize(), DVec2::ZERO);
                Self::rest(collider, self.feet)
            }
        };
        let snap = if self.floor.is_some() && steep.is_none() { 0.2 } else { 0.0 };
        let y = self.feet.y + self.rising * TICK - 0.5 * GRAVITY * TICK * TICK;
        self.rising -= GRAVITY * TICK;
        let head = self.feet + DVec3::Y * 1.7;
        if self.rising > 0.0 && !collider.sees(head.into(), head.with_y(y + 1.8).into()).unwrap() {
            self.rising = 0.0;
        }
        (self.feet.y, self.floor) = match rest.filter(|own| y <= own.0 + snap) {
            Some((height, solid, normal)) => {
                (self.rising, self.carried) =
                    (if self.rising > 0.0 { self.rising } else { 0.0 }, DVec2::ZERO);
                (height, Some((solid, normal)).filter(|_| self.rising == 0.0))
            }
            None => (y, None),
        };
        self.feet = single(self.feet);
    }
}

/// Sends at 10, 20, 30 or 60 a second, loses packets singly and in bursts, and is timed on arrival.
pub struct Network {
    every: u32,
    loss: f64,
    jitter: f64,
    silent_until: u32,
    last: f64,
}

impl Network {
    pub fn new(dice: &mut Dice) -> Self {
        let (every, loss) =
            ([6, 3, 2, 1][dice.below(4) as usize], [0.0, 0.05, 0.3][dice.below(3) as usize]);
        Self {
            every,
            loss,
            jitter: [0.0, 0.029][dice.below(2) as usize],
            silent_until: 0,
            last: 0.0,
        }
    }

    /// The time at which the server has the position of a tick, if it gets it.
    pub fn send(&mut self, tick: u32, dice: &mut Dice) -> Option<f64> {
        if dice.chance(self.loss / f64::from(RATE)) {
            self.silent_until = tick + dice.below(3 * RATE);
        }
        let time = f64::from(tick) * TICK + dice.within(-self.jitter, self.jitter);
        let arrives = tick.is_multiple_of(self.every)
            && tick >= self.silent_until
            && !dice.chance(self.loss)
            && time >= self.last;
        self.last = if arrives { time } else { self.last };
        arrives.then_some(time)
    }
}
