//! The generated files of the npm package.

mod declarations;

use super::File;
use crate::Result;
use crate::abi::model::Abi;

pub fn files(abi: &Abi) -> Result<Vec<File>> {
    Ok(vec![("js/src/abi.generated.js".into(), declarations::module(abi))])
}
