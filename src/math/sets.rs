//! Things that are joined into ever fewer groups.

/// A group is known by its lowest member.
#[derive(Clone, Debug)]
pub struct Sets(Vec<usize>);

impl Sets {
    /// Each alone.
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn group(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Says whether the two were apart.
    pub fn join(&mut self, [a, b]: [usize; 2]) -> bool {
        let (a, b) = (self.group(a), self.group(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}
