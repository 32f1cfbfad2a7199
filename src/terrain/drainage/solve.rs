//! Finds which neighbour each node drains to.
//!
//! A flood from the coast gives the first receivers (Barnes and others, *Priority-flood*, 2014). Then
//! heights are summed up those rivers, and each node turns to its steepest neighbour, again and again.
//! Large rivers lie low, so they capture their neighbours, and divides move until they balance.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::law::{Law, Rock, swing};
use super::region::{NONE, Region};
use crate::math::Lanes;

/// How often the nodes choose again.
const ROUNDS: usize = 20;
/// The share by which a way between two nodes may count as longer or shorter, to bend the rivers.
const BIAS: f64 = 0.3;
/// The slope that the largest river still has, and the share of its hillsides' slope that is added to that.
const LEAST_SLOPE: [f64; 2] = [0.0006, 0.014];
/// The flow that even a desert's valleys are cut by.
const LEAST_RAIN: f64 = 0.25;

/// A node of the land.
struct Member {
    node: u32,
    rock: Rock,
    rain: f64,
    /// For each neighbour, one over the way to it. It is 0 for a diagonal that crosses a shorter one.
    nearness: [f32; 8],
}

pub struct Graph {
    members: Vec<Member>,
    /// What is added to a node's index for each of its neighbours.
    offsets: [isize; 8],
    /// For each node, its index among the members.
    member_of: Vec<u32>,
    /// For each member, which of its neighbours it drains to, and that one's index among the members.
    ways: Vec<(u8, u32)>,
}

/// What is added to a node's index for each neighbour: the four beside it, and then the diagonals.
pub fn offsets(side: usize) -> [isize; 8] {
    let side = side as isize;
    [-1, 1, -side, side, -side - 1, side + 1, -side + 1, side - 1]
}

impl Graph {
    pub fn new(region: &Region, rain: &[f64]) -> Self {
        let (side, nodes, offsets) = (region.side, &region.nodes, offsets(region.side));
        let squared = |a: usize, b: usize| nodes[a].place().distance_squared(nodes[b].place());
        // Whether the four nodes from this one on are split from it to the last.
        let falls = |n: usize| squared(n, n + side + 1) < squared(n + 1, n + side);
        let (mut members, mut member_of) = (Vec::new(), vec![NONE; nodes.len()]);
        let hashes: Vec<_> = (0..nodes.len()).map(|n| region.hash(n)).collect();
        for (n, node) in nodes.iter().enumerate().filter(|(_, own)| own.is_land()) {
            let diagonals = [falls(n - side - 1), falls(n), !falls(n - side), !falls(n - 1)];
            let mut nearness = [0.0; 8];
            for way in (0..8).filter(|&way| way < 4 || diagonals[way - 4]) {
                let other = n.wrapping_add_signed(offsets[way]);
                let bias = 1.0 + BIAS * swing(hashes[n] ^ hashes[other], 0);
                nearness[way] = (bias / squared(n, other).sqrt()) as f32;
            }
            member_of[n] = members.len() as u32;
            members.push(Member {
                node: n as u32,
                rock: node.rock(),
                rain: 2.0 * rain[n],
                nearness,
            });
        }
        Self { ways: vec![(0, NONE); members.len()], members, offsets, member_of }
    }

    fn neighbour(&self, member: &Member, way: usize) -> usize {
        (member.node as usize).wrapping_add_signed(self.offsets[way])
    }

    /// Gives the land's nodes their receivers, flows and heights. Returns them, each after its receiver.
    pub fn solve(mut self, law: &Law, guide: &[f64], region: &mut Region) -> Vec<u32> {
        self.flood(guide);
        let mut heights: Vec<f64> = region.nodes.iter().map(|own| own.height.into()).collect();
        let (mut order, mut flows) = (Vec::new(), Vec::new());
        for round in 0..=ROUNDS {
            if round > 0 {
                self.choose(&heights);
            }
            self.gather(&mut order, &mut flows);
            self.rise(law, &order, &flows, &mut heights);
        }
        for &index in &order {
            let member = &self.members[index as usize];
            let receiver = self.neighbour(member, self.ways[index as usize].0.into());
            let node = &mut region.nodes[member.node as usize];
            node.receiver = receiver as u32;
            node.flow = flows[index as usize] as f32;
            node.height = heights[member.node as usize] as f32;
            let cells = node.cells;
            if region.nodes[receiver].is_land() {
                region.nodes[receiver].cells += cells;
            }
        }
        order.iter().rev().map(|&index| self.members[index as usize].node).collect()
    }

