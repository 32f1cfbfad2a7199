//! LandXML's alignments, as real exporters write them.

mod corners;
mod plan;
mod profile;
mod tree;

use std::io::Read;

use encoding_rs::Encoding;

use super::draft::Draft;
use super::kinds::as_utf8;
use super::xml::Xml;
use super::{Survey, SurveyOptions};
use crate::error::{Error, Result, unknown_word};
use crate::route::alignment::Alignment;
use crate::route::alignment::spec::{AlignmentSpec, ChainageSpec};
pub use tree::metres_in;
use tree::{Document, Node};

/// In metres: a stated length that is further from the elements' gets a warning.
const LENGTH_TOLERANCE: f64 = 0.01;

/// One alignment, while it is being read.
struct Reading<'a> {
    document: &'a Document,
    /// In a unit of length, and in one of height.
    metres: [f64; 2],
    /// The internal station of its start, in metres.
    start: f64,
    chainage: ChainageSpec,
    warnings: &'a mut Vec<String>,
}

impl<'a> Reading<'a> {
    fn warn(&mut self, node: &Node, cause: String) {
        self.warnings.push(format!("{}: {cause}", node.place()));
    }

    /// An attribute, in metres.
    fn length(&self, node: &Node, key: &str) -> Result<Option<f64>> {
        match node.number(key)? {
            Some(number) if number.abs() >= 1e12 && !key.starts_with("radius") => {
                Err(node.refuse(format!("its {key} of {number:e} cannot be right")))
            }
            number => Ok(number.map(|number| number * self.metres[0])),
        }
    }

    /// `None` if it has no plan.
    fn draft(&mut self, node: &'a Node, profile: Option<&str>) -> Result<Option<Draft>> {
        self.start = self.length(node, "staStart")?.unwrap_or(0.0);
        self.chainage.start = self.start;
        let (mut spec, stated) = (AlignmentSpec::default(), self.length(node, "length")?);
        for geometry in node.all("CoordGeom") {
            let is_corner = |own: &Node| own.tag.name == "Curve" && own.first("Start").is_none();
            match !geometry.children.is_empty() && geometry.children.iter().all(is_corner) {
                true => spec.points.extend(self.points(&geometry.children, stated)?),
                false => spec.elements.extend(self.elements(geometry)?),
            }
        }
        if spec.points.is_empty() && spec.elements.iter().map(|own| own.length).sum::<f64>() < 0.001
        {
            self.warn(node, "has no plan of any length, and is left out".into());
            return Ok(None);
        }
        let plan = Alignment::new(&spec, None)
            .map_err(|error| Error::new(error.kind(), node.place(), error))?;
        let (length, joints): (_, Vec<_>) =
            (plan.length(), plan.joints().chain([plan.length()]).collect());
        if let Some(stated) = stated.filter(|stated| (stated - length).abs() > LENGTH_TOLERANCE) {
            self.warn(
                node,
                format!(
                    "its length is {stated:.3} m, but its elements, which count, have {length:.3} m"
                ),
            );
        }
        let posts = self.equations(node, length)?;
        spec.profile = self.profile(node, &plan, profile)?;
        let (cant, gauge) = self.cant(node, &joints)?;
        if let Some(roadway) = node.first("Superelevation") {
            self.warn(roadway, "a road's crossfall is not read".into());
        }
        let is_road = node.first("Cant").is_none()
            && (self.document.has_roads || node.first("Superelevation").is_some());
        (spec.cant, spec.chainage) = (cant, std::mem::take(&mut self.chainage));
        // It is a loop if a loop would be accepted: that ends as it starts, also in height.
        spec.closed = length > 1.0
            && Alignment::new(&AlignmentSpec { closed: true, ..spec.clone() }, None).is_ok();
        let name = node.tag.get("name").unwrap_or_default();
        if name.contains('\u{fffd}') {
            self.warn(node, "its name is not in the encoding that the file declares".into());
        }
        Ok(Some(Draft { markers: posts, gauge, is_road, ..Draft::new(name, node.place(), spec) }))
    }
}

pub fn read(
    file: &mut dyn Read,
    encoding: &'static Encoding,
    options: &SurveyOptions,
) -> Result<Survey> {
    let mut text = as_utf8(file, encoding);
    let (document, mut survey) =
        (Document::read(&mut Xml::new(&mut text), options.alignment)?, Survey::default());
    let metres = document.metres()?.unwrap_or_else(|| {
        survey.warnings.push("Units: the file has none, so it is read in metres".into());
        [1.0; 2]
    });
    for node in &document.alignments {
        let (chainage, warnings) = (ChainageSpec::default(), &mut survey.warnings);
        let mut reading = Reading { document: &document, metres, start: 0.0, chainage, warnings };
        survey.drafts.extend(reading.draft(node, options.profile)?);
    }
    if survey.drafts.is_empty() {
        let cause = match options.alignment.filter(|_| document.alignments.is_empty()) {
            Some(name) => {
                unknown_word("alignment", name, document.others.iter().map(String::as_str))
            }
            None => "the file has none with a plan".to_owned(),
        };
        return Err(Error::input("Alignments", cause));
    }
    for (key, attribute) in [("coordinate_system", "name"), ("epsg", "epsgCode")] {
        let value = document.system.as_ref().and_then(|system| system.get(attribute));
        survey.meta.extend(value.map(|value| (key.to_owned(), value.into())));
    }
    Ok(survey)
}
