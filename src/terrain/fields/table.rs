//! A recipe's fields, checked and put in an order in which each follows those that it reads.

use std::collections::BTreeMap;

use super::area::Area;
use super::biomes::Biomes;
use super::cells::CellsSpec;
use super::gradient::GradientSpec;
use super::measure::{MeasureSpec, Quantity};
use super::spec::{FieldSpec, SumSpec, Term, Terms, ramp};
use crate::error::{Error, Result, shown, unknown_word};
use crate::math::hash::name_hash;
use crate::math::{Lanes, Ramp};
use crate::terrain::bounds::Span;
use crate::terrain::check_finest;
use crate::terrain::drainage::sample::Drained;
use crate::terrain::evaluate::memo::{FieldSet, members};
use crate::terrain::layers::Layer;
use crate::terrain::layers::kind::{Ground, Work};
use crate::terrain::layers::noise::NoiseSpec;
use crate::terrain::layers::raster::Raster;

/// The most fields in a recipe, where each biome counts as one. With the built-in ones they fit a
/// [`FieldSet`].
pub const MAX_FIELDS: usize = 100;
/// Sums and products are held within ± this, so that none of them can overflow.
pub const LARGEST: f64 = 1e12;
/// The range of 16-bit maps of `flow`, in km². Few rivers drain more.
const USUAL_FLOW: f64 = 65_535.0;

/// What the layers hand on, and so is known at every place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Height,
    Roughness,
    Scree,
}

