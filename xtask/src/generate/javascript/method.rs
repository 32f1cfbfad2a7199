//! One method of a JavaScript class, with its JSDoc.

use super::declarations::word;
use crate::Result;
use crate::abi::call::{Answer, Argument, Shape};
use crate::abi::model::{Slot, Type, camel, pascal};
use crate::generate::methods::{Method, Parameter, Source};
use crate::generate::text::{prefixed, wrapped};

/// The default of a parameter that may be left out, and is then NULL.
pub const OPTIONAL: &str = "undefined";

/// The parts of a method's body.
#[derive(Default)]
struct Body {
    /// Statements that come before the call.
    preparations: String,
    /// What the binding is passed for the C function.
    passed: Vec<String>,
}

fn value_type(kind: &Type) -> String {
    match kind {
        Type::Flag => "boolean".into(),
        Type::Choice(name, _) | Type::Struct(name) => pascal(name),
        _ => "number".into(),
    }
}

/// As `readAll` in `js/src/codec.js` returns it.
fn list_type(item: &Type) -> Result<String> {
    Ok(match item {
        Type::Void | Type::Number("u8") => "Uint8Array".into(),
        Type::Number("u16") => "Uint16Array".into(),
        Type::Number("u32") => "Uint32Array".into(),
        Type::Number("f32") => "Float32Array".into(),
        Type::Number("f64") => "Float64Array".into(),
        Type::Array(..) => return Err("it gives a list of points".into()),
        item => value_type(item) + "[]",
    })
}

fn parameter_type(parameter: &Parameter) -> String {
    let coordinates = parameter.arguments.len();
    let usual = match &parameter.arguments[0].shape {
        _ if coordinates > 1 => format!("[{}]", vec!["number"; coordinates].join(", ")),
        Shape::Value(kind) => value_type(kind),
        Shape::Text => "string".into(),
        Shape::Struct(name) if name == "cutfill_grid" => "GridKeys".into(),
        Shape::Struct(name) => format!("Partial<{}>", pascal(name)),
        Shape::Handle { name, .. } => pascal(name),
        Shape::List(Type::Void) => "Json".into(),
        Shape::List(Type::Struct(name)) => format!("Partial<{0}> | Partial<{0}>[]", pascal(name)),
        Shape::List(Type::Number(_) | Type::Array(..)) => "ArrayLike<number>".into(),
        Shape::List(item) => value_type(item) + "[]",
        Shape::Bytes(_) => "Uint8Array | string".into(),
        Shape::Buffer(_) => "number".into(),
    };
    parameter.spelling.clone().unwrap_or(usual)
}

fn add_argument(method: &Method, argument: &Argument, body: &mut Body) {
    let name = match method.source(argument) {
        Source::Receiver => return body.passed.push("this".into()),
        Source::Null => return body.passed.push("null".into()),
        Source::Coordinate(point, index) => {
            return body.passed.push(format!("{}[{index}]", point.name));
        }
        Source::Whole(parameter) => &parameter.name,
    };
    body.passed.push(match &argument.shape {
        Shape::Struct(structure) if structure == "cutfill_grid" => format!("readGrid({name})[0]"),
        Shape::Value(_) | Shape::Text | Shape::Struct(_) | Shape::Handle { .. } => name.clone(),
        Shape::List(Type::Void) => {
            body.preparations += &format!("const {name}Bytes = bytesOf({name}, '{name}');\n");
            format!("{name}Bytes, {name}Bytes.length")
        }
        Shape::List(Type::Number(_)) => format!("{name}, groups({name}, 1, '{name}')"),
        Shape::List(Type::Array(_, size)) => format!("{name}, groups({name}, {size}, '{name}')"),
        Shape::List(_) => format!("...counted({name})"),
        Shape::Bytes(count) => format!("sized({name}, {count}, '{name}')"),
        // `Binding.fill` adds the buffer and its capacity.
        Shape::Buffer(_) => return,
    });
}

