//! What a file is, by its first bytes.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Error, Result, shown};
use crate::text::{Allowed, decode, encoding};

/// The bytes that show what a file is.
pub const HEAD: usize = 4096;

const TO_LINES: &str = "`ogr2ogr -f GeoJSON lines.geojson FILE` converts it";
const TO_GROUND: &str = "`gdal_translate FILE ground.tif` converts it";
const TO_LANDXML: &str = "export its alignments as LandXML, or as a table";

/// Formats that are not read: a mark, where it stands unless that may be anywhere in the head, the format's
/// name, and what to do.
const FOREIGN: [(&[u8], Option<usize>, &str, &str); 16] = [
    (b"ISO-10303-21", None, "IFC", TO_LANDXML),
    (b"<ifcXML", None, "IFC", TO_LANDXML),
    (b"AC10", Some(0), "DWG", TO_LANDXML),
    (b"$ACADVER", None, "DXF", TO_LANDXML),
    (b"%PDF-", Some(0), "PDF", "save its tables as CSV"),
    (b"\0\0\x27\x0a", Some(0), "a shapefile", TO_LINES),
    (b"SQLite format 3", Some(0), "a GeoPackage, or another SQLite file", TO_LINES),
    (b"<kml", None, "KML", TO_LINES),
    (b"doc.kml", Some(30), "KMZ", TO_LINES),
    (b"OSMHeader", Some(6), "OpenStreetMap PBF", "`osmium cat FILE -o map.osm` converts it"),
    (b"BZh9", Some(0), "packed with bzip2", "unpack it"),
    (b"LASF", Some(0), "a LAS point cloud", "make a GeoTIFF of its ground points, as PDAL can"),
    (b"WEBP", Some(8), "WebP", "save it as PNG"),
    (b"\xff\xd8\xff", Some(0), "JPEG", "heights need a format without loss, such as GeoTIFF"),
    (b"EHFA_HEADER_TAG", Some(0), "ERDAS Imagine", TO_GROUND),
    (b"\x89HDF", Some(0), "HDF or NetCDF", TO_GROUND),
];

/// Refuses a file by the name of its format, if that is one that is not read.
pub fn refuse_foreign(bytes: &[u8]) -> Result<()> {
    let head = &bytes[..bytes.len().min(512)];
    let has = |mark: &[u8], at: Option<usize>| match at {
        Some(at) => head.get(at..).is_some_and(|rest| rest.starts_with(mark)),
        None => head.windows(mark.len()).any(|own| own == mark),
    };
    match FOREIGN.into_iter().find(|own| has(own.0, own.1)) {
        Some((.., name, advice)) => {
            Err(Error::input("the file", format_args!("is {name}, which is not read; {advice}")))
        }
        None => Ok(()),
    }
}

/// The text that a file begins with, from its first character that is no space.
pub fn opening(bytes: &[u8]) -> String {
    let head = &bytes[..bytes.len().min(HEAD)];
    let text = encoding(head, false, Allowed::Unicode).unwrap_or(UTF_8).decode(head).0;
    text.trim_start_matches(|first: char| first.is_whitespace() || first == '\u{feff}').to_owned()
}

/// The encoding of a file that begins with some `bytes`, if it is XML.
pub fn of_xml(bytes: &[u8]) -> Result<Option<&'static Encoding>> {
    let (head, text) = (&bytes[..bytes.len().min(HEAD)], opening(bytes));
    if !text.starts_with('<') {
        return Ok(None);
    }
    let unicode = encoding(head, false, Allowed::Unicode)?;
    let declaration = text.strip_prefix("<?xml").and_then(|rest| rest.split('>').next());
    let label =
        declaration.and_then(|keys| keys.split_once("encoding")?.1.split(['"', '\'']).nth(1));
    let Some(label) = label.filter(|_| unicode == UTF_8 && Encoding::for_bom(head).is_none())
    else {
        return Ok(Some(unicode));
    };
    // What can be read as ASCII is not UTF-16, whatever it says.
    let known = Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding);
    let unknown = || {
        Error::input(
            "line 1",
            format_args!("unknown encoding `{}`; save it as UTF-8", shown(label)),
        )
    };
    known.map(Some).ok_or_else(unknown)
}

/// A stream as UTF-8.
pub fn as_utf8(file: impl Read, encoding: &'static Encoding) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(file)
}

/// A table's text, with plain line ends.
pub fn table_text(bytes: &[u8]) -> Result<String> {
    let as_row = |error: Error| Error::input(error.place().replace("line", "row"), error.cause());
    Ok(decode(bytes, Allowed::Any).map_err(as_row)?.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Adds up to `most` bytes of a file to some.
pub fn read_more(file: &mut dyn Read, most: u64, bytes: &mut Vec<u8>) -> Result<()> {
    let unread = |error| Error::input("the file", format_args!("cannot be read: {error}"));
    file.take(most).read_to_end(bytes).map(drop).map_err(unread)
}
