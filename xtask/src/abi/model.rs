//! The ABI as cbindgen has read it, in the few forms that it takes.

use cbindgen::Bindings;
use cbindgen::ir::{self, ItemContainer, Literal};

pub const VERSION: &str = "CUTFILL_ABI_VERSION";

#[derive(Clone, PartialEq)]
pub enum Type {
    Void,
    Char,
    /// As Rust writes it, such as `u32`.
    Number(&'static str),
    Flag,
    /// A typedef whose values are constants, and the number that holds it.
    Choice(String, &'static str),
    Struct(String),
    Handle(String),
    Pointer {
        to: Box<Type>,
        is_const: bool,
    },
    Array(Box<Type>, usize),
}

/// A field or a parameter.
#[derive(Clone)]
pub struct Slot {
    pub name: String,
    pub kind: Type,
    pub doc: String,
}

#[derive(Clone)]
pub struct Struct {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Slot>,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// The first paragraph of its comment.
    pub summary: String,
    pub parameters: Vec<Slot>,
    pub result: Type,
}

#[derive(Clone)]
pub struct Abi {
    /// Each with its value.
    pub constants: Vec<(Slot, String)>,
    pub choices: Vec<Slot>,
    /// In the order of their `_free` functions, which is that of the header.
    pub handles: Vec<Slot>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
}

/// In bytes.
pub struct Layout {
    pub size: usize,
    pub offsets: Vec<usize>,
}

fn doc(documentation: &ir::Documentation) -> String {
    documentation.doc_comment.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ")
}

fn first_paragraph(documentation: &ir::Documentation) -> String {
    let lines = documentation.doc_comment.iter().map(|line| line.trim());
    lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

fn read(kind: &ir::Type, items: &[ItemContainer]) -> Type {
    match kind {
        ir::Type::Primitive(ir::PrimitiveType::Void) => Type::Void,
        ir::Type::Primitive(ir::PrimitiveType::Char) => Type::Char,
        ir::Type::Primitive(number) => Type::Number(number.to_repr_rust()),
        ir::Type::Ptr { ty, is_const, .. } => {
            Type::Pointer { to: read(ty, items).into(), is_const: *is_const }
        }
        ir::Type::Array(item, count) => {
            Type::Array(read(item, items).into(), count.as_str().parse().unwrap())
        }
        ir::Type::Path(path) => {
            let name = path.name().to_owned();
            match items.iter().find(|item| item.deref().name() == name).unwrap() {
                ItemContainer::Typedef(_) if name == "cutfill_flag" => Type::Flag,
                ItemContainer::Typedef(ir::Typedef {
                    aliased: ir::Type::Primitive(number),
                    ..
                }) => Type::Choice(name, number.to_repr_rust()),
                ItemContainer::Struct(_) => Type::Struct(name),
                ItemContainer::OpaqueItem(_) => Type::Handle(name),
                _ => panic!("{name} is of a kind that the ABI does not use"),
            }
        }
        ir::Type::FuncPtr { .. } => panic!("the ABI has no callbacks"),
    }
}

impl Abi {
    pub fn new(bindings: &Bindings) -> Self {
        let slot = |name: &str, kind: &ir::Type, doc: String| Slot {
            name: name.into(),
            kind: read(kind, &bindings.items),
            doc,
        };
        let constants = bindings.constants.iter().map(|constant| {
            let Literal::Expr(value) = &constant.value else {
                panic!("{}: no number", constant.export_name)
            };
            (slot(&constant.export_name, &constant.ty, doc(&constant.documentation)), value.clone())
        });
        let functions = bindings.functions.iter().map(|function| Function {
            name: function.path.name().into(),
            summary: first_paragraph(&function.documentation),
            parameters: (function.args.iter())
                .map(|argument| slot(argument.name.as_ref().unwrap(), &argument.ty, String::new()))
                .collect(),
            result: read(&function.ret, &bindings.items),
        });
        let functions: Vec<_> = functions.collect();
        let (mut choices, mut handles, mut structs) = (Vec::new(), Vec::new(), Vec::new());
        for item in &bindings.items {
            match item {
                ItemContainer::Typedef(choice) if choice.export_name != "cutfill_flag" => {
                    choices.push(slot(
                        &choice.export_name,
                        &choice.aliased,
                        doc(&choice.documentation),
                    ));
                }
                ItemContainer::Struct(structure) => structs.push(Struct {
                    name: structure.export_name.clone(),
                    doc: doc(&structure.documentation),
                    fields: (structure.fields.iter())
                        .map(|field| slot(&field.name, &field.ty, doc(&field.documentation)))
                        .collect(),
                }),
                ItemContainer::OpaqueItem(handle) => handles.push(Slot {
                    name: handle.export_name.clone(),
                    kind: Type::Handle(handle.export_name.clone()),
                    doc: first_paragraph(&handle.documentation),
                }),
                _ => {}
            }
        }
        handles.sort_by_key(|handle| {
            let free = format!("{}_free", handle.name);
            functions.iter().position(|function| function.name == free)
        });
        Self { constants: constants.collect(), choices, handles, structs, functions }
    }

    /// Whether it frees a handle or sets up a struct. Wrappers call those for their users.
    pub fn is_upkeep(&self, function: &Function) -> bool {
        let stem = |suffix| function.name.strip_suffix(suffix).unwrap_or_default();
        let is_free = self.handles.iter().any(|handle| handle.name == stem("_free"));
        is_free || self.may_grow(&Type::Struct(stem("_default").into()))
    }

    /// Whether it is a struct that begins with its size.
    pub fn may_grow(&self, kind: &Type) -> bool {
        let Type::Struct(name) = kind else { return false };
        self.structs.iter().any(|structure| structure.name == *name && structure.may_grow())
    }

    /// Whether some function reads a struct of this name, as opposed to filling it.
    pub fn is_argument(&self, name: &str) -> bool {
        let pointer = Type::Pointer { to: Type::Struct(name.into()).into(), is_const: true };
        let mut parameters = self.functions.iter().flat_map(|function| &function.parameters);
        parameters.any(|parameter| parameter.kind == pointer)
    }

    /// The value of `CUTFILL_ABI_VERSION`.
    pub fn version(&self) -> u32 {
        let found = self.constants.iter().find(|(constant, _)| constant.name == VERSION);
        found.and_then(|(_, value)| value.parse().ok()).expect("the ABI states its version")
    }

    /// The constants of a choice, each with its name less the choice's, in lower case.
    pub fn values(&self, choice: &str) -> impl Iterator<Item = (String, &Slot, &str)> {
        let is_its = move |constant: &&(Slot, _)| matches!(&constant.0.kind, Type::Choice(of, _) if of == choice);
        self.constants.iter().filter(is_its).map(move |(slot, value)| {
            let name = slot.name.to_lowercase();
            let prefixes = [&format!("{choice}_"), "cutfill_error_", "cutfill_"];
            let word = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap();
            (word.to_owned(), slot, value.as_str())
        })
    }

    /// Its size and its alignment.
    fn measure(&self, kind: &Type, pointer: usize) -> [usize; 2] {
        match kind {
            Type::Char => [1; 2],
            Type::Flag => [4; 2],
            Type::Number(number) | Type::Choice(_, number) => {
                [number[1..].parse::<usize>().unwrap() / 8; 2]
            }
            Type::Pointer { .. } => [pointer; 2],
            Type::Array(item, count) => {
                let [size, alignment] = self.measure(item, pointer);
                [size * count, alignment]
            }
            Type::Struct(name) => {
                let structure =
                    self.structs.iter().find(|structure| structure.name == *name).unwrap();
                let alignments =
                    structure.fields.iter().map(|field| self.measure(&field.kind, pointer)[1]);
                [self.layout(structure, pointer).size, alignments.max().unwrap()]
            }
            Type::Void | Type::Handle(_) => panic!("it has no size"),
        }
    }

    /// With pointers of that many bytes. No struct has padding, so all compilers agree on it.
    pub fn layout(&self, of: &Struct, pointer: usize) -> Layout {
        let (mut layout, mut widest) = (Layout { size: 0, offsets: Vec::new() }, 1);
        for field in &of.fields {
            let [size, alignment] = self.measure(&field.kind, pointer);
            assert_eq!(layout.size % alignment, 0, "{} has padding before {}", of.name, field.name);
            layout.offsets.push(layout.size);
            (layout.size, widest) = (layout.size + size, widest.max(alignment));
        }
        assert_eq!(layout.size % widest, 0, "{} has padding at its end", of.name);
        layout
    }
}

impl Struct {
    pub fn may_grow(&self) -> bool {
        self.fields[0].is_struct_size()
    }
}

impl Slot {
    /// Whether only the ABI needs it, and a wrapper's user does not.
    pub fn is_plumbing(&self) -> bool {
        self.is_struct_size() || self.name.starts_with("reserved")
    }

    /// A site has a `size` too, in metres.
    fn is_struct_size(&self) -> bool {
        self.name == "size" && self.kind == Type::Number("u32")
    }
}

/// `cutfill_route_point` as `route_point`.
pub fn short(name: &str) -> &str {
    name.trim_start_matches("cutfill_")
}

/// `cutfill_route_point` as `RoutePoint`.
pub fn pascal(name: &str) -> String {
    let words = short(name).split('_');
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// `tile_x` as `tileX`.
pub fn camel(name: &str) -> String {
    name[..1].to_owned() + &pascal(name)[1..]
}
