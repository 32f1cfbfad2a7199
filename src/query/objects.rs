//! The game's own things: where they are, and where they have lately been.
//!
//! A client sees a moving thing where it was a moment ago, so an audit must know those places too.

use std::collections::{BTreeMap, VecDeque};

use super::body::Body;
use super::buckets::Buckets;
use super::shape::{Shape, Transform};
use super::{Collider, Solid};
use crate::budget::Held;
use crate::error::{Error, Result, try_push, unknown_word};
use crate::math::{Lanes, Rect};

/// The most at once, cars included.
const MAX_OBJECTS: usize = 1 << 20;
/// The most that are remembered after they were removed.
const MAX_GONE: usize = 4096;
/// The least seconds between two places that are remembered of one, and the most of them.
const FRAME_SECONDS: f64 = 0.25;
const MAX_FRAMES: usize = 16;
/// In metres per second: what moves faster has jumped, and has not been on the way between.
const FASTEST: f64 = 1100.0;
/// What an edit costs, and what a remembered place takes.
const EDIT_STEPS: u64 = 1000;
const FRAME_BYTES: u64 = 1024;

/// Something that a game does with its own things. An `id` is any number of the game's choice.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum ObjectEdit {
    /// Adds an object, under an id that none has.
    Add { id: u32, shape: Shape, transform: Transform },
    /// Moves an object. Give a moving one its place at every tick: an audit takes its speed from those.
    Move { id: u32, transform: Transform },
    /// Removes an object.
    Remove { id: u32 },
    /// Makes every placement of one of [`Recipe::models`](crate::Recipe::models) solid, or with `None` no
    /// longer. The transform puts the shape into the model's own frame.
    Model { name: String, shape: Option<Shape>, transform: Transform },
}

/// The game's id, or a train's id and the number of its car.
type Key = (Option<u32>, u32);

/// One place of an object.
pub struct Frame {
    pub body: Body,
    /// When the next took its place.
    pub until: f64,
    /// How far from here it was on the way to and from the frames beside this, in plan and in height.
    pub blur: [f64; 2],
    /// Its highest speed on the way here, likewise.
    pub speed: [f64; 2],
}

pub struct Object {
    /// The last is the latest.
    pub frames: Vec<Frame>,
    /// When it was added or last moved.
    pub changed: f64,
    /// Around all its frames.
    rect: Rect,
}

impl Object {
    /// Where it is, unless it has been removed.
    #[inline]
    pub fn now(&self) -> Option<&Body> {
        self.frames.last().filter(|frame| frame.until == f64::MAX).map(|frame| &frame.body)
    }

    /// The same, if it has been there since before `time`.
    #[inline]
    pub fn settled(&self, time: f64) -> Option<&Body> {
        self.now().filter(|_| self.changed < time)
    }

    fn moved(&mut self, body: Body, time: f64) {
        let Some(mut last) = self.frames.pop() else { return };
        let (step, span) = (body.moved_from(&last.body), time - self.changed);
        let mut speed = step.map(|metres| metres / span.at_least(1e-3));
        let has_jumped = speed[0].greater(speed[1]) > FASTEST;
        // Moves come at every tick, and only a few places are kept.
        if self.frames.last().is_some_and(|kept| time - kept.until < FRAME_SECONDS) && !has_jumped {
            speed = [0, 1].map(|n| speed[n].greater(last.speed[n]));
        } else {
            last.until = time;
            self.frames.drain(..(self.frames.len() + 2).saturating_sub(MAX_FRAMES));
            self.frames.push(last);
        }
        let mut frame = Frame { body, until: f64::MAX, blur: [0.0; 2], speed: [0.0; 2] };
        if let Some(kept) = self.frames.last_mut().filter(|_| !has_jumped) {
            (frame.blur, frame.speed) =
                (frame.body.moved_from(&kept.body).map(|own| 0.5 * own), speed);
            kept.blur = [0, 1].map(|n| kept.blur[n].greater(frame.blur[n]));
        }
        self.frames.push(frame);
        self.changed = time;
    }
}

