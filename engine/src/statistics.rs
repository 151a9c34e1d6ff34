use crate::{Help, Origin, Outcome, Summary, Variant};

/// The games that share a set of figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Category {
    /// Games of this variant in which Undo is allowed.
    Standard(Variant),
    /// No-undo games of this variant.
    NoUndo(Variant),
}

impl Category {
    /// The standard ones first.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::all().map(Self::Standard).chain(Variant::all().map(Self::NoUndo))
    }

    /// The one that a game belongs to.
    pub fn of(game: &Summary) -> Self {
        if game.is_no_undo { Self::NoUndo(game.variant) } else { Self::Standard(game.variant) }
    }

    /// The variant that its games are of.
    pub fn variant(self) -> Variant {
        let (Self::Standard(variant) | Self::NoUndo(variant)) = self;
        variant
    }

    fn games(self, summaries: &[Summary]) -> impl Iterator<Item = &Summary> {
        summaries.iter().filter(move |game| Self::of(game) == self && game.origin != Origin::Pasted)
    }
}

/// The headline of a category's [`Statistics`], for a program that needs no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs)]
pub struct Form {
    pub played: u32,
    pub won: u32,
    /// Wins since the last loss.
    pub streak: u32,
}

impl Form {
    /// The `summaries` may be in any order.
    pub fn of(category: Category, summaries: &[Summary]) -> Self {
        let (games, when) =
            (|| category.games(summaries).filter(|game| game.counts()), |game: &Summary| (game.at, game.id));
        let last_loss = games().filter(|game| game.outcome != Outcome::Won).map(when).max();
        Self {
            played: games().count() as u32,
            won: games().filter(|game| game.outcome == Outcome::Won).count() as u32,
            streak: games().filter(|game| Some(when(game)) > last_loss).count() as u32,
        }
    }

    /// Wins in every hundred games played, rounded to the nearest.
    pub fn win_percent(&self) -> Option<u32> {
        (self.won * 100 + self.played / 2).checked_div(self.played)
    }
}

/// One category's figures, derived from a set of attempts. Pasted games count nowhere, and assisted wins apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs)]
pub struct Statistics {
    /// Games ended or left, with or without help, and games won without it.
    pub played: u32,
    pub won: u32,
    /// Games under way or set aside, which are outside every other figure.
    pub open: u32,
    pub best_score: Option<u32>,
    pub fewest_moves: Option<u32>,
    pub fastest_win_ms: Option<u64>,
    pub current_streak: u32,
    pub best_streak: u32,
    pub wins_without_undo: u32,
    /// Assisted games, won or lost. The losses are among `played` too.
    pub assisted_played: u32,
    pub assisted_won: u32,
}

impl Statistics {
    /// The figures of those `summaries` that are of `variant`, given in any order. No-undo games are left out.
    pub fn of(variant: Variant, summaries: &[Summary]) -> Self {
        Self::of_category(Category::Standard(variant), summaries)
    }

    /// The same, for any category.
    pub fn of_category(category: Category, summaries: &[Summary]) -> Self {
        let mut games: Vec<_> = category.games(summaries).collect();
        games.sort_unstable_by_key(|game| (game.at, game.id));
        let mut statistics = Self::default();
        games.into_iter().for_each(|game| statistics.add(game));
        statistics
    }

    /// Wins in every hundred games played, rounded to the nearest.
    pub fn win_percent(&self) -> Option<u32> {
        Form { played: self.played, won: self.won, streak: self.current_streak }.win_percent()
    }

    fn add(&mut self, game: &Summary) {
        let won = game.outcome == Outcome::Won;
        if !game.is_decided() {
            self.open += u32::from(game.outcome == Outcome::Open);
            return;
        }
        if game.help != Help::Unaided {
            self.assisted_played += 1;
            self.assisted_won += u32::from(won);
        }
        if !game.counts() {
            return;
        }
        self.played += 1;
        self.won += u32::from(won);
        self.current_streak = if won { self.current_streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.current_streak);
        self.wins_without_undo += u32::from(won && game.undos == 0 && !game.was_restarted);
        if game.can_set_best() {
            self.best_score = self.best_score.max(Some(game.score));
            if won {
                self.fewest_moves = self.fewest_moves.into_iter().chain([game.moves]).min();
                self.fastest_win_ms = self.fastest_win_ms.into_iter().chain([game.played_ms]).min();
            }
        }
    }
}
