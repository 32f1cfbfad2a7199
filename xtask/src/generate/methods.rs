//! Decides, for one language, which method each C function becomes.

use super::forms::{self, Form, Parameters, Signature};
use crate::Result;
use crate::abi::call::{Argument, Call, Shape};
use crate::abi::model::{Abi, Function, Type, short};
use crate::files::{read_text, root};

/// A method's name in lower case with underscores, and the handle whose class has the method.
/// Without a handle, the method belongs to the library as a whole.
pub type Place = (Option<String>, String);

/// How a language names things, where its table of forms says nothing.
pub struct Language {
    /// The table's path in the repository.
    pub forms: &'static str,
    pub place: fn(&Abi, &Call) -> Place,
    pub method_name: fn(&str) -> String,
    pub parameter_name: fn(&Argument) -> String,
    /// The default value of a pool, or of a last argument that is named `options`.
    pub default: fn(&Argument) -> String,
    pub has_pools: bool,
}

pub struct Parameter {
    pub name: String,
    /// The C arguments that it gives. A point gives two or three, and all else gives one.
    pub arguments: Vec<Argument>,
    /// Its type in the wrapper's language, if that is not the usual one.
    pub spelling: Option<String>,
    pub default: Option<String>,
}

pub struct Method {
    pub call: Call,
    /// The handle whose class has it.
    pub owner: Option<String>,
    pub name: String,
    pub is_property: bool,
    /// The argument that `this` gives. A static method has none.
    pub receiver: Option<Argument>,
    pub parameters: Vec<Parameter>,
    /// The result's type in the wrapper's language, if that is not the usual one.
    pub result: Option<String>,
}

/// Where a method gets one of its C function's arguments.
pub enum Source<'a> {
    Receiver,
    Whole(&'a Parameter),
    /// A point's coordinate, by its index.
    Coordinate(&'a Parameter, usize),
    /// It is a pool, and the language has none.
    Null,
}

impl Method {
    pub fn source(&self, argument: &Argument) -> Source<'_> {
        let is_it = |other: &Argument| other.name == argument.name;
        for parameter in &self.parameters {
            match parameter.arguments.iter().position(is_it) {
                Some(_) if parameter.arguments.len() == 1 => return Source::Whole(parameter),
                Some(index) => return Source::Coordinate(parameter, index),
                None => {}
            }
        }
        if self.receiver.as_ref().is_some_and(is_it) { Source::Receiver } else { Source::Null }
    }
}

/// The place that a function's name suggests: `cutfill_world_height` is `height` of the world, and
/// `cutfill_change_new_crater` is `crater` of the change. A plain `_new` is named `new`.
pub fn place_by_name(abi: &Abi, call: &Call) -> Place {
    let prefixed = abi.handles.iter().filter_map(|handle| {
        let rest = call.name.strip_prefix(&handle.name)?.strip_prefix('_')?;
        Some((handle, rest))
    });
    match prefixed.min_by_key(|(_, rest)| rest.len()) {
        Some((handle, rest)) => (Some(handle.name.clone()), rest.trim_start_matches("new_").into()),
        None => {
            let first = call.arguments.first().and_then(Argument::handle);
            (first.map(String::from), short(&call.name).into())
        }
    }
}

/// Every argument but the receiver, in order. Options and the pool come last, with defaults.
fn usual_parameters(arguments: &[Argument], language: &Language) -> Vec<Parameter> {
    let (pools, others): (Vec<_>, Vec<_>) = arguments.iter().partition(|given| given.is_pool());
    let ends_in_options = others.last().is_some_and(|last| last.name == "options");
    let required = others.len() - usize::from(ends_in_options);
    let kept = others.into_iter().chain(pools.into_iter().filter(|_| language.has_pools));
    let parameter = |(index, argument): (usize, &Argument)| Parameter {
        name: (language.parameter_name)(argument),
        arguments: vec![argument.clone()],
        spelling: None,
        default: (index >= required).then(|| (language.default)(argument)),
    };
    kept.enumerate().map(parameter).collect()
}

