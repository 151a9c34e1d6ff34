//! What each feature of a position is worth. The numbers are in `weights/`, written by the `coach_tune` example.

use engine::{Mode, Variant};

/// The deals left at the start of either game.
const DEALS: i32 = 5;

/// What a search is for. Each objective has weights of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// To turn up cards or, after the last deal, to make any progress.
    Dig,
    /// To leave the best table to deal onto.
    Deal,
}

/// One term's weight when digging with five deals left and with none, then the same two when about to deal.
pub type Row = [i32; 4];

/// A row for each field of [`Weights`], in order.
pub struct Tuning(pub Vec<Row>);

impl Tuning {
    /// The tuning that ships for a variant.
    pub fn of(variant: Variant) -> Self {
        Self::parse(match (variant.mode(), variant.suits()) {
            (Mode::Classic, 1) => include_str!("weights/classic-1.txt"),
            (Mode::Classic, 2) => include_str!("weights/classic-2.txt"),
            (Mode::Classic, _) => include_str!("weights/classic-4.txt"),
            (Mode::Timed, _) => include_str!("weights/timed.txt"),
        })
    }

    /// Reads lines of a term's name and its row. A term that isn't listed weighs nothing.
    pub fn parse(text: &str) -> Self {
        let row = |name: &str| {
            let line = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))?;
            line.split_whitespace().flat_map(str::parse).collect::<Vec<_>>().try_into().ok()
        };
        Self(Weights::NAMES.iter().map(|name| row(name).unwrap_or_default()).collect())
    }

    pub fn charge_for_each_move(&mut self, cost: i32) {
        self.0[Weights::NAMES.iter().position(|&name| name == "step").expect("it is a weight")] = [cost; 4];
    }

    /// The weights for an objective, sliding from their early values to their late ones as the deals run out.
    pub fn weights(&self, objective: Objective, deals_left: usize) -> Weights {
        let left = deals_left as i32;
        Weights::from_fn(|term| {
            let (early, late) = match (objective, self.0[term]) {
                (Objective::Dig, [early, late, ..]) | (Objective::Deal, [.., early, late]) => (early, late),
            };
            (early * left + late * (DEALS - left)) / DEALS
        })
    }
}

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// What each feature adds to a position's value. Whole numbers, so that every machine ranks positions alike.
        pub struct Weights {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Weights {
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];

            fn from_fn(weight: impl Fn(usize) -> i32) -> Self {
                #[expect(non_camel_case_types)]
                enum Term { $($name),* }
                Self { $($name: weight(Term::$name as usize)),* }
            }
        }
    };
}

weights! {
    // A card on the next higher one of its suit.
    suited,
    /// For each card of the run that it joins.
    suited_length,
    suited_rank,
    /// The run starts at a King.
    suited_king,
    /// Every rank of the suit is face up.
    suited_full,

    // A card on the next higher one of another suit.
    mixed,
    mixed_rank,
    /// For each face-down card beneath.
    mixed_down,
    /// For each earlier change of suit since the last break.
    mixed_again,
    /// Somewhere above a King.
    mixed_king,

    // A break: a card on one that it doesn't fit.
    broken,
    /// The card is higher than the one that it covers.
    broken_rising,
    /// For each face-down card beneath.
    broken_down,
    /// For each face-up card beneath.
    broken_up,
    /// For each break beneath.
    broken_again,
    covered_rank,
    covered_ace,
    /// For each face-up card that would fit on the covered rank, beyond the number of that rank.
    covered_demand,

    // A stray: the upper card of a break, or a card on a face-down one.
    stray_rank,
    stray_king,
    /// For each face-down card and break beneath a King.
    stray_king_depth,
    /// For each face-up card of its rank, beyond the number that it would fit on.
    stray_surplus,

    // The only card with nothing beneath.
    base_rank,
    base_king,

    // A column.
    down,
    down_squared,
    /// It has any face-down card.
    down_any,
    /// It holds no face-down card and no break.
    orderly,
    /// Divided by the work of emptying it.
    clearable,
    /// Divided by the work of reaching its next face-down card.
    diggable,
    exposed_ace,
    exposed_rank,
    /// For each card of its run.
    exposed_run,
    /// For each change of suit above its last break.
    exposed_mixed,

    // The table.
    sequence,
    first_gap,
    second_gap,
    further_gap,
    free_column_empty,
    /// For each column that one move would empty.
    near_gap,
    /// For each stray run that has a card to go to.
    free_stray,
    /// For each rank that is exposed somewhere.
    variety,
    /// For each rank of run that has a card to go to.
    mobility,
    /// For each exposed card that a stray anywhere would fit on.
    welcome,

    // Cards that the plan turns up.
    turned,
    /// It is the last of its column.
    turned_last,
    /// Times the chance that it fits on an exposed card.
    turned_fits,
    /// Times that chance, if it is the last of its column.
    turned_last_fits,
    /// Times the chance that a stray run fits on it.
    turned_hosts,
    /// There is an empty column to move it to.
    turned_with_gap,
    /// For each after the first.
    turned_again,

    // What a move costs. It is blind if no card has turned up yet: that card might have changed the plan.
    step,
    /// A stray goes onto its own suit, which can't be taken back.
    blind_suited,
    /// A stray goes onto another suit.
    blind_mixed,
    /// A stray goes into an empty column.
    blind_gap,
    /// Any other run goes into an empty column.
    blind_parking,
    /// The first card turns up with no empty column to move it to.
    peek_without_gap,
    /// Times the chance that it fits on no exposed card.
    peek_misfit,
    /// For each face-down card beneath it.
    peek_down,

    // What draws the search to a position, beyond its value.
    lure_gap,
    lure_near_gap,
    lure_free_stray,
    lure_turned,
}