impl Part {
    #[inline(always)]
    pub fn of<L: Copy>(self, ground: &Ground<L>) -> L {
        match self {
            Self::Height => ground.height,
            Self::Roughness => ground.roughness,
            Self::Scree => ground.scree,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Sum,
    Product,
    Least,
    Greatest,
}

/// A field's index times a weight, or with no index the weight alone.
pub type Operand = (Option<usize>, f64);

/// How one field is worked out. Other fields are given by their indices.
#[derive(Debug)]
pub enum Formula {
    Ground(Part),
    Measure(MeasureSpec),
    Drained(Drained),
    Noise(NoiseSpec),
    Cells(CellsSpec),
    Area(Area),
    Gradient(GradientSpec),
    /// A `grid` layer, laid on ground at 0.
    Grid(Box<Layer>),
    Combine(Operator, Vec<Operand>),
    Curve(usize, Ramp),
    /// It also works out the weights of its biomes, which have the next indices.
    Biomes(Biomes),
    Weight,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    /// Keys its random stream, with the seed.
    pub name_hash: u32,
    pub formula: Formula,
    /// Itself, and all that it reads, however indirectly.
    pub uses: FieldSet,
}

/// The built-in fields, and then a recipe's own.
#[derive(Debug)]
pub struct Fields {
    pub all: Vec<Field>,
    /// Those that depend on the place and the seed alone, and not on the ground.
    pub fixed: FieldSet,
}

/// The index of the built-in field `height`.
pub const HEIGHT: usize = 0;
/// The three parts of the ground, its measures, and what `drainage` makes.
const BUILT_IN: usize = 3 + Quantity::NAMED.len() + Drained::NAMED.len();
/// The index of the built-in field `exposure`.
pub const EXPOSURE: usize = BUILT_IN - 1;

impl Fields {
    pub fn new(specs: &BTreeMap<String, FieldSpec>) -> Result<Self> {
        let mut table = Self { all: Vec::new(), fixed: 0 };
        for (name, part) in
            [("height", Part::Height), ("roughness", Part::Roughness), ("scree", Part::Scree)]
        {
            table.push(name, Formula::Ground(part), 0);
        }
        for (name, of) in Quantity::NAMED {
            table.push(name, Formula::Measure(MeasureSpec::of(of)), 1 << HEIGHT);
        }
        for (name, field) in Drained::NAMED {
            table.push(name, Formula::Drained(field), 0);
        }
        let owners = owners(specs, &table)?;
        let mut sorter = Sorter { specs, owners, table, open: Vec::new() };
        specs.keys().try_for_each(|name| sorter.add(name))?;
        Ok(sorter.table)
    }

    fn push(&mut self, name: &str, formula: Formula, reads: FieldSet) {
        let own = 1 << self.all.len();
        let uses = members(reads).fold(own, |uses, n| uses | self.all[n].uses);
        if reads & !self.fixed == 0 && !matches!(formula, Formula::Ground(_)) {
            self.fixed |= own;
        }
        self.all.push(Field { name: name.into(), name_hash: name_hash(name), formula, uses });
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.all.iter().map(|field| field.name.as_str())
    }

    pub fn index(&self, name: &str) -> Option<usize> {
        self.names().position(|own| own == name)
    }

    /// Those that the recipe defines.
    pub fn own(&self) -> FieldSet {
        (1 << self.all.len()) - (1 << BUILT_IN)
    }

    /// The measures of the ground among `set`, each with its index.
    pub fn measures(&self, set: FieldSet) -> impl Iterator<Item = (usize, &MeasureSpec)> {
        members(set).filter_map(|n| match &self.all[n].formula {
            Formula::Measure(spec) => Some((n, spec)),
            _ => None,
        })
    }

    /// Whether `set` has a field that only `plateaus` make.
    pub fn needs_plateaus(&self, set: FieldSet) -> bool {
        let is_theirs = |n: usize| {
            matches!(self.all[n].formula, Formula::Ground(Part::Roughness | Part::Scree))
        };
        members(set).any(is_theirs)
    }

    /// Whether `set` has a field that only `drainage` makes.
    pub fn needs_drainage(&self, set: FieldSet) -> bool {
        members(set).any(|n| matches!(self.all[n].formula, Formula::Drained(_)))
    }

    /// What the fields of `set` cost, without the ground that their measures sample.
    pub fn work(&self, set: FieldSet) -> Work {
        let work = |n: usize| match &self.all[n].formula {
            Formula::Ground(_) => Work::LOCAL,
            Formula::Noise(spec) => Work { octaves: spec.octaves, other: 0 },
            Formula::Cells(_) => Work::searching(1.5),
            Formula::Area(area) => Work::other(area.work()),
            Formula::Gradient(_) | Formula::Weight => Work::other(1),
            Formula::Measure(_) | Formula::Grid(_) | Formula::Drained(_) => Work::other(8),
            Formula::Combine(_, operands) => Work::other(1 + operands.len() as u32 / 4),
            Formula::Curve(_, ramp) => Work::other(ramp.pieces()),
            Formula::Biomes(biomes) => biomes.work(),
        };
        members(set).map(work).fold(Work::LOCAL, Work::plus)
    }

    /// The least and the greatest value of field `index`, over ground within `heights`.
    pub fn span(&self, index: usize, heights: Span) -> Span {
        let mut spans: Vec<Span> = Vec::new();
        for field in &self.all[..=index] {
            let span = |low, high| Span { low, high };
            spans.push(match &field.formula {
                Formula::Ground(Part::Height) => heights,
                Formula::Ground(Part::Scree) => span(0.0, heights.high - heights.low),
                Formula::Measure(spec) => spec.span(),
                Formula::Noise(spec) => spec.bound(Span::default()),
                Formula::Grid(grid) => grid.bound(Span::default()),
                Formula::Combine(operator, operands) => operator.span(operands, &spans),
                Formula::Curve(of, ramp) => {
                    let [low, high] = ramp.bound([spans[*of].low, spans[*of].high]);
                    span(low, high)
                }
                Formula::Biomes(biomes) => span(0.0, biomes.count() as f64 - 1.0),
                Formula::Drained(Drained::Flow) => span(0.0, USUAL_FLOW),
                Formula::Ground(Part::Roughness)
                | Formula::Drained(_)
                | Formula::Cells(_)
                | Formula::Area(_)
                | Formula::Gradient(_)
                | Formula::Weight => span(0.0, 1.0),
            });
        }
        spans[index]
    }
}

impl Operator {
    #[inline(always)]
    pub fn apply<L: Lanes>(self, first: L, second: L) -> L {
        match self {
            Self::Sum => first + second,
            Self::Product => first * second,
            Self::Least => first.lesser(second),
            Self::Greatest => first.greater(second),
        }
    }

    /// Each operator has its extremes where its operands have theirs.
    fn span(self, operands: &[Operand], spans: &[Span]) -> Span {
        let ends = |&(field, weight): &Operand| {
            field.map_or([weight; 2], |n| [spans[n].low * weight, spans[n].high * weight])
        };
        let extremes = |[a, b]: [f64; 2], [c, d]: [f64; 2]| {
            let all = [self.apply(a, c), self.apply(a, d), self.apply(b, c), self.apply(b, d)];
            [all.into_iter().fold(all[0], f64::lesser), all.into_iter().fold(all[0], f64::greater)]
        };
        let [a, b] = operands.iter().map(ends).reduce(extremes).unwrap_or_default();
        Span { low: a.lesser(b).at_least(-LARGEST), high: a.greater(b).at_most(LARGEST) }
    }
}

fn place_of(name: &str) -> String {
    format!("fields.{}", shown(name))
}

/// For the name of each field and each biome, the key in `fields` that defines it.
fn owners<'a>(
    specs: &'a BTreeMap<String, FieldSpec>,
    built_in: &Fields,
) -> Result<BTreeMap<&'a str, &'a str>> {
    let mut owners = BTreeMap::new();
    for (key, spec) in specs {
        let biomes = if let FieldSpec::Biomes(set) = spec { &set.biomes[..] } else { &[] };
        let in_set = biomes.iter().enumerate();
        let in_set =
            in_set.map(|(n, own)| (&own.name, format!("{}.biomes[{n}].name", place_of(key))));
        for (name, place) in [(key, place_of(key))].into_iter().chain(in_set) {
            let cause = match name.as_str() {
                "" => "has no name; give it one",
                own if own.contains(char::is_control) => "has a control character in its name",
                own if own == "noise" || built_in.index(own).is_some() => {
                    "a built-in field has this name; choose another"
                }
                own if owners.insert(own, key.as_str()).is_some() => {
                    "another field or biome has this name; rename one"
                }
                _ if owners.len() > MAX_FIELDS => {
                    let cause =
                        format_args!("has over {MAX_FIELDS} fields and biomes, which is the limit");
                    return Err(Error::limit("fields", cause));
                }
                _ => continue,
            };
            return Err(Error::input(place, cause));
        }
    }
    Ok(owners)
}

struct Sorter<'a> {
    specs: &'a BTreeMap<String, FieldSpec>,
    owners: BTreeMap<&'a str, &'a str>,
    table: Fields,
    /// The fields that wait for others, each for the next.
    open: Vec<&'a str>,
}

