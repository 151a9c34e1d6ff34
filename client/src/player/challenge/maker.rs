//! Making a challenge of a finished game. The wish is noted until the server has answered, so the table can carry it out later.

use engine::AttemptId;

use super::upload::{Delivery, Purpose, Upload};
use crate::io::storage::json;
use crate::io::{Event, Io};
use crate::player::saves::Saves;

/// Begins the name of a note, which ends in the game's id. It holds a guest's new name, or null.
pub const WISHED: &str = "challenging.";

#[derive(Default)]
pub struct Maker {
    uploads: Vec<(AttemptId, Upload)>,
    /// The game that this page has asked for a challenge of.
    asked: Option<AttemptId>,
}

impl Maker {
    /// A second press changes nothing.
    pub fn make(&mut self, game: AttemptId, name: Option<String>, saves: &mut Saves) {
        self.uploads.retain(|(each, upload)| *each != game || upload.awaits_reply());
        saves.set_note(&format!("{WISHED}{game}"), Some(json(&name)));
        self.send(game, name);
        self.asked = Some(game);
    }

    pub fn handle(&mut self, event: &Event, io: &mut Io) {
        self.uploads.iter_mut().for_each(|(_, upload)| upload.handle(event, io));
    }

    /// Takes on what earlier pages asked for. It is for a page that can tell the player how that went.
    pub fn take_over(&mut self, saves: &Saves) {
        let read = |(name, text): (&str, &str)| {
            Some((name.strip_prefix(WISHED)?.parse().ok()?, serde_json::from_str(text).ok()?))
        };
        saves.notes().filter_map(read).for_each(|(game, name)| self.send(game, name));
    }

    fn send(&mut self, game: AttemptId, name: Option<String>) {
        if self.uploads.iter().all(|(each, _)| *each != game) {
            self.uploads.push((game, Upload::new(game, Purpose::Create(name))));
        }
    }

    /// Gives the server's answer, once.
    pub fn poll(&mut self, saves: &mut Saves, io: &mut Io) -> Option<Delivery> {
        let mut answer = None;
        for (game, upload) in &mut self.uploads {
            upload.poll(saves, io);
            let (note, is_answered) = (format!("{WISHED}{game}"), upload.take_answer());
            if is_answered || upload.delivery == Delivery::Nothing && saves.note(&note).is_some() {
                saves.set_note(&note, None);
            }
            answer = answer.or(is_answered.then(|| upload.delivery.clone()));
        }
        answer
    }

    /// Of the challenge that this page has asked for.
    pub fn delivery(&self) -> Option<Delivery> {
        self.uploads.iter().find(|(game, _)| Some(*game) == self.asked).map(|(_, upload)| upload.delivery.clone())
    }
}
