use engine::{Grade, Mode};
use protocol::settings::{Setting, Value};

use super::joining::sentence;
use super::nouns::Suits;
use crate::menus::Message;
use crate::{Label, Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match self {
            Self::CanYouWin(game) => say!(MenusCanYouWin, game),
            Self::NoSuchDeal => say!(MenusNoSuchDeal),
            Self::WhyNoSuchDeal(cause) => sentence(cause),
            Self::NeedsScripts => say!(MenusNeedsScripts),
            Self::BrowserTooOld => say!(MenusBrowserTooOld),
            Self::NotLoaded => say!(MenusNotLoaded),
            Self::TableHelp => say!(MenusTableHelp),

            Self::Pages => say!(MenusPages),
            Self::Settings => say!(MenusSettings),
            Self::Close => say!(MenusClose),
            Self::Share => say!(MenusShare),
            Self::CopyOrOpenRecord => say!(MenusCopyOrOpenRecord),
            Self::BackToLastGame => say!(MenusBackToLastGame),
            Self::Review => say!(MenusReview),
            Self::StartUntimed => say!(MenusStartUntimed),
            Self::Fullscreen => say!(MenusFullscreen),
            Self::DailyWaits => say!(MenusDailyWaits),
            Self::Rare => say!(MenusRare),
            Self::Keys => say!(MenusKeys),
            Self::ReadColumn => say!(MenusReadColumn),
            Self::ReadTable => say!(MenusReadTable),

            Self::ChooseAGame => say!(MenusChooseAGame),
            Self::About(Mode::Classic) => say!(MenusAboutClassic),
            Self::About(Mode::Timed) => say!(MenusAboutTimed),
            Self::Suits(suits) => Suits(*suits).phrase(),
            Self::Difficulty(1) => say!(MenusSimplest),
            Self::Difficulty(2) => say!(MenusHarder),
            Self::Difficulty(_) => say!(MenusHardest),
            Self::SolveAnother => say!(MenusSolveAnother),
            Self::DailyDeal => say!(MenusDailyDeal),
            Self::AboutNewGames => say!(MenusAboutNewGames),

            Self::AboutSolver => say!(MenusAboutSolver),
            Self::CanIWin => say!(MenusCanIWin),
            Self::WinningMove => say!(MenusWinningMove),
            Self::TakeMeBack => say!(MenusTakeMeBack),
            Self::WatchSolution => say!(MenusWatchSolution),
            Self::GiveUp => say!(MenusGiveUp),

            Self::Look => say!(MenusLook),
            Self::MotionAndSound => say!(MenusMotionAndSound),
            Self::Play => say!(MenusPlay),
            Self::Coaching => say!(MenusCoaching),
            Self::AboutCoaching => say!(MenusAboutCoaching),

            Self::Records => say!(MenusRecords),
            Self::ThisGame => say!(MenusThisGame),
            Self::CopyRecord => say!(MenusCopyRecord),
            Self::PasteRecord => say!(MenusPasteRecord),
            Self::OpenRecord => say!(MenusOpenRecord),
            Self::Language => say!(MenusLanguage),
            Self::Automatic => say!(MenusAutomatic),
            Self::LanguageLater => say!(MenusLanguageLater),
        }
    }
}

impl Words for Setting {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Cards => say!(SettingCards),
            Self::Back => say!(SettingBack),
            Self::Felt => say!(SettingFelt),
            Self::Theme => say!(SettingTheme),
            Self::Effects => say!(SettingEffects),
            Self::Speed => say!(SettingSpeed),
            Self::Dim => say!(SettingDim),
            Self::Sound => say!(SettingSound),
            Self::Deals => say!(SettingDeals),
            Self::Tap => say!(SettingTap),
            Self::DoubleTap => say!(SettingDoubleTap),
            Self::LeftHanded => say!(SettingLeftHanded),
            Self::Clock => say!(SettingClock),
            Self::Letters => say!(SettingLetters),
            Self::Suits | Self::TimedSuits => say!(SettingSuits),
            Self::Grade => say!(SettingGrade),
            Self::NoUndo => say!(SettingNoUndo),
            Self::Chance => say!(SettingChance),
            Self::Unseen => say!(SettingUnseen),
        }
    }
}

impl Words for Value {
    fn phrase(&self) -> Phrase {
        match self {
            Self::On => say!(ValueOn),
            Self::Off => say!(ValueOff),
            Self::Auto => say!(ValueAuto),
            Self::Traditional => say!(ValueTraditional),
            Self::Large => say!(ValueLarge),
            Self::FourColour => say!(ValueFourColour),
            Self::Blue => say!(ValueBlue),
            Self::Crimson => say!(ValueCrimson),
            Self::Plum => say!(ValuePlum),
            Self::Charcoal => say!(ValueCharcoal),
            Self::Green => say!(ValueGreen),
            Self::Ocean => say!(ValueOcean),
            Self::Wine => say!(ValueWine),
            Self::Slate => say!(ValueSlate),
            Self::Light => say!(ValueLight),
            Self::Dark => say!(ValueDark),
            Self::Normal => say!(ValueNormal),
            Self::Slow => say!(ValueSlow),
            Self::Fast => say!(ValueFast),
            Self::Winnable => say!(ValueWinnable),
            Self::Random => say!(ValueRandom),
            Self::Moves => say!(ValueMoves),
            Self::Picks => say!(ValuePicks),
            Self::EasyAtFirst => say!(ValueEasyAtFirst),
            Self::Any => say!(ValueAny),
            Self::Easy => Label::Grade(Grade::Easy).phrase(),
            Self::Medium => Label::Grade(Grade::Medium).phrase(),
            Self::Hard => Label::Grade(Grade::Hard).phrase(),
            Self::Expert => Label::Grade(Grade::Expert).phrase(),
            Self::OneSuit => Suits(1).phrase(),
            Self::TwoSuits => Suits(2).phrase(),
            Self::FourSuits => Suits(4).phrase(),
        }
    }
}
