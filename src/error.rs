//! The one error type: where, what, and what to do.

use std::fmt::{self, Display};

/// A result whose error is cutfill's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is out of range, or not a number.
    Argument,
    /// A recipe, record or file cannot be read.
    Input,
    /// The request is past a documented limit, or one that the caller set.
    Limit,
    /// The caller's buffer is too small.
    Buffer,
    /// The system refused memory or a thread.
    Resources,
    /// The call was stopped by [`Budget::cancel`](crate::Budget::cancel).
    Cancelled,
}

/// A refusal. It prints as `place: cause`.
// Boxed, so that a `Result` stays small: thousands of places pass one on.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", .0.place, .0.cause)]
pub struct Error(Box<Refusal>);

#[derive(Clone, PartialEq, Eq)]
struct Refusal {
    kind: ErrorKind,
    place: String,
    cause: String,
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Refusal { kind, place, cause } = &*self.0;
        let mut fields = f.debug_struct("Error");
        fields.field("kind", kind).field("place", place).field("cause", cause).finish()
    }
}

impl Error {
    /// An error of `kind` at `place`.
    pub fn new(kind: ErrorKind, place: impl Display, cause: impl Display) -> Self {
        Self::written(kind, &place, &cause)
    }

    /// Apart from its hundreds of callers, to keep the library small.
    #[cold]
    #[inline(never)]
    fn written(kind: ErrorKind, place: &dyn Display, cause: &dyn Display) -> Self {
        Self(Box::new(Refusal { kind, place: place.to_string(), cause: cause.to_string() }))
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The key, argument or line at fault, such as `layers[2].octaves`.
    pub fn place(&self) -> &str {
        &self.0.place
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    pub(crate) fn argument(place: impl Display, cause: impl Display) -> Self {
        Self::new(ErrorKind::Argument, place, cause)
    }

    pub(crate) fn input(place: impl Display, cause: impl Display) -> Self {
        Self::new(ErrorKind::Input, place, cause)
    }

    pub(crate) fn limit(place: impl Display, cause: impl Display) -> Self {
        Self::new(ErrorKind::Limit, place, cause)
    }

    pub(crate) fn out_of_memory(place: impl Display) -> Self {
        Self::new(ErrorKind::Resources, place, "cannot allocate memory")
    }

    /// The same error, at `whole` if it is at no key of it.
    pub(crate) fn or_at(self, whole: &str) -> Self {
        if self.place().is_empty() { self.under(whole) } else { self }
    }

    /// The same error, its place now seen from `parent`.
    pub(crate) fn under(self, parent: impl Display) -> Self {
        self.written_under(&parent)
    }

    #[cold]
    #[inline(never)]
    fn written_under(mut self, parent: &dyn Display) -> Self {
        let (parent, place) = (parent.to_string(), self.place());
        let joined = parent.is_empty() || place.is_empty() || place.starts_with('[');
        self.0.place = format!("{parent}{}{place}", if joined { "" } else { "." });
        self
    }
}

/// An empty vector with room for `len` items, or an error where `Vec` would abort the host.
pub(crate) fn try_with_capacity<T>(len: usize, what: &str) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| {
        let bytes = len as u128 * size_of::<T>() as u128;
        Error::new(ErrorKind::Resources, what, format_args!("cannot allocate {bytes} bytes"))
    })?;
    Ok(items)
}

/// `vec![value; len]` that can fail.
pub(crate) fn try_filled<T: Clone>(value: T, len: usize, what: &str) -> Result<Vec<T>> {
    let mut items = try_with_capacity(len, what)?;
    items.resize(len, value);
    Ok(items)
}

/// `Vec::push` that can fail.
#[inline]
pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T, what: &str) -> Result<()> {
    let refused = |_| Error::out_of_memory(what);
    items.try_reserve(1).map_err(refused).map(|()| items.push(item))
}

/// The part of a caller's buffer that is `needed`.
pub(crate) fn first<T>(out: &mut [T], needed: usize) -> Result<&mut [T]> {
    let cause = |room| format!("has room for {room} samples; {needed} are needed");
    let room = out.len();
    out.get_mut(..needed).ok_or_else(|| Error::new(ErrorKind::Buffer, "out", cause(room)))
}

/// A user's text as a message shows it: short, and with nothing that a terminal would obey.
pub(crate) fn shown(text: &str) -> String {
    const MOST: usize = 64;
    let mut short = String::new();
    for character in text.chars().take(MOST) {
        match character {
            '"' | '\'' | '\\' => short.push(character),
            _ => short.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(MOST).is_some() {
        short.push('…');
    }
    short
}

/// Says that `word` is not among `known`, which is nearest, and what the others are.
pub(crate) fn unknown_word<'a>(
    what: &str,
    word: &str,
    known: impl Iterator<Item = &'a str>,
) -> String {
    let known: Vec<_> = known.collect();
    let word = shown(word);
    let likeness = |other: &str| strsim::jaro_winkler(&word.to_lowercase(), &other.to_lowercase());
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if known.len() <= 16 => {
            format!("unknown {what} `{word}`; the nearest is `{nearest}` (of {})", known.join(", "))
        }
        Some(nearest) => format!("unknown {what} `{word}`; the nearest is `{nearest}`"),
        None => format!("unknown {what} `{word}`; there are none"),
    }
}
