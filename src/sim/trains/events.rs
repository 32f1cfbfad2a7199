//! What happens to trains.

use crate::route::section::Section;

/// Something that happened to a train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The first tick at which it shows.
    pub tick: u64,
    /// The train's id.
    pub train: u32,
    /// What it was.
    pub kind: EventKind,
}

/// What can happen to a train. Indices are those of the world's [`Line`](crate::Line).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// Its front has entered another section.
    Section(Section),
    /// It has halted at the stop of this marker, or else at the track's end.
    Arrived(Option<u32>),
    /// It has left there.
    Departed,
    /// It has turned back at a terminus.
    Reversed,
    /// Its doors, and the platform's, have begun to open.
    DoorsOpening,
    /// They are fully open.
    DoorsOpen,
    /// They have begun to close.
    DoorsClosing,
    /// They are shut.
    DoorsClosed,
    /// Its front has run onto this turnout.
    Turnout(u32),
    /// It stands at the red signal of this marker.
    Held(u32),
    /// It could not stop at the red signal of this marker.
    PassedRed(u32),
    /// It could not brake for the track's end, a turnout or a train, and was stopped dead.
    Struck,
    /// The track ahead is reserved by another train, so it must wait. Only version 2 has this.
    Waiting,
}

impl EventKind {
    /// Its name in snake case, such as `doors_open`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Section(_) => "section",
            Self::Arrived(_) => "arrived",
            Self::Departed => "departed",
            Self::Reversed => "reversed",
            Self::DoorsOpening => "doors_opening",
            Self::DoorsOpen => "doors_open",
            Self::DoorsClosing => "doors_closing",
            Self::DoorsClosed => "doors_closed",
            Self::Turnout(_) => "turnout",
            Self::Held(_) => "held",
            Self::PassedRed(_) => "passed_red",
            Self::Struck => "struck",
            Self::Waiting => "waiting",
        }
    }
}

/// The latest events, up to a number.
#[derive(Clone, Debug, Default)]
pub struct Events {
    pub all: Vec<Event>,
    pub most: usize,
}

impl Events {
    /// When there is no more room, the older half goes.
    pub fn push(&mut self, event: Event) {
        if self.all.len() >= self.most || self.all.try_reserve(1).is_err() {
            self.all.drain(..self.all.len().div_ceil(2));
        }
        self.all.push(event);
    }
}
