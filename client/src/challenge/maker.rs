//! Making a challenge of a finished game.

use engine::AttemptId;

use super::upload::{Delivery, Purpose, Upload};
use crate::port::{Event, Port};
use crate::saves::Saves;

#[derive(Default)]
pub struct Maker(Option<Upload>);

impl Maker {
    /// A second press changes nothing.
    pub fn make(&mut self, game: AttemptId, name: Option<String>) {
        if !self.0.as_ref().is_some_and(Upload::is_on_its_way) {
            self.0 = Some(Upload::new(game, Purpose::Create(name)));
        }
    }

    pub fn hear(&mut self, event: &Event, port: &mut Port) {
        self.0.iter_mut().for_each(|upload| upload.hear(event, port));
    }

    pub fn settle(&mut self, saves: &mut Saves, port: &mut Port) {
        self.0.iter_mut().for_each(|upload| upload.settle(saves, port));
    }

    pub fn delivery(&self) -> Option<Delivery> {
        self.0.as_ref().map(|upload| upload.delivery.clone())
    }
}
