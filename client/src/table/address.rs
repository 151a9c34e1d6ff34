//! What the table's address asks for. The server and the browser read it alike, so links work offline.

use engine::{Action, AttemptId, Deal, DealError, Mode, Variant};
use words::{Message, message};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Address {
    pub mode: Option<Mode>,
    pub suits: Option<u8>,
    pub seed: Option<u32>,
    /// A game from the player's history.
    pub game: Option<AttemptId>,
    pub intent: Intent,
    /// Of a review.
    pub step: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Intent {
    /// Go on with the game, or start it.
    #[default]
    Play,
    /// The same, as a day's shared deal.
    Daily,
    /// Start afresh, though a game of this deal is in progress.
    Again,
    /// Step through the game.
    Review,
    /// Show its result, with the solver's analysis.
    Analyse,
}

impl Address {
    /// Reads a query through `parameter`, which gives a name's decoded value.
    pub fn read(parameter: &dyn Fn(&str) -> Option<String>) -> Result<Self, DealError> {
        // A link that has been through HTML once or twice has `&amp;` for `&`, which leaves `amp;` before a name.
        let parameter =
            |name: &str| ["", "amp;", "amp;amp;"].iter().find_map(|rest| parameter(&format!("{rest}{name}")));
        let mode = parameter("mode").map(|text| text.parse()).transpose()?;
        let variant = |text: String| Variant::new(mode.unwrap_or_default(), text.trim().parse().unwrap_or(0));
        Ok(Self {
            mode,
            suits: parameter("suits").map(variant).transpose()?.map(Variant::suits),
            seed: parameter("seed").map(|text| text.trim().parse().map_err(|_| DealError::Seed)).transpose()?,
            game: parameter("game").and_then(|text| text.parse().ok()),
            step: parameter("step").and_then(|text| text.parse().ok()),
            intent: match parameter("do").as_deref() {
                Some("daily") => Intent::Daily,
                Some("again") => Intent::Again,
                Some("review") => Intent::Review,
                Some("analyse") => Intent::Analyse,
                _ => Intent::Play,
            },
        })
    }

    pub fn of_deal(variant: Variant, seed: u32) -> Self {
        Self { mode: Some(variant.mode()), suits: Some(variant.suits()), seed: Some(seed), ..Self::default() }
    }

    /// The variant named, with `suits` standing in where the address gives none.
    pub fn variant(&self, suits: u8) -> Variant {
        let with = |suits| Variant::new(self.mode.unwrap_or_default(), suits);
        with(self.suits.unwrap_or(suits)).or(with(1)).unwrap_or_default()
    }

    pub fn deal(&self) -> Option<Deal> {
        Some(Deal::numbered(self.variant(1), self.seed?))
    }

    /// Whether an address without a seed may be answered with a game of this variant.
    pub fn allows(&self, variant: Variant) -> bool {
        match self.suits {
            Some(suits) => self.variant(suits) == variant,
            None => self.mode.is_none_or(|mode| mode == variant.mode()),
        }
    }
}

pub fn link(variant: Variant, seed: u32) -> String {
    let mode = if variant.mode() == Mode::default() { String::new() } else { format!("mode={}&", variant.mode()) };
    format!("/?{mode}seed={seed}&suits={}", variant.suits())
}

pub fn daily_link(variant: Variant, seed: u32) -> String {
    link(variant, seed) + "&do=daily"
}

/// Ends the address of a lesson or a puzzle, so that a reload finds the same place.
pub(crate) fn with_moves(link: String, moves: &[Action]) -> String {
    let moves: Vec<_> = moves.iter().map(Action::to_string).collect();
    if moves.is_empty() { link } else { format!("{link}&moves={}", moves.join(",")) }
}

pub(crate) fn moves(parameter: &dyn Fn(&str) -> Option<String>) -> Vec<Action> {
    parameter("moves").unwrap_or_default().split(',').map_while(|action| action.parse().ok()).collect()
}

/// A pasted layout has no seed.
pub fn title(game: Variant, seed: Option<u32>) -> Message {
    seed.map_or(message!(TableTitlePasted, game), |seed| message!(TableTitle, seed = seed.to_string(), game))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Address, DealError> {
        let pairs = query.trim_start_matches("/?").split('&').filter_map(|pair| pair.split_once('='));
        Address::read(&|name| pairs.clone().find(|(key, _)| *key == name).map(|(_, value)| value.to_owned()))
    }

    #[test]
    fn a_link_gives_its_deal_back() {
        for variant in Variant::all() {
            assert_eq!(read(&link(variant, u32::MAX)).unwrap().deal(), Some(Deal::numbered(variant, u32::MAX)));
        }
        assert_eq!(read("seed= 007 ").unwrap().deal(), Some(Deal::numbered(Variant::default(), 7)));
    }

    #[test]
    fn an_escaped_link_means_the_same() {
        let link = "mode=timed&seed=11&suits=2&do=again";
        for escaped in ["&amp;", "&amp;amp;"] {
            assert_eq!(read(&link.replace('&', escaped)), read(link));
        }
        assert_eq!(read("seed=1&amp;suits=3"), Err(DealError::Suits(Mode::Classic)));
    }

    #[test]
    fn a_bad_part_is_named() {
        for seed in ["", "-1", "4294967296", "1.5", "abc"] {
            assert_eq!(read(&format!("seed={seed}")), Err(DealError::Seed));
        }
        assert_eq!(read("seed=1&suits=3"), Err(DealError::Suits(Mode::Classic)));
        assert_eq!(read("mode=Timed&suits=4"), Err(DealError::Suits(Mode::Timed)));
        assert_eq!(read("mode=fast"), Err(DealError::Mode));
    }
}
