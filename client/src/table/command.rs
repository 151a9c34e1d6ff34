//! Everything that a button, a menu item or a key can ask for, grouped by the machine that it is for.

use engine::{AttemptId, Variant};

use crate::io::page::{Dialog, Page};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Play(Play),
    Look(Look),
    Game(GameCommand),
    Switch(Switch),
    Ask(Question),
    Prompt(Prompt),
    /// Opens the review of the game.
    Review,
    Seek(Seek),
    Study(Study),
    /// Takes up the solution or plan that is on show, at the step that it has reached.
    PlayOnFromHere,
    Page(PageCommand),
    /// Puts back, folds, cancels or closes whatever is open.
    Dismiss,
}

/// What concerns the game as a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameCommand {
    Go,
    /// Pauses, or goes on from a pause.
    Pause,
    End,
    GiveUp,
    PickLine(usize),
    /// Opens the lesson with this index.
    Open(usize),
    /// Leads the player through the puzzle or drill.
    ShowSolution,
    /// Starts the puzzle or drill over.
    Again,
    /// Goes on from a puzzle or a drill.
    Next,
    Share,
    ShowRecord,
}

/// What the table asks the player first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    End,
    GiveUp,
    /// Giving up, and then the review.
    LookBack,
    /// Yes or no to the question on the table.
    Answer(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageCommand {
    /// Makes a challenge of the result, or compares it with the others in its challenge.
    Challenge,
    /// Goes to the refereed game whose clock is running.
    RunningGame,
    Fullscreen,
    ToggleLargeCards,
    Open(Dialog),
    CloseDialog,
    Visit(Page),
}

/// What needs the cards to be in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    /// The stock's next row, or the lowest Draw Pile.
    Deal,
    Draw(u8),
    Undo,
    Redo,
    Hint,
    Finish,
    /// Moves the run at the cursor to its best place, or puts down the one that is held.
    Activate,
    PickUp,
}

/// What changes nothing, and so works in a replay too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Cursor(Step),
    Spread(usize),
    ReadColumn,
    ReadTable,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Left,
    Right,
    Up,
    Down,
    HeadOfRun,
    Exposed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Advice,
    Plan,
    CanIWin,
    WinningMove,
    TakeMeBack,
    Solution,
}

/// What puts another game on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    NewGame,
    /// A game of this kind, as later ones will be.
    Game(Variant),
    Restart,
    RestartUntimed,
    Resume(AttemptId),
    ResumeLast,
    Review(AttemptId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seek {
    Start,
    Back,
    Forward,
    End,
    To(usize),
    PlayOrPause,
    /// Goes on to the next line of a game that two devices played differently.
    OtherLine,
    Close,
}

/// What needs the coach's review of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Study {
    /// Asks the coach again, after it couldn't be loaded.
    Retry,
    /// Plays out the coach's plan in place of the mistake that is on show.
    BetterPlan,
    /// Opens that mistake's drill.
    TryAgain,
}

impl Command {
    /// Whether a no-undo game does without it.
    pub(crate) fn is_barred_without_undo(self) -> bool {
        matches!(
            self,
            Self::Play(Play::Undo | Play::Redo) | Self::Ask(_) | Self::Page(PageCommand::Open(Dialog::Solver))
        )
    }

    /// Whether a quick second press, or a key held down, means "again". Whatever can't be taken back never does.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Play(Play::Undo | Play::Redo | Play::Hint) | Self::Look(_) | Self::Seek(Seek::Back | Seek::Forward)
        )
    }
}
