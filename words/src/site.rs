//! What every page may say: the header, errors, rankings and the offline page.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    SiteName,
    ShortName,
    Title {
        heading: String,
    },
    Description,
    Brand,
    Navigation,
    Learn,
    Puzzles,
    Daily,
    Compete,
    Statistics,
    Rules,
    Account,
    SignIn,

    NoSuchPage,
    NothingHere,
    Failed,
    BackToCompete,
    TodaysDeals,
    PlayNewDeal,

    CopyLink,
    Copied,
    CopyItYourself,

    Offline,
    NeedsServer,
    Play,

    Place,
    Player,
    NoPlace,
    MoreRows(usize),
    Headway {
        sequences: u32,
        face_down: u32,
    },
    FormerMember,
    /// Marks the name.
    Viewer,
}
