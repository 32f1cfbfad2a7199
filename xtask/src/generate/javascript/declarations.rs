//! The layouts, the signatures and the JSDoc types for the wasm build.

use super::NOTICE;
use crate::abi::model::{Abi, Slot, Struct, Type, camel, pascal};

const POINTER_BYTES: usize = 4;

/// As `js/src/codec.js` reads it. A pointer is `in:` or `out:` and what it points at.
pub fn word(kind: &Type) -> String {
    match kind {
        Type::Void => "u8".into(),
        Type::Char => "char".into(),
        Type::Flag => "flag".into(),
        Type::Number(number) => (*number).into(),
        Type::Choice(name, _) | Type::Struct(name) => pascal(name),
        Type::Pointer { to, is_const } => match &**to {
            Type::Handle(name) => format!("handle:{}", pascal(name)),
            Type::Pointer { .. } => "out:u32".into(),
            to => format!("{}:{}", if *is_const { "in" } else { "out" }, word(to)),
        },
        Type::Array(..) | Type::Handle(_) => panic!("it is never passed by value"),
    }
}

fn documented(field: &Slot, kind: &Type) -> String {
    match kind {
        Type::Array(item, _) if **item == Type::Char => "string".into(),
        Type::Array(item, count @ ..=4) => {
            format!("[{}]", vec![documented(field, item); *count].join(", "))
        }
        Type::Array(item, _) => documented(field, item) + "[]",
        Type::Flag => "boolean".into(),
        Type::Number("u64") if field.name == "id" => "bigint".into(),
        Type::Choice(name, _) | Type::Struct(name) => pascal(name),
        _ => "number".into(),
    }
}

fn typedef(structure: &Struct) -> String {
    let property = |field: &Slot| {
        format!(
            " * @property {{{}}} {} {}\n",
            documented(field, &field.kind),
            camel(&field.name),
            field.doc
        )
    };
    let properties: String =
        structure.fields.iter().filter(|field| !field.is_plumbing()).map(property).collect();
    format!(
        "/**\n * {}\n * @typedef {{object}} {}\n{properties} */\n\n",
        structure.doc,
        pascal(&structure.name)
    )
}

fn layout(abi: &Abi, structure: &Struct) -> String {
    let layout = abi.layout(structure, POINTER_BYTES);
    let fields =
        structure.fields.iter().zip(layout.offsets).filter(|(field, _)| !field.is_plumbing());
    let fields = fields.map(|(field, offset)| {
        let (kind, count) = match &field.kind {
            Type::Array(item, count) => (word(item), format!(", {count}")),
            Type::Pointer { .. } => ("u32".into(), String::new()),
            Type::Number("u64") if field.name == "id" => ("id".into(), String::new()),
            kind => (word(kind), String::new()),
        };
        format!("{}: [{offset}, '{kind}'{count}]", camel(&field.name))
    });
    let defaults = if structure.may_grow() {
        format!(" defaults: '{}_default',", structure.name)
    } else {
        String::new()
    };
    let (name, fields) = (pascal(&structure.name), fields.collect::<Vec<_>>().join(", "));
    format!("  {name}: {{ size: {},{defaults} fields: {{ {fields} }} }},\n", layout.size)
}

pub fn module(abi: &Abi) -> String {
    let mut text = format!("{NOTICE}\n");
    let mut choices = String::new();
    for choice in &abi.choices {
        let (words, entries): (Vec<_>, Vec<_>) = (abi.values(&choice.name))
            .map(|(word, _, value)| (format!("'{word}'"), format!("{word}: {value}")))
            .unzip();
        text += &format!("/** @typedef {{{}}} {} */\n\n", words.join(" | "), pascal(&choice.name));
        choices += &format!("  {}: {{ {} }},\n", pascal(&choice.name), entries.join(", "));
    }
    text.extend(abi.structs.iter().map(typedef));
    for (constant, value) in
        abi.constants.iter().filter(|constant| matches!(constant.0.kind, Type::Number(_)))
    {
        text +=
            &format!("export const {} = {value};\n", constant.name.trim_start_matches("CUTFILL_"));
    }
    let layouts: String = abi.structs.iter().map(|structure| layout(abi, structure)).collect();
    let signatures = abi.functions.iter().map(|function| {
        let parameter = |slot: &Slot| format!("{}: '{}'", camel(&slot.name), word(&slot.kind));
        let parameters: Vec<_> = function.parameters.iter().map(parameter).collect();
        format!("  {}: {{ {} }},\n", function.name, parameters.join(", "))
    });
    format!(
        "{text}
/** @type {{Record<string, Record<string, number>>}} */
export const CHOICES = {{\n{choices}}};

/**
 * Each field's offset and type, and an array's length.
 * @type {{Record<string, {{ size: number, defaults?: string, fields: Record<string, [number, string, number?]> }}>}}
 */
export const STRUCTS = {{\n{layouts}}};

/**
 * Each parameter's type, in order.
 * @type {{Record<string, Record<string, string>>}}
 */
export const FUNCTIONS = {{\n{}}};
",
        signatures.collect::<String>()
    )
}
