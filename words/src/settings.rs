use engine::Grade;
use protocol::settings::{Setting, Value};

use crate::{Message, Suits, Words, message};

impl Words for Setting {
    fn message(&self) -> Message {
        match self {
            Self::Cards => message!(SettingCards),
            Self::Back => message!(SettingBack),
            Self::Felt => message!(SettingFelt),
            Self::Theme => message!(SettingTheme),
            Self::Effects => message!(SettingEffects),
            Self::Speed => message!(SettingSpeed),
            Self::Dim => message!(SettingDim),
            Self::Sound => message!(SettingSound),
            Self::Deals => message!(SettingDeals),
            Self::Tap => message!(SettingTap),
            Self::DoubleTap => message!(SettingDoubleTap),
            Self::LeftHanded => message!(SettingLeftHanded),
            Self::Clock => message!(SettingClock),
            Self::Letters => message!(SettingLetters),
            Self::Suits | Self::TimedSuits => message!(SettingSuits),
            Self::Grade => message!(SettingGrade),
            Self::NoUndo => message!(SettingNoUndo),
            Self::Chance => message!(SettingChance),
            Self::SpareCopy => message!(SettingSpareCopy),
            Self::Tips => message!(SettingTips),
            Self::Unseen => message!(SettingUnseen),
        }
    }
}

impl Words for Value {
    fn message(&self) -> Message {
        match self {
            Self::On => message!(ValueOn),
            Self::Off => message!(ValueOff),
            Self::Auto => message!(ValueAuto),
            Self::Traditional => message!(ValueTraditional),
            Self::Large => message!(ValueLarge),
            Self::FourColour => message!(ValueFourColour),
            Self::LargeFourColour => message!(ValueLargeFourColour),
            Self::Blue => message!(ValueBlue),
            Self::Crimson => message!(ValueCrimson),
            Self::Plum => message!(ValuePlum),
            Self::Charcoal => message!(ValueCharcoal),
            Self::Green => message!(ValueGreen),
            Self::Ocean => message!(ValueOcean),
            Self::Wine => message!(ValueWine),
            Self::Slate => message!(ValueSlate),
            Self::Light => message!(ValueLight),
            Self::Dark => message!(ValueDark),
            Self::Normal => message!(ValueNormal),
            Self::Slow => message!(ValueSlow),
            Self::Fast => message!(ValueFast),
            Self::Winnable => message!(ValueWinnable),
            Self::Random => message!(ValueRandom),
            Self::Moves => message!(ValueMoves),
            Self::Picks => message!(ValuePicks),
            Self::EasyAtFirst => message!(ValueEasyAtFirst),
            Self::Any => message!(ValueAny),
            Self::Easy => Grade::Easy.message(),
            Self::Medium => Grade::Medium.message(),
            Self::Hard => Grade::Hard.message(),
            Self::Expert => Grade::Expert.message(),
            Self::OneSuit => Suits(1).message(),
            Self::TwoSuits => Suits(2).message(),
            Self::FourSuits => Suits(4).message(),
        }
    }
}
