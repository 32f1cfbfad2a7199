//! One method of a C++ class, or one free function.

use crate::abi::call::{Answer, Argument, Shape};
use crate::abi::model::{Abi, Slot, Type, pascal};
use crate::generate::methods::{Method, Parameter, Source};
use crate::generate::text::{prefixed, wrapped};

fn spelled(kind: &Type) -> String {
    match kind {
        // As a list's item, it is a byte of no type.
        Type::Void => "uint8_t".into(),
        Type::Char => "char".into(),
        Type::Flag => "cutfill_flag".into(),
        Type::Number("f32") => "float".into(),
        Type::Number("f64") => "double".into(),
        Type::Number(integer) => match integer.split_at(1) {
            ("u", bits) => format!("uint{bits}_t"),
            (_, bits) => format!("int{bits}_t"),
        },
        Type::Choice(name, _) | Type::Struct(name) | Type::Handle(name) => name.clone(),
        Type::Pointer { to, is_const: true } => format!("const {}*", spelled(to)),
        Type::Pointer { to, is_const: false } => format!("{}*", spelled(to)),
        Type::Array(item, count @ (2 | 3)) if **item == Type::Number("f64") => {
            format!("Vec{count}")
        }
        Type::Array(item, count) => format!("std::array<{}, {count}>", spelled(item)),
    }
}

fn parameter_type(parameter: &Parameter) -> String {
    let usual = match &parameter.arguments[0].shape {
        _ if parameter.arguments.len() > 1 => format!("Vec{}", parameter.arguments.len()),
        Shape::Value(Type::Flag) => "bool".into(),
        Shape::Value(kind) => spelled(kind),
        Shape::Text => "const char*".into(),
        Shape::Struct(name) => format!("const {name}&"),
        Shape::Handle { name, is_const: true } => format!("const {}&", pascal(name)),
        Shape::Handle { name, is_const: false } => format!("{}&", pascal(name)),
        Shape::List(item) => format!("Span<const {}>", spelled(item)),
        Shape::Bytes(count) => format!("const std::array<uint8_t, {count}>&"),
        Shape::Buffer(item) => format!("Span<{}>", spelled(item)),
    };
    parameter.spelling.clone().unwrap_or(usual)
}

/// What the C function is passed for one argument.
fn passed(method: &Method, argument: &Argument) -> String {
    let parameter = match method.source(argument) {
        Source::Receiver => return "get()".into(),
        Source::Coordinate(point, index) => return format!("{}[{index}]", point.name),
        Source::Null => return "nullptr".into(),
        Source::Whole(parameter) => parameter,
    };
    let (name, spelling) = (&parameter.name, parameter_type(parameter));
    match &argument.shape {
        Shape::Value(Type::Flag) => format!("cutfill_flag{{{name}}}"),
        Shape::Struct(_) if spelling.ends_with('&') => format!("&{name}"),
        Shape::Value(_) | Shape::Text | Shape::Struct(_) => name.clone(),
        Shape::Handle { .. } => format!("{name}.get()"),
        Shape::Bytes(_) => format!("{name}.data()"),
        Shape::List(_) if spelling == "std::string_view" => format!("{name}.data(), {name}.size()"),
        Shape::List(Type::Array(number, _)) => {
            format!("reinterpret_cast<const {}*>({name}.items), {name}.count", spelled(number))
        }
        Shape::Buffer(Type::Array(number, _)) => {
            format!("reinterpret_cast<{}*>({name}.items), {name}.count", spelled(number))
        }
        Shape::List(_) | Shape::Buffer(_) => format!("{name}.items, {name}.count"),
    }
}

/// The type of the value that a successful call gives.
fn value_type(method: &Method) -> String {
    let usual = match &method.call.answer {
        Answer::Returned(Type::Void) => "void".into(),
        Answer::Returned(kind) => spelled(kind),
        Answer::Handle(name) => pascal(name),
        Answer::List(Type::Char) => "std::string".into(),
        Answer::List(item) => format!("std::vector<{}>", spelled(item)),
        Answer::Values(outputs) => match &outputs[..] {
            [] => String::new(),
            [only] => spelled(&only.kind),
            _ => pascal(&method.name),
        },
    };
    method.result.clone().unwrap_or(usual)
}

