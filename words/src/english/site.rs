use super::grammar::count;
use crate::Words;
use crate::site::Message;

impl Words for Message {
    fn words(&self) -> String {
        match self {
            Self::Language => "en".into(),
            Self::SiteName => "Spider Solitaire".into(),
            Self::Title { heading } => format!("{heading} · {}", Self::SiteName.words()),
            Self::Description => "Classic and Timed Spider Solitaire, free in your browser. No sign-up needed.".into(),
            Self::Brand => "Play Spider".into(),
            Self::Navigation => "Site".into(),
            Self::Puzzles => "Puzzles".into(),
            Self::Learn => "Learn".into(),
            Self::Daily => "Daily".into(),
            Self::Compete => "Compete".into(),
            Self::Statistics => "Statistics".into(),
            Self::Rules => "Rules".into(),
            Self::Account => "Account".into(),
            Self::SignIn => "Sign in".into(),

            Self::NoSuchPage => "No such page".into(),
            Self::NothingHere => "There is nothing at this address.".into(),
            Self::Failed => "That didn't work".into(),
            Self::Refusal(cause) => cause.clone(),
            Self::BackToCompete => "Back to Compete".into(),
            Self::TodaysDeals => "Today's deals".into(),
            Self::PlayNewDeal => "Play a new deal".into(),

            Self::CopyLink => "Copy link".into(),
            Self::Copied => "Copied.".into(),
            Self::CopyItYourself => "This browser won't copy it. Select it, and copy it yourself.".into(),

            Self::Offline => "You are offline".into(),
            Self::NeedsServer => {
                "This page needs the server. Both games, the solver, the rules and your statistics work \
                 without it."
                    .into()
            }
            Self::Play => "Play".into(),

            Self::Place => "Place".into(),
            Self::Player => "Player".into(),
            Self::NoPlace => "–".into(),
            Self::Headway { sequences: 0, face_down } => format!("{face_down} face down"),
            Self::Headway { sequences, face_down } => {
                format!("{}, {face_down} face down", count(*sequences, "sequence", "sequences"))
            }
            Self::MoreRows(rows) => format!("The next {rows}"),
            Self::FormerMember => "A former member".into(),
            Self::Viewer => "[] (you)".into(),
        }
    }
}
