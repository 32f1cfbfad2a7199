//! Another library in a process of its own, which does one pass of a job whenever it is asked to.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub struct Peer(Child);

impl Peer {
    /// `None` if the program or its library is missing.
    pub fn start(program: &str, script: &str, job: &Value) -> Option<Self> {
        let mut command = Command::new(program);
        command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches").join(script));
        let mut peer = Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?);
        peer.ask(&job.to_string()).map(|_| peer)
    }

    pub fn ask(&mut self, line: &str) -> Option<f64> {
        writeln!(self.0.stdin.as_mut()?, "{line}").ok()?;
        BufReader::new(self.0.stdout.as_mut()?).lines().next()?.ok()?.parse().ok()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        _ = self.0.wait();
    }
}