/// The result's type and the expression that gives it, for a function that cannot fail.
fn direct(method: &Method, result: &Type, body: &Body) -> (String, String) {
    let mut given = vec![format!("'{}'", method.call.name)];
    for (argument, passed) in method.call.arguments.iter().zip(&body.passed) {
        if let Shape::Value(kind) = &argument.shape {
            given.push(format!("scalar('{}', {passed}, '{passed}')", word(kind)));
        }
    }
    let call = format!("this.binding.direct({})", given.join(", "));
    // wasm returns every integer as a signed one.
    match result {
        Type::Void => ("void".into(), call),
        Type::Flag => ("boolean".into(), format!("{call} !== 0")),
        Type::Choice(name, _) => (pascal(name), format!("choiceOf('{}', {call})", pascal(name))),
        Type::Number("u32") => ("number".into(), format!("{call} >>> 0")),
        Type::Number("u64") => ("number".into(), format!("Number({call})")),
        Type::Pointer { .. } => {
            let memory = format!("new Uint8Array(this.binding.view.buffer, {call} >>> 0)");
            ("string".into(), format!("textOf({memory})"))
        }
        _ => ("number".into(), call),
    }
}

/// The result's type, and the expression that gives it.
fn answering(method: &Method, body: &mut Body) -> Result<(String, String)> {
    let passed = body.passed.clone();
    let through = |helper: &str, extra: &[String]| {
        let given = [&[format!("'{}'", method.call.name)], extra, &passed].concat();
        format!("this.binding.{helper}({})", given.join(", "))
    };
    let is_buffer = |argument: &Argument| matches!(argument.shape, Shape::Buffer(_));
    if let Some(index) = method.call.arguments.iter().position(is_buffer) {
        return match (&method.call.arguments[index..], &method.call.answer) {
            ([Argument { shape: Shape::Buffer(item), .. }], Answer::Values(outputs))
                if outputs.is_empty() =>
            {
                Ok((list_type(item)?, through("fill", &["capacity".into()])))
            }
            _ => Err("something follows its buffer".into()),
        };
    }
    let outputs = match &method.call.answer {
        Answer::Returned(kind) => return Ok(direct(method, kind, body)),
        Answer::Handle(name) => {
            return Ok((pascal(name), through("make", &[format!("'{}'", pascal(name))])));
        }
        Answer::List(Type::Char) if method.result.as_deref() == Some("string[]") => {
            return Ok(("string[]".into(), through("lines", &[])));
        }
        Answer::List(Type::Char) => return Ok(("string".into(), through("text", &[]))),
        Answer::List(item) => return Ok((list_type(item)?, through("list", &[]))),
        Answer::Values(outputs) => outputs,
    };
    Ok(match &outputs[..] {
        [] => ("void".into(), through("call", &[])),
        [Slot { kind: Type::Array(item, count), .. }] => {
            let array = through("array", &[count.to_string()]);
            match **item {
                Type::Number("u8") => ("string".into(), format!("hexOf({array})")),
                _ => (value_type(item) + "[]", format!("Array.from({array})")),
            }
        }
        [only] => (value_type(&only.kind), through("ask", &[])),
        several => {
            let field = |slot: &Slot| format!("{}: {}", camel(&slot.name), value_type(&slot.kind));
            let fields = several.iter().map(field).collect::<Vec<_>>().join(", ");
            let names = several.iter().map(|slot| camel(&slot.name)).collect::<Vec<_>>().join(", ");
            let values = through("askSeveral", &[several.len().to_string()]);
            body.preparations += &format!("const [{names}] = {values};\n");
            (format!("{{ {fields} }}"), format!("{{ {names} }}"))
        }
    })
}

pub fn write(method: &Method) -> Result<String> {
    let mut body = Body::default();
    for argument in &method.call.arguments {
        add_argument(method, argument, &mut body);
    }
    let (result, expression) = answering(method, &mut body)?;

    let mut doc =
        wrapped(&format!("{} See {} in cutfill.h.", method.call.summary, method.call.name));
    let mut parameters = Vec::new();
    for parameter in &method.parameters {
        let name = &parameter.name;
        let documented = if parameter.default.is_some() { &format!("[{name}]") } else { name };
        doc += &format!("\n@param {{{}}} {documented}", parameter_type(parameter));
        parameters.push(match parameter.default.as_deref() {
            None | Some(OPTIONAL) => name.clone(),
            Some(value) => format!("{name} = {value}"),
        });
    }
    let mut statements = body.preparations;
    if result == "void" {
        statements += &format!("{expression};");
    } else {
        let is_hex = expression.starts_with("hexOf");
        let note = if is_hex { " The bytes as hexadecimal digits." } else { "" };
        doc += &format!("\n@returns {{{result}}}{note}");
        statements += &format!("return {expression};");
    }
    let doc = prefixed(" * ", &doc.replace("*/", "* /"));
    let head = format!("{}({})", method.name, parameters.join(", "));
    Ok(format!("/**\n{doc} */\n{head} {{\n{}}}\n", prefixed("  ", &statements)))
}
