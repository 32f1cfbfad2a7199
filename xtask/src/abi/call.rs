//! A C function as a wrapper sees it: the arguments that it takes, and the answer that it gives.
//!
//! The header's conventions make this plain from the types and the parameters' names. What they
//! cannot show is that a pointer stands for several numbers, so `ARRAYS` lists those pointers.

use super::model::{Function, Slot, Type};
use crate::Result;

/// A function, one of its pointers, and how many numbers or bytes make one item behind it.
const ARRAYS: [(&str, &str, usize); 18] = [
    ("cutfill_match_claim", "digest", 32),
    ("cutfill_match_new", "key", 32),
    ("cutfill_mesh_new_clipped_along", "outline", 2),
    ("cutfill_mesh_new_sweep", "corners", 2),
    ("cutfill_recipe_digest", "out", 32),
    ("cutfill_replay_new", "key", 32),
    ("cutfill_replay_new_judging", "key", 32),
    ("cutfill_route_clearance", "out", 2),
    ("cutfill_shape_new_mesh", "positions", 3),
    ("cutfill_shape_new_mesh", "triangles", 3),
    ("cutfill_simulation_digest", "out", 32),
    ("cutfill_world_answer", "nonce", 16),
    ("cutfill_world_digest", "out", 32),
    ("cutfill_world_field_values", "points", 2),
    ("cutfill_world_heights_f32", "points", 2),
    ("cutfill_world_heights_f64", "points", 2),
    ("cutfill_world_heights_u16", "points", 2),
    ("cutfill_world_normal", "out", 3),
];

/// What an argument is. Lists and buffers are two parameters in C, and the others are one.
#[derive(Clone)]
pub enum Shape {
    /// A number, a flag or a choice.
    Value(Type),
    /// UTF-8 that ends in a NUL.
    Text,
    Struct(String),
    Handle {
        name: String,
        is_const: bool,
    },
    /// A pointer and a count. The item is `Void` for a file's bytes, and an `Array` for points.
    List(Type),
    /// A pointer to exactly this many bytes.
    Bytes(usize),
    /// A pointer and a capacity, for the call to fill.
    Buffer(Type),
}

#[derive(Clone)]
pub struct Argument {
    pub name: String,
    pub shape: Shape,
}

#[derive(Clone)]
pub enum Answer {
    /// What a function that cannot fail returns.
    Returned(Type),
    /// A new handle.
    Handle(String),
    /// `out`, `capacity` and `needed`. The item is `Char` for text.
    List(Type),
    /// Pointers to one value each. There may be none.
    Values(Vec<Slot>),
}

#[derive(Clone)]
pub struct Call {
    pub name: String,
    pub summary: String,
    pub arguments: Vec<Argument>,
    pub answer: Answer,
}

impl Argument {
    /// The type's name, if this is a handle.
    pub fn handle(&self) -> Option<&str> {
        match &self.shape {
            Shape::Handle { name, .. } => Some(name),
            _ => None,
        }
    }

    pub fn is_pool(&self) -> bool {
        self.handle() == Some("cutfill_pool")
    }
}

/// What a pointer parameter points at, and whether it is `const`.
fn target(function: &Function, parameter: &Slot) -> Option<(Type, bool)> {
    let Type::Pointer { to, is_const } = &parameter.kind else { return None };
    let listed = ARRAYS.iter().find(|row| row.0 == function.name && row.1 == parameter.name);
    let item = listed.map_or(*to.clone(), |row| Type::Array(to.clone(), row.2));
    Some((item, *is_const))
}

fn is_count(parameter: &Slot) -> bool {
    let is_named = ["count", "length"].iter().any(|word| parameter.name.ends_with(word));
    is_named && parameter.kind == Type::Number("u64")
}

/// The argument that `parameters` begin with, and how many of them it uses.
fn argument(function: &Function, parameters: &[Slot]) -> Option<(Shape, usize)> {
    let (first, rest) = parameters.split_first()?;
    let Some((item, is_const)) = target(function, first) else {
        let is_value = matches!(first.kind, Type::Number(_) | Type::Flag | Type::Choice(..));
        return is_value.then(|| (Shape::Value(first.kind.clone()), 1));
    };
    let is_named = |index: usize, name| rest.get(index).is_some_and(|slot| slot.name == name);
    match (item, is_const) {
        (Type::Handle(name), _) => Some((Shape::Handle { name, is_const }, 1)),
        (Type::Pointer { .. }, _) => None,
        (Type::Char, true) if !rest.first().is_some_and(is_count) => Some((Shape::Text, 1)),
        (Type::Char, _) => None,
        (item, true) if rest.first().is_some_and(is_count) => Some((Shape::List(item), 2)),
        (Type::Struct(name), true) => Some((Shape::Struct(name), 1)),
        (Type::Array(item, count), true) if *item == Type::Number("u8") => {
            Some((Shape::Bytes(count), 1))
        }
        (item, false) if is_named(0, "capacity") && !is_named(1, "needed") => {
            Some((Shape::Buffer(item), 2))
        }
        _ => None,
    }
}

/// The answer that `parameters` make together.
fn answer(function: &Function, parameters: &[Slot]) -> Option<Answer> {
    let output = |parameter: &Slot| match target(function, parameter)? {
        (item, false) => Some(item),
        (_, true) => None,
    };
    match parameters {
        [items, capacity, needed] if capacity.name == "capacity" && needed.name == "needed" => {
            return output(items).map(Answer::List);
        }
        [only] => {
            if let Type::Pointer { to, .. } = output(only)?
                && let Type::Handle(name) = *to
            {
                return Some(Answer::Handle(name));
            }
        }
        _ => {}
    }
    let value = |parameter: &Slot| match output(parameter)? {
        // A pointer to a byte is never to one byte alone.
        Type::Void | Type::Char | Type::Number("u8") => None,
        Type::Pointer { .. } | Type::Handle(_) => None,
        Type::Array(..) if parameters.len() > 1 => None,
        kind => Some(Slot { kind, ..parameter.clone() }),
    };
    parameters.iter().map(value).collect::<Option<_>>().map(Answer::Values)
}

impl Call {
    /// Fails if the function does not follow the conventions.
    pub fn new(function: &Function) -> Result<Self> {
        let (mut rest, can_fail) = match function.parameters.split_last() {
            Some((last, others)) if last.name == "error" => (others, true),
            _ => (&function.parameters[..], false),
        };
        let mut arguments = Vec::new();
        while let Some((shape, used)) = argument(function, rest) {
            arguments.push(Argument { name: rest[0].name.clone(), shape });
            rest = &rest[used..];
        }
        let answer = if can_fail {
            answer(function, rest).ok_or_else(|| {
                let name = &rest[0].name;
                format!("from `{name}` on, its parameters are no argument and no answer")
            })?
        } else {
            let is_value = |argument: &Argument| matches!(argument.shape, Shape::Value(_));
            if !rest.is_empty() || !arguments.iter().all(is_value) {
                return Err("it takes a pointer, but has no `error` to refuse a bad one".into());
            }
            Answer::Returned(function.result.clone())
        };
        let (name, summary) = (function.name.clone(), function.summary.clone());
        Ok(Self { name, summary, arguments, answer })
    }

    /// The types of the handles that it takes or makes.
    pub fn handles(&self) -> impl Iterator<Item = &str> {
        let made = match &self.answer {
            Answer::Handle(name) => Some(name.as_str()),
            _ => None,
        };
        self.arguments.iter().filter_map(Argument::handle).chain(made)
    }
}
