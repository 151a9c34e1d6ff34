//! Making a challenge of a finished game.

use engine::AttemptId;

use super::upload::{Delivery, Purpose, Upload};
use crate::io::{Event, Io};
use crate::player::saves::Saves;

#[derive(Default)]
pub struct Maker(Option<Upload>);

impl Maker {
    /// A second press changes nothing.
    pub fn make(&mut self, game: AttemptId, name: Option<String>) {
        if !self.0.as_ref().is_some_and(Upload::is_on_its_way) {
            self.0 = Some(Upload::new(game, Purpose::Create(name)));
        }
    }

    pub fn handle(&mut self, event: &Event, io: &mut Io) {
        self.0.iter_mut().for_each(|upload| upload.handle(event, io));
    }

    pub fn poll(&mut self, saves: &mut Saves, io: &mut Io) {
        self.0.iter_mut().for_each(|upload| upload.poll(saves, io));
    }

    pub fn delivery(&self) -> Option<Delivery> {
        self.0.as_ref().map(|upload| upload.delivery.clone())
    }
}
