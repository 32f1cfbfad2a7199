//! Cuts tunnels out of a Wavefront OBJ file, and leaves every other line as it was.
//!
//! A crate that reads OBJ into meshes would lose what it does not know, so this works line by line.

use std::collections::BTreeMap;
use std::io::Write;

use crate::error::{Error, Result, shown};
use crate::math::{Rect, check_place};
use crate::mesh::Mesh;
use crate::world::World;

/// The statements that give positions, UVs and normals, in the order of a face's indices.
const LISTS: [&str; 3] = ["v", "vt", "vn"];
/// The statements that hold for the faces after them.
const STATES: [&str; 4] = ["o", "g", "usemtl", "s"];

/// An index into each of [`LISTS`], from 0.
type Corner = [Option<usize>; 3];

struct Face {
    line: usize,
    /// The line of the latest of each of [`STATES`].
    states: [Option<usize>; 4],
    /// Whether it has UVs, and normals.
    has: [bool; 2],
}

/// An OBJ file as one mesh.
#[derive(Default)]
struct Read {
    lists: [Vec<Vec<f64>>; 3],
    mesh: Mesh,
    vertices: BTreeMap<Corner, u32>,
    faces: Vec<Face>,
    /// For each triangle, its face.
    owners: Vec<usize>,
    states: [Option<usize>; 4],
}

impl Read {
    fn line(&mut self, line: usize, text: &str) -> Result<()> {
        let mut words = text.split('#').next().unwrap_or_default().split_whitespace();
        let keyword = words.next().unwrap_or_default();
        if let Some(list) = LISTS.iter().position(|&own| own == keyword) {
            let number = |word: &str| {
                let finite = word.parse().ok().filter(|number: &f64| (*number as f32).is_finite());
                finite.ok_or_else(|| {
                    Error::input("", format_args!("`{}` is not a finite number", shown(word)))
                })
            };
            let numbers: Vec<f64> = words.map(number).collect::<Result<_>>()?;
            match (list, &numbers[..]) {
                (0, &[x, y, z, ..]) => check_place("", [x, y, z])?,
                (1, [_, ..]) | (2, [_, _, _]) => {}
                _ => {
                    return Err(Error::input(
                        "",
                        format_args!("`{keyword}` cannot have {} numbers", numbers.len()),
                    ));
                }
            }
            self.lists[list].push(numbers);
        } else if let Some(state) = STATES.iter().position(|&own| own == keyword) {
            self.states[state] = Some(line);
        } else if keyword == "f" {
            let corners: Vec<_> = words.map(|word| self.corner(word)).collect::<Result<_>>()?;
            if corners.len() < 3 {
                return Err(Error::input(
                    "",
                    format_args!("a face needs 3 corners, not {}", corners.len()),
                ));
            }
            let vertices: Vec<_> = corners.iter().map(|&corner| self.vertex(corner)).collect();
            self.mesh
                .triangles
                .extend((2..vertices.len()).map(|n| [vertices[0], vertices[n - 1], vertices[n]]));
            self.owners.resize(self.mesh.triangles.len(), self.faces.len());
            self.faces.push(Face {
                line,
                states: self.states,
                has: [1, 2].map(|list| corners[0][list].is_some()),
            });
        }
        Ok(())
    }

    fn corner(&self, word: &str) -> Result<Corner> {
        let mut corner = [None; 3];
        for (list, part) in
            word.splitn(3, '/').enumerate().filter(|&(list, part)| list == 0 || !part.is_empty())
        {
            let count = self.lists[list].len() as i64;
            let index = part
                .parse::<i64>()
                .ok()
                .map(|given| if given < 0 { count + given } else { given - 1 });
            let cause = || {
                format!("`{}` names none of the {count} `{}` before it", shown(word), LISTS[list])
            };
            corner[list] = Some(
                index
                    .filter(|index| (0..count).contains(index))
                    .ok_or_else(|| Error::input("", cause()))? as usize,
            );
        }
        Ok(corner)
    }

    fn vertex(&mut self, corner: Corner) -> u32 {
        let Self { lists, mesh, vertices, .. } = self;
        *vertices.entry(corner).or_insert_with(|| {
            let part = |list: usize, n: usize| {
                corner[list].and_then(|index| lists[list][index].get(n).copied())
            };
            mesh.positions.push([0, 1, 2].map(|n| part(0, n).unwrap_or(0.0)));
            mesh.uvs.push([0, 1].map(|n| part(1, n).unwrap_or(0.0) as f32));
            mesh.normals.push([0, 1, 2].map(|n| part(2, n).unwrap_or(0.0) as f32));
            // Many programs put a colour after the position. Alpha says whether there is one.
            let color = [3, 4, 5].map(|n| part(0, n).unwrap_or(1.0) as f32);
            mesh.colors.push([color[0], color[1], color[2], f32::from(part(0, 5).is_some())]);
            mesh.positions.len() as u32 - 1
        })
    }
}

