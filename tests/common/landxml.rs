//! A LandXML file of any size, made as it is read.

use std::io::{self, Read};

const LINE: &str = include_str!("../../golden/surveys/line.xml");

struct Repeat {
    block: Vec<u8>,
    read: usize,
}

impl Read for Repeat {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = (&self.block[self.read % self.block.len()..]).read(out)?;
        self.read += count;
        Ok(count)
    }
}

fn repeated(text: &str, bytes: usize) -> impl Read + use<> {
    Repeat { block: text.repeat(1000).into(), read: 0 }
        .take((bytes / text.len() * text.len()) as u64)
}

/// The sample line, after named points, a surface's points, and one breakline as a single text.
pub fn with_surface(bytes: usize) -> impl Read {
    let (head, tail) = LINE.split_at(LINE.find("<Alignments>").unwrap());
    (head.as_bytes().chain(&b"<CgPoints>"[..]))
        .chain(repeated("<CgPoint name='p'>4100000.123 512000.456</CgPoint>\n", bytes / 20))
        .chain(&b"</CgPoints><Surfaces><Surface><Pnts>"[..])
        .chain(repeated("<P id='1234567'>4100000.123 512000.456 41.789</P>\n", bytes / 20 * 7))
        .chain(&b"</Pnts><PntList3D>"[..])
        .chain(repeated("4100000.123 512000.456 41.789 ", bytes / 20 * 12))
        .chain(&b"</PntList3D></Surface></Surfaces>"[..])
        .chain(tail.as_bytes())
}
