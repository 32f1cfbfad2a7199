//! The generated files of the Unity package.

mod declarations;

use super::File;
use crate::Result;
use crate::abi::model::Abi;

pub fn files(abi: &Abi) -> Result<Vec<File>> {
    Ok(vec![
        ("unity/Runtime/Core/Native.g.cs".into(), declarations::imports(abi)),
        ("unity/Runtime/Core/Types.g.cs".into(), declarations::types(abi)),
    ])
}