pub struct Objects {
    /// A place that is free has no frames.
    pub all: Vec<Object>,
    free: Vec<u32>,
    by_key: BTreeMap<Key, u32>,
    /// Those that have been removed and are still remembered, the oldest first.
    gone: VecDeque<u32>,
    pub index: Buckets,
    /// Whether any has ever been a hollow.
    pub has_hollows: bool,
    /// What the last search found.
    pub found: Vec<u32>,
    frames: u64,
    held: Held,
}

impl Objects {
    pub fn new(held: Held) -> Self {
        let (all, free, by_key, gone, index, found) = Default::default();
        Self { all, free, by_key, gone, index, has_hollows: false, found, frames: 0, held }
    }

    /// Those that may touch `area`, now or lately.
    #[inline]
    pub fn near(
        &mut self,
        area: &Rect,
        steps: &mut u64,
    ) -> impl Iterator<Item = &Object> + use<'_> {
        self.found.clear();
        *steps += self.index.find(area, &mut self.found);
        self.found.iter().map(|&slot| &self.all[slot as usize])
    }

    /// Changes an object's frames, and keeps the index true. Gives the steps that it took.
    fn change(&mut self, slot: u32, change: impl FnOnce(&mut Object)) -> u64 {
        let (object, mut steps) = (&mut self.all[slot as usize], EDIT_STEPS);
        if !object.frames.is_empty() {
            steps += 4 * self.index.remove(slot, object.rect) as u64;
        }
        self.frames -= object.frames.len() as u64;
        change(object);
        self.frames += object.frames.len() as u64;
        match object.frames.iter().map(|own| own.body.rect().grown(own.blur[0])).reduce(Rect::union)
        {
            Some(rect) => {
                object.rect = rect;
                self.index.insert(slot, rect);
            }
            None => self.free.push(slot),
        }
        steps
    }

    /// Without a `time`, nothing is remembered of where it was.
    fn put(&mut self, key: Key, body: Body, time: Option<f64>) -> Result<u64> {
        self.held.set((self.frames + 1) * FRAME_BYTES)?;
        self.has_hollows |= body.shape.is_hollow();
        let known = self.by_key.get(&key).copied();
        let slot = match known.or_else(|| self.free.pop()) {
            Some(slot) => slot,
            None => {
                let object = Object { frames: Vec::new(), changed: 0.0, rect: body.rect() };
                try_push(&mut self.all, object, "objects")?;
                self.all.len() as u32 - 1
            }
        };
        self.by_key.insert(key, slot);
        Ok(self.change(slot, |object| match (object.now(), time) {
            (Some(old), _) if body.moved_from(old) == [0.0; 2] => {}
            (Some(_), Some(time)) => object.moved(body, time.greater(object.changed)),
            _ => {
                object.frames =
                    vec![Frame { body, until: f64::MAX, blur: [0.0; 2], speed: [0.0; 2] }];
                object.changed = time.unwrap_or(f64::MIN);
            }
        }))
    }

    fn remove(&mut self, key: Key, time: Option<f64>) -> u64 {
        let Some(mut slot) = self.by_key.remove(&key) else { return 0 };
        if let Some((time, last)) = time.zip(self.all[slot as usize].frames.last_mut()) {
            last.until = time;
            self.gone.push_back(slot);
            match (self.gone.len() > MAX_GONE).then(|| self.gone.pop_front()).flatten() {
                Some(oldest) => slot = oldest,
                None => return EDIT_STEPS,
            }
        }
        self.change(slot, |object| object.frames = Vec::new())
    }

    fn shape_of(&self, id: u32) -> Result<Shape> {
        let body = self.by_key.get(&(None, id)).and_then(|&slot| self.all[slot as usize].now());
        let unknown = || Error::argument("id", format_args!("there is no object {id}"));
        body.map(|body| body.shape.clone()).ok_or_else(unknown)
    }
}

