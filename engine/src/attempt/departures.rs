/// When something first happened, and when it last did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub first: u64,
    pub last: u64,
}

/// The times at which the player went away from a game, and came back to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Departures {
    pub left: Option<Span>,
    /// The player gave up, and was shown the solver's analysis.
    pub conceded: Option<Span>,
    pub resumed_at: Option<u64>,
    /// A game that was resumed was left again with nothing played, which doesn't date its loss anew.
    pub put_away_at: Option<u64>,
}

impl Span {
    pub fn at(time: u64) -> Option<Self> {
        Some(Self { first: time, last: time })
    }

    fn join(ours: Option<Self>, theirs: Option<Self>) -> Option<Self> {
        let both = |(ours, theirs): (Self, Self)| Self {
            first: ours.first.min(theirs.first),
            last: ours.last.max(theirs.last),
        };
        ours.zip(theirs).map(both).or(ours).or(theirs)
    }
}

impl Departures {
    pub fn left_at(self) -> Option<u64> {
        self.left.map(|left| left.last)
    }

    /// When it was resumed, unless it has been put away since.
    pub fn back_at(self) -> Option<u64> {
        self.resumed_at.filter(|_| self.resumed_at > self.put_away_at)
    }

    pub fn latest(self) -> Option<u64> {
        self.left_at().max(self.conceded.map(|conceded| conceded.last)).max(self.resumed_at).max(self.put_away_at)
    }

    pub fn merge(&mut self, other: Self) {
        *self = Self {
            left: Span::join(self.left, other.left),
            conceded: Span::join(self.conceded, other.conceded),
            resumed_at: self.resumed_at.max(other.resumed_at),
            put_away_at: self.put_away_at.max(other.put_away_at),
        };
    }
}
