//! The generated files are current, and a new C function reaches every wrapper.

use super::*;
use crate::abi::model::{Function, Slot, Type};

#[test]
fn every_generated_file_is_current() {
    compare(Exports::shared()).unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn a_file_that_is_out_of_date_is_named() {
    let Exports { header, abi } = Exports::shared();
    let edited = Exports { header: format!("{header}\n"), abi: abi.clone() };
    assert!(compare(&edited).unwrap_err().contains("\ninclude/cutfill.h"));
}

/// Today's ABI with a copy of one function under a new name.
fn with_copy(original: &str, name: &str) -> Abi {
    let mut abi = Exports::shared().abi.clone();
    let original = abi.functions.iter().find(|function| function.name == original).unwrap();
    let summary = "Is new.".into();
    abi.functions.push(Function { name: name.into(), summary, ..original.clone() });
    abi
}

/// Checks that the class that begins with `head` has a documented member with this `signature`.
fn assert_member(files: &[File], head: &str, signature: &str) {
    let class = files.iter().find_map(|(_, text)| text.split_once(head)).unwrap().1;
    let class = class.split("class ").next().unwrap();
    let (_, member) = class.split_once("Is new.").unwrap_or_else(|| panic!("{head}{class}"));
    assert!(member.contains(signature), "{head}{member}");
}

#[test]
fn a_new_query_is_a_method_of_its_handle() {
    let files =
        wrappers(&with_copy("cutfill_world_layer_heights", "cutfill_world_slopes")).unwrap();
    assert_member(&files, "partial class World :", "public double[] Slopes(double x, double z)");
    assert_member(&files, "class PlainWorld ", "@returns {Float64Array}\n   */\n  slopes(x, z) {");
    let cpp = "Result<std::vector<double>> slopes(double x, double z) const;";
    assert_member(&files, "class World : public", cpp);
}

#[test]
fn a_new_maker_gets_defaults_for_its_options_and_its_pool() {
    let files = wrappers(&with_copy("cutfill_mesh_new_ground", "cutfill_mesh_new_sea")).unwrap();
    let csharp = "public static WorldMesh Sea(World world, SampleGrid grid, \
                  MeshOptions? options = null, Pool? pool = null)";
    assert_member(&files, "partial class WorldMesh :", csharp);
    assert_member(
        &files,
        "class PlainWorld ",
        "[options]\n   * @returns {Mesh}\n   */\n  sea(grid, ",
    );
    let cpp = "static Result<Mesh> sea(const World& world, const cutfill_grid& grid, \
               const cutfill_mesh_options& options = mesh_options(), const Pool& pool = {});";
    assert_member(&files, "class Mesh : public", cpp);
}

#[test]
fn a_pointer_of_unknown_size_is_refused() {
    let error = wrappers(&with_copy("cutfill_world_digest", "cutfill_world_seal")).unwrap_err();
    assert!(error.starts_with("cutfill_world_seal: from `out` on"), "{error}");
    let error = wrappers(&with_copy("cutfill_match_claim", "cutfill_match_vouch")).unwrap_err();
    assert!(error.starts_with("cutfill_match_vouch: from `digest` on"), "{error}");
}

#[test]
fn a_form_that_leaves_out_an_argument_is_refused() {
    let mut abi = Exports::shared().abi.clone();
    let step = abi.functions.iter_mut().find(|function| function.name == "cutfill_match_step");
    let added = Slot { name: "speed".into(), kind: Type::Number("f64"), doc: String::new() };
    step.unwrap().parameters.insert(1, added);
    assert!(wrappers(&abi).unwrap_err().contains("leaves out `speed`"));
}
