//! The layouts, the signatures and the JSDoc types for the wasm build.

use crate::abi::model::{Abi, Slot, Struct, Type, camel, pascal};

const POINTER_BYTES: usize = 4;

/// As `js/src/codec.js` reads it. A pointer is `in:` or `out:` and what it points at.
fn word(kind: &Type) -> String {
    match kind {
        Type::Void => "u8".into(),
        Type::Char => "char".into(),
        Type::Flag => "flag".into(),
        Type::Number(own) => (*own).into(),
        Type::Choice(name, _) | Type::Struct(name) => pascal(name),
        Type::Pointer { to, is_const } => match &**to {
            Type::Handle(name) => format!("handle:{}", pascal(name)),
            Type::Pointer { .. } => "out:u32".into(),
            to => format!("{}:{}", if *is_const { "in" } else { "out" }, word(to)),
        },
        Type::Array(..) | Type::Handle(_) => panic!("it is never passed by value"),
    }
}

fn documented(own: &Slot, kind: &Type) -> String {
    match kind {
        Type::Array(item, _) if **item == Type::Char => "string".into(),
        Type::Array(item, count @ ..=4) => {
            format!("[{}]", vec![documented(own, item); *count].join(", "))
        }
        Type::Array(item, _) => documented(own, item) + "[]",
        Type::Flag => "boolean".into(),
        Type::Number("u64") if own.name == "id" => "bigint".into(),
        Type::Choice(name, _) | Type::Struct(name) => pascal(name),
        _ => "number".into(),
    }
}

fn typedef(own: &Struct) -> String {
    let property = |own: &Slot| {
        format!(
            " * @property {{{}}} {} {}\n",
            documented(own, &own.kind),
            camel(&own.name),
            own.doc
        )
    };
    let properties: String =
        own.fields.iter().filter(|own| !own.is_plumbing()).map(property).collect();
    format!(
        "/**\n * {}\n * @typedef {{object}} {}\n{properties} */\n\n",
        own.doc,
        pascal(&own.name)
    )
}

fn layout(abi: &Abi, own: &Struct) -> String {
    let layout = abi.layout(own, POINTER_BYTES);
    let fields = own.fields.iter().zip(layout.offsets).filter(|own| !own.0.is_plumbing());
    let fields = fields.map(|(own, offset)| {
        let (kind, count) = match &own.kind {
            Type::Array(item, count) => (word(item), format!(", {count}")),
            Type::Pointer { .. } => ("u32".into(), String::new()),
            Type::Number("u64") if own.name == "id" => ("id".into(), String::new()),
            kind => (word(kind), String::new()),
        };
        format!("{}: [{offset}, '{kind}'{count}]", camel(&own.name))
    });
    let defaults =
        if own.may_grow() { format!(" defaults: '{}_default',", own.name) } else { String::new() };
    let (name, fields) = (pascal(&own.name), fields.collect::<Vec<_>>().join(", "));
    format!("  {name}: {{ size: {},{defaults} fields: {{ {fields} }} }},\n", layout.size)
}

pub fn module(abi: &Abi) -> String {
    let mut text = String::from("// From ffi/src, by `cargo xtask generate`. Do not edit.\n\n");
    let mut choices = String::new();
    for own in &abi.choices {
        let (words, entries): (Vec<_>, Vec<_>) = (abi.values(&own.name))
            .map(|(word, _, value)| (format!("'{word}'"), format!("{word}: {value}")))
            .unzip();
        text += &format!("/** @typedef {{{}}} {} */\n\n", words.join(" | "), pascal(&own.name));
        choices += &format!("  {}: {{ {} }},\n", pascal(&own.name), entries.join(", "));
    }
    text.extend(abi.structs.iter().map(typedef));
    for (own, value) in abi.constants.iter().filter(|own| matches!(own.0.kind, Type::Number(_))) {
        text += &format!("export const {} = {value};\n", own.name.trim_start_matches("CUTFILL_"));
    }
    let layouts: String = abi.structs.iter().map(|own| layout(abi, own)).collect();
    let signatures = abi.functions.iter().map(|own| {
        let parameter = |own: &Slot| format!("{}: '{}'", camel(&own.name), word(&own.kind));
        let parameters: Vec<_> = own.parameters.iter().map(parameter).collect();
        format!("  {}: {{ {} }},\n", own.name, parameters.join(", "))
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
