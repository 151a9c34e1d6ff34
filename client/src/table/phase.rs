//! What the table is doing, and what may be asked of it meanwhile.

use crate::io::page::Dialog;
use crate::player::account::Offer;
use crate::table::command::{Command, GameCommand, PageCommand, Play, Prompt, Question};
use crate::table::game::{Cover, GameKind};
use crate::table::messages::Feedback;
use words::message;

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
    LookBack,
    /// Whether to put this question to the solver, whose answer makes the game assisted.
    Assist(Question),
    /// Whether to carry out this command, whose help would cost a rank.
    LoseRank(Command),
    /// Whether another owner's games are the player's own.
    Adopt(Offer),
}

impl Phase {
    /// The one gate for every key, button, menu item and tap.
    pub fn admits(self, command: Command, kind: GameKind) -> Result<(), Feedback> {
        use Command::{Ask, Dismiss, Game, Look, Page, PlayOnFromHere, Review, Seek, Study, Switch};
        use GameCommand::{GiveUp, Go, Pause, PickLine};
        let tell = |message| Err(Feedback::notice(message));
        let is_for_solver = matches!(command, Ask(_) | Page(PageCommand::Open(Dialog::Solver)) | Game(GiveUp));
        let is_help = is_for_solver || matches!(command, Command::Play(Play::Hint) | Command::Prompt(Prompt::GiveUp));
        let is_for_clock = matches!(command, Game(Go | Pause) | Command::Prompt(Prompt::End));
        let is_play = is_for_clock || matches!(command, Command::Play(_));
        match (self, command) {
            (Self::Asking(_), Command::Prompt(Prompt::Answer(_))) | (Self::ChoosingLine, Game(PickLine(_))) => Ok(()),
            (
                Self::Reviewing,
                Seek(_) | Study(_) | PlayOnFromHere | Command::Prompt(Prompt::GiveUp) | Ask(Question::Solution),
            ) => Ok(()),
            (Self::Asking(Query::Adopt(_)), Dismiss) => Err(Feedback::None),
            (Self::Asking(_), Dismiss) => Ok(()),
            (Self::Asking(_) | Self::ChoosingLine, _) => Err(Feedback::None),
            (_, Command::Prompt(Prompt::Answer(_)) | Game(PickLine(_)) | Seek(_) | Study(_) | PlayOnFromHere) => {
                Err(Feedback::None)
            }
            (Self::Celebrating | Self::Finished { .. }, Command::Prompt(Prompt::GiveUp | Prompt::LookBack)) => {
                Err(Feedback::None)
            }

            _ if kind == GameKind::Refereed && is_help => tell(message!(RefereeNoHelpWhenRefereed)),
            (_, Switch(_) | Page(PageCommand::Open(Dialog::Games))) if kind == GameKind::Refereed => {
                tell(message!(RefereeEndThisGameFirst))
            }
            _ if kind == GameKind::Lesson && is_help => tell(message!(LessonThisIsALesson)),
            (_, Switch(_)) if kind == GameKind::Lesson => tell(message!(LessonThisIsALesson)),
            _ if kind == GameKind::Puzzle && (is_help || matches!(command, Switch(_))) => {
                tell(message!(PuzzleThisIsAPuzzle))
            }

            (Self::Celebrating, _) if is_play || matches!(command, Ask(_) | Game(GiveUp)) => Err(Feedback::None),

            (Self::Reviewing, _) if is_play || is_for_solver => tell(message!(TableThisIsAReview)),

            (Self::Finished { .. }, Ask(Question::Solution)) => Ok(()),
            (Self::Finished { is_over: true }, _) if is_for_solver => tell(message!(TableAskedAfterTheEnd)),
            (Self::Finished { is_over: false }, _) if is_for_solver => tell(message!(TableAskedAfterGivingUp)),
            (Self::Finished { .. }, _) if is_play => Err(Feedback::None),

            (Self::Covered(Cover::Ending | Cover::Unknown | Cover::SettingOut | Cover::NoPuzzle(_)), _)
                if is_for_clock =>
            {
                Err(Feedback::None)
            }
            (Self::Covered(cover), Game(Pause) | Command::Prompt(Prompt::End)) if cover.is_before_start() => {
                Err(Feedback::None)
            }
            (Self::Covered(_), Command::Play(_) | Look(_) | Ask(_)) => {
                Err(Feedback::speech(message!(SpeechCardsHidden)))
            }

            (Self::Playing, Game(Go)) => Err(Feedback::None),
            (Self::Reviewing, Review) => Err(Feedback::None),
            _ => Ok(()),
        }
    }

    /// Whether it is a panel that comes unasked, perhaps just as the player presses something else.
    pub fn interrupts(self) -> bool {
        matches!(self, Self::ChoosingLine | Self::Asking(Query::Adopt(_)))
    }
}
