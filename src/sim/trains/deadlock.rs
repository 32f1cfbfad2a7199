//! Whether all trains can still get through, as in Dijkstra's banker's algorithm.
//!
//! Each train hops along its itinerary from one way that it can wait on to the next. A state is *safe* if some
//! order of hops takes every train to its itinerary's end. A train is given a way only if that leaves the
//! state safe.

use std::collections::BTreeSet;

use super::itinerary::Step;
use super::ways::Ways;
use crate::budget::Budget;
use crate::math::sort_by_whole;

/// After so many states, one that has not been shown to be unsafe is taken to be safe.
const PATIENCE: usize = 400;
/// What it costs to compare two trains.
const COMPARING: u64 = 10;

/// What stays the same of a train, however the state changes.
pub struct Traveller<'a> {
    pub steps: &'a [Step],
    pub length: f64,
    /// For each step, whether the train can take the other track of a passing loop instead.
    pub may_swap: Vec<bool>,
}

/// Where a train waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Berth {
    pub traveller: usize,
    pub step: usize,
    /// That step's way, or its twin.
    pub way: u32,
}

/// Of trains on one way, the one ahead comes first.
pub type State = Vec<Berth>;

pub struct Banker<'a> {
    pub ways: &'a Ways,
    pub travellers: &'a [Traveller<'a>],
    pub budget: &'a Budget,
}

impl Banker<'_> {
    fn turns(&self, berth: &Berth) -> bool {
        self.travellers[berth.traveller].steps[berth.step].turns
    }

    /// The step at which a train can wait next, if its itinerary has one.
    pub fn next_step(&self, berth: &Berth) -> Option<usize> {
        let Traveller { steps, length, .. } = &self.travellers[berth.traveller];
        let can_wait = |&n: &usize| {
            steps[n].turns || steps[n].calls || self.ways.get(steps[n].way).capacity(*length) > 0
        };
        (berth.step + 1..steps.len()).find(can_wait)
    }

    /// The berths to which the train at `index` can hop, the one that it prefers first.
    pub fn hops(&self, state: &[Berth], index: usize) -> Vec<Berth> {
        let (own, mut hops) = (state[index], Vec::new());
        let traveller = &self.travellers[own.traveller];
        // Once the budget has stopped the work, nothing moves, and every search ends at once.
        if !self.budget.allows(COMPARING * (state.len() as u64 + 10)) {
            return hops;
        } else if self.turns(&own) {
            return vec![Berth { step: own.step + 1, way: own.way ^ 1, ..own }];
        }
        let Some(step) = self
            .next_step(&own)
            .filter(|_| state[..index].iter().all(|other| other.way != own.way))
        else {
            return hops;
        };
        let on = |way: u32| {
            state
                .iter()
                .filter(move |other| other.traveller != own.traveller && other.way / 2 == way / 2)
        };
        if traveller.steps[own.step + 1..step].iter().all(|passed| on(passed.way).next().is_none())
        {
            let wanted = traveller.steps[step];
            let twin = self.ways.get(wanted.way).twin.filter(|_| traveller.may_swap[step]);
            let has_room = |&way: &u32| {
                on(way).all(|other| other.way == way && !wanted.turns && !self.turns(other))
                    && on(way).count() < self.ways.get(way).capacity(traveller.length).max(1)
            };
            hops.extend([wanted.way].into_iter().chain(twin).filter(has_room).map(|way| Berth {
                step,
                way,
                ..own
            }));
        }
        hops
    }

    /// The state once the train at `index` has hopped to a berth. It is then the last on its way.
    pub fn after(state: &[Berth], index: usize, berth: Berth) -> State {
        state[..index].iter().chain(&state[index + 1..]).copied().chain([berth]).collect()
    }

    /// Whether the train at `index` gets through while all others stand.
    fn gets_through(&self, state: &[Berth], mut index: usize) -> bool {
        let mut state = state.to_vec();
        while self.turns(&state[index]) || self.next_step(&state[index]).is_some() {
            let Some(&berth) = self.hops(&state, index).first() else { return false };
            (state, index) = (Self::after(&state, index, berth), state.len() - 1);
        }
        true
    }

    pub fn is_safe(&self, state: State) -> bool {
        let (mut open, mut seen) = (vec![state], BTreeSet::new());
        while let Some(mut state) = open.pop() {
            // A train that gets through is in nobody's way for good.
            while let Some(index) = (0..state.len()).find(|&index| self.gets_through(&state, index))
            {
                state.remove(index);
            }
            if state.is_empty() || seen.len() >= PATIENCE {
                return true;
            }
            // The order of trains matters only on one way.
            sort_by_whole(&mut state, |berth| berth.way.into());
            if seen.insert(state.clone()) {
                for index in 0..state.len() {
                    open.extend(
                        self.hops(&state, index)
                            .into_iter()
                            .map(|berth| Self::after(&state, index, berth)),
                    );
                }
            }
        }
        false
    }
}
