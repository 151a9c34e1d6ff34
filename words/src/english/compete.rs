use super::grammar::count;
use super::nouns::suits;
use crate::Words;
use crate::compete::{MatchStatus, Message, Transfer};

impl Words for Message<'_> {
    fn words(&self) -> String {
        match *self {
            Self::Compete => "Compete".into(),
            Self::AboutCompeting => "Timed Spider against people. No money and no bots. [Practice] is free.".into(),
            Self::SignInToCompete => "[Sign in] or [sign up] to compete.".into(),
            Self::ClockIsRunning => "Your clock is running: back to your game".into(),
            Self::BackToGame => "Back to your game".into(),
            Self::RefereedGame => "Refereed game".into(),
            Self::Score => "Score".into(),
            Self::SuitCount(number) => suits(number),

            Self::RatedMatches => "Rated matches".into(),
            Self::AboutMatches => "Ten minutes each on one deal. You play now, and they play later.".into(),
            Self::Costs => "Costs".into(),
            Self::Wins => "Wins".into(),
            Self::CostOfAMatch => "Nothing".into(),
            Self::PrizeOfAMatch => "Rating points".into(),
            Self::CostOfATournament { grant } => format!("Chips: you get {grant} free"),
            Self::PrizeOfATournament => "A share of the chips".into(),
            Self::WaitingToPlay => "Waiting for an opponent".into(),
            Self::OwnMatches => "Your matches".into(),
            Self::MatchTerms { suits: number, is_rated } => format!("{}, {}", suits(number), rated(is_rated)),
            Self::HasChallengedYou => "[] has challenged you".into(),
            Self::Accept => "Accept".into(),
            Self::Decline => "Decline".into(),
            Self::Join => "Join".into(),
            Self::Invite => "Challenge a member".into(),
            Self::AboutInviting => "You play your ten minutes now. They have a week to play the same deal.".into(),
            Self::TheirName => "Their username".into(),
            Self::Kind => "Kind of match".into(),
            Self::Rated => "Rated".into(),
            Self::Unrated => "Unrated".into(),
            Self::PlayAndInvite => "Play, and send the challenge".into(),
            Self::PlaySuits(number) => format!("Play {}", suits(number)),
            Self::MatchAgainst(status) => format!("[{}] · against []", status.words()),
            Self::MatchInBrief { suits: number, is_rated } => format!("{}, {} · []", suits(number), rated(is_rated)),
            Self::AboutMatch { suits: number, is_rated } => {
                format!("A match with {}, {}, begun [].", suits(number), rated(is_rated))
            }
            Self::HiddenScore => "Hidden for now".into(),
            Self::WhileUnmatched => {
                "The next player near your rating gets this deal, within a week. This page updates itself.".into()
            }
            Self::WhileInvited => "[] has a week to play this deal. This page updates itself.".into(),
            Self::WhileOpponentPlays => "This page updates itself when they finish.".into(),
            Self::CoachScores(score) => format!(
                "The coach scores {score} on this deal, with no clock and no time bonus. It is a program, and takes no part."
            ),
            Self::Rematch => "Rematch".into(),
            Self::AcceptRematch => "Accept their rematch".into(),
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
            Self::AboutTournaments => "One deal for everyone, and one attempt each.".into(),
            Self::OpenTournaments => "Open tournaments".into(),
            Self::OwnTournaments => "Yours".into(),
            Self::ClosedTournaments => "Closed lately".into(),
            Self::Terms { suits: number, limit, fee, entrants } => {
                let fee = if fee == 0 { "free".into() } else { chips(fee) };
                let entrants = count(entrants, "entrant", "entrants");
                format!("{}, {} on the clock, {fee} to enter, {entrants}.", suits(number), limit.words())
            }
            Self::EntriesClose => "Entries close [].".into(),
            Self::EntriesClosed => "Entries have closed, and the last games are being played.".into(),
            Self::Settled => "Settled.".into(),
            Self::Refunded => "It closed with fewer than two entrants, and any fee was refunded.".into(),
            Self::Prizes(prizes) => {
                format!("Prizes, from first place down: {} chips. Equal scores share.", listed(prizes))
            }
            Self::PrizeSplit => {
                "All fees are paid out: to the winner of two entrants, 70% and 30% among three to five, and 50%, \
                 30% and 20% among more. A lone entrant gets the fee back."
                    .into()
            }
            Self::PrizesIfYouEnter(prizes) => {
                format!("If nobody enters after you, it pays {} chips.", listed(prizes))
            }
            Self::BeforeEntering { fee, balance } => {
                let cost = if fee == 0 { String::new() } else { format!("You have {}. ", chips(balance)) };
                format!("{cost}You get one attempt, and your clock starts within a minute of entering.")
            }
            Self::FinishOtherGameFirst => "Your clock is running in another game: back to it".into(),
            Self::Edit => "Edit".into(),
            Self::EditTournament => "Edit the tournament".into(),
            Self::Cancel => "Cancel tournament".into(),
            Self::SaveChanges => "Save changes".into(),
            Self::HostedBy => "Hosted by [].".into(),
            Self::Unlisted => "Only people with the link can find it.".into(),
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
            Self::HiddenUntilPlayed => "They show once you have finished your game, or the tournament is over.".into(),
            Self::NobodyEntered => "Nobody entered.".into(),
            Self::StillPlaying => "Playing".into(),
            Self::Prize => "Prize".into(),
            Self::Game => "Game".into(),

            Self::Host => "Host a tournament".into(),
            Self::Name => "Name".into(),
            Self::Suits => "Suits".into(),
            Self::TimeLimit => "Time limit".into(),
            Self::InMinutes(minutes) => count(minutes, "minute", "minutes"),
            Self::Presets { minutes, hours, fee } => format!(
                "Unless you choose otherwise: 1 suit, {minutes} minutes, {} to enter, and open to everyone for {hours} hours.",
                chips(fee)
            ),
            Self::MoreChoices => "More choices".into(),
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
            Self::Void => "Void: nobody took it up",
            Self::NotAccepted => "Void: not accepted",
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

fn rated(is_rated: bool) -> &'static str {
    if is_rated { "rated" } else { "unrated" }
}

fn listed(prizes: &[u64]) -> String {
    prizes.iter().map(u64::to_string).collect::<Vec<_>>().join(", ")
}

fn chips(number: u64) -> String {
    count(number, "chip", "chips")
}