impl<'a> Sorter<'a> {
    /// Adds the field with this key, after those that it reads.
    fn add(&mut self, key: &'a str) -> Result<()> {
        if self.table.index(key).is_some() {
            return Ok(());
        }
        let spec = &self.specs[key];
        self.open.push(key);
        let mut reads = 0;
        for (place, name) in inputs(spec) {
            reads |= 1 << self.find(name, &format!("{}.{place}", place_of(key)))?;
        }
        self.open.pop();
        let formula = formula(spec, &self.table).map_err(|error| error.under(place_of(key)))?;
        let own = 1 << self.table.all.len();
        let is_measure = matches!(formula, Formula::Measure(_));
        self.table.push(key, formula, if is_measure { 1 << HEIGHT } else { reads });
        if let FieldSpec::Biomes(set) = spec {
            set.biomes.iter().for_each(|biome| self.table.push(&biome.name, Formula::Weight, own));
        }
        Ok(())
    }

    /// The index of the field that `place` names.
    fn find(&mut self, name: &str, place: &str) -> Result<usize> {
        if let Some(&key) = self.owners.get(name) {
            if let Some(first) = self.open.iter().position(|&open| open == key) {
                let circle: Vec<_> = self.open[first..]
                    .iter()
                    .chain([&key])
                    .map(|own| format!("`{}`", shown(own)))
                    .collect();
                return Err(Error::input(
                    place,
                    format_args!("makes a circle: {}", circle.join(" reads ")),
                ));
            }
            self.add(key)?;
        }
        self.table.index(name).ok_or_else(|| {
            let later = self.owners.keys().copied().filter(|own| self.table.index(own).is_none());
            Error::input(place, unknown_word("field", name, self.table.names().chain(later)))
        })
    }
}

