//! The few elements of a LandXML file that matter here. All else, surfaces among it, streams past.

use std::collections::BTreeMap;
use std::fmt::Display;

use glam::DVec2;

use crate::error::{Error, Result, shown};
use crate::import::xml::{Tag, Xml};

/// Roughly the most bytes that are kept of the alignments, and of the named points.
const MAX_KEPT: usize = 48 << 20;
const MAX_POINTS: usize = 16 << 20;
const FOOT: f64 = 0.3048;

#[derive(Default)]
pub struct Node {
    pub tag: Tag,
    pub text: String,
    pub children: Vec<Node>,
}

impl Node {
    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag.name == name)
    }

    pub fn first(&self, name: &'static str) -> Option<&Self> {
        self.all(name).next()
    }

    /// As in "line 12, Spiral `S3`".
    pub fn place(&self) -> String {
        let name = self.tag.get("name").map(|name| format!(" `{}`", shown(name)));
        format!("line {}, {}{}", self.tag.line, shown(&self.tag.name), name.unwrap_or_default())
    }

    pub fn refuse(&self, cause: impl Display) -> Error {
        Error::input(self.place(), cause)
    }

    /// `None` if it is missing, infinite or NaN.
    pub fn number(&self, key: &str) -> Result<Option<f64>> {
        let Some(text) = self.tag.get(key) else { return Ok(None) };
        let number = number(text)
            .ok_or_else(|| self.refuse(format!("its {key}, `{}`, is not a number", shown(text))))?;
        Ok(number.is_finite().then_some(number))
    }

    /// Its text as at least two numbers. Only those two need be finite.
    pub fn numbers(&self) -> Result<Vec<f64>> {
        let numbers = self.text.split_whitespace().map(number).collect::<Option<Vec<_>>>();
        let numbers =
            numbers.filter(|all| all.len() >= 2 && all[..2].iter().all(|own| own.abs() < 1e12));
        numbers.ok_or_else(|| {
            self.refuse(format!("`{}` is not two numbers or more", shown(self.text.trim())))
        })
    }
}

/// Exporters in some locales write a decimal comma.
fn number(text: &str) -> Option<f64> {
    text.replacen(',', ".", 1).parse().ok()
}

#[derive(Default)]
pub struct Document {
    pub units: Node,
    pub system: Option<Tag>,
    pub alignments: Vec<Node>,
    /// The names of the alignments that were not wanted.
    pub others: Vec<String>,
    pub has_roads: bool,
    points: BTreeMap<String, Node>,
    /// The bytes kept of the alignments and of the points.
    kept: [usize; 2],
}

impl Document {
    pub fn read(xml: &mut Xml, wanted: Option<&str>) -> Result<Self> {
        let root = xml.child()?.unwrap_or_default();
        if root.name != "LandXML" {
            let cause = format!("this XML is not LandXML: its root is `{}`", shown(&root.name));
            return Err(Error::input(format_args!("line {}", root.line.max(1)), cause));
        }
        let (mut document, mut depth) = (Self::default(), 1);
        while depth > 0 {
            let Some(tag) = xml.child()? else {
                depth -= 1;
                continue;
            };
            let name = tag.get("name").unwrap_or_default().to_owned();
            match tag.name.as_str() {
                "Alignments" | "CgPoints" => depth += 1,
                "Units" => document.units = document.node(xml, tag)?,
                "Alignment" if wanted.is_none_or(|wanted| wanted.trim() == name) => {
                    let node = document.node(xml, tag)?;
                    document.alignments.push(node);
                }
                "CgPoint" if document.kept[1] < MAX_POINTS => {
                    let text = xml.text()?;
                    document.kept[1] += 300 + name.len() + text.len();
                    document.points.insert(name, Node { text, ..Node::default() });
                }
                other => {
                    document.has_roads |= other == "Roadways";
                    if other == "Alignment" && document.others.len() < 4096 {
                        document.others.push(shown(&name));
                    } else if other == "CoordinateSystem" {
                        document.system = Some(tag);
                    }
                    xml.skip()?;
                }
            }
        }
        Ok(document)
    }

    fn node(&mut self, xml: &mut Xml, tag: Tag) -> Result<Node> {
        let mut node = Node { tag, ..Node::default() };
        match node.tag.name.as_str() {
            "Units" | "Alignment" | "CoordGeom" | "Line" | "Curve" | "Spiral" | "IrregularLine"
            | "Profile" | "ProfAlign" | "Cant" => {
                while let Some(child) = xml.child()? {
                    let child = self.node(xml, child)?;
                    node.children.extend((child.tag.name != "Feature").then_some(child));
                }
            }
            "Start" | "End" | "Center" | "PI" | "PntList2D" | "PntList3D" | "PVI" | "ParaCurve"
            | "UnsymParaCurve" | "CircCurve" => node.text = xml.text()?,
            _ => xml.skip()?,
        }
        self.kept[0] += node.tag.size() + node.text.len();
        if self.kept[0] > MAX_KEPT {
            let cause =
                "the alignments are over the limit of 48 MiB in memory; import one by its name";
            return Err(Error::limit(node.place(), cause));
        }
        Ok(node)
    }

    /// The metres in a unit of length and in one of height, if the file says.
    pub fn metres(&self) -> Result<Option<[f64; 2]>> {
        self.units.children.first().map(|units| metres_in(&units.tag)).transpose()
    }

    /// The x and z of an element's point, in the file's units.
    pub fn point(&self, element: &Node, name: &'static str) -> Result<Option<DVec2>> {
        let Some(node) = element.first(name) else { return Ok(None) };
        let numbers = match node.tag.get("pntRef").filter(|_| node.text.trim().is_empty()) {
            Some(key) => {
                self.points.get(key).and_then(|point| point.numbers().ok()).ok_or_else(|| {
                    node.refuse(format!(
                        "`{}` is none of the file's first 50,000 CgPoints",
                        shown(key)
                    ))
                })
            }
            None => node.numbers(),
        }?;
        Ok(Some(DVec2::new(numbers[1], -numbers[0])))
    }
}

/// The metres in a unit of length and in one of height, from the child of `Units`.
pub fn metres_in(units: &Tag) -> Result<[f64; 2]> {
    let place = || format!("line {}, {}", units.line, shown(&units.name));
    let metres = |name: &str| match name.to_ascii_lowercase().as_str() {
        "meter" | "metre" => Ok(1.0),
        "millimeter" => Ok(0.001),
        "centimeter" => Ok(0.01),
        "kilometer" => Ok(1000.0),
        "foot" | "feet" => Ok(FOOT),
        "ussurveyfoot" => Ok(1200.0 / 3937.0),
        "inch" => Ok(0.0254),
        "mile" | "miles" => Ok(5280.0 * FOOT),
        _ => Err(Error::input(place(), format_args!("unknown unit `{}`", shown(name)))),
    };
    let is_imperial = units.name == "Imperial";
    let length =
        metres(units.get("linearUnit").unwrap_or(if is_imperial { "foot" } else { "meter" }))?;
    let height = units.get("elevationUnit").map_or(Ok(length), metres)?;
    // Heights have no word for the survey foot.
    Ok([length, if (height - length).abs() < 1e-5 { length } else { height }])
}
