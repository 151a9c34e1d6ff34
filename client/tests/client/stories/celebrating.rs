//! Finishing a sequence, and winning.

use client::table::scene::{Kind, Mark};
use engine::Game;

use super::games::*;
use super::player::*;

/// Plays a game's last action with the cards in motion.
fn finishing(player: &Player, game: &Game, pace: f32) {
    player.play_through(&game.but_last(1));
    player.measure(pace);
    player.play_on(game);
}

fn performing(player: &Player) -> [usize; 2] {
    let cards = player.scene().board.cards;
    [Mark::Parading, Mark::Dancing].map(|mark| cards.iter().flatten().filter(|card| card.mark == Some(mark)).count())
}

fn first_sequence() -> Game {
    case("cases/classic-undo-a-sequence").but_last(1)
}

#[test]
fn a_sequence_parades_for_as_long_as_the_speed_says_and_counts_at_once() {
    for (pace, after_a_second) in [(1.0, 0), (1.8, 13)] {
        let player = Player::new();
        finishing(&player, &first_sequence(), pace);
        assert_eq!((performing(&player), player.figure("Done")), ([13, 0], "1/8".into()));
        player.wait(SECOND);
        assert_eq!(performing(&player), [after_a_second, 0]);
    }
}

#[test]
fn play_goes_on_through_a_parade() {
    let player = Player::new();
    finishing(&player, &first_sequence(), 1.0);
    player.press("Undo");
    assert_eq!(performing(&player), [0, 0]);
    player.sees(&first_sequence().but_last(1));
}

#[test]
fn the_cards_dance_before_the_result_and_differently_for_a_new_best() {
    let player = Player::new();
    for (kind, title) in [(Kind::Triumph, "A new best!"), (Kind::Celebration, "You won!")] {
        finishing(&player, &won(), 1.0);
        player.wait(2 * SECOND);
        assert_eq!((player.scene().panel.unwrap().kind, player.title()), (kind, title.into()));
        assert_eq!(performing(&player), [13, 91]);
        player.wait(3 * SECOND);
        assert_eq!((player.scene().panel.unwrap().kind, performing(&player)), (Kind::Result, [0, 0]));
    }
}

#[test]
fn the_dance_takes_no_move_and_can_be_skipped_reloaded_or_left() {
    let ways_out: [fn(&Player); 3] = [|player| player.press("Skip"), |player| player.keys("escape"), Player::reload];
    let player = Player::new();
    for way_out in ways_out {
        finishing(&player, &won(), 1.0);
        player.keys("u d");
        way_out(&player);
        assert_eq!(player.scene().panel.unwrap().kind, Kind::Result);
    }
    finishing(&player, &won(), 1.0);
    player.keys("n");
    assert_eq!((player.title(), performing(&player), player.tally(&won())), (String::new(), [0, 0], [4, 4, 0]));
}

#[test]
fn with_motion_reduced_nothing_performs() {
    let player = Player::new();
    finishing(&player, &won(), 0.0);
    assert_eq!((player.scene().panel.unwrap().kind, performing(&player)), (Kind::Result, [0, 0]));
}

#[test]
fn the_result_gives_games_won_the_win_rate_and_the_streak() {
    let player = Player::playing(&won());
    player.play_through(&opening());
    player.press("New game");
    player.play_through(&won());
    assert_eq!(["Games won", "Win rate", "Streak"].map(|name| player.figure(name)), ["2", "67%", "1"]);
}
