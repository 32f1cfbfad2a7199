//! Holds a world against its record, and finds where they first part.

use super::checksum::bits;
use super::format::{Changes, GridRecord, PointRecord, SiteRecord, WorldRecord};
use super::{Mismatch, clips, observe, routes};
use crate::error::{Result, shown};
use crate::math::{SimdLevel, check_place};
use crate::terrain::evaluate::{self, Report};
use crate::terrain::grid::Grid;
use crate::terrain::layers::Layer;
use crate::world::World;

/// One world on one instruction set.
pub struct Comparison<'a> {
    pub world: &'a World,
    pub level: SimdLevel,
}

impl Comparison<'_> {
    /// Pays for what a comparison samples layer by layer.
    pub fn pay(&self, record: &WorldRecord) -> Result<()> {
        let (probe, layers) = (self.world.probe(), self.world.layers().len());
        probe.budget.spend_on((record.points.len() + record.sites.len()) * layers, 1000)?;
        record.points.iter().try_for_each(|point| probe.pay_lone(point.at, 4))?;
        for (route, own) in self.world.routes().iter().zip(&record.routes) {
            let pieces = route.spec().spline.as_ref().map_or(0, |own| own.points.len())
                + route.curve().alignment().map_or(0, |own| own.spans.len());
            probe.budget.spend_on(own.nearest.len() * pieces + own.samples.len(), 600)?;
        }
        let samples = record.grids.iter().map(|grid| (grid.size as usize).pow(2)).sum::<usize>();
        probe.budget.spend_on(samples, layers as u64 * (20 + u64::from(probe.work)))
    }

    pub fn first_mismatch(&self, record: &WorldRecord) -> Result<Option<Mismatch>> {
        let mut found = Vec::new();
        for (n, point) in record.points.iter().enumerate() {
            check_place(format_args!("points[{n}].at"), point.at)?;
            found.extend(self.point(point));
        }
        for (n, grid) in record.grids.iter().enumerate() {
            found.extend(self.grid(grid).map_err(|error| error.under(format_args!("grids[{n}]")))?);
        }
        // A sample that an early layer does not reach must not put the blame on a later one.
        let order = |mismatch: &Mismatch| match &mismatch.layer {
            Some(layer) => self.world.recipe().layer_names().position(|name| name == layer),
            None => Some(usize::MAX),
        };
        let first = found.into_iter().min_by_key(order);
        // The ground below the earthworks decides the sections, and they decide the earthworks.
        let earthworks =
            self.world.layers().iter().position(|layer| matches!(layer, Layer::Earthworks(_)));
        if first.as_ref().is_none_or(|first| earthworks.is_none() || order(first) >= earthworks)
            && let Some((route, detail)) = routes::first_difference(self.world, &record.routes)?
        {
            return Ok(Some(Mismatch { route: Some(route), ..self.mismatch(None, None, detail) }));
        }
        let first =
            first.or_else(|| self.batch(&record.points)).or_else(|| self.water(&record.points));
        match first.or_else(|| self.rest(record)) {
            None => Ok(clips::first_difference(self.world, record)?
                .map(|(at, how)| self.mismatch(None, Some(at), how))),
            found => Ok(found),
        }
    }

    fn water(&self, records: &[PointRecord]) -> Option<Mismatch> {
        let differs =
            |point: &&PointRecord| routes::water(self.world, point.at).as_ref() != Ok(&point.water);
        let at = records.iter().find(differs)?.at;
        Some(self.mismatch(None, Some(at), "the water changed".to_owned()))
    }

    fn mismatch(&self, layer: Option<&str>, at: Option<[f64; 2]>, detail: String) -> Mismatch {
        let layer = layer.map(str::to_owned);
        Mismatch {
            seed: self.world.seed(),
            layer,
            route: None,
            at,
            simd: self.level.name(),
            detail,
        }
    }

    fn point(&self, record: &PointRecord) -> Option<Mismatch> {
        let ours = observe::point(self.world, self.level, record.at);
        let (layer, values) = first_difference(&record.layers, &ours)?;
        let [recorded, found] =
            values.map(|hex| match hex.map(|hex| u64::from_str_radix(hex, 16)) {
                Some(Ok(bits)) => format!("{:?} ({bits:016x})", f64::from_bits(bits)),
                Some(Err(_)) => "something that is no bit pattern".to_owned(),
                None => "no change".to_owned(),
            });
        Some(self.mismatch(
            Some(layer),
            Some(record.at),
            format!("recorded {recorded}, found {found}"),
        ))
    }

    fn grid(&self, record: &GridRecord) -> Result<Option<Mismatch>> {
        let grid = Grid::new(record.origin, [record.size; 2], record.step)?;
        let ours = observe::grid(self.world, self.level, &grid)?;
        let sample = record.samples.bytes().zip(ours.samples.bytes()).position(|(a, b)| a != b);
        let at = sample.and_then(|digit| observe::places(&grid).nth(digit / 2));
        let whole = format!("the {0}×{0} grid from {1:?}", record.size, record.origin);
        if let Some((layer, _)) = first_difference(&record.layers, &ours.layers) {
            return Ok(Some(self.mismatch(
                Some(layer),
                at,
                format!("its heights in {whole} changed"),
            )));
        }
        let outputs = [
            ("heights", record.f64 == ours.f64 && sample.is_none()),
            ("f32 heights", record.f32 == ours.f32),
            ("16-bit heights", record.u16 == ours.u16),
            ("normals", record.normals == ours.normals),
        ];
        let Some((output, _)) = outputs.into_iter().find(|&(_, same)| !same) else {
            return Ok(None);
        };
        let places: Vec<_> = observe::places(&grid).collect();
        let parted = self.parts_from_points("a tile", &places, |layers, write| {
            evaluate::grid(layers, self.level, &grid, Report::Finished, write);
        });
        Ok(parted
            .or_else(|| Some(self.mismatch(None, at, format!("the {output} of {whole} changed")))))
    }

    fn batch(&self, records: &[PointRecord]) -> Option<Mismatch> {
        let places: Vec<_> = records.iter().map(|record| record.at).collect();
        self.parts_from_points("a batch", &places, |layers, write| {
            evaluate::points(layers, self.level, &places, write);
        })
    }

    /// The first of `places`, and the first layer there, at which `bulk` and a point query differ.
    fn parts_from_points(
        &self,
        what: &str,
        places: &[[f64; 2]],
        bulk: impl Fn(&[Layer], &mut dyn FnMut(usize, &[f64])),
    ) -> Option<Mismatch> {
        let layers = self.world.layers();
        let through = |count: usize| {
            let mut heights = vec![0.0; places.len()];
            bulk(&layers[..count], &mut |at, run| heights[at..][..run.len()].copy_from_slice(run));
            heights
        };
        let alone = |at| self.world.trace(self.level, at);
        let finished = through(layers.len());
        let differs =
            |n: &usize| alone(places[*n]).last().unwrap_or(0.0).to_bits() != finished[*n].to_bits();
        let sample = (0..places.len()).find(differs)?;
        let named = self.world.recipe().layer_names().zip(alone(places[sample]));
        named.enumerate().find_map(|(n, (name, point))| {
            let [point, bulk] = [point, through(n + 1)[sample]].map(bits);
            let detail = format!("{what} gives {bulk}, but a point gives {point}");
            (point != bulk).then(|| self.mismatch(Some(name), Some(places[sample]), detail))
        })
    }

    fn rest(&self, record: &WorldRecord) -> Option<Mismatch> {
        let moved = |site: &&SiteRecord| {
            observe::site(self.world, &site.layer, site.cell).as_ref() != Some(site)
        };
        if let Some(site) = record.sites.iter().find(moved) {
            let detail = format!("the site of cell {:?} changed", site.cell);
            return Some(self.mismatch(Some(&site.layer), None, detail));
        }
        let ours: Vec<_> = observe::drawn(self.world).collect();
        if let Some(site) = record.drawn.iter().find(|site| !ours.contains(site)) {
            return Some(self.mismatch(
                None,
                None,
                format!("the site `{}` moved", shown(&site.name)),
            ));
        }
        let range = self.world.height_range();
        let (recorded, found) = (record.height_range, [range.low, range.high]);
        let detail = format!("the 16-bit range was {recorded:?} and is {found:?}");
        (recorded != found).then(|| self.mismatch(None, None, detail))
    }
}

/// The first layer in which two lists part, and its value in each.
fn first_difference<'a>(
    recorded: &'a Changes,
    ours: &'a Changes,
) -> Option<(&'a str, [Option<&'a str>; 2])> {
    let same = recorded.iter().zip(ours).take_while(|(a, b)| a == b).count();
    let value = |list: &'a Changes, layer: &str| {
        list[same..].iter().find(|(name, _)| name == layer).map(|(_, value)| value.as_str())
    };
    // If ours comes back to the recorded layer, what came between is new.
    let layer = match (recorded.get(same), ours.get(same)) {
        (Some((old, _)), Some((new, _))) if value(ours, old).is_some() => new,
        (Some((layer, _)), _) | (None, Some((layer, _))) => layer,
        (None, None) => return None,
    };
    Some((layer, [value(recorded, layer), value(ours, layer)]))
}