/// The struct that holds a method's answers, if it has several.
pub fn result_struct(method: &Method) -> Option<String> {
    let Answer::Values(outputs) = &method.call.answer else { return None };
    let field = |output: &Slot| format!("    {} {};\n", spelled(&output.kind), output.name);
    let fields: String = outputs.iter().map(field).collect();
    (outputs.len() > 1).then(|| format!("struct {} {{\n{fields}}};\n", value_type(method)))
}

fn body(abi: &Abi, method: &Method) -> String {
    let function = &method.call.name;
    let arguments: Vec<_> = method.call.arguments.iter().map(|one| passed(method, one)).collect();
    let given = [vec![function.clone()], arguments.clone()].concat().join(", ");
    let value = value_type(method);
    let filling = |declaration: String, pointers: &str| {
        format!("{declaration};\nreturn detail::then(detail::run({given}, {pointers}), made);")
    };
    let outputs = match &method.call.answer {
        Answer::Returned(_) => return format!("return {function}({});", arguments.join(", ")),
        Answer::Handle(_) => return format!("return detail::make<{value}>({given});"),
        Answer::List(Type::Char) => return format!("return detail::text({given});"),
        Answer::List(Type::Array(number, _)) => {
            return format!("return detail::list<{value}, {}>({given});", spelled(number));
        }
        Answer::List(_) => return format!("return detail::list<{value}>({given});"),
        Answer::Values(outputs) => outputs,
    };
    match &outputs[..] {
        [] => format!("return detail::run({given});"),
        [Slot { kind: Type::Array(..), .. }] => filling(format!("{value} made{{}}"), "made.data()"),
        [only] if abi.may_grow(&only.kind) => {
            filling(format!("{value} made = detail::defaults({value}_default)"), "&made")
        }
        [_] => format!("return detail::ask<{value}>({given});"),
        several => {
            let mut declaration = format!("{value} made{{}}");
            for Slot { name, kind, .. } in several.iter().filter(|slot| abi.may_grow(&slot.kind)) {
                declaration +=
                    &format!(";\nmade.{name} = detail::defaults({}_default)", spelled(kind));
            }
            let pointers: Vec<_> =
                several.iter().map(|slot| format!("&made.{}", slot.name)).collect();
            filling(declaration, &pointers.join(", "))
        }
    }
}

/// `scope` comes before the name. Only the first declaration of a function may have its defaults.
fn signature(method: &Method, scope: &str, has_defaults: bool) -> String {
    let declared = |parameter: &Parameter| {
        let default = parameter.default.as_ref().filter(|_| has_defaults);
        let default = default.map_or(String::new(), |value| format!(" = {value}"));
        format!("{} {}{default}", parameter_type(parameter), parameter.name)
    };
    let parameters = method.parameters.iter().map(declared).collect::<Vec<_>>().join(", ");
    let result = match method.call.answer {
        Answer::Returned(_) => value_type(method),
        _ => format!("Result<{}>", value_type(method)),
    };
    let qualifier = match method.receiver {
        Some(Argument { shape: Shape::Handle { is_const: true, .. }, .. }) => " const",
        _ => "",
    };
    format!("{result} {scope}{}({parameters}){qualifier}", method.name)
}

fn comment(method: &Method) -> String {
    prefixed("// ", &wrapped(&format!("{} See {}.", method.call.summary, method.call.name)))
}

/// As it stands in its class.
pub fn declaration(method: &Method) -> String {
    let modifier = if method.receiver.is_some() { "" } else { "static " };
    format!("{}{modifier}{};\n", comment(method), signature(method, "", true))
}

pub fn definition(abi: &Abi, method: &Method) -> String {
    let head = match &method.owner {
        Some(owner) => format!("inline {}", signature(method, &(pascal(owner) + "::"), false)),
        None => format!("{}inline {}", comment(method), signature(method, "", true)),
    };
    format!("{head} {{\n{}}}\n", prefixed("    ", &body(abi, method)))
}