/// Takes the arguments that a listed parameter gives out of `unused`.
fn listed_parameter(
    listed: &forms::Parameter,
    unused: &mut Vec<Argument>,
    language: &Language,
) -> Result<Parameter> {
    let mut arguments = Vec::new();
    for name in &listed.arguments {
        let index = unused.iter().position(|argument| argument.name == *name);
        arguments.push(unused.remove(index.ok_or(format!("it has no argument `{name}`"))?));
    }
    let is_coordinate = |given: &Argument| matches!(given.shape, Shape::Value(Type::Number("f64")));
    if arguments.len() > 1 && (arguments.len() > 3 || !arguments.iter().all(is_coordinate)) {
        return Err("only two or three doubles make a point".into());
    }
    Ok(Parameter {
        name: listed.name.clone().unwrap_or_else(|| (language.parameter_name)(&arguments[0])),
        arguments,
        spelling: listed.spelling.clone(),
        default: listed.default.clone(),
    })
}

fn method(
    abi: &Abi,
    function: &Function,
    signature: Option<&Signature>,
    language: &Language,
) -> Result<Method> {
    let call = Call::new(function)?;
    let (usual_owner, usual_name) = (language.place)(abi, &call);
    let owner = match signature.and_then(|signature| signature.owner.as_deref()) {
        None => usual_owner,
        Some("library") => None,
        Some(name) => {
            let handle = abi.handles.iter().find(|handle| short(&handle.name) == name);
            Some(handle.ok_or(format!("`{name}` is not a handle"))?.name.clone())
        }
    };
    let is_owner = |argument: &Argument| owner.is_some() && argument.handle() == owner.as_deref();
    let mut unused = call.arguments.clone();
    let form = signature.map_or(&Parameters::Usual, |signature| &signature.parameters);
    let (receiver, parameters) = if let Parameters::Listed(listed) = form {
        let parameters = listed.iter().map(|one| listed_parameter(one, &mut unused, language));
        let parameters = parameters.collect::<Result<_>>()?;
        let receiver = unused.iter().position(is_owner).map(|index| unused.remove(index));
        if let Some(missing) = unused.iter().find(|left| language.has_pools || !left.is_pool()) {
            return Err(format!("its form leaves out `{}`", missing.name));
        }
        (receiver, parameters)
    } else {
        let is_received = usual_name != "new" && unused.first().is_some_and(is_owner);
        let receiver = is_received.then(|| unused.remove(0));
        (receiver, usual_parameters(&unused, language))
    };
    let is_property = matches!(form, Parameters::Property);
    if is_property && !parameters.is_empty() {
        return Err("its form has no brackets, but it takes arguments".into());
    }
    let name = signature.map_or((language.method_name)(&usual_name), |given| given.name.clone());
    let result = signature.and_then(|signature| signature.result.clone());
    Ok(Method { call, owner, name, is_property, receiver, parameters, result })
}

impl Language {
    pub fn read_forms(&self, abi: &Abi) -> Result<Vec<(String, Form)>> {
        let text = read_text(&root().join(self.forms))?;
        forms::parse(&text, abi).map_err(|error| format!("{}: {error}", self.forms))
    }

    /// The error for a function that cannot be made a method.
    pub fn refusal(&self, function: &str, cause: &str) -> String {
        format!("{function}: {cause}; see xtask/wrappers/README.md and {}", self.forms)
    }

    /// The methods to generate, in the order of the header.
    pub fn methods(&self, abi: &Abi) -> Result<Vec<Method>> {
        let forms = self.read_forms(abi)?;
        let mut methods = Vec::new();
        for function in abi.functions.iter().filter(|function| !abi.is_upkeep(function)) {
            let mut add = |signature| -> Result {
                let made = method(abi, function, signature, self);
                methods.push(made.map_err(|cause| self.refusal(&function.name, &cause))?);
                Ok(())
            };
            let listed: Vec<_> = forms.iter().filter(|(name, _)| *name == function.name).collect();
            if listed.is_empty() {
                add(None)?;
            }
            for (_, form) in listed {
                if let Form::Signature(signature) = form {
                    add(Some(signature))?;
                }
            }
        }
        Ok(methods)
    }
}
