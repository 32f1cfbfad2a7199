//! The C ABI, read from the source of `cutfill-ffi`.

pub mod baseline;
pub mod call;
mod facts;
mod header;
pub mod model;

use crate::Result;
use crate::files::root;
use model::Abi;

/// What `ffi/src` exports today.
pub struct Exports {
    /// The text of `cutfill.h`.
    pub header: String,
    pub abi: Abi,
}

impl Exports {
    pub fn read() -> Result<Self> {
        let source = root().join("ffi/src");
        let config = cbindgen::Config::from_file(root().join("ffi/cbindgen.toml"))?;
        let builder = cbindgen::Builder::new().with_config(config).with_src(source.join("lib.rs"));
        let bindings = builder.generate().map_err(|error| format!("ffi/src: {error}"))?;
        let abi = Abi::new(&bindings);
        let mut flat = Vec::new();
        bindings.write(&mut flat);
        let header = header::with_sections(&String::from_utf8_lossy(&flat), &source, &abi)?;
        Ok(Self { header, abi })
    }

    /// Read once for all the tests.
    #[cfg(test)]
    pub fn shared() -> &'static Self {
        static EXPORTS: std::sync::OnceLock<Exports> = std::sync::OnceLock::new();
        EXPORTS.get_or_init(|| Self::read().unwrap())
    }
}
