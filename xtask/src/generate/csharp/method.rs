//! One method of a C# class.

use super::declarations::{named, spelled, summary};
use crate::abi::call::{Answer, Argument, Shape};
use crate::abi::model::{Abi, Slot, Type, camel, pascal};
use crate::generate::methods::{Method, Parameter, Source};
use crate::generate::text::prefixed;

/// The name that makes a method its class's constructor.
pub const CONSTRUCTOR: &str = "new";

/// Lists that are often longer than `Native.List` guesses, and slow to make twice.
const FIRST_CAPACITIES: [(&str, usize); 2] =
    [("cutfill_route_simplify", 4096), ("cutfill_world_placements", 1024)];

/// The parts of a method's body, in the order that they run.
#[derive(Default)]
struct Body {
    /// Statements that come before anything is pinned.
    preparations: Vec<String>,
    /// What each `fixed` declares.
    pins: Vec<String>,
    /// Statements that come just before the call.
    captures: Vec<String>,
    /// What the C function is passed.
    passed: Vec<String>,
}

/// The type of a list's item. Bytes of no type are `byte`, and points are structs.
fn item_type(item: &Type) -> String {
    if *item == Type::Void { "byte".into() } else { spelled(item) }
}

/// The type of one value, as a user sees it.
fn value_type(kind: &Type) -> String {
    match kind {
        Type::Flag => "bool".into(),
        Type::Array(item, _) if **item == Type::Number("u8") => "byte[]".into(),
        kind => spelled(kind),
    }
}

/// The cast that makes a pointer to points a pointer to their numbers.
fn flattening(item: &Type) -> String {
    match item {
        Type::Array(number, _) => format!("({}*)", spelled(number)),
        _ => String::new(),
    }
}

fn parameter_type(parameter: &Parameter) -> String {
    let usual = match &parameter.arguments[0].shape {
        _ if parameter.arguments.len() > 1 => format!("Double{}", parameter.arguments.len()),
        Shape::Value(kind) => value_type(kind),
        Shape::Text => "string".into(),
        Shape::Struct(name) | Shape::Handle { name, .. } => named(name),
        Shape::List(item) => format!("ReadOnlySpan<{}>", item_type(item)),
        Shape::Bytes(_) => "byte[]".into(),
        Shape::Buffer(item) => format!("Span<{}>", item_type(item)),
    };
    let nullable = if parameter.default.as_deref() == Some("null") { "?" } else { "" };
    parameter.spelling.clone().unwrap_or(usual) + nullable
}

fn declared(parameter: &Parameter) -> String {
    let default = parameter.default.as_ref().map_or(String::new(), |value| format!(" = {value}"));
    format!("{} {}{default}", parameter_type(parameter), parameter.name)
}

/// Pins a span, an array or a string's bytes, and returns the pointer and the length.
fn pin_list(parameter: &Parameter, item: &Type, local: &str, body: &mut Body) -> [String; 2] {
    let spelling = parameter_type(parameter);
    let mut list = parameter.name.clone();
    if spelling == "string" {
        let bytes = format!("var {local}Bytes = System.Text.Encoding.UTF8.GetBytes({list});");
        body.preparations.push(bytes);
        list = format!("{local}Bytes");
    }
    // Older Mono cannot pin a read-only span directly.
    let pinned = match spelling.starts_with("ReadOnlySpan") {
        true => format!("&MemoryMarshal.GetReference({list})"),
        false => list.clone(),
    };
    body.pins.push(format!("{}* {local}Pin = {pinned}", item_type(item)));
    let length = match spelling.ends_with('?') {
        true => format!("(ulong)({list}?.Length ?? 0)"),
        false => format!("(ulong){list}.Length"),
    };
    [format!("{}{local}Pin", flattening(item)), length]
}

/// What the C function is passed for one parameter. `local` begins the names of new variables.
fn pass(parameter: &Parameter, shape: &Shape, local: &str, body: &mut Body) -> Vec<String> {
    let name = &parameter.name;
    let is_nullable = parameter_type(parameter).ends_with('?');
    let mut pin_bytes = |bytes: String| {
        body.pins.push(format!("byte* {local}Pin = {bytes}"));
        format!("{local}Pin")
    };
    vec![match shape {
        Shape::Value(Type::Flag) => format!("{name} ? 1u : 0u"),
        Shape::Handle { name: handle, .. } if is_nullable => {
            format!("{name} ?? Cutfill.{}.None", named(handle))
        }
        Shape::Value(_) | Shape::Handle { .. } => name.clone(),
        Shape::Text => pin_bytes(format!("Native.Utf8({name})")),
        Shape::Bytes(count) => pin_bytes(format!("Native.Sized({name}, {count}, nameof({name}))")),
        Shape::Struct(structure) if is_nullable => {
            let default = format!("Cutfill.{}.Default", named(structure));
            body.preparations.push(format!("var {local}Value = {name} ?? {default};"));
            format!("&{local}Value")
        }
        Shape::Struct(_) => format!("&{name}"),
        Shape::List(item) | Shape::Buffer(item) => {
            return pin_list(parameter, item, local, body).into();
        }
    }]
}

fn add_argument(method: &Method, argument: &Argument, body: &mut Body) {
    let local = camel(&argument.name);
    let passed = match method.source(argument) {
        Source::Receiver => vec!["this".into()],
        Source::Whole(parameter) => pass(parameter, &argument.shape, &local, body),
        Source::Coordinate(point, index) => {
            vec![format!("{}.{}", point.name, ["X", "Y", "Z"][index])]
        }
        Source::Null => vec!["Cutfill.Pool.None".into()],
    };
    // A list is asked for in a lambda, which cannot use a span, a pin or a variable's address.
    let is_in_lambda = matches!(method.call.answer, Answer::List(_));
    if !is_in_lambda || matches!(argument.shape, Shape::Value(_) | Shape::Handle { .. }) {
        body.passed.extend(passed);
        return;
    }
    for (expression, role) in passed.iter().zip(["Pointer", "Count"]) {
        body.captures.push(format!("var {local}{role} = {expression};"));
        body.passed.push(format!("{local}{role}"));
    }
}

