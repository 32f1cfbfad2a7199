//! Routes cut into short blocks, with an index. All that is built or placed along a route goes
//! block by block, so it is the same however the world is tiled.

use std::ops::Range;
use std::sync::Arc;

use glam::{DVec3, Vec3Swizzles};

use crate::budget::Budget;
use crate::error::{Result, try_push};
use crate::math::forest::{Forest, Grove, Origins};
use crate::math::tree::Tree;
use crate::math::{Lanes, Rect, beside_line, even, sort_by_number};
use crate::route::Route;
use crate::route::section::Section;

/// The longest block, in metres.
pub const LONGEST: f64 = 32.0;
/// The most metres between the posts that stand for a block in plan.
const POST_SPACING: f64 = 2.0;

/// The steps that it costs to find a block, and to see whether it matters.
pub const BLOCK_STEPS: u64 = 400;

/// Where one section gives way to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub to: Section,
    /// Half the length of the other: as far as anything may reach into it.
    pub room: f64,
}

/// How a block ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// In the next block of its section.
    Joined,
    Change(Change),
    /// The route does.
    Last,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub route: usize,
    pub section: Section,
    /// Its distances. On a loop they may be below 0.
    pub span: [f64; 2],
    /// Those of the whole stretch that it is a part of.
    pub run: [f64; 2],
    pub endings: [Ending; 2],
    /// The x and z that decide which tile builds it.
    pub middle: [f64; 2],
    /// Around its formation.
    pub rect: Rect,
    posts: Range<usize>,
}

/// The part of a route that is nearest to a place, among those between two posts.
pub struct Passing<'a> {
    pub block: &'a Block,
    /// From the route's middle, in plan.
    pub distance: f64,
    /// The route's height there.
    pub y: f64,
}

/// One route's blocks.
#[derive(Clone, Debug)]
struct Cut {
    all: Vec<Block>,
    posts: Arc<Vec<DVec3>>,
}

impl Cut {
    fn indexed(route: &Route, index: usize) -> Result<Grove<Rect, Self>> {
        let (mut all, mut posts) = (Vec::new(), Vec::new());
        let (runs, curve) = (route.runs(), route.curve());
        let at = |s| curve.position_at(s);
        for (n, run) in runs.iter().enumerate() {
            let ends = [n > 0, n + 1 < runs.len()];
            let ending = |way: usize| match runs[(n + [runs.len() - 1, 1][way]) % runs.len()] {
                _ if !ends[way] && !route.is_closed() => Ending::Last,
                other if other.section == run.section => Ending::Joined,
                other => Ending::Change(Change {
                    to: other.section,
                    room: 0.5 * (other.to - other.from),
                }),
            };
            let marks = even([run.from, run.to], LONGEST);
            for (k, pair) in marks.windows(2).enumerate() {
                let (span, first) = ([pair[0], pair[1]], posts.len());
                even(span, POST_SPACING)
                    .into_iter()
                    .try_for_each(|s| try_push(&mut posts, at(s), "routes"))?;
                let rect = Rect::enclosing(first..posts.len(), |n| posts[n].xz().to_array());
                let outer = [k == 0, k + 2 == marks.len()];
                let block = Block {
                    route: index,
                    section: run.section,
                    span,
                    run: [run.from, run.to],
                    endings: [0, 1]
                        .map(|way| if outer[way] { ending(way) } else { Ending::Joined }),
                    middle: at(0.5 * (span[0] + span[1])).xz().into(),
                    rect: rect.grown(
                        0.5 * (route.formation()[0].greater(route.spec().vehicle.width)
                            + POST_SPACING),
                    ),
                    posts: first..posts.len(),
                };
                try_push(&mut all, block, "routes")?;
            }
        }
        let tree = Tree::new(all.iter().map(|block| block.rect))?;
        Ok(Grove { tree, things: Self { all, posts: posts.into() } })
    }
}

#[derive(Debug)]
pub struct Blocks(Forest<Rect, Cut>);

impl Blocks {
    /// They share what `earlier` ones have.
    pub fn new(routes: &[Route], earlier: Option<(&Self, Origins)>) -> Result<Self> {
        let earlier = earlier.map(|(old, origins)| (&old.0, origins));
        // A block names its route by its index, which a removal or a split moves.
        let renumber = |grove: &mut Arc<Grove<Rect, Cut>>, route| {
            Arc::make_mut(grove).things.all.iter_mut().for_each(|block| block.route = route);
        };
        Forest::new(routes.len(), earlier, |n| Cut::indexed(&routes[n], n), renumber).map(Self)
    }

    /// Those of one route, in order.
    pub fn of(&self, route: usize) -> &[Block] {
        &self.0.grove(route).things.all
    }

    pub fn all(&self) -> impl Iterator<Item = &Block> {
        self.0.things_from(0).flat_map(|cut| &cut.all)
    }

    /// Those that may touch `area`, in no order.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = &Block> {
        self.0.search(move |rect| rect.touches(&area)).map(|[route, n]| &self.of(route)[n])
    }

    /// The indices of the blocks of one route that may touch `area`, in no order.
    pub fn touching_on(&self, route: usize, area: Rect) -> impl Iterator<Item = usize> {
        self.0.grove(route).tree.search(move |rect| rect.touches(&area))
    }

    /// The indices of the routes that may touch `area`, in no order.
    pub fn routes_near(&self, area: Rect) -> impl Iterator<Item = usize> {
        self.0.search_groves(move |rect| rect.touches(&area))
    }

    /// As [`Blocks::touching`], by route and distance.
    pub fn in_order(&self, area: Rect) -> Vec<&Block> {
        let mut blocks: Vec<_> = self.touching(area).collect();
        sort_by_number(&mut blocks, |block| {
            block.route as f64 * f64::from(u32::MAX) + block.posts.start as f64
        });
        blocks
    }

    /// The straight pieces between a block's posts.
    fn pieces(&self, block: &Block) -> impl Iterator<Item = [DVec3; 2]> + use<'_> {
        let posts = &self.0.grove(block.route).things.posts;
        posts[block.posts.clone()].windows(2).map(|pair| [pair[0], pair[1]])
    }

    /// Those of a block's pieces that may touch `area`.
    pub fn pieces_in(
        &self,
        block: &Block,
        area: Rect,
    ) -> impl Iterator<Item = [DVec3; 2]> + use<'_> {
        self.pieces(block)
            .filter(move |piece| Rect::enclosing(0..2, |n| piece[n].xz().to_array()).touches(&area))
    }

    /// Every piece whose formation is within `range` of a place, and some others. It ends early if the
    /// budget stops the work.
    pub fn passing(
        &self,
        at: [f64; 2],
        range: f64,
        budget: &Budget,
    ) -> impl Iterator<Item = Passing<'_>> {
        let paid =
            self.touching(Rect::around(at, range)).take_while(|_| budget.allows(BLOCK_STEPS));
        paid.flat_map(move |block| {
            self.pieces(block).map(move |piece| {
                let [distance, y] = beside_line(piece, at);
                Passing { block, distance, y }
            })
        })
    }
}
