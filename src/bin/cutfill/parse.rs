//! Values on the command line.

use std::str::FromStr;

/// The most seeds in a list.
const MAX_SEEDS: usize = 100_000;

pub fn number(text: &str) -> Result<f64, String> {
    // Word processors and web pages turn a hyphen into a true minus sign.
    match text.trim().replace('−', "-").parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        Ok(_) => Err(format!("`{}` is not a finite number", text.escape_debug())),
        Err(_) => {
            Err(format!("`{}` is not a number", text.escape_debug().take(40).collect::<String>()))
        }
    }
}

fn whole<T: FromStr>(text: &str) -> Result<T, String> {
    text.trim().parse().map_err(|_| format!("`{text}` is not a whole number in range"))
}

fn pair<T>(text: &str, part: fn(&str) -> Result<T, String>) -> Result<[T; 2], String> {
    let (first, second) = text.split_once(',').ok_or("give two numbers with a comma between")?;
    Ok([part(first)?, part(second)?])
}

pub fn numbers(text: &str) -> Result<[f64; 2], String> {
    pair(text, number)
}

#[derive(Clone)]
pub struct Numbers(pub Vec<f64>);

pub fn several<const N: usize>(text: &str) -> Result<[f64; N], String> {
    let all: Vec<_> = text.split(',').map(number).collect::<Result<_, _>>()?;
    all.try_into().map_err(|_| format!("give {N} numbers, with commas between"))
}

pub fn list(text: &str) -> Result<Numbers, String> {
    text.split(',').map(number).collect::<Result<_, _>>().map(Numbers)
}

pub fn chainages(text: &str) -> Result<Numbers, String> {
    let read = |own| cutfill::import::read_chainage(own).map_err(|error| error.cause().to_owned());
    text.split(',').map(read).collect::<Result<_, _>>().map(Numbers)
}

pub fn tile(text: &str) -> Result<[i32; 2], String> {
    pair(text, whole)
}

/// `I,J..K,L`, both corners included.
pub fn tiles(text: &str) -> Result<[[i32; 2]; 2], String> {
    let (first, last) = text.split_once("..").ok_or("give two corners, as in -2,-2..1,1")?;
    let (first, last) = (tile(first)?, tile(last)?);
    if first[0] > last[0] || first[1] > last[1] {
        return Err("give the lesser corner first".into());
    }
    Ok([first, last])
}

/// `I/N`. Schedulers count from 0 or from 1, so N is the same shard as 0.
pub fn shard(text: &str) -> Result<[u64; 2], String> {
    let (index, count) = text.split_once('/').ok_or("give a shard and their number, as in 3/8")?;
    let (index, count) = (whole::<u64>(index)?, whole::<u64>(count)?);
    if count == 0 || index > count {
        return Err(format!("there is no shard {index} of {count}"));
    }
    Ok([index % count, count])
}

pub fn seed(text: &str) -> Result<u32, String> {
    let text = text.trim();
    let parsed =
        text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| u32::from_str_radix(hex, 16));
    parsed.map_err(|_| format!("a seed has 32 bits: give a whole number from 0 to {}", u32::MAX))
}

#[derive(Clone)]
pub struct Seeds(pub Vec<u32>);

/// Seeds and ranges with commas between, as in `7,100..149`. A range includes both ends.
pub fn seeds(text: &str) -> Result<Seeds, String> {
    let mut all = Vec::new();
    for item in text.split(',') {
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        let (first, last) = (seed(first)?, seed(last.trim_start_matches('='))?);
        if first > last {
            return Err(format!("{item} runs backwards"));
        }
        all.extend((first..=last).take(MAX_SEEDS + 1));
        if all.len() > MAX_SEEDS {
            return Err(format!("that is over the limit of {MAX_SEEDS} seeds"));
        }
    }
    Ok(Seeds(all))
}

/// Bytes as two hexadecimal digits each.
pub fn hex<const N: usize>(text: &str) -> Result<[u8; N], String> {
    let digits: Option<Vec<_>> = text.trim().chars().map(|digit| digit.to_digit(16)).collect();
    let digits = digits
        .filter(|all| all.len() == 2 * N)
        .ok_or(format!("give {} hexadecimal digits", 2 * N))?;
    Ok(std::array::from_fn(|n| (digits[2 * n] << 4 | digits[2 * n + 1]) as u8))
}
