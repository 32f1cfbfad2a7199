//! Numbers, chainages and angles, as people type them and spreadsheets save them.

use crate::error::shown;
use crate::math::Lanes;

type Read<T> = Result<T, String>;

/// A number, and the size of its last digit.
#[derive(Clone, Copy)]
pub struct Figure {
    pub value: f64,
    pub digit: f64,
}

impl Figure {
    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, digit: self.digit * factor }
    }
}

/// What a table's other numbers say of one such as `1,234`.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Unknown,
    Point,
    Comma,
    Mixed,
}

/// Without full-width forms, look-alikes and invisible characters. A spreadsheet's ways to keep a
/// cell text go too.
pub fn plain(text: &str) -> String {
    let narrow = |character: char| match character {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{feff}'
        | '\u{ad}'
        | '\0'
        | '\u{1a}' => None,
        '′' | '’' | '‘' => Some('\''),
        '″' | '”' | '“' => Some('"'),
        other => Some(if other.is_whitespace() { ' ' } else { other }),
    };
    let text: String = text.chars().filter_map(narrow).collect();
    let text = text.trim();
    let text = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
    text.strip_prefix('\'').unwrap_or(text).trim().to_owned()
}

/// Whether a plain cell says that there is nothing.
pub fn is_blank(text: &str) -> bool {
    ["", "-", "--", "/", "\\", "无", "n/a", "na", "null", "none"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(text))
}

/// The mark that a number shows to be the decimal one, if it does.
fn decimal_mark(digits: &str) -> Option<char> {
    let last = digits.rfind(['.', ','])?;
    let (mark, before, after) =
        (char::from(digits.as_bytes()[last]), &digits[..last], &digits[last + 1..]);
    let other = if mark == '.' { ',' } else { '.' };
    let could_group =
        after.len() == 3 && (1..=3).contains(&before.len()) && !before.starts_with('0');
    if before.contains(mark) { Some(other) } else { (!could_group).then_some(mark) }
}

impl Notation {
    /// Chainages and angles say nothing: to a spreadsheet they are text.
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        cells.fold(Self::Unknown, |known, cell| {
            let digits = cell.trim_matches(|own: char| !own.is_ascii_digit());
            let is_number = digits.chars().all(|own| own.is_ascii_digit() || ".,' ".contains(own));
            match (known, decimal_mark(digits).filter(|_| is_number)) {
                (_, None) => known,
                (Self::Unknown | Self::Point, Some('.')) => Self::Point,
                (Self::Unknown | Self::Comma, Some(',')) => Self::Comma,
                _ => Self::Mixed,
            }
        })
    }
}

/// A plain cell as a number.
pub fn number(text: &str, notation: Notation) -> Read<Figure> {
    let refused = || format!("`{}` is not a number", shown(text));
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (sign, digits) = mantissa
        .strip_prefix('-')
        .map_or(("", mantissa.strip_prefix('+').unwrap_or(mantissa)), |rest| ("-", rest));
    let only = digits.chars().find(|own| ".,".contains(*own));
    let mark = match (decimal_mark(digits), notation, only) {
        (Some(mark), ..) => mark,
        (_, _, Some(mark)) if mantissa.len() < text.len() => mark,
        (_, Notation::Comma, _) => ',',
        (_, Notation::Point, _) | (_, Notation::Unknown, Some('.')) | (_, _, None) => '.',
        _ => {
            return Err(format!(
                "`{}` may have thousands or decimals; write all numbers with a decimal point, and no commas",
                shown(text)
            ));
        }
    };
    let (whole, decimals) =
        digits.trim_start().split_once(mark).unwrap_or((digits.trim_start(), ""));
    let groups: Vec<_> = whole.split(['.', ',', ' ', '\'']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3)
        && (groups.len() == 1 || (1..=3).contains(&groups[0].len()));
    let whole = groups.concat();
    let is_sound = is_grouped
        && whole.len() + decimals.len() > 0
        && whole.chars().chain(decimals.chars()).all(|own| own.is_ascii_digit());
    let exponent: i16 = exponent.parse().map_err(|_| refused())?;
    let value = format!("{sign}0{whole}.{decimals}0e{exponent}")
        .parse::<f64>()
        .ok()
        .filter(|value| is_sound && value.abs() < 1e12);
    let digit = format!("1e{}", i64::from(exponent) - decimals.len() as i64).parse().unwrap_or(0.0);
    value.map(|value| Figure { value: value + 0.0, digit }).ok_or_else(refused)
}

/// As [`number`], where a mark can only be the decimal one.
fn small(text: &str) -> Read<Figure> {
    number(&text.trim().replace(',', "."), Notation::Point)
}