impl Collider {
    /// Adds, moves or removes one of the game's own things, which floors and rays then see.
    ///
    /// ```
    /// use cutfill::{Collider, ObjectEdit, Recipe, Shape, Solid, Surface, Transform, World};
    ///
    /// let world = World::new(&Recipe::preset("planet")?, 7)?;
    /// let mut collider = Collider::new(&world, &Surface::default(), Collider::DEFAULT_CACHE)?;
    /// let (shape, transform) = (Shape::cuboid([8.0, 1.0, 8.0])?, Transform::at([0.0, 300.0, 0.0]));
    /// collider.edit(&ObjectEdit::Add { id: 5, shape, transform })?;
    ///
    /// let floor = collider.floor([1.0, 310.0, 2.0])?;
    /// assert_eq!((floor.solid, floor.object), (Solid::Object, Some(5)));
    /// # Ok::<(), cutfill::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an id is unknown or taken, a model is unknown, a number is out of range, there would be over
    /// 1,048,576 objects, or the budget has run out. Nothing has then changed.
    pub fn edit(&mut self, edit: &ObjectEdit) -> Result<()> {
        self.edit_at(edit, None)
    }

    /// With a `time`, it remembers how things were before.
    pub(crate) fn edit_at(&mut self, edit: &ObjectEdit, time: Option<f64>) -> Result<()> {
        self.pay("the object")?;
        let (id, shape, transform) = match edit {
            ObjectEdit::Add { id, .. } if self.objects.by_key.contains_key(&(None, *id)) => {
                return Err(Error::argument("id", format_args!("there is an object {id} already")));
            }
            ObjectEdit::Add { id, shape, transform } => {
                self.check_room(self.objects.by_key.len())?;
                (*id, shape.clone(), transform)
            }
            ObjectEdit::Move { id, transform } => (*id, self.objects.shape_of(*id)?, transform),
            ObjectEdit::Remove { id } => {
                self.objects.shape_of(*id)?;
                self.steps += self.objects.remove((None, *id), time);
                return Ok(());
            }
            ObjectEdit::Model { name, shape, transform } => {
                return self.set_model(name, shape.as_ref(), transform);
            }
        };
        transform.check()?;
        let body = Body::new(&shape, transform, Solid::Object, id);
        self.steps +=
            self.objects.put((None, id), body, time).map_err(|own| own.or_at("the object"))?;
        Ok(())
    }

    fn set_model(
        &mut self,
        name: &str,
        shape: Option<&Shape>,
        transform: &Transform,
    ) -> Result<()> {
        transform.check()?;
        if shape.is_some_and(Shape::is_hollow) {
            return Err(Error::argument("shape", "a model cannot be a hollow"));
        }
        let known = self.world.recipe().models();
        self.steps += EDIT_STEPS + 20 * known.len() as u64;
        if !known.iter().any(|own| own == name) {
            let names = known.iter().map(String::as_str);
            return Err(Error::argument("name", unknown_word("model", name, names)));
        }
        self.cache.set_model(name, shape.map(|shape| (shape.clone(), *transform)));
        Ok(())
    }

    pub(crate) fn has_own_things(&self) -> bool {
        !self.objects.all.is_empty() || self.cache.has_models()
    }

    /// Refuses one more object than `count`, if that is the most.
    pub(crate) fn check_room(&self, count: usize) -> Result<()> {
        match count < MAX_OBJECTS {
            true => Ok(()),
            false => Err(Error::limit(
                "the object",
                format_args!("is one over the limit of {MAX_OBJECTS}"),
            )),
        }
    }

    /// Has these cars from now on, and no others. They come in the order of their trains and numbers.
    pub(crate) fn set_cars(
        &mut self,
        cars: &[([u32; 2], Shape, Transform)],
        time: Option<f64>,
    ) -> Result<()> {
        let old = self.objects.by_key.range((Some(0), 0)..).map(|(&key, _)| key);
        let is_gone = |&(train, car): &Key| {
            cars.binary_search_by_key(&(train, car), |own| (Some(own.0[0]), own.0[1])).is_err()
        };
        for key in old.filter(is_gone).collect::<Vec<_>>() {
            self.steps += self.objects.remove(key, time);
        }
        for &([train, car], ref shape, ref transform) in cars {
            self.pay("trains")?;
            let body = Body::new(shape, transform, Solid::Train, train);
            self.steps += self
                .objects
                .put((Some(train), car), body, time)
                .map_err(|own| own.or_at("trains"))?;
        }
        Ok(())
    }
}