/// Declares a variable for the call to fill, and returns the expression that reads it.
fn add_output(abi: &Abi, output: &Slot, body: &mut Body) -> String {
    let local = camel(&output.name) + "Value";
    let spelling = value_type(&output.kind);
    if let (Type::Array(_, count), "byte[]") = (&output.kind, spelling.as_str()) {
        body.preparations.push(format!("var {local} = new byte[{count}];"));
        body.pins.push(format!("byte* {local}Pin = {local}"));
        body.passed.push(format!("{local}Pin"));
        return local;
    }
    body.preparations.push(match abi.may_grow(&output.kind) {
        true => format!("var {local} = Cutfill.{spelling}.Default;"),
        false => format!("{} {local};", spelled(&output.kind)),
    });
    body.passed.push(format!("{}&{local}", flattening(&output.kind)));
    if output.kind == Type::Flag { format!("{local} != 0") } else { local }
}

fn invocation(method: &Method, body: &Body) -> String {
    format!("Native.{}({})", method.call.name, body.passed.join(", "))
}

/// The statement that makes the call, and throws if the call fails.
fn checked(method: &Method, body: &mut Body) -> String {
    body.preparations.push("NativeError error;".into());
    body.passed.push("&error".into());
    format!("Native.Check({}, &error);\n", invocation(method, body))
}

/// The result's type, and the statements that make the call and return the result.
fn listing(method: &Method, item: &Type, body: &mut Body) -> (String, String) {
    body.passed.push(format!("{}items, capacity, needed, error", flattening(item)));
    let mut given = format!("(items, capacity, needed, error) => {}", invocation(method, body));
    if let Some((_, first)) = FIRST_CAPACITIES.iter().find(|row| row.0 == method.call.name) {
        given += &format!(", {first}");
    }
    let list = format!("Native.List<{}>({given})", item_type(item));
    let (result, expression) = match (item, method.result.as_deref()) {
        (Type::Char, Some("string[]")) => ("string[]".into(), format!("Native.Lines({given})")),
        (Type::Char, _) => ("string".into(), format!("Native.Text({given})")),
        (Type::Flag, _) => {
            ("bool[]".into(), format!("Array.ConvertAll({list}, flag => flag != 0)"))
        }
        _ => (item_type(item) + "[]", list),
    };
    (result, format!("return {expression};\n"))
}

/// The result's type, and the statements that make the call and return the result.
fn answering(abi: &Abi, method: &Method, body: &mut Body) -> (String, String) {
    let (result, returned) = match &method.call.answer {
        Answer::List(item) => return listing(method, item, body),
        Answer::Returned(kind) => {
            let call = invocation(method, body);
            return match kind {
                Type::Void => ("void".into(), format!("{call};\n")),
                Type::Flag => ("bool".into(), format!("return {call} != 0;\n")),
                Type::Pointer { .. } => ("string".into(), format!("return Native.Text({call});\n")),
                kind => (spelled(kind), format!("return {call};\n")),
            };
        }
        Answer::Handle(handle) => {
            body.preparations.push("IntPtr made;".into());
            body.passed.push("&made".into());
            let name = named(handle);
            match method.name == CONSTRUCTOR {
                true => (name, "SetHandle(made);\n".into()),
                false => (name.clone(), format!("return new {name}(made);\n")),
            }
        }
        Answer::Values(outputs) => {
            let read: Vec<_> = outputs.iter().map(|output| add_output(abi, output, body)).collect();
            let field = |slot: &Slot| format!("{} {}", value_type(&slot.kind), pascal(&slot.name));
            match &outputs[..] {
                [] => ("void".into(), String::new()),
                [only] => (value_type(&only.kind), format!("return {};\n", read[0])),
                several => {
                    let fields: Vec<_> = several.iter().map(field).collect();
                    (format!("({})", fields.join(", ")), format!("return ({});\n", read.join(", ")))
                }
            }
        }
    };
    (result, checked(method, body) + &returned)
}

fn braced(statements: &str) -> String {
    format!("{{\n{}}}\n", prefixed("    ", statements))
}

pub fn write(abi: &Abi, method: &Method) -> String {
    let mut body = Body::default();
    for argument in &method.call.arguments {
        add_argument(method, argument, &mut body);
    }
    let (result, call) = answering(abi, method, &mut body);
    let mut statements = prefixed("", &body.captures.join("\n")) + &call;
    if !body.pins.is_empty() {
        let pins: String = body.pins.iter().map(|pin| format!("fixed ({pin})\n")).collect();
        statements = pins + &braced(&statements);
    }
    let mut block = braced(&(prefixed("", &body.preparations.join("\n")) + &statements));

    let parameters = method.parameters.iter().map(declared).collect::<Vec<_>>().join(", ");
    let modifiers = if method.receiver.is_some() { "public" } else { "public static" };
    let name = &method.name;
    let head = if name == CONSTRUCTOR {
        format!("public {result}({parameters}) : base(IntPtr.Zero)")
    } else if method.is_property {
        block = braced(&format!("get\n{block}"));
        format!("{modifiers} {result} {name}")
    } else {
        format!("{modifiers} {result} {name}({parameters})")
    };
    let doc = summary(0, &method.call.summary);
    let remarks = format!("/// <remarks>See {} in cutfill.h.</remarks>", method.call.name);
    format!("{doc}{remarks}\n{head}\n{block}")
}
