use super::grammar::count;
use crate::Words;
use crate::transfer::Message;

impl Words for Message {
    fn words(&self) -> String {
        let games = |games: usize| count(games, "game", "games");
        let fixed = match *self {
            Self::Exported(number) => return format!("Exported {}.", games(number)),
            Self::CannotExport => "Some of your games can't be read just now, so nothing was exported. Try again.",
            Self::Importing => "Importing…",
            Self::Imported { added, known, unreadable } => {
                let mut sentences = vec![format!("Imported {}.", games(added))];
                sentences.extend((known > 0).then(|| format!("{} here already.", count(known, "was", "were"))));
                sentences.extend((unreadable > 0).then(|| format!("{} in the file can't be read.", games(unreadable))));
                return sentences.join(" ");
            }
            Self::NotAnExport => "That file isn't an export of Spider games. Choose the .json file that Export saved.",
            Self::CutShort => "That file ends too soon, so nothing was imported. Export it again.",
            Self::FromLaterRelease => "That file is from a newer version of Spider. Reload this page, and try again.",
            Self::TooLarge { most_megabytes } => return format!("A file to import is at most {most_megabytes} MB."),
            Self::FileUnreadable => "That file couldn't be opened.",
        };
        fixed.to_owned()
    }
}
