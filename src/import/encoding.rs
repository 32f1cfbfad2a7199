//! What a file is, and what its text is encoded in.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result, shown};

/// By the byte-order mark, or by the zero halves of digits and commas.
fn unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half: usize| {
        bytes.iter().skip(half).step_by(2).take(2048).filter(|&&byte| byte == 0).count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    let unmarked = (8 * even.max(odd) > bytes.len().min(4096)).then_some(if odd > even {
        UTF_16LE
    } else {
        UTF_16BE
    });
    Encoding::for_bom(bytes).map(|found| found.0).or(unmarked)
}

/// The encoding of a file that starts with `head`, if it is XML.
pub fn of_xml(head: &[u8]) -> Result<Option<&'static Encoding>> {
    let unicode = unicode(head);
    let text = unicode.unwrap_or(UTF_8).decode(head).0;
    let text = text.trim_start_matches(|first: char| first.is_whitespace() || first == '\u{feff}');
    if !text.starts_with('<') || unicode.is_some() {
        return Ok(unicode.filter(|_| text.starts_with('<')));
    }
    let declaration = text.strip_prefix("<?xml").and_then(|rest| rest.split('>').next());
    let label =
        declaration.and_then(|keys| keys.split_once("encoding")?.1.split(['"', '\'']).nth(1));
    let Some(label) = label else { return Ok(Some(UTF_8)) };
    // What can be read as ASCII is not UTF-16, whatever it says.
    let known = Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding);
    let unknown =
        || Error::input("line 1", format!("unknown encoding `{}`; save it as UTF-8", shown(label)));
    known.map(Some).ok_or_else(unknown)
}

/// A table's encoding: Unicode, or else GBK or Windows-1252. If it `goes_on`, its last character may be cut.
pub fn of_table(bytes: &[u8], goes_on: bool) -> Result<&'static Encoding> {
    if bytes.starts_with(&[0xff, 0xfe, 0, 0]) || bytes.starts_with(&[0; 2]) {
        return Err(Error::input("row 1", "this is UTF-32, or not text; save it as UTF-8"));
    }
    // Both bytes of a common Chinese character are high. A Western accent stands alone.
    let high = bytes.split(u8::is_ascii).map(<[u8]>::len);
    let (paired, alone) =
        high.fold((0, 0), |(paired, alone), run| (paired + run / 2, alone + run % 2));
    let legacy = if paired > alone { GB18030 } else { WINDOWS_1252 };
    let fault = std::str::from_utf8(bytes).err();
    let is_utf8 = fault.is_none_or(|fault| goes_on && fault.error_len().is_none());
    Ok(unicode(bytes).unwrap_or(if is_utf8 { UTF_8 } else { legacy }))
}

/// A table's text.
pub fn table_text(bytes: &[u8]) -> Result<String> {
    let encoding = of_table(bytes, false)?;
    let (text, _, is_damaged) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_damaged {
        let row = 1 + text
            .chars()
            .take_while(|&own| own != '\u{fffd}')
            .filter(|&own| own == '\n')
            .count();
        let cause = format!("is not valid {}; save it as UTF-8", encoding.name());
        return Err(Error::input(format_args!("row {row}"), cause));
    }
    Ok(text)
}
