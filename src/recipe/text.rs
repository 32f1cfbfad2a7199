//! Bytes as editors save them, to text.

use std::borrow::Cow;

use crate::error::{Error, Result};

/// Reads UTF-8 or UTF-16 of either byte order, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    // Without a mark, UTF-16 shows by the zero half of JSON's first character.
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] => {
            Err(Error::input("line 1", "this is UTF-32, or not text; save it as UTF-8"))
        }
        [0xff, 0xfe, rest @ ..] | rest @ [_, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, _, ..] => utf16(rest, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
            Err(error) => Err(bad_text(&bytes[..error.valid_up_to()], "UTF-8")),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(character.map_err(|_| bad_text(text.as_bytes(), "UTF-16"))?);
    }
    if odd.is_empty() { Ok(text.into()) } else { Err(bad_text(text.as_bytes(), "UTF-16")) }
}

fn bad_text(before: &[u8], encoding: &str) -> Error {
    let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
    Error::input(
        format_args!("line {line}"),
        format!("not valid {encoding}; save the file as UTF-8"),
    )
}
