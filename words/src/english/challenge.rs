use protocol::challenge::Aid;

use super::grammar::count;
use crate::Words;
use crate::challenge::Message;

impl Words for Message {
    fn words(&self) -> String {
        let who = |name: &Option<String>| name.clone().unwrap_or_else(|| Self::AGuest.words());
        let fixed = match self {
            Self::ChallengeAFriend => "Challenge a friend",
            Self::AboutChallenges => "You get a link to this deal, with your result to beat. Nobody needs an account.",
            Self::YourName => "Your name",
            Self::NameHint => "Whoever has the link will see it.",
            Self::Make => "Make the link",
            Self::Making => "Making your link…",
            Self::NoSuchGame => "This browser doesn't have that game. Finish one, and choose Challenge a friend.",
            Self::WillSendLater => "The server can't be reached. Your result is safe here, and will be sent by itself.",
            Self::WillKeepTrying => "The server can't be reached. This page tries again for as long as it is open.",
            Self::NeedsScripts => "Your game is kept in this browser, and it takes JavaScript to send it.",

            Self::ChallengesYou(name) => return format!("{} challenges you to Spider", who(name)),
            Self::Untitled => "A Spider challenge",
            Self::Terms(variant, Some(score), aid) => {
                return format!("{}. The score to beat is {}.", variant.words(), aided(*score, *aid));
            }
            Self::Terms(variant, None, _) => return format!("{}. They didn't win it. Can you?", variant.words()),
            Self::TermsOfRematch(variant) => return format!("{}. Be the first to set a score.", variant.words()),
            Self::Invite(variant) => return format!("Can you beat me at this deal of Spider? {}.", variant.words()),
            Self::Share => "Send the link",
            Self::Expired => "This challenge has expired",
            Self::Full => "This challenge is full",
            Self::PlayAnyway => "Play its deal anyway",
            Self::BadLink => "That isn't a challenge's link. Part of it may have been cut off.",

            Self::ToBeat(rival) => {
                let name = rival.name.as_deref().unwrap_or("a guest");
                return match rival.score {
                    Some(score) => format!("To beat: {}, by {name}", aided(score, rival.aid)),
                    None => format!("Any win beats {name}"),
                };
            }
            Self::NothingToBeat => "A challenge: your first attempt counts",
            Self::NotYourEntry => "Only your first attempt counts, not this one",

            Self::Results => "Challenge results",
            Self::Sending => "Looking for your result, and sending it…",
            Self::PlayFirst => "The results show once you have finished your own game, or given it up.",
            Self::Play => "Play the deal",
            Self::Ready => "Your challenge is ready",
            Self::RematchReady => "Your rematch is ready",
            Self::TheyAreTold => "The others hear of it at their next visit. You can send them the link too.",
            Self::YouWon => "You won the challenge",
            Self::YouLost => "You lost the challenge",
            Self::Drawn => "The challenge is a draw",
            Self::Place { place, of } => return format!("You are placed {place} of {of}"),
            Self::Unranked => "Your result is listed, unranked",
            Self::OpenUntil(variant) => return format!("{}. Open until [].", variant.words()),
            Self::Closed(variant) => return format!("{}. Closed.", variant.words()),
            Self::PassItOn => "Send it to one friend or to a group. Their results appear here.",
            Self::Honour => {
                "Each player's first attempt counts. The server replays every move, and the rest rests on honour."
            }
            Self::GiveYourName => "Say who you are, so that the others know whose result this is.",
            Self::SaveName => "Save name",
            Self::SignUpToKeep => "Your challenges go with this browser. [Sign up] to have them on every device.",
            Self::AGuest => "A guest",
            Self::Guest => "[] (guest)",
            Self::Result => "Result",
            Self::Score => "Score",
            Self::Moves => "Moves",
            Self::Undos => "Undos",
            Self::Time => "Time",
            Self::Help => "Help",
            Self::Tally => "Tally",
            Self::Game => "Game",
            Self::Won => "Won",
            Self::NotWon => "Not won",
            Self::Aided(None) => "None",
            Self::Aided(Some(Aid::Coach)) => "Coached",
            Self::Aided(Some(Aid::Solver)) => "Assisted",
            Self::Aided(Some(Aid::Time)) => "Untimed",
            Self::Aided(Some(Aid::Retry)) => "A later try",
            Self::Tallied(won, lost, drawn) => {
                let standing = match won.cmp(lost) {
                    std::cmp::Ordering::Greater => "You lead",
                    std::cmp::Ordering::Less => "You trail",
                    std::cmp::Ordering::Equal => "Level at",
                };
                let draws = if *drawn > 0 { format!(", {}", count(*drawn, "draw", "draws")) } else { String::new() };
                return format!("{standing} {won}–{lost}{draws}");
            }
            Self::StepThrough => "Step through",
            Self::BackToResults => "Back to the results",
            Self::Rematch => "Rematch on a new deal",
            Self::PlayRematch => "Play the rematch",
            Self::SeeRematch => "See the rematch",
            Self::RematchSent => "[] has played a rematch, and is waiting for you.",

            Self::NewEntry(name) => return format!("{} has played a challenge of yours.", who(name)),
            Self::NewRematch(name) => return format!("{} wants a rematch.", who(name)),
            Self::NewMatch(name) => return format!("{name} has challenged you to a match."),
            Self::Listed { variant, entries, has_news } => {
                let news = if *has_news { " · Something new" } else { "" };
                return format!("{} · {} · []{news}", variant.words(), count(*entries, "result", "results"));
            }
            Self::Unfinished(variant) => return format!("{} · Not finished yet", variant.words()),
            Self::From(Some(name)) => return format!("A challenge from {name}"),
            Self::From(None) => "A challenge to play",
            Self::Yours => "Your challenge",
            Self::With(0) => "A challenge with []",
            Self::With(others) => return format!("A challenge with [] and {}", count(*others, "other", "others")),
        };
        fixed.to_owned()
    }
}

fn aided(score: u32, aid: Option<Aid>) -> String {
    let mark = match aid {
        None => "",
        Some(Aid::Coach) => " (coached)",
        Some(Aid::Solver) => " (assisted)",
        Some(Aid::Time) => " (untimed)",
        Some(Aid::Retry) => " (a later try)",
    };
    crate::Label::Number(score).words() + mark
}
