//! Why the command stops early, and its exit status then.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// A check found something.
    Found(String),
    /// Bad input, or a request that cannot be met.
    Refused(String),
    /// Whoever read stdout has had enough.
    ReaderGone,
}

impl Failure {
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self::Refused(format!("{place}: {cause}"))
    }

    /// For `map_err`: blames a file.
    pub fn in_file<E: Display>(path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self::at(path.display(), cause)
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Found(message) => (1, message),
            Self::Refused(message) => (2, format!("error: {message}")),
            Self::ReaderGone => return ExitCode::SUCCESS,
        };
        say(message);
        ExitCode::from(status)
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it survives a closed one.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

impl From<cutfill::Error> for Failure {
    fn from(error: cutfill::Error) -> Self {
        Self::Refused(error.to_string())
    }
}

/// Errors of files are given their path instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ReaderGone,
            _ => Self::at("stdout", error),
        }
    }
}

/// Passes bytes on until their reader has gone, and drops them from then on.
pub struct Unread<W>(pub Option<W>);

impl<W: Write> Unread<W> {
    fn pass<T>(
        &mut self,
        dropped: T,
        write: impl FnOnce(&mut W) -> io::Result<T>,
    ) -> io::Result<T> {
        match self.0.as_mut().map(write) {
            Some(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => self.0 = None,
            Some(written) => return written,
            None => {}
        }
        Ok(dropped)
    }
}

impl<W: Write> Write for Unread<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pass(bytes.len(), |out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pass((), Write::flush)
    }
}