/// A plain cell such as `DK12+345.678`, `12+34.56` in feet, or a number of `unit` metres.
pub fn chainage(text: &str, notation: Notation, unit: f64) -> Read<Figure> {
    let refused = || format!("`{}` is not a chainage such as K12+345.678", shown(text));
    let signed = text.trim_start_matches(|own: char| own.is_alphabetic() || own == ' ');
    let (is_negative, digits) = signed
        .strip_prefix('-')
        .map_or((false, signed), |rest| (true, rest.trim_start_matches(char::is_alphabetic)));
    let is_exponent = signed.len() == text.len() && number(text, notation).is_ok();
    let Some(at) = digits.find(['+', '-']).filter(|_| !is_exponent) else {
        return if signed.len() == text.len() {
            number(text, notation).map(|own| own.times(unit))
        } else {
            Err(refused())
        };
    };
    let (count, rest) =
        (digits[..at].trim().parse::<u32>().map_err(|_| refused())?, digits[at + 1..].trim());
    let (part, is_feet) = (small(rest).map_err(|_| refused())?, (unit - 0.3048).abs() < 1e-5);
    let places = rest.find(['.', ',']).unwrap_or(rest.len());
    if !is_feet && places != 3 && !text.contains(['K', 'k']) {
        return Err(format!(
            "`{}` is not in kilometres and three digits of metres; for feet, head its column `(ft)`",
            shown(text)
        ));
    }
    let whole = f64::from(count) * if is_feet && places < 3 { 100.0 } else { 1000.0 };
    let value = if digits[at..].starts_with('-') { whole - part.value } else { whole + part.value };
    Ok(Figure { value: if is_negative { -value } else { value } + 0.0, ..part }.times(if is_feet {
        unit
    } else {
        1.0
    }))
}

/// A chainage in metres as surveyors write it, to the millimetre: `K12+345.678`.
pub fn chainage_text(metres: f64) -> String {
    let millimetres = (metres.abs() * 1e3 + 0.5).floor() as u64;
    let sign = if metres < 0.0 && millimetres > 0 { "-" } else { "" };
    format!(
        "K{sign}{}+{:03}.{:03}",
        millimetres / 1_000_000,
        millimetres / 1000 % 1000,
        millimetres % 1000
    )
}

/// An angle in degrees. A bare number has two readings.
pub struct Angle {
    /// As it is written, and as degrees, minutes and seconds run together if it can be that.
    pub readings: Vec<Figure>,
    /// 1 for right and −1 for left, if it says.
    pub hand: Option<f64>,
}

/// A plain cell such as `右 15°03'08"`, `L 89-47-15` or `15.0308`. A bare number is `unit` degrees
/// if that is known.
pub fn angle(text: &str, unit: Option<f64>) -> Read<Angle> {
    let refused = || format!("`{}` is not an angle such as 15°03′08″", shown(text));
    let [first, last] =
        [text.find(|own: char| own.is_ascii_digit()), text.rfind(|own: char| own.is_ascii_digit())];
    let (first, last) = first.zip(last).ok_or_else(refused)?;
    let (around, body) =
        ([&text[..first], &text[last + 1..]].concat().to_lowercase(), &text[first..=last]);
    let word: String = around.chars().filter(|own| !" ()°º'\"度分秒偏转".contains(*own)).collect();
    let hand = match word.as_str() {
        "" => None,
        "右" | "r" | "rt" | "right" | "y" | "+" => Some(1.0),
        "左" | "l" | "lt" | "left" | "z" | "-" => Some(-1.0),
        _ => return Err(refused()),
    };
    let parts: Vec<_> = body
        .split(|own: char| " -:°º'\"度分".contains(own))
        .filter(|part| !part.is_empty())
        .collect();
    let parts = parts.into_iter().map(small).collect::<Read<Vec<_>>>().map_err(|_| refused())?;
    let sexagesimal = |parts: &[Figure]| {
        let sum = parts.iter().rev().fold(0.0, |sum, part| part.value + sum / 60.0);
        let digit = parts[parts.len() - 1].digit / [1.0, 60.0, 3600.0][parts.len() - 1];
        parts[1..].iter().all(|part| part.value <= 60.0).then_some(Figure { value: sum, digit })
    };
    let readings = match (&parts[..], unit) {
        ([only], _) if around.contains(['°', 'º', '度']) => vec![*only],
        ([only], Some(unit)) => vec![only.times(unit)],
        ([only], None) => {
            let whole = |value: f64| Figure { value: (value + 1e-9).floor(), digit: 1.0 };
            let minutes = (only.value - whole(only.value).value) * 100.0;
            let seconds = ((minutes - whole(minutes).value) * 100.0).at_least(0.0);
            let run_together = [
                whole(only.value),
                whole(minutes),
                Figure { value: seconds, digit: (only.digit * 1e4).at_most(1.0) },
            ];
            [*only].into_iter().chain(sexagesimal(&run_together)).collect()
        }
        ([_, _] | [_, _, _], _) => vec![sexagesimal(&parts).ok_or_else(refused)?],
        _ => return Err(refused()),
    };
    Ok(Angle { readings, hand })
}

/// Degrees as `15°03′08″`.
pub fn angle_text(degrees: f64) -> String {
    let seconds = (degrees.abs() * 3600.0 + 0.5).floor() as u64;
    format!("{}°{:02}′{:02}″", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
