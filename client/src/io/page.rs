//! What the table asks of its page, besides drawing the scene.

use engine::AttemptId;
use words::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum PageEffect {
    Sound(Sound),
    /// Put this game in the address bar and the title, and have the tab remember it through a reload.
    Remember {
        game: AttemptId,
        link: String,
        title: Message,
    },
    /// Put this in the address bar.
    Address(String),
    /// Put every card on the stock for an instant, so that the next scene flies out from there.
    Gather,
    FocusCursor,
    Open(Dialog),
    CloseDialog,
    /// Copy this site's address with this path.
    Share(String),
    /// Open the records dialog, with this game's record in it.
    ShowRecord(String),
    /// Say this in the records dialog.
    Report(Message),
    /// Empty the field that a record was pasted into, and close its dialog.
    RecordTaken,
    Fullscreen,
    Visit(Page),
    /// Go to this address.
    Leave(String),
    /// The same, with no way back to this page.
    Replace(String),
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Sound {
    Move,
    Undo,
    Deal,
    Shuffle,
    Sequence,
    Win,
    Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumCount, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Dialog {
    Menu,
    Games,
    Solver,
    Settings,
    Keys,
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Table,
    Learn,
    /// Of the deal that is on the table.
    Daily,
    Compete,
    /// The list of the player's own.
    Challenges,
    SignIn,
    /// The match or tournament that this refereed game belongs to.
    Contest,
}
