//! What the table is doing, and what may be asked of it meanwhile.

use words::speech;
use words::table::Message;

use crate::account::Offer;
use crate::command::{Command, Play, Question};
use crate::cue::Dialog;
use crate::game::{Cover, Host};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing,
    Covered(Cover),
    Asking(Query),
    /// Two devices or tabs have played the game differently.
    ChoosingLine,
    Reviewing,
    /// The cards perform, between a win and its result.
    Celebrating,
    Finished {
        is_over: bool,
    },
}

/// A question that the table puts to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    End,
    GiveUp,
    /// Whether to carry out this command, whose help would cost a rank.
    LoseRank(Command),
    /// Whether another owner's games are the player's own.
    Adopt(Offer),
}

/// What the player hears of a command that isn't carried out.
pub enum Rebuff {
    Nothing,
    Said(speech::Message),
    Told(Message),
}

impl Phase {
    /// The one gate for every key, button, menu item and tap.
    pub fn admits(self, command: Command, host: Host) -> Result<(), Rebuff> {
        use Command::{Answer, Ask, AskToEnd, AskToGiveUp, Dismiss, GiveUp, Go, Look, Open, Pause, PickLine};
        use Command::{PlayOnFromHere, Review, Seek, Study, Switch};
        let tell = |message| Err(Rebuff::Told(message));
        let is_for_solver = matches!(command, Ask(_) | Open(Dialog::Solver) | GiveUp);
        let is_help = is_for_solver || matches!(command, Command::Play(Play::Hint) | AskToGiveUp);
        match (self, command) {
            (Self::Asking(_), Answer(_)) | (Self::ChoosingLine, PickLine(_)) => Ok(()),
            (Self::Reviewing, Seek(_) | Study(_) | PlayOnFromHere | AskToGiveUp | Ask(Question::Solution)) => Ok(()),
            (Self::Asking(Query::End | Query::GiveUp | Query::LoseRank(_)), Dismiss) => Ok(()),
            (Self::Asking(_) | Self::ChoosingLine, _) => Err(Rebuff::Nothing),
            (_, Answer(_) | PickLine(_) | Seek(_) | Study(_) | PlayOnFromHere) => Err(Rebuff::Nothing),
            (Self::Celebrating | Self::Finished { .. }, AskToGiveUp) => Err(Rebuff::Nothing),

            _ if host == Host::Referee && is_help => tell(Message::NoHelpWhenRefereed),
            (_, Switch(_) | Open(Dialog::Games)) if host == Host::Referee => tell(Message::EndThisGameFirst),
            _ if host == Host::Teacher && is_help => tell(Message::ThisIsALesson),
            (_, Switch(_)) if host == Host::Teacher => tell(Message::ThisIsALesson),
            _ if host == Host::Setter && (is_help || matches!(command, Switch(_))) => tell(Message::ThisIsAPuzzle),

            (Self::Celebrating, Command::Play(_) | Ask(_) | GiveUp | Go | Pause | AskToEnd) => Err(Rebuff::Nothing),

            (Self::Reviewing, Command::Play(_) | Ask(_) | Open(Dialog::Solver) | GiveUp | Go | Pause | AskToEnd) => {
                tell(Message::ThisIsAReview)
            }

            (Self::Finished { .. }, Ask(Question::Solution)) => Ok(()),
            (Self::Finished { is_over: true }, _) if is_for_solver => tell(Message::AskedAfterTheEnd),
            (Self::Finished { is_over: false }, _) if is_for_solver => tell(Message::AskedAfterGivingUp),
            (Self::Finished { .. }, Command::Play(_) | Go | Pause | AskToEnd) => Err(Rebuff::Nothing),

            (
                Self::Covered(Cover::Ending | Cover::Unknown | Cover::SettingOut | Cover::NoPuzzle),
                Go | Pause | AskToEnd,
            ) => Err(Rebuff::Nothing),
            (Self::Covered(cover), Pause | AskToEnd) if cover.is_before_start() => Err(Rebuff::Nothing),
            (Self::Covered(_), Command::Play(_) | Look(_) | Ask(_)) => Err(Rebuff::Said(speech::Message::CardsHidden)),

            (Self::Playing, Go) => Err(Rebuff::Nothing),
            (Self::Reviewing, Review) => Err(Rebuff::Nothing),
            _ => Ok(()),
        }
    }

    /// Whether it is a panel that comes unasked, perhaps just as the player presses something else.
    pub fn interrupts(self) -> bool {
        matches!(self, Self::ChoosingLine | Self::Asking(Query::Adopt(_)))
    }
}