    /// Lets the sea rise over `guide`. A node drains the way that the water came.
    fn flood(&mut self, guide: &[f64]) {
        // The lowest comes first, and of equals the first listed.
        let entry = |index: usize, member: &Member| {
            Reverse((((guide[member.node as usize] + 2.0) * 1e6) as u64) << 32 | index as u64)
        };
        let (mut heap, mut reached) = (BinaryHeap::new(), vec![false; self.members.len()]);
        for (index, member) in self.members.iter().enumerate() {
            let is_sea = |way| self.member_of[self.neighbour(member, way)] == NONE;
            if let Some(way) = (0..8).find(|&way| member.nearness[way] > 0.0 && is_sea(way)) {
                (self.ways[index], reached[index]) = ((way as u8, NONE), true);
                heap.push(entry(index, member));
            }
        }
        while let Some(Reverse(lowest)) = heap.pop() {
            let member = &self.members[lowest as u32 as usize];
            for way in (0..8).filter(|&way| member.nearness[way] > 0.0) {
                let other = self.member_of[self.neighbour(member, way)] as usize;
                if reached.get(other) == Some(&false) {
                    // Opposite ways are listed in pairs.
                    (self.ways[other], reached[other]) = ((way as u8 ^ 1, lowest as u32), true);
                    heap.push(entry(other, &self.members[other]));
                }
            }
        }
    }

    /// Sums the flows, and lists each member before its receiver.
    fn gather(&self, order: &mut Vec<u32>, flows: &mut Vec<f64>) {
        let mut donors = vec![0_u8; self.members.len()];
        for &(_, receiver) in self.ways.iter().filter(|own| own.1 != NONE) {
            donors[receiver as usize] += 1;
        }
        flows.clear();
        flows.extend(self.members.iter().map(|own| own.rain));
        order.clear();
        order.extend((0..donors.len() as u32).filter(|&index| donors[index as usize] == 0));
        for next in 0..self.members.len() {
            let index = order[next] as usize;
            let receiver = self.ways[index].1 as usize;
            if let Some(waiting) = donors.get_mut(receiver) {
                flows[receiver] += flows[index];
                *waiting -= 1;
                if *waiting == 0 {
                    order.push(receiver as u32);
                }
            }
        }
    }

    fn rise(&self, law: &Law, order: &[u32], flows: &[f64], heights: &mut [f64]) {
        // Apart from the heights, which wait for each other, the CPU can work on several at once.
        let rise = |((member, &(way, _)), flow): ((&Member, &(u8, u32)), &f64)| {
            let slope = member.rock.slope(flow + LEAST_RAIN)
                + (LEAST_SLOPE[0] + LEAST_SLOPE[1] * member.rock.hillside());
            let receiver = self.neighbour(member, way.into()) as u32;
            (
                member.node,
                receiver,
                slope / f64::from(member.nearness[usize::from(way)]),
                member.rock.flattening(),
            )
        };
        let rises: Vec<_> = self.members.iter().zip(&self.ways).zip(flows).map(rise).collect();
        for &index in order.iter().rev() {
            let (node, receiver, rise, flattening) = rises[index as usize];
            heights[node as usize] = law.climb(heights[receiver as usize], rise, flattening);
        }
    }

    /// A node turns only to a neighbour that is lower, so no circle can form.
    fn choose(&mut self, heights: &[f64]) {
        for (index, member) in self.members.iter().enumerate() {
            let (own, mut steepest, mut best) =
                (heights[member.node as usize], 0.0, self.ways[index].0);
            for way in 0..8 {
                let slope =
                    (own - heights[self.neighbour(member, way)]) * f64::from(member.nearness[way]);
                best = std::hint::select_unpredictable(slope > steepest, way as u8, best);
                steepest = slope.greater(steepest);
            }
            self.ways[index] = (best, self.member_of[self.neighbour(member, best.into())]);
        }
    }
}
