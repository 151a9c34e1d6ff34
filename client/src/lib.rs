//! Everything that Spider's browser side decides, with no browser in it: no DOM, no clock and no randomness.
//!
//! A page holds a [`Table`], [`Records`] or [`solving::Solving`]. Nothing but `update` changes one. It takes an input and the time,
//! and returns effects, whose results come back as further inputs. So a test can play any order of events.
//!
//! ```
//! use client::storage::{Found, Outcome};
//! use client::{Command, Effect, Event, Input, Library, Moment, Start, Table, Visit, command::Play};
//! use engine::{Attempt, Deal, Origin, Variant};
//!
//! let rendered = Attempt::new(0.into(), Deal::numbered(Variant::default(), 123), None, Origin::Dealt, 0)?;
//! let visit = Visit::to(Ok(Default::default()));
//! let (account_settings, spares) = Default::default();
//! let start = Start { library: Library::guest(), visit, account_settings, spares, device: None, randomness: [7; 32] };
//! let mut table = Table::new(rendered).start(start);
//!
//! // A browser in which nothing is stored yet.
//! let mut effects = table.update(Input::Event(Event::Started), Moment::default());
//! while !table.scene().is_ready {
//!     if let Effect::Store { ticket, .. } = effects.remove(0) {
//!         let stored = Event::Stored(ticket, Outcome::Done(Found::default()));
//!         effects.extend(table.update(Input::Event(stored), Moment::default()));
//!     }
//! }
//! table.update(Input::Command(Command::Play(Play::Deal)), Moment::default());
//! assert_eq!(table.scene().counters.figures[0], (words::Label::Score, words::Label::Number(499)));
//! # Ok::<(), engine::AttemptError>(())
//! ```

mod account;
pub mod address;
mod button;
mod cards;
pub mod challenge;
pub mod command;
pub mod cue;
pub mod daily;
mod describe;
mod facts;
mod felt;
mod game;
pub mod geometry;
mod help;
mod input;
mod library;
mod lobby;
mod phase;
mod place;
mod port;
mod records;
mod review;
mod saves;
pub mod scene;
mod show;
pub mod solving;
mod stage;
pub mod storage;
mod table;
mod transfer;
pub mod trend;
mod voice;

pub use account::Offer;
pub use command::Command;
pub use describe::table as describe_table;
pub use game::lessons;
pub use input::{Key, Pointer, Target, Touch};
pub use library::{Keeping, Library};
pub use lobby::{Spares, Visit, of_grade, time_limit};
pub use place::Place;
pub use port::{Effect, Event, Moment, Response, Ticket};
pub use records::{Counting, Records, RecordsInput};
pub use table::{Input, Start, Table};
