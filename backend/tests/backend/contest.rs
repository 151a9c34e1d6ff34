//! Shorthand for playing refereed games.

use backend::tournaments::{self, Form};
use backend::{Database, FormKey, Member, chips, matches, referee};
use engine::{Action, Deal, Mode, Progress, Variant};
use hex::FromHex;
use protocol::referee::{Command, Ruling};

use crate::site::{MINUTE, NOW, Site};

pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;
/// When a [`form`]'s tournament closes.
pub const CLOSING: u64 = NOW + HOUR;

/// A member at one of their games.
#[derive(Clone)]
pub struct Seat {
    pub site: Site,
    pub member: Member,
    pub game: String,
}

pub async fn start(db: &Database, member: &Member, suits: u8, now: u64) -> backend::Result<String> {
    matches::play(db, member, matches::Opponent::Anyone { suits }, now).await
}

impl Site {
    pub async fn start(&self, member: &Member, now: u64) -> Seat {
        self.seat(member, start(&self.db, member, 1, now).await.unwrap())
    }

    pub async fn host(&self, member: &Member, fee: u64) -> String {
        tournaments::create(&self.db, member, form(fee), FormKey::NONE, NOW).await.unwrap()
    }

    pub async fn enter(&self, member: &Member, tournament: &str, now: u64) -> Seat {
        self.seat(member, tournaments::enter(&self.db, member, tournament, None, now).await.unwrap())
    }

    pub async fn balance(&self, member: &Member, now: u64) -> u64 {
        chips::balance(&self.db, member, now).await.unwrap()
    }

    pub async fn check_books(&self) {
        let audit = chips::audit(&self.db).await.unwrap();
        assert!(audit.is_balanced(), "{audit:?}");
    }

    pub fn seat(&self, member: &Member, game: String) -> Seat {
        Seat { site: self.clone(), member: member.clone(), game }
    }
}

impl Seat {
    pub async fn send(&self, command: Command, now: u64) -> Ruling {
        referee::command(&self.site.db, &self.member, &self.game, command, now).await.unwrap()
    }

    pub async fn play(&self, index: usize, actions: &str, now: u64) -> Ruling {
        self.send(Command::Play { index, actions: actions.to_owned() }, now).await
    }

    /// The secret deal, read from the database.
    pub async fn deal(&self) -> Deal {
        let select = sqlx::query_as(
            "SELECT deal_key, suits FROM contests c JOIN refereed_games g ON contest_id = c.id WHERE g.id = $1",
        );
        let (key, suits): (String, i64) =
            select.bind(&self.game).fetch_one(&mut self.site.connect().await).await.unwrap();
        Deal::from_key(Variant::new(Mode::Timed, suits as u8).unwrap(), FromHex::from_hex(key).unwrap())
    }

    /// Swaps the random deal for one that is known to be easy. Call it before anyone plays.
    pub async fn rig(&self) {
        let (key, game) = ("01".repeat(32), &self.game);
        let sql = format!(
            "UPDATE contests SET deal_key = '{key}'
             WHERE id = (SELECT contest_id FROM refereed_games WHERE id = '{game}')"
        );
        self.site.execute(&sql).await;
    }

    /// Follows the hints until the score is at least `points`.
    pub async fn score(&self, points: u32, now: u64) {
        let mut state = self.send(Command::Go, now).await;
        while followed(&state).score() < points {
            let progress = followed(&state);
            state = self.play(progress.actions().len(), &progress.view().hints()[0].action.to_string(), now).await;
            assert_eq!(state.objection, None);
        }
    }

    pub async fn finish(&self, points: u32, now: u64) -> Ruling {
        self.score(points, now).await;
        self.send(Command::End, now).await
    }
}

pub fn form(fee: u64) -> Form {
    Form { name: "Friday night".to_owned(), suits: 1, time_limit: 600, closes_at: CLOSING, fee, is_public: true }
}

/// The game as a browser rebuilds it from a reply.
pub fn followed(state: &Ruling) -> Progress {
    let known = state.cards.split(' ').map(|card| card.parse().ok()).collect();
    let mut progress = Progress::refereed(Variant::new(Mode::Timed, state.suits).unwrap(), known);
    for action in state.moves.split_whitespace() {
        progress.play(action.parse::<Action>().unwrap()).unwrap();
    }
    progress
}
