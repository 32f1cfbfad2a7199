//! Decides which parts of the schema get a section, under what heading, and in what order.
//!
//! A *shape* is an object or a choice of forms. The schema spells a shape out wherever it is
//! used. The page gives it once: where it is used or, if it recurs, in a last chapter.

use std::collections::BTreeMap;

use serde_json::Value;

use super::schema::{description, element, forms, identity, is_tagged_choice, keys, tag};

/// Levels of Markdown headings.
pub const CHAPTER: usize = 2;
pub const TOPIC: usize = 3;
const DETAIL: usize = 4;

/// A recurring shape is named for the first key that uses it, unless that key is listed here.
const SHARED_NAMES: [(&str, &str); 6] = [
    ("land", "mask"),
    ("bend", "profile"),
    ("at", "place"),
    ("type", "section"),
    ("slope", "interval"),
    ("water", "distances"),
];

pub struct Section<'a> {
    pub level: usize,
    pub heading: String,
    pub description: String,
    /// What its table describes. The chapter of shared shapes has no table.
    pub shape: Option<&'a Value>,
    /// The paths of the keys that use it, if it is shared.
    pub users: Vec<String>,
}

impl Section<'_> {
    /// A Markdown link to it, with the anchor that GitHub makes of its heading.
    pub fn link(&self) -> String {
        let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
        let kept: String = self.heading.chars().filter(is_kept).collect();
        format!("[{}](#{})", self.heading, kept.to_lowercase().replace(' ', "-"))
    }
}

/// One place at which the schema has a shape.
struct Use<'a> {
    path: String,
    shape: &'a Value,
}

#[derive(Default)]
pub struct Outline<'a> {
    sections: Vec<Section<'a>>,
    /// The uses of each shape, by its identity.
    uses: BTreeMap<String, Vec<Use<'a>>>,
    /// The identities of the recurring shapes, in the order in which they were met.
    shared: Vec<String>,
}

impl<'a> Outline<'a> {
    pub fn of(recipe: &'a Value) -> Self {
        let mut outline = Self::default();
        outline.find_uses(recipe, "");
        outline.push(CHAPTER, "The recipe".into(), recipe);
        for (key, value) in keys(recipe) {
            outline.add(element(value), key, CHAPTER);
        }
        outline.add_shared();
        outline
    }

    pub fn sections(&self) -> &[Section<'a>] {
        &self.sections
    }

    /// The first section that describes this shape.
    pub fn section_of(&self, shape: &Value) -> Option<&Section<'a>> {
        let wanted = identity(shape)?;
        let describes_it =
            |section: &&Section| section.shape.and_then(identity).as_ref() == Some(&wanted);
        self.sections.iter().find(describes_it)
    }

    /// Notes where each shape is used. What lies within a shape is counted only once.
    fn find_uses(&mut self, shape: &'a Value, path: &str) {
        let Some(identity) = identity(shape) else { return };
        let uses = self.uses.entry(identity).or_default();
        uses.push(Use { path: path.into(), shape });
        if uses.len() > 1 {
            return;
        }
        for (key, value) in keys(shape) {
            let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
            self.find_uses(element(value), &path);
        }
        for form in forms(shape) {
            self.find_uses(element(form), tag(form).unwrap_or(path));
        }
    }

    /// Adds the sections for a key's value, or leaves it for the last chapter if it recurs.
    fn add(&mut self, shape: &'a Value, path: &str, level: usize) {
        let Some(identity) = identity(shape) else { return };
        if self.uses[&identity].len() > 1 {
            if !self.shared.contains(&identity) {
                self.shared.push(identity);
            }
        } else if is_tagged_choice(shape) {
            self.push(level, format!("`{path}`"), shape);
            self.add_types(shape, path);
        } else if forms(shape).is_empty() {
            self.push(level, format!("`{path}`"), shape);
            self.add_parts(shape, path, level + 1);
        } else {
            // The forms of a choice that is used once are rows in its owner's table.
            self.add_parts(shape, path, level);
        }
    }

    /// Adds a section for each type of layer, or of patch.
    fn add_types(&mut self, choice: &'a Value, list: &str) {
        for form in forms(choice) {
            let tag = tag(form).unwrap_or_default();
            let is_new = self.section_of(form).is_none();
            self.push(TOPIC, format!("`{tag}` {}", singular(list)), form);
            if is_new {
                self.add_parts(form, tag, DETAIL);
            }
        }
    }

    fn add_parts(&mut self, shape: &'a Value, path: &str, level: usize) {
        for (key, value) in keys(shape) {
            self.add(element(value), &format!("{path}.{key}"), level.min(DETAIL));
        }
        for form in forms(shape) {
            self.add(element(form), path, level.min(DETAIL));
        }
    }

    fn add_shared(&mut self) {
        self.sections.push(Section {
            level: CHAPTER,
            heading: "Shared shapes".into(),
            description: "Several keys take each of these.".into(),
            shape: None,
            users: Vec::new(),
        });
        // A shared shape may hold further ones, so the list grows as it is read.
        let mut done = 0;
        while let Some(identity) = self.shared.get(done) {
            let uses = &self.uses[identity];
            let shape = uses[0].shape;
            let name = shared_name(&uses[0].path);
            // A key's description replaces its shape's, and may then be true of that key alone.
            let agree = uses.iter().all(|other| description(other.shape) == description(shape));
            self.sections.push(Section {
                level: TOPIC,
                heading: name[..1].to_uppercase() + &name[1..],
                description: if agree { description(shape) } else { String::new() },
                shape: Some(shape),
                users: uses.iter().map(|user| user.path.clone()).collect(),
            });
            self.add_shared_parts(shape, &name);
            done += 1;
        }
    }

    /// An object that is a form of a shared choice needs a heading that differs from the choice's.
    fn add_shared_parts(&mut self, shape: &'a Value, name: &str) {
        let first = self.sections.len();
        self.add_parts(shape, name, DETAIL);
        for section in &mut self.sections[first..] {
            if section.heading == format!("`{name}`") {
                section.heading = format!("A {name} as an object");
            }
        }
    }

    fn push(&mut self, level: usize, heading: String, shape: &'a Value) {
        let description = description(shape);
        let users = Vec::new();
        self.sections.push(Section { level, heading, description, shape: Some(shape), users });
    }
}

fn shared_name(path: &str) -> String {
    let key = path.rsplit('.').next().unwrap_or(path);
    let renamed = SHARED_NAMES.iter().find(|(first_key, _)| *first_key == key);
    renamed.map_or(key, |(_, name)| name).into()
}

/// `layer` for `layers`, and `patch` for `patches`.
fn singular(list: &str) -> &str {
    let ending = if list.ends_with("ches") { "es" } else { "s" };
    list.strip_suffix(ending).unwrap_or(list)
}
