//! How `stats` prints what it measured.

use std::io::Write;

use cutfill::{SLOPE_CLASSES, Stats};
use serde_json::{Value, json};

use super::Survey;
use crate::failure::{Failure, Outcome};

/// The most targets in a `match` layer.
const MAX_TARGETS: usize = 64;

/// A heading, a key in JSON, the factor for showing it, and the figure.
type Column = (&'static str, &'static str, f64, fn(&Stats) -> f64);

const COLUMNS: [Column; 11] = [
    ("relief m", "relief", 1.0, |map| map.relief),
    ("mean m", "mean", 1.0, |map| map.mean),
    ("deviation m", "deviation", 1.0, |map| map.deviation),
    ("middle %", "middle_third", 100.0, |map| map.thirds[1]),
    ("steep %", "steep", 100.0, |map| map.steep),
    ("reachable %", "reachable", 100.0, |map| map.reachable),
    ("pits/km²", "pits", 1.0, |map| map.pits),
    ("hills/km²", "hills", 1.0, |map| map.hills),
    ("sunken %", "depressions", 100.0, |map| map.depressions),
    ("Hack %", "hack", 100.0, |map| map.hack.unwrap_or(0.0)),
    ("concavity %", "concavity", 100.0, |map| map.concavity.unwrap_or(0.0)),
];
const SPREAD: [&str; 4] = ["least", "median", "most", "deviation"];

pub fn one(map: &Stats, out: &mut dyn Write) -> Outcome {
    let percent = |share: f64| format!("{:.1}%", share * 100.0);
    let eighths: Vec<_> =
        map.quantiles.iter().step_by(4).map(|height| format!("{height:.1}")).collect();
    let classes = SLOPE_CLASSES.iter().zip(map.slopes);
    let slopes: Vec<_> =
        classes.map(|(limit, share)| format!("{} to {limit}°", percent(share))).collect();
    let [low, middle, high] = map.thirds.map(percent);
    writeln!(
        out,
        "relief        {:.2} m, from {:.2} to {:.2}",
        map.relief, map.lowest, map.highest
    )?;
    writeln!(out, "mean          {:.2} m, deviation {:.2}", map.mean, map.deviation)?;
    writeln!(out, "distribution  {} m at each eighth of the ground", eighths.join(" "))?;
    writeln!(out, "thirds        {low} low, {middle} middle, {high} high")?;
    writeln!(out, "slopes        {}, {} beyond", slopes.join(", "), percent(map.slopes[5]))?;
    writeln!(out, "steep         {} is over 35°", percent(map.steep))?;
    writeln!(out, "reachable     {} of the gentler ground is one piece", percent(map.reachable))?;
    writeln!(out, "pits          {:.1} per km²", map.pits)?;
    writeln!(out, "hills         {:.1} per km²", map.hills)?;
    writeln!(out, "depressions   {:.2}% of the land has no way out", map.depressions * 100.0)?;
    let [hack, concavity] = [map.hack, map.concavity]
        .map(|own| own.map_or("unknown".into(), |own| format!("{own:.2}")));
    Ok(writeln!(out, "streams       Hack's exponent {hack}, concavity {concavity}")?)
}

pub fn many(survey: &Survey, out: &mut dyn Write) -> Outcome {
    let width = survey.maps.iter().map(|(name, _)| name.chars().count()).fold(9, usize::max);
    let mut row = |name: &str, cells: [String; COLUMNS.len()]| {
        writeln!(out, "{name:width$}{}", cells.map(|cell| format!("{cell:>13}")).concat())
    };
    row("", COLUMNS.map(|(heading, ..)| heading.to_owned()))?;
    for (name, map) in &survey.maps {
        row(name, COLUMNS.map(|(_, _, factor, figure)| format!("{:.1}", figure(map) * factor)))?;
    }
    for (n, name) in SPREAD.into_iter().enumerate() {
        row(
            name,
            COLUMNS
                .map(|(_, _, factor, figure)| format!("{:.1}", spread(survey, figure)[n] * factor)),
        )?;
    }
    if let Some((likeness, pair)) = survey.most_alike {
        let [first, second] = pair.map(|n| &survey.maps[n].0);
        writeln!(
            out,
            "most alike: {first} and {second}, correlation {likeness:.2} (1 is the same land)"
        )?;
    }
    Ok(())
}

pub fn json(survey: &Survey, out: &mut dyn Write) -> Outcome {
    let named = |(name, map): &(String, Stats)| {
        let mut keys = json!(map);
        keys.as_object_mut().map(|keys| keys.shift_insert(0, "name".into(), name.as_str().into()));
        keys
    };
    let spreads = COLUMNS.map(|(_, key, _, figure)| {
        (key, Value::from_iter(SPREAD.into_iter().zip(spread(survey, figure))))
    });
    let most_alike = survey.most_alike.map(|(correlation, pair)| {
        json!({ "maps": pair.map(|n| &survey.maps[n].0), "correlation": correlation })
    });
    let maps: Value = survey.maps.iter().map(named).collect();
    Ok(writeln!(
        out,
        "{:#}",
        json!({ "maps": maps, "spread": Value::from_iter(spreads), "most_alike": most_alike })
    )?)
}

/// Its id is that of `planet`'s own `match`, which it replaces in a recipe based on that.
pub fn target(survey: &Survey, each: bool, out: &mut dyn Write) -> Outcome {
    let mut targets: Vec<_> = survey.maps.iter().map(|(_, map)| map.quantiles.clone()).collect();
    if !each {
        let mean = |n| {
            targets.iter().map(|target: &Vec<f64>| target[n]).sum::<f64>() / targets.len() as f64
        };
        targets = vec![(0..targets[0].len()).map(mean).collect()];
    } else if targets.len() > MAX_TARGETS {
        return Err(Failure::at(
            "--target=each",
            format!("a `match` takes at most {MAX_TARGETS} targets"),
        ));
    }
    let to_millimetres = |height: f64| (height * 1000.0 + 0.5).floor() / 1000.0;
    let line = |target: Vec<f64>| {
        format!("  {}", Value::from_iter(target.into_iter().map(to_millimetres)))
    };
    let lines: Vec<_> = targets.into_iter().map(line).collect();
    Ok(writeln!(
        out,
        "{{ \"id\": \"match\", \"type\": \"match\", \"targets\": [\n{}\n] }}",
        lines.join(",\n")
    )?)
}

/// The figures that [`SPREAD`] names.
fn spread(survey: &Survey, figure: fn(&Stats) -> f64) -> [f64; 4] {
    let mut values: Vec<_> = survey.maps.iter().map(|(_, map)| figure(map)).collect();
    values.sort_by(f64::total_cmp);
    let (count, last) = (values.len(), values.len() - 1);
    let mean = values.iter().sum::<f64>() / count as f64;
    let variance =
        values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count as f64;
    [values[0], 0.5 * (values[last / 2] + values[count / 2]), values[last], variance.sqrt()]
}
