//! The ABI as facts, a line each. A later one may add lines, and must keep them all.

use std::collections::HashSet;

use super::model::{Abi, Slot, Type, VERSION};

/// What it is to a compiler. A typedef's name is left out, and so is a parameter's.
fn describe(kind: &Type) -> String {
    match kind {
        Type::Void => "void".into(),
        Type::Char => "char".into(),
        Type::Flag => "u32".into(),
        Type::Number(number) | Type::Choice(_, number) => (*number).into(),
        Type::Struct(name) | Type::Handle(name) => name.clone(),
        Type::Pointer { to, is_const: true } => format!("const {}*", describe(to)),
        Type::Pointer { to, is_const: false } => format!("{}*", describe(to)),
        Type::Array(item, count) => format!("{}[{count}]", describe(item)),
    }
}

pub fn list(abi: &Abi) -> String {
    let mut lines = Vec::new();
    // The version is the one constant that is meant to change.
    for (constant, value) in abi.constants.iter().filter(|constant| constant.0.name != VERSION) {
        lines.push(format!("constant {} = {value}", constant.name));
    }
    lines.extend(
        abi.choices
            .iter()
            .map(|choice| format!("type {} = {}", choice.name, describe(&choice.kind))),
    );
    for structure in &abi.structs {
        let ([wide, narrow], name) =
            ([8, 4].map(|pointer| abi.layout(structure, pointer)), &structure.name);
        lines.push(match structure.may_grow() {
            true => format!("struct {name} may grow"),
            false => {
                format!("struct {name} has {} bytes ({} with 32 bits)", wide.size, narrow.size)
            }
        });
        for (n, Slot { name: field, kind, .. }) in structure.fields.iter().enumerate() {
            let (kind, wide, narrow) = (describe(kind), wide.offsets[n], narrow.offsets[n]);
            lines.push(format!("field {name}.{field}: {kind} at {wide} ({narrow})"));
        }
    }
    for function in &abi.functions {
        let parameters: Vec<_> =
            function.parameters.iter().map(|slot| describe(&slot.kind)).collect();
        let (name, result) = (&function.name, describe(&function.result));
        lines.push(format!("function {name}({}): {result}", parameters.join(", ")));
    }
    lines.join("\n") + "\n"
}

/// The lines of `facts` that are not lines of `others`.
pub fn missing<'a>(facts: &'a str, others: &str) -> Vec<&'a str> {
    let others: HashSet<_> = others.lines().collect();
    facts.lines().filter(|fact| !others.contains(fact)).collect()
}

#[test]
fn every_kind_of_break_is_caught_and_growth_is_not() {
    fn fields<'a>(abi: &'a mut Abi, name: &str) -> &'a mut Vec<Slot> {
        &mut abi.structs.iter_mut().find(|structure| structure.name == name).unwrap().fields
    }
    let today = &super::Exports::shared().abi;
    let recorded = list(today);
    let after = |change: &dyn Fn(&mut Abi)| {
        let mut abi = today.clone();
        change(&mut abi);
        missing(&recorded, &list(&abi)).join("\n")
    };
    let extra = Slot { name: "extra".into(), kind: Type::Number("f64"), doc: String::new() };
    let height = "function cutfill_height(f64, f64, u32): f64";
    assert_eq!(after(&|abi| drop(abi.functions.remove(0))), height);
    assert_eq!(after(&|abi| abi.functions[0].parameters[2].kind = Type::Number("u64")), height);
    assert_eq!(after(&|abi| abi.functions[0].result = Type::Number("f32")), height);
    assert_eq!(after(&|abi| abi.constants[0].1 = "9".into()), "constant CUTFILL_OK = 0");
    assert!(
        after(&|abi| fields(abi, "cutfill_grid").swap(0, 1)).contains("grid.origin_x: f64 at 0")
    );
    assert!(after(&|abi| fields(abi, "cutfill_grid").push(extra.clone())).contains("has 40 bytes"));
    assert_eq!(after(&|abi| fields(abi, "cutfill_mesh_options").push(extra.clone())), "");
}
