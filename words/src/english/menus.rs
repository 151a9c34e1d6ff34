use engine::{Grade, Mode};
use protocol::settings::{Setting, Value};

use super::grammar::sentence;
use super::nouns::suits;
use crate::menus::Message;
use crate::{Label, Words};

impl Words for Message {
    fn words(&self) -> String {
        let fixed = match self {
            Self::CanYouWin(game) => return format!("Can you win this deal of Spider Solitaire? {}.", game.words()),
            Self::NoSuchDeal => "That link doesn't name a deal",
            Self::WhyNoSuchDeal(cause) => return sentence(cause),
            Self::NeedsScripts => "Playing needs JavaScript and WebAssembly.",
            Self::BrowserTooOld => {
                "This browser can't run the game. It needs Safari 16.4, Chrome 111, Firefox 121 or later, with \
                 WebAssembly turned on."
            }
            Self::NotLoaded => "The game couldn't be loaded. Check your connection, and reload the page.",
            Self::TableHelp => {
                "Arrow keys choose a card. Enter moves it. Shift and Enter picks it up. Question mark lists the keys."
            }

            Self::Pages => "Pages",
            Self::Settings => "Settings",
            Self::Share => "Share",
            Self::CopyOrOpenRecord => "Copy or open a record",
            Self::BackToLastGame => "Back to the last unfinished game",
            Self::Review => "Review this game",
            Self::StartUntimed => "Start again without the clock",
            Self::Fullscreen => "Fullscreen",
            Self::DailyWaits => "Today's deal is waiting",
            Self::Rare => "Records, keys and reading out",
            Self::Keys => "Keys",
            Self::ReadColumn => "Read out the column",
            Self::ReadTable => "Read out the table",

            Self::ChooseAGame => "Choose a game",
            Self::About(Mode::Classic) => "Take your time.",
            Self::About(Mode::Timed) => "Ten minutes, for points.",
            Self::Suits(number) => return suits(*number),
            Self::Difficulty(1) => "Simplest",
            Self::Difficulty(2) => "Harder",
            Self::Difficulty(_) => "Hardest",
            Self::SolveAnother => "Solve a game from another app",
            Self::DailyDeal => "Today's daily deal",
            Self::AboutNewGames => {
                "These hold for games with no move in them yet. No-undo games have their own figures."
            }

            Self::AboutSolver => {
                "The solver sees the hidden cards. Once it has answered, this game is assisted: a win is counted \
                 apart, and sets no best score. Seeing a winning move or the solution marks later games of this deal \
                 too. Giving up is a loss for good."
            }
            Self::CanIWin => "Can I still win?",
            Self::WinningMove => "Show me a winning move",
            Self::TakeMeBack => "Take me back to a winnable position",
            Self::WatchSolution => "Watch the solution",
            Self::GiveUp => "Give up, and see where it was lost",

            Self::Look => "Look",
            Self::MotionAndSound => "Motion and sound",
            Self::Play => "Play",
            Self::Coaching => "Coaching",
            Self::AboutCoaching => {
                "The chance is how often the coach would win from here. Like its advice, it marks a game as coached: \
                 a win still counts, but isn't ranked against other people's."
            }

            Self::Records => "Game records",
            Self::ThisGame => "This game",
            Self::CopyRecord => "Copy record",
            Self::PasteRecord => "Paste a record",
            Self::OpenRecord => "Open record",
        };
        fixed.to_owned()
    }
}

impl Words for Setting {
    fn words(&self) -> String {
        let name = match self {
            Self::Cards => "Card style",
            Self::Back => "Card back",
            Self::Felt => "Table",
            Self::Theme => "Theme",
            Self::Effects => "Visual effects",
            Self::Speed => "Speed of the cards",
            Self::Dim => "Dim cards that can't move",
            Self::Sound => "Sound",
            Self::Deals => "New deals",
            Self::Tap => "A tap on a card",
            Self::DoubleTap => "Double-tap the felt to undo",
            Self::LeftHanded => "Left-handed layout",
            Self::Clock => "Show the clock in Classic",
            Self::Letters => "Single-letter shortcuts",
            Self::Suits | Self::TimedSuits => "Suits",
            Self::Grade => "Grade of the deal",
            Self::NoUndo => "No undo, and no coach",
            Self::Chance => "Show the chance of winning",
            Self::Unseen => "Count the unseen cards",
        };
        name.to_owned()
    }
}

impl Words for Value {
    fn words(&self) -> String {
        let name = match self {
            Self::On => "On",
            Self::Off => "Off",
            Self::Auto => "As my device",
            Self::Traditional => "Traditional",
            Self::Large => "Large",
            Self::FourColour => "Four-colour",
            Self::Blue => "Blue",
            Self::Crimson => "Crimson",
            Self::Plum => "Plum",
            Self::Charcoal => "Charcoal",
            Self::Green => "Green",
            Self::Ocean => "Ocean",
            Self::Wine => "Wine",
            Self::Slate => "Slate",
            Self::Light => "Light",
            Self::Dark => "Dark",
            Self::Normal => "Normal",
            Self::Slow => "Slow",
            Self::Fast => "Fast",
            Self::Winnable => "Winnable only",
            Self::Random => "Plain random",
            Self::Moves => "Moves it",
            Self::Picks => "Picks it up",
            Self::EasyAtFirst => "Easy at first",
            Self::Any => "Any",
            Self::Easy => return Label::Grade(Grade::Easy).words(),
            Self::Medium => return Label::Grade(Grade::Medium).words(),
            Self::Hard => return Label::Grade(Grade::Hard).words(),
            Self::Expert => return Label::Grade(Grade::Expert).words(),
            Self::OneSuit => return suits(1),
            Self::TwoSuits => return suits(2),
            Self::FourSuits => return suits(4),
        };
        name.to_owned()
    }
}
