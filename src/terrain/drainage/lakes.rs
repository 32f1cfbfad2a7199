//! Makes some stretches of the rivers level, as lakes, and gives each valley its floor.

use super::law::{BANK_HEIGHT, Law, swing};
use super::region::{Node, Region};
use super::solve::offsets;
use crate::math::Lanes;

/// The least and the most flow that leaves a lake.
const OUTFLOWS: [f64; 2] = [5.0, 600.0];
/// The most nodes in a lake, along one arm.
const LONGEST: f64 = 5.0;
/// A lake reaches up a tributary that has this share of its flow.
const ARM: f64 = 0.25;
/// A lake lowers its valley by at most what a hillside rises in this share of a spacing. More would
/// undercut the streams of the next valleys.
const MOST_LOWERING: f64 = 0.16;
/// How many times as steep the rivers are that fall into a lake.
const REGAINING: f64 = 3.0;
/// How far a lake reaches up the largest gullies, in spacings, and the flow of those.
const INLETS: [f64; 2] = [0.2, 0.4];

impl Region {
    /// `order` has each node of the land after its receiver.
    pub(super) fn settle(&mut self, law: &Law, order: &[u32]) {
        let solved: Vec<f32> = self.nodes.iter().map(|own| own.height).collect();
        // For a node of a lake, how many more may follow it upstream, plus one.
        let mut room = vec![0_u8; self.nodes.len()];
        for n in order.iter().map(|&n| n as usize) {
            let (node, hash) = (self.nodes[n], self.hash(n));
            let (receiver, flow) = (node.receiver as usize, f64::from(node.flow));
            let below = self.nodes[receiver];
            let (base, is_in_lake) = (self.level(receiver, room[receiver]), room[receiver] > 0);
            room[n] = if is_in_lake {
                (room[receiver] - 1) * u8::from(flow > ARM * f64::from(below.flow))
            } else if self.may_begin_lake(law, n) && swing(hash, 3) < 0.3 * law.lakes - 1.0 {
                (1.5 + LONGEST * swing(hash, 4).squared()) as u8
            } else {
                0
            };
            // Lower ground beside it would drain it.
            let neighbours = offsets(self.side).map(|offset| n.wrapping_add_signed(offset));
            if neighbours.iter().any(|&other| other != receiver && f64::from(solved[other]) < base)
            {
                room[n] = 0;
            }
            if f64::from(solved[n]) - base > MOST_LOWERING * node.rock().hillside() * law.spacing {
                room[n] = 0;
            }
            let own = &mut self.nodes[n];
            own.floor = law.floor(node.rock(), flow) as f32;
            own.still = below.still;
            if room[n] > 0 {
                // It narrows and grows shallow towards its head.
                let size = (0.45 * f64::from(room[n])).at_most(1.0);
                let shelf = node.rock().slope(INLETS[1]) * INLETS[0] * law.spacing * size;
                own.still = base as f32;
                own.height = (base - BANK_HEIGHT - shelf.at_least(1.0)) as f32;
                own.floor = (law.spacing * size * (0.16 + 0.12 * swing(hash, 5))) as f32;
            } else {
                // Above a lake it climbs faster, until it is as high as it would be without one.
                let rise = f64::from(solved[n]) - f64::from(solved[receiver]);
                own.height = (base + REGAINING * rise).lesser(solved[n].into()) as f32;
            }
        }
    }

    /// The height that the rivers into a node rise from.
    fn level(&self, n: usize, room: u8) -> f64 {
        if room > 0 { self.nodes[n].still } else { self.nodes[n].height }.into()
    }

    /// Whether a node's receiver could be a lake's outlet: on one river, and well above other still water.
    fn may_begin_lake(&self, law: &Law, n: usize) -> bool {
        let Node { flow, receiver, .. } = self.nodes[n];
        let outlet = self.nodes[receiver as usize];
        outlet.is_land()
            && outlet.donor as usize == n
            && (OUTFLOWS[0].greater(law.spring)..OUTFLOWS[1]).contains(&flow.into())
            && f64::from(outlet.height) > f64::from(outlet.still) + 2.0 * law.drowning()
    }
}
