use engine::Variant;
use protocol::settings::Settings;
use words::Message;

use super::board::Board;
use super::controls::Controls;
use super::counters::Counters;
use super::outlook::Outlook;
use super::panel::Panel;
use super::study::Study;
use crate::player::SaveStatus;
use crate::table::game::{GameKind, Guide};
use crate::table::messages::Notice;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub variant: Variant,
    pub kind: GameKind,
    pub guide: Option<Guide>,
    /// The player's game is on the table, and takes input.
    pub is_ready: bool,
    pub is_assisted: bool,
    /// None of today's daily deals has been played.
    pub is_daily_waiting: bool,
    pub has_news: bool,
    /// The daily streak, to go with a daily deal's result or the day's last puzzle.
    pub streak: Option<usize>,
    /// That the game is coached, or has no undo.
    pub manner: Option<Message>,
    pub outlook: Outlook,
    pub study: Option<Study>,
    pub board: Board,
    pub controls: Controls,
    pub counters: Counters,
    /// The points that the last move earned, and a count of such moves, by which one is told from the next.
    pub gain: (u32, u32),
    pub panel: Option<Panel>,
    pub notice: Option<Notice>,
    /// The notice says that play may not be saved, or may not count.
    pub is_warning: bool,
    /// A phone has no room for the notice beside the review, which says the same at its end.
    pub is_aside: bool,
    /// Goes with the notice, but changes too often to be announced.
    pub running_figure: Option<Message>,
    pub speech: Vec<Message>,
    /// For the notice and the speech: this changes when the same words come again, as they must be announced again.
    pub echoes: (bool, bool),
    pub settings: Settings,
    pub save_status: SaveStatus,
}
