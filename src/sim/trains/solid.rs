//! Trains as things to stand on and to hit.

use glam::{DQuat, DVec3};

use super::Simulation;
use crate::error::Result;
use crate::query::{Collider, Shape, Transform};

/// What it costs to place a car, beside its train's legs.
const CAR_STEPS: u64 = 1000;

impl Simulation {
    /// Gives `collider` a closed shell for each car, of its track's `vehicle`, in place of those that it had.
    pub(crate) fn place_cars(&self, collider: &mut Collider, time: Option<f64>) -> Result<()> {
        let mut cars = Vec::new();
        for train in &self.trains {
            let (spec, track) = (&train.design.spec, &self.world.routes()[train.behind(0.0).route]);
            let steps = CAR_STEPS + 4 * train.trail.len() as u64;
            self.world
                .budget()
                .spend_on(spec.car_count() as usize, steps)
                .map_err(|own| own.under("trains"))?;
            let vehicle = track.spec().vehicle;
            let shell = |length: f64| {
                (
                    length,
                    Shape::shell([vehicle.width, (vehicle.top - vehicle.bottom).abs(), length]),
                )
            };
            let mut shape = shell(spec.car(0).length);
            let middle = DVec3::Y * (0.5 * (vehicle.top + vehicle.bottom));
            for (car, number) in self.cars(train.id, 1.0)?.zip(0..) {
                let position =
                    DVec3::from(car.body.position) + DQuat::from_array(car.body.rotation) * middle;
                let transform = Transform::at(position.into()).with_rotation(car.body.rotation);
                collider.check_room(cars.len())?;
                if shape.0 != spec.car(number).length {
                    shape = shell(spec.car(number).length);
                }
                cars.push(([train.id, number], shape.1.clone(), transform));
            }
        }
        collider.set_cars(&cars, time)
    }
}

impl Collider {
    /// Makes the cars of `simulation` solid where they are now, in place of any that were. Each is a closed
    /// shell, as wide and high as its track's `vehicle`.
    ///
    /// # Errors
    /// If there would be over 1,048,576 objects, or the budget runs out.
    pub fn place_trains(&mut self, simulation: &Simulation) -> Result<()> {
        simulation.place_cars(self, None)
    }
}
