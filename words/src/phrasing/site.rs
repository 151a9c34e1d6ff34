use crate::site::Message;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match self {
            Self::SiteName => say!(SiteSiteName),
            Self::ShortName => say!(SiteShortName),
            Self::Title { heading } => say!(SiteTitle, heading),
            Self::Description => say!(SiteDescription),
            Self::Brand => say!(SiteBrand),
            Self::Navigation => say!(SiteNavigation),
            Self::Puzzles => say!(SitePuzzles),
            Self::Learn => say!(SiteLearn),
            Self::Daily => say!(SiteDaily),
            Self::Compete => say!(SiteCompete),
            Self::Statistics => say!(SiteStatistics),
            Self::Rules => say!(SiteRules),
            Self::Account => say!(SiteAccount),
            Self::SignIn => say!(SiteSignIn),

            Self::NoSuchPage => say!(SiteNoSuchPage),
            Self::NothingHere => say!(SiteNothingHere),
            Self::Failed => say!(SiteFailed),
            Self::BackToCompete => say!(SiteBackToCompete),
            Self::TodaysDeals => say!(SiteTodaysDeals),
            Self::PlayNewDeal => say!(SitePlayNewDeal),

            Self::CopyLink => say!(SiteCopyLink),
            Self::Copied => say!(SiteCopied),
            Self::CopyItYourself => say!(SiteCopyItYourself),

            Self::Offline => say!(SiteOffline),
            Self::NeedsServer => say!(SiteNeedsServer),
            Self::Play => say!(SitePlay),

            Self::Place => say!(SitePlace),
            Self::Player => say!(SitePlayer),
            Self::NoPlace => "–".phrase(),
            Self::Headway { sequences: 0, face_down } => say!(SiteFaceDown, face_down),
            Self::Headway { sequences, face_down } => say!(SiteHeadway, sequences, face_down),
            Self::MoreRows(rows) => say!(SiteMoreRows, rows),
            Self::FormerMember => say!(SiteFormerMember),
            Self::Viewer => say!(SiteViewer),
        }
    }
}
