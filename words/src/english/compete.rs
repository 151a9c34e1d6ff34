use super::grammar::count;
use super::nouns::suits;
use crate::Words;
use crate::compete::{MatchStatus, Message, Transfer};

impl Words for Message<'_> {
    fn words(&self) -> String {
        match *self {
            Self::Compete => "Compete".into(),
            Self::AboutCompeting => {
                "Timed Spider against other people, on the same deal. The server deals, keeps the clock and \
                 shows a card only when it turns up. There is no real money, and there are no bots. \
                 [Practice] is always free."
                    .into()
            }
            Self::SignInToCompete => "[Sign in] or [sign up] to compete.".into(),
            Self::ClockIsRunning => "Your clock is running: back to your game".into(),
            Self::BackToGame => "Back to your game".into(),
            Self::RefereedGame => "Refereed game".into(),
            Self::Score => "Score".into(),
            Self::SuitCount(number) => suits(number),

            Self::RatedMatches => "Rated matches".into(),
            Self::AboutMatches => {
                "You start at once, and meet the player nearest your rating. The higher score wins.".into()
            }
            Self::PlaySuits(number) => format!("Play {}", suits(number)),
            Self::MatchAgainst(status) => format!("[{}] · against []", status.words()),
            Self::MatchInBrief { suits: number, begun } => format!("{} · {}", suits(number), begun.words()),
            Self::AboutMatch { suits: number, begun } => {
                format!("A rated match with {}, begun {}.", suits(number), begun.words())
            }
            Self::HiddenScore => "Hidden for now".into(),
            Self::LookAgain => "Look again".into(),
            Self::PlayAnother => "Play another match".into(),

            Self::Ladder { suits: number } => format!("Ladder, {}", suits(number)),
            Self::AboutRatings => "Ratings are Glicko-2. A question mark means that one is still settling.".into(),
            Self::Rating => "Rating".into(),
            Self::ProvisionalRating(rating) => format!("{rating}?"),
            Self::ChangedRating { after, change } => format!("{after} ({change:+})"),
            Self::RatingChart { latest, low, high } => {
                format!("Your rating, match by match: now {latest}, lowest {low}, highest {high}.")
            }
            Self::Matches => "Matches".into(),
            Self::EmptyLadder => "No match has been decided yet.".into(),

            Self::Replay => "Replay".into(),
            Self::ReplaySideBySide => "Replay side by side".into(),
            Self::Forward => "Forward".into(),
            Self::ReplayStanding { score, result, step, steps } => {
                format!(" · score {score} of {result} · step {step} of {steps}")
            }
            Self::ReviewWithCoach => "Review with the coach".into(),
            Self::Practise => "Practise this deal".into(),
            Self::HowToPractise => {
                "At the table, choose Menu, then Copy or open a record. Paste this, and then restart the \
                 deal."
                    .into()
            }

            Self::Tournaments => "Tournaments".into(),
            Self::AboutTournaments => {
                "One deal and one attempt each. Fees and prizes are play chips, which can't be bought or \
                 cashed."
                    .into()
            }
            Self::OpenTournaments => "Open now".into(),
            Self::OwnTournaments => "Yours".into(),
            Self::ClosedTournaments => "Closed lately".into(),
            Self::Terms { suits: number, limit, fee, entrants } => {
                let fee = if fee == 0 { "free".into() } else { chips(fee) };
                let entrants = count(entrants, "entrant", "entrants");
                format!("{}, {} on the clock, {fee} to enter, {entrants}.", suits(number), limit.words())
            }
            Self::EntriesClose(at) => format!("Entries close {}.", at.words()),
            Self::EntriesClosed => "Entries have closed, and the last games are being played.".into(),
            Self::Settled => "Settled.".into(),
            Self::Refunded => "It closed with fewer than two entrants, and any fee was refunded.".into(),
            Self::Prizes(prizes) => {
                let prizes: Vec<_> = prizes.iter().map(u64::to_string).collect();
                format!("Prizes, from first place down: {} chips. Equal scores share.", prizes.join(", "))
            }
            Self::HostedBy => "Hosted by [].".into(),
            Self::Unlisted => "Only people with this link can find it: []".into(),
            Self::Enter { fee: 0 } => "Enter".into(),
            Self::Enter { fee } => format!("Enter for {}", chips(fee)),
            Self::SignInToEnter => "Sign in to enter".into(),
            Self::AlreadyPlayed => "You have played your one attempt.".into(),
            Self::TooLate => "It can no longer be entered.".into(),
            Self::Full => "It is full.".into(),
            Self::TooFewChips { fee, balance } => {
                format!("Entry costs {}, and you have {balance}. More come each day.", chips(fee))
            }
            Self::Standings => "Standings".into(),
            Self::HiddenUntilPlayed => "They show once you have played, or entries have closed.".into(),
            Self::HiddenUntilFinished => "They show once you have finished.".into(),
            Self::NobodyEntered => "Nobody entered.".into(),
            Self::StillPlaying => "Playing".into(),
            Self::Prize => "Prize".into(),
            Self::Game => "Game".into(),

            Self::Host => "Host a tournament".into(),
            Self::Name => "Name".into(),
            Self::Suits => "Suits".into(),
            Self::TimeLimit => "Time limit, in minutes".into(),
            Self::TimeLimitHint { least, most } => format!("From {least} to {most}."),
            Self::ClosesIn => "Entries close in".into(),
            Self::Unit => "Unit".into(),
            Self::Minutes => "minutes".into(),
            Self::Hours => "hours".into(),
            Self::Days => "days".into(),
            Self::Fee => "Entry fee, in chips".into(),
            Self::FeeHint { most } => format!("Up to {most}. All fees are paid out as prizes."),
            Self::WhoCanFindIt => "Who can find it".into(),
            Self::Everyone => "Everyone".into(),
            Self::PeopleWithLink => "People with the link".into(),
            Self::Create => "Create tournament".into(),

            Self::Chips(number) => chips(number),
            Self::Balance(number) => format!("You have {}", chips(number)),
            Self::AboutChips { grant, top_up } => format!(
                "You start with {grant}, and get {top_up} on each later day that you visit Compete. \
                 Chips can't be bought or cashed, and they rank nobody."
            ),
            Self::TournamentTransfer(transfer) => format!("{}: []", transfer.words()),
        }
    }
}

impl Words for MatchStatus {
    fn words(&self) -> String {
        match self {
            Self::Playing => "Your game is under way",
            Self::Unmatched => "Waiting for an opponent",
            Self::OpponentPlaying => "Your opponent is playing",
            Self::Won => "You won",
            Self::Lost => "You lost",
            Self::Drawn => "A draw",
            Self::Void => "Void: nobody joined within a week",
        }
        .into()
    }
}

impl Words for Transfer {
    fn words(&self) -> String {
        match self {
            Self::Grant => "Starting grant",
            Self::TopUp => "Daily top-up",
            Self::Fee => "Entry fee",
            Self::Prize => "Prize",
            Self::Refund => "Refund",
        }
        .into()
    }
}

fn chips(number: u64) -> String {
    count(number, "chip", "chips")
}
