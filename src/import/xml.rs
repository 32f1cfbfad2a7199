//! XML as a stream, in bounded memory. Entities of a document's own, and includes, are never expanded.

use std::io::{self, BufRead, BufReader, Read};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::error::{Error, ErrorKind, Result, shown};

/// The most bytes of a document.
const MAX_BYTES: u64 = 1 << 30;
/// And of a tag, a comment, or a text that is kept.
const MAX_TOKEN: u64 = 8 << 20;
const MAX_DEPTH: u32 = 256;
const MAX_NAME: usize = 1024;
const MAX_ATTRIBUTES: usize = 256;

/// Counts lines and bytes, and refuses too many.
struct Meter<'a> {
    source: BufReader<&'a mut dyn Read>,
    line: u64,
    total: u64,
    /// The total at which the current token began.
    token: u64,
}

impl Read for Meter<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(out)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Meter<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let cause = match (self.total > MAX_BYTES, self.total - self.token > MAX_TOKEN) {
            (true, _) => "the file is over the limit of 1 GiB",
            (_, true) => "a tag, a comment or a text is over the limit of 8 MiB",
            _ => return self.source.fill_buf(),
        };
        Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
    }

    fn consume(&mut self, count: usize) {
        self.line +=
            self.source.buffer()[..count].iter().filter(|&&byte| byte == b'\n').count() as u64;
        self.total += count as u64;
        self.source.consume(count);
    }
}

impl Meter<'_> {
    /// Passes over text of any size, which the reader would gather.
    fn skip_text(&mut self) -> io::Result<()> {
        loop {
            self.token = self.total;
            let ahead = self.fill_buf()?;
            let text = ahead.iter().position(|&byte| byte == b'<').unwrap_or(ahead.len());
            let is_done = text < ahead.len() || text == 0;
            self.consume(text);
            if is_done {
                return Ok(());
            }
        }
    }
}

/// An element's start. Its names have no prefixes.
#[derive(Default)]
pub struct Tag {
    pub name: String,
    pub line: u64,
    attributes: Vec<(String, String)>,
}

impl Tag {
    /// Trimmed, and `None` if that leaves nothing.
    pub fn get(&self, key: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|own| own.0.eq_ignore_ascii_case(key));
        found.map(|own| own.1.trim()).filter(|value| !value.is_empty())
    }

    /// Roughly the bytes that it takes.
    pub fn size(&self) -> usize {
        self.attributes.iter().fold(160, |sum, own| sum + 96 + own.0.len() + own.1.len())
    }

    fn new(start: &BytesStart, line: u64) -> std::result::Result<Self, String> {
        let mut attributes = Vec::new();
        for attribute in start.attributes().take(MAX_ATTRIBUTES) {
            let attribute = attribute.map_err(|error| error.to_string())?;
            let value = unescape(&attribute.value).unwrap_or_else(|_| attribute.value.clone());
            attributes.push((attribute.key.local_name().as_ref().to_owned(), value.into_owned()));
        }
        Ok(Self { name: start.local_name().as_ref().to_owned(), line, attributes })
    }
}

pub struct Xml<'a> {
    reader: Reader<Meter<'a>>,
    buffer: Vec<u8>,
    depth: u32,
}

/// What is wanted of the rest of an element.
enum Want<'a> {
    Child,
    Text(&'a mut String),
    Nothing,
}

impl<'a> Xml<'a> {
    /// `source` gives UTF-8.
    pub fn new(source: &'a mut dyn Read) -> Self {
        let source = BufReader::with_capacity(1 << 16, source);
        let mut reader = Reader::from_reader(Meter { source, line: 1, total: 0, token: 0 });
        let config = reader.config_mut();
        (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
        Self { reader, buffer: Vec::new(), depth: 0 }
    }

    /// The current element's next child, which becomes the current one; or `None` at its end.
    pub fn child(&mut self) -> Result<Option<Tag>> {
        self.read(Want::Child)
    }

    /// Goes to the current element's end, and gives its own text.
    pub fn text(&mut self) -> Result<String> {
        let mut text = String::new();
        self.read(Want::Text(&mut text)).map(|_| text)
    }

    /// Goes to the current element's end.
    pub fn skip(&mut self) -> Result<()> {
        self.read(Want::Nothing).map(drop)
    }

    fn read(&mut self, mut want: Want) -> Result<Option<Tag>> {
        let own = self.depth;
        loop {
            let (meter, keeps) =
                (self.reader.get_mut(), matches!(want, Want::Text(_)) && self.depth == own);
            let skipped = if keeps { Ok(()) } else { meter.skip_text() };
            let line = meter.line;
            let refuse = |kind, cause: &str| Error::new(kind, format_args!("line {line}"), cause);
            let broken = |cause: String| {
                refuse(ErrorKind::Input, &format!("is not sound XML: {}", shown_whole(&cause)))
            };
            self.buffer.clear();
            let event = skipped
                .map_err(Into::into)
                .and_then(|()| self.reader.read_event_into(&mut self.buffer));
            let event = event.map_err(|error| match error {
                quick_xml::Error::Io(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                    refuse(ErrorKind::Limit, &error.to_string())
                }
                quick_xml::Error::Io(error) => {
                    refuse(ErrorKind::Input, &format!("cannot be read: {error}"))
                }
                other => broken(other.to_string()),
            })?;
            match (event, &mut want) {
                (Event::Start(start), _)
                    if self.depth == MAX_DEPTH || start.name().as_ref().len() > MAX_NAME =>
                {
                    return Err(refuse(
                        ErrorKind::Limit,
                        "elements nest over 256 deep, or a name is over 1 KiB",
                    ));
                }
                (Event::Start(start), Want::Child) => {
                    self.depth += 1;
                    return Tag::new(&start, line).map(Some).map_err(broken);
                }
                (Event::Start(_), _) => self.depth += 1,
                (Event::End(_), _) => {
                    self.depth -= 1;
                    if self.depth < own {
                        return Ok(None);
                    }
                }
                (Event::Eof, _) if self.depth == 0 => return Ok(None),
                (Event::Eof, _) => {
                    return Err(refuse(ErrorKind::Input, "the file is cut short here"));
                }
                (Event::Text(more), Want::Text(text)) if keeps => text.push_str(&more.into_inner()),
                (Event::CData(more), Want::Text(text)) if keeps => {
                    text.push_str(&more.into_inner())
                }
                (Event::GeneralRef(name), Want::Text(text)) if keeps => {
                    let written = format!("&{};", name.into_inner());
                    text.push_str(&unescape(&written).unwrap_or((&written).into()));
                }
                _ => {}
            }
        }
    }
}

/// A reader's message, which may quote the file.
fn shown_whole(message: &str) -> String {
    message.split(' ').take(40).map(shown).collect::<Vec<_>>().join(" ")
}