/// What a vertex has in each of [`LISTS`].
fn statements(mesh: &Mesh, vertex: u32) -> [String; 3] {
    let n = vertex as usize;
    let ([x, y, z], [r, g, b, alpha], [u, v], normal) =
        (mesh.positions[n], mesh.colors[n], mesh.uvs[n], mesh.normals[n]);
    let color = if alpha > 0.0 { format!(" {r} {g} {b}") } else { String::new() };
    [
        format!("v {x} {y} {z}{color}"),
        format!("vt {u} {v}"),
        format!("vn {} {} {}", normal[0], normal[1], normal[2]),
    ]
}

/// The OBJ file `text`, which is in the world's own space, with the tunnels of `world` cut out; and
/// how many faces that changed. `portal_step` is as for [`World::bores`].
///
/// A face that is touched must be convex. What is left of it goes to the end of the file, as
/// triangles under its own object, group and material.
///
/// # Errors
/// If a number or an index is not sound, with its line; or if there are no faces.
pub fn clip_obj(text: &[u8], world: &World, portal_step: f64) -> Result<(Vec<u8>, usize)> {
    let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let (lines, mut read): (Vec<_>, _) =
        (text.split_inclusive(|&byte| byte == end).collect(), Read::default());
    for (n, line) in lines.iter().enumerate() {
        let text = String::from_utf8_lossy(line);
        read.line(n, text.trim_start_matches('\u{feff}'))
            .map_err(|error| error.under(format_args!("line {}", n + 1)))?;
    }
    let area: Rect = read
        .mesh
        .extent()
        .ok_or_else(|| Error::input("the mesh", "has no faces; give a Wavefront OBJ file"))?;
    let clipped = read.mesh.clip(&world.bores(area, portal_step)?)?;

    let mut whole = vec![false; read.owners.len()];
    for (&piece, &source) in clipped.mesh.triangles.iter().zip(&clipped.sources) {
        whole[source as usize] |=
            clipped.mesh.corners(piece) == read.mesh.corners(read.mesh.triangles[source as usize]);
    }
    let mut is_cut = vec![false; lines.len()];
    read.owners
        .iter()
        .zip(whole)
        .for_each(|(&face, is_whole)| is_cut[read.faces[face].line] |= !is_whole);
    let mut out: Vec<u8> = lines
        .iter()
        .zip(&is_cut)
        .filter(|(_, cut)| !**cut)
        .flat_map(|(line, _)| *line)
        .copied()
        .collect();

    // New faces share the vertices that are there, so that the mesh stays in one piece.
    let (mut known, mut counts) = (BTreeMap::new(), read.lists.each_ref().map(Vec::len));
    for (corner, &vertex) in &read.vertices {
        known.extend(
            statements(&read.mesh, vertex)
                .into_iter()
                .zip(corner)
                .filter_map(|(own, index)| Some((own, (*index)? + 1))),
        );
    }
    let newline: &[u8] = if lines[0].ends_with(b"\r\n") { b"\r\n" } else { &[end] };
    let mut put = |line: &[u8]| {
        if out.last().is_some_and(|&last| last != end) {
            out.extend(newline);
        }
        _ = out.write_all(&[line.trim_ascii_end(), newline].concat());
    };
    let mut states = read.states;
    for (&piece, &source) in clipped.mesh.triangles.iter().zip(&clipped.sources) {
        let face = &read.faces[read.owners[source as usize]];
        if !is_cut[face.line] {
            continue;
        }
        for n in (0..STATES.len()).filter(|&n| states[n] != face.states[n]) {
            put(face.states[n].map_or(
                ["o default", "g default", "usemtl default", "s off"][n].as_bytes(),
                |line| lines[line],
            ));
        }
        states = face.states;
        let corners = piece.map(|vertex| {
            let mut own = statements(&clipped.mesh, vertex).into_iter().enumerate().map(
                |(list, statement)| {
                    (list == 0 || face.has[list - 1]).then(|| {
                        *known.entry(statement).or_insert_with_key(|statement| {
                            put(statement.as_bytes());
                            counts[list] += 1;
                            counts[list]
                        })
                    })
                },
            );
            let [v, vt, vn] = [(); 3]
                .map(|()| own.next().flatten().map(|index| index.to_string()).unwrap_or_default());
            format!("{v}/{vt}/{vn}").trim_end_matches('/').to_owned()
        });
        put(format!("f {}", corners.join(" ")).as_bytes());
    }
    Ok((out, is_cut.iter().filter(|&&cut| cut).count()))
}
