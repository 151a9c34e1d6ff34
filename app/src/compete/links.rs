//! The addresses by which these pages lead to each other.

pub fn game_link(id: &str) -> String {
    format!("/compete/game/{id}")
}

pub fn match_link(id: &str) -> String {
    format!("/compete/match/{id}")
}

pub fn tournament_link(id: &str) -> String {
    format!("/compete/tournament/{id}")
}

pub fn replay_link(game: &str, beside: Option<&str>) -> String {
    format!("/compete/replay?game={game}{}", beside.map_or(String::new(), |other| format!("&beside={other}")))
}

pub fn review_link(game: &str) -> String {
    format!("/?game={game}&do=review")
}
