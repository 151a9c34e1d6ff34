//! Everything that Spider's browser side decides, with no browser in it: no DOM, no clock and no randomness.
//!
//! A page holds one [`Machine`]: a [`Table`], [`Records`] or [`pages::solving::Solving`]. Nothing but `update` changes
//! it. That takes an input and the time, and returns effects, whose results come back as further inputs. So a test can
//! play any order of events.
//!
//! ```
//! use client::io::storage::{Found, Outcome};
//! use client::table::command::Play;
//! use client::{Command, Effect, Event, Input, Machine, Moment, PlayerData, Start, Table, Visit};
//! use engine::{Attempt, Deal, Origin, Variant};
//! use words::Words;
//!
//! let rendered = Attempt::new(0.into(), Deal::numbered(Variant::default(), 123), None, Origin::Dealt, 0)?;
//! let visit = Visit::to(Ok(Default::default()));
//! let (account_settings, spares) = Default::default();
//! let start = Start { player: PlayerData::guest(), visit, account_settings, spares, device: None, news: None, randomness: [7; 32] };
//! let mut table = Table::new(rendered).start(start);
//!
//! // A browser in which nothing is stored yet.
//! let mut effects = table.update(Event::Started.into(), Moment::default());
//! while !table.scene().is_ready {
//!     if let Effect::Store { ticket, .. } = effects.remove(0) {
//!         let stored = Event::Stored(ticket, Outcome::Done(Found::default()));
//!         effects.extend(table.update(stored.into(), Moment::default()));
//!     }
//! }
//! table.update(Input::Command(Command::Play(Play::Deal)), Moment::default());
//! assert_eq!(table.scene().counters.figures[0].1.words(), "499");
//! # Ok::<(), engine::AttemptError>(())
//! ```

pub mod io;
pub mod pages;
pub mod player;
pub mod table;

pub use io::{Effect, Event, Machine, Moment, Ticket};
pub use pages::records::{Counting, Findings, Records, RecordsInput};
pub use player::{Offer, PlayerData, SaveStatus};
pub use table::board::place::Place;
pub use table::board::{Key, Pointer, Target, Touch};
pub use table::command::Command;
pub use table::describe::table as describe_table;
pub use table::game::{lessons, puzzles_of_day};
pub use table::next_game::{Spares, Visit, of_grade, time_limit};
pub use table::{Input, Start, Table};
