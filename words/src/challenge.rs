//! Challenges between friends, and what the table keeps in sight during one.

use engine::Variant;
use protocol::challenge::{Aid, Rival};

/// A name is `None` for a guest who hasn't given one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    ChallengeAFriend,
    AboutChallenges,
    YourName,
    NameHint,
    Make,
    Making,
    NoSuchGame,
    WillSendLater,
    WillKeepTrying,
    NeedsScripts,

    ChallengesYou(Option<String>),
    Untitled,
    /// The game, and the score to beat if there is one.
    Terms(Variant, Option<u32>, Option<Aid>),
    TermsOfRematch(Variant),
    /// What goes before the link in a message.
    Invite(Variant),
    Share,
    Expired,
    Full,
    PlayAnyway,
    BadLink,

    ToBeat(Rival),
    NothingToBeat,
    NotYourEntry,

    Results,
    Sending,
    PlayFirst,
    Play,
    Ready,
    RematchReady,
    TheyAreTold,
    YouWon,
    YouLost,
    Drawn,
    Place {
        place: u32,
        of: u32,
    },
    Unranked,
    /// Marks the time.
    OpenUntil(Variant),
    Closed(Variant),
    PassItOn,
    Honour,
    GiveYourName,
    SaveName,
    /// Marks the link to sign up.
    SignUpToKeep,
    AGuest,
    /// Marks the name.
    Guest,
    Result,
    Score,
    Moves,
    Undos,
    Time,
    Help,
    Tally,
    Game,
    Won,
    NotWon,
    Playing,
    Resume,
    AskToFreeze,
    FreezingIsFinal,
    ShowTheirMoves,
    Aided(Option<Aid>),
    /// The viewer's wins, losses and draws.
    Tallied(u32, u32, u32),
    StepThrough,
    BackToResults,
    Rematch,
    PlayRematch,
    SeeRematch,
    /// Marks the name.
    RematchSent,

    NewEntry(Option<String>),
    NewRematch(Option<String>),
    NewMatch(String),
    Listed {
        variant: Variant,
        entries: u32,
        has_news: bool,
    },
    Unfinished(Variant),
    From(Option<String>),
    Yours,
    /// With how many more besides the one who is named.
    With(u32),
}