/// The names that a field reads, each with its place in that field.
fn inputs(spec: &FieldSpec) -> Vec<(String, &str)> {
    match spec {
        FieldSpec::Sum(SumSpec { of, .. })
        | FieldSpec::Product(Terms { of })
        | FieldSpec::Least(Terms { of })
        | FieldSpec::Greatest(Terms { of }) => {
            let named = of.iter().enumerate().filter_map(|(n, term)| match term {
                Term::Field(name) => Some((format!("of[{n}]"), name.as_str())),
                Term::Number(_) => None,
            });
            named.collect()
        }
        FieldSpec::Curve(curve) => vec![("of".into(), &curve.of)],
        FieldSpec::Biomes(set) => {
            set.by.iter().enumerate().map(|(n, name)| (format!("by[{n}]"), name.as_str())).collect()
        }
        FieldSpec::Noise(_)
        | FieldSpec::Cells(_)
        | FieldSpec::Area(_)
        | FieldSpec::Gradient(_)
        | FieldSpec::Grid(_)
        | FieldSpec::Measure(_) => Vec::new(),
    }
}

/// `table` has all that `spec` reads.
fn formula(spec: &FieldSpec, table: &Fields) -> Result<Formula> {
    let index = |name: &String| table.index(name).expect("it was added before");
    let combine = |operator, terms: &[Term], weights: &[f64]| {
        let operand = |(n, term): (usize, &Term)| {
            let weight = weights.get(n).copied().unwrap_or(1.0);
            match term {
                Term::Field(name) => (Some(index(name)), weight),
                Term::Number(number) => (None, number * weight),
            }
        };
        Formula::Combine(operator, terms.iter().enumerate().map(operand).collect())
    };
    Ok(match spec {
        FieldSpec::Noise(spec) => {
            let spec = NoiseSpec::from(*spec);
            check_finest(&spec.series(0))?;
            Formula::Noise(spec)
        }
        FieldSpec::Cells(spec) => Formula::Cells(*spec),
        FieldSpec::Area(spec) => Formula::Area(Area::new(spec)?),
        FieldSpec::Gradient(spec) => spec.check().map(|()| Formula::Gradient(*spec))?,
        FieldSpec::Grid(spec) => Formula::Grid(Layer::Grid(Raster::new(spec)).into()),
        FieldSpec::Sum(SumSpec { of, weights: Some(weights) }) if weights.len() != of.len() => {
            let cause =
                format_args!("has {} numbers, and `of` has {} entries", weights.len(), of.len());
            return Err(Error::input("weights", cause));
        }
        FieldSpec::Sum(SumSpec { of, weights }) => {
            combine(Operator::Sum, of, weights.as_deref().unwrap_or_default())
        }
        FieldSpec::Product(terms) => combine(Operator::Product, &terms.of, &[]),
        FieldSpec::Least(terms) => combine(Operator::Least, &terms.of, &[]),
        FieldSpec::Greatest(terms) => combine(Operator::Greatest, &terms.of, &[]),
        FieldSpec::Curve(spec) => Formula::Curve(index(&spec.of), ramp(&spec.points, spec.smooth)?),
        FieldSpec::Biomes(spec) => {
            Formula::Biomes(Biomes::new(spec, spec.by.iter().map(index).collect())?)
        }
        FieldSpec::Measure(spec) => Formula::Measure(*spec),
    })
}
