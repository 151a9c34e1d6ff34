use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error};

use super::stored::StoredAttempt;
use crate::{Action, Attempt, Deal, Game, RecordError};

/// Where play had got to in the attempt last read through it. If the next is that game played further, only the new
/// actions are replayed. The result is always that of deserialising an [`Attempt`] in the usual way.
#[derive(Clone, Debug, Default)]
pub struct Waypoint(Option<Game>);

impl Waypoint {
    fn replay(&mut self, deal: &Deal, actions: &[Action]) -> Result<Game, RecordError> {
        let played_on = self.0.take().filter(|game| game.deal() == deal).and_then(|mut game| {
            let new = actions.strip_prefix(game.actions())?;
            new.iter().try_for_each(|&action| game.play(action)).ok().map(|()| game)
        });
        // An undo past the waypoint fails above, as illegal play does. The whole replay tells them apart.
        let mut game = played_on.map_or_else(|| Game::replay(deal.clone(), actions), Ok)?;
        game.forget_history();
        self.0 = Some(game.clone());
        Ok(game)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Waypoint {
    type Value = Attempt;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Attempt, D::Error> {
        StoredAttempt::deserialize(deserializer)?
            .read(|deal, actions| self.replay(deal, actions))
            .map_err(D::Error::custom)
    }
}
