//! A refereed game as the browser knows it: what the server last said, and what has yet to reach it.

use engine::{Action, Card, Mode, Progress, Variant};
use serde::Deserialize;

/// The referee's answer to every command; see `docs/competition.md`.
#[derive(Deserialize)]
pub struct Ruling {
    id: String,
    suits: u8,
    time_limit: u32,
    moves: String,
    cards: String,
    pub phase: Phase,
    pub ms_left: u64,
    pause_ms_left: u64,
    seconds_left: Option<u32>,
    pub refusal: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Waiting,
    Running,
    Paused,
    Over,
}

#[derive(Clone)]
pub struct Refereed {
    pub id: String,
    pub time_limit: u32,
    pub pause_ms_left: u64,
    /// Runs ahead of the referee, so that a move shows at once.
    pub progress: Progress,
    /// How many of its actions the referee has.
    confirmed: usize,
    known: Vec<Option<Card>>,
    /// `go`, `pause`, `resume` or `end`, to be sent after the actions.
    pub order: Option<&'static str>,
}

impl Refereed {
    pub fn new(ruling: &Ruling) -> Self {
        let variant = Variant::new(Mode::Timed, ruling.suits).unwrap_or_default();
        let known = vec![None; variant.cards().len()];
        let progress = Progress::refereed(variant, known.clone());
        Self {
            id: ruling.id.clone(),
            time_limit: ruling.time_limit,
            pause_ms_left: 0,
            progress,
            confirmed: 0,
            known,
            order: None,
        }
    }

    pub fn is_behind(&self) -> bool {
        self.progress.actions().len() < self.confirmed
    }

    pub fn has_news(&self) -> bool {
        self.order.is_some() || !self.unconfirmed().is_empty()
    }

    /// The next request, and the order that it carries. Sending it twice does no harm.
    pub fn request(&self) -> (String, Option<&'static str>) {
        let order = self.order.filter(|_| self.unconfirmed().is_empty());
        let actions: Vec<_> = self.unconfirmed().iter().map(Action::to_string).collect();
        let command = match &actions[..] {
            [] => format!(r#""type":"{}""#, order.unwrap_or("look")),
            _ => format!(r#""type":"play","index":{},"actions":"{}""#, self.confirmed, actions.join(" ")),
        };
        (format!(r#"{{"game":"{}","command":{{{command}}}}}"#, self.id), order)
    }

    /// The referee's list decides. Our later actions stay only if they carry on from it.
    pub fn accept(&mut self, ruling: &Ruling) {
        for (known, card) in self.known.iter_mut().zip(ruling.cards.split(' ')) {
            *known = known.or(card.parse().ok());
        }
        let mut actions: Vec<Action> = ruling.moves.split(' ').filter_map(|action| action.parse().ok()).collect();
        self.confirmed = actions.len();
        if ruling.refusal.is_none() && ruling.phase != Phase::Over && self.progress.actions().starts_with(&actions) {
            actions = self.progress.actions().to_vec();
        }
        self.progress = Progress::refereed(self.progress.view().variant(), self.known.clone());
        // After a reload under Pause no card is known, and the replay stops short until play resumes.
        _ = actions.into_iter().try_for_each(|action| self.progress.play(action));
        if let Some(seconds) = ruling.seconds_left {
            _ = self.progress.end(seconds);
        }
        self.pause_ms_left = ruling.pause_ms_left;
    }

    fn unconfirmed(&self) -> &[Action] {
        self.progress.actions().get(self.confirmed..).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use engine::{Face, Game};

    use super::*;

    fn ruling(moves: &str, refusal: Option<&str>) -> Ruling {
        let game = Game::from_record(&format!("mode: timed\nseed: 11\nmoves: {moves}")).unwrap();
        let cards: Vec<_> =
            game.view().seen().iter().map(|card| card.map_or("##".into(), |card| card.to_string())).collect();
        Ruling {
            id: "g".into(),
            suits: 1,
            time_limit: 600,
            moves: moves.into(),
            cards: cards.join(" "),
            phase: Phase::Running,
            ms_left: 1,
            pause_ms_left: 1,
            seconds_left: None,
            refusal: refusal.map(Into::into),
        }
    }

    fn after_playing(moves: &[&str]) -> Refereed {
        let mut game = Refereed::new(&ruling("", None));
        game.accept(&ruling("", None));
        moves.iter().for_each(|action| game.progress.play(action.parse().unwrap()).unwrap());
        game
    }

    #[test]
    fn a_move_shows_at_once_and_its_card_when_the_referee_answers() {
        let mut game = after_playing(&["6-3", "7-9"]);
        let exposed = |game: &Refereed, column| game.progress.view().column(column).last().unwrap().face;
        assert_eq!(exposed(&game, 5), Face::Awaited);
        game.accept(&ruling("6-3", None));
        assert!(matches!((exposed(&game, 5), exposed(&game, 6)), (Face::Up(_), Face::Awaited)));
        assert_eq!(game.request().0, r#"{"game":"g","command":{"type":"play","index":1,"actions":"7-9"}}"#);
    }

    #[test]
    fn another_tab_s_move_replaces_ours() {
        let mut game = after_playing(&["6-3"]);
        game.accept(&ruling("d2", Some("another action is there")));
        assert_eq!((game.progress.actions(), game.has_news()), (&[Action::Draw(1)][..], false));
    }
}
