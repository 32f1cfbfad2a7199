//! A partial class for each handle, and the defaults of each struct that may grow.

use super::declarations::{HEAD, named, summary};
use super::{LANGUAGE, method};
use crate::Result;
use crate::abi::model::{Abi, Slot, Struct};
use crate::generate::methods::Method;
use crate::generate::text::prefixed;

const INDENT: &str = "    ";

fn block(head: &str, members: &[String]) -> String {
    format!("{head}\n{{\n{}}}\n", prefixed(INDENT, &members.join("\n")))
}

fn members(abi: &Abi, methods: &[Method], owner: Option<&str>) -> Vec<String> {
    let owned = methods.iter().filter(|method| method.owner.as_deref() == owner);
    owned.map(|method| method::write(abi, method)).collect()
}

fn class(abi: &Abi, methods: &[Method], handle: &Slot) -> String {
    let (raw, name) = (&handle.name, named(&handle.name));
    let upkeep = format!(
        "/// <summary>Stands for NULL, as a null SafeHandle cannot be passed.</summary>\n\
         internal static readonly {name} None = new {name}(IntPtr.Zero);\n\n\
         internal {name}(IntPtr pointer) : base(pointer) {{ }}\n\n\
         private protected override void Free(IntPtr pointer) => Native.{raw}_free(pointer);\n"
    );
    let members = [vec![upkeep], members(abi, methods, Some(raw))].concat();
    let head = format!("public sealed unsafe partial class {name} : Handle");
    summary(0, &handle.doc) + &block(&head, &members)
}

fn defaults(abi: &Abi, structure: &Struct) -> String {
    let (raw, name) = (&structure.name, named(&structure.name));
    let access = if abi.is_argument(raw) { "public" } else { "internal" };
    let getter = format!(
        "{name} value;\nNative.{raw}_default(&value, (uint)sizeof({name}));\nreturn value;\n"
    );
    let doc = summary(0, "The defaults. Start from these: one made with `new` is refused.");
    let property = block(&format!("{access} static {name} Default"), &[block("get", &[getter])]);
    block(&format!("unsafe partial struct {name}"), &[doc + &property])
}

pub fn all(abi: &Abi) -> Result<String> {
    let methods = LANGUAGE.methods(abi)?;
    let library = members(abi, &methods, None);
    let mut types = vec![block("public static unsafe partial class Library", &library)];
    types.extend(abi.handles.iter().map(|handle| class(abi, &methods, handle)));
    let growing = abi.structs.iter().filter(|structure| structure.may_grow());
    types.extend(growing.map(|structure| defaults(abi, structure)));
    let head = HEAD.replacen("using", "#nullable enable\nusing", 1);
    Ok(format!("{head}{}}}\n", prefixed(INDENT, &types.join("\n"))))
}
