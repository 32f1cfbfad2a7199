//! Bytes as people save them, to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Error, Result};

/// The encodings that a kind of file may have.
#[derive(Clone, Copy, PartialEq)]
pub enum Allowed {
    /// A recipe must mean the same to every build, so its encoding is never guessed.
    Unicode,
    #[cfg(feature = "import")]
    Any,
}

/// The encoding of a file that begins with some `bytes`. Unless those are `whole`, a character may be cut at their end.
pub fn encoding(bytes: &[u8], whole: bool, allowed: Allowed) -> Result<&'static Encoding> {
    if bytes.starts_with(&[0xff, 0xfe, 0, 0]) || bytes.starts_with(&[0; 2]) {
        return Err(Error::input("line 1", "this is UTF-32, or not text; save it as UTF-8"));
    }
    // Neither library knows UTF-16 without a mark. It shows by the zero halves of digits and commas.
    let head = &bytes[..bytes.len().min(4096)];
    let [even, odd] =
        [0, 1].map(|half| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count());
    let is_wide = 8 * even.max(odd) > head.len() || head.iter().take(2).any(|&byte| byte == 0);
    let is_utf8 = || {
        std::str::from_utf8(bytes).err().is_none_or(|fault| !whole && fault.error_len().is_none())
    };
    Ok(match (Encoding::for_bom(bytes), allowed) {
        (Some((marked, _)), _) => marked,
        _ if is_wide => [UTF_16BE, UTF_16LE][usize::from(odd > even)],
        _ if allowed == Allowed::Unicode || is_utf8() => UTF_8,
        #[cfg(feature = "import")]
        _ => old_encoding(bytes, whole),
        #[cfg(not(feature = "import"))]
        _ => UTF_8,
    })
}

#[cfg(feature = "import")]
fn old_encoding(bytes: &[u8], whole: bool) -> &'static Encoding {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    /// Fewer bytes beyond ASCII are too few to tell a language by, and more than the second add nothing.
    const EVIDENCE: [usize; 2] = [40, 1 << 16];
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
    let sample = &bytes[first..bytes.len().min(first + EVIDENCE[1])];
    let runs = bytes.split(u8::is_ascii).map(<[u8]>::len);
    let (paired, alone) =
        runs.fold((0, 0), |(paired, alone), run| (paired + run / 2, alone + run % 2));
    // Such a file stays what the first release took it for: Chinese if those bytes come in pairs, and else Western.
    let country =
        (2 * paired + alone < EVIDENCE[0]).then_some(if paired > alone { b"cn" } else { b"de" });
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, whole && first + sample.len() == bytes.len());
    detector.guess(country.map(|own| &own[..]), Utf8Detection::Deny)
}

/// The text of a whole file, without any byte-order mark.
pub fn decode(bytes: &[u8], allowed: Allowed) -> Result<Cow<'_, str>> {
    let (text, encoding, is_damaged) = encoding(bytes, true, allowed)?.decode(bytes);
    if is_damaged {
        let line = 1 + text
            .chars()
            .take_while(|&own| own != '\u{fffd}')
            .filter(|&own| own == '\n')
            .count();
        let cause = format!(
            "not valid {}; save the file as UTF-8",
            encoding.name().trim_end_matches(['L', 'B', 'E'])
        );
        return Err(Error::input(format_args!("line {line}"), cause));
    }
    // Some editors write a second mark.
    Ok(match text {
        Cow::Borrowed(text) => text.trim_start_matches('\u{feff}').into(),
        owned => owned,
    })
}
