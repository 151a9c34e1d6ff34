//! Nothing that happens later, or elsewhere, changes a result.

use client::table::command::GameCommand;
use client::table::command::Question;
use client::{Command, Input};
use engine::{Help, Outcome};

use super::games::*;
use super::player::*;
use crate::rig::{Account, Worker};

/// A member's game, open on a laptop and on a phone that is offline.
fn on_two_devices(game: &engine::Game) -> (Player, Player) {
    let laptop = Player::member();
    laptop.play_through(game);
    laptop.wait(2 * SECOND);
    let phone = laptop.elsewhere("/");
    phone.go_offline();
    (laptop, phone)
}

fn reconnect(laptop: &Player, phone: &Player) {
    laptop.wait(2 * SECOND);
    phone.go_online();
    phone.wait(2 * SECOND);
    laptop.reload();
}

#[test]
fn a_win_stands_against_help_and_giving_up_on_another_device() {
    let (laptop, phone) = on_two_devices(&nearly_won());
    laptop.let_worker(Worker::Works);
    laptop.ask(Question::CanIWin);
    laptop.play("u");
    laptop.command(Command::Game(GameCommand::GiveUp));
    phone.play_on(&won());
    let shown = phone.history()[0];
    reconnect(&laptop, &phone);
    for now in [laptop.history()[0], phone.history()[0], laptop.on_server()[0].summary()] {
        assert_eq!((now.outcome, now.help, now.score, now.at), (Outcome::Won, Help::Unaided, shown.score, shown.at));
    }
}

#[test]
fn a_win_stands_against_a_pick_of_the_other_line() {
    let (laptop, phone) = on_two_devices(&won().but_last(3));
    laptop.play("u");
    phone.play_on(&nearly_won());
    reconnect(&laptop, &phone);
    phone.go_offline();
    laptop.wait(SECOND);
    for (player, moves) in [(&phone, nearly_won().moves()), (&laptop, won().moves() - 4)] {
        let lines = player.scene().panel.unwrap().lines;
        let line =
            lines.iter().find(|line| words::Words::words(&line.button.label).contains(&format!("{moves} moves")));
        player.send(Input::Click(line.unwrap().button.command, 1));
    }
    phone.play_on(&won());
    reconnect(&laptop, &phone);
    assert_eq!((laptop.tally(&won()), phone.tally(&won())), ([1, 1, 0], [1, 1, 0]));
}

#[test]
fn the_clock_stops_under_the_question_of_which_line() {
    let (laptop, phone) = on_two_devices(&timed().first(1));
    phone.press("Resume");
    phone.play("d1");
    phone.press("Pause");
    laptop.play("d2");
    laptop.wait(2 * SECOND);
    phone.go_online();
    laptop.go_online();
    assert_eq!(laptop.title(), "This game went two ways");
    let left = laptop.figure("Time left");
    laptop.wait(20 * MINUTE);
    assert_eq!((laptop.title(), laptop.figure("Time left")), ("This game went two ways".into(), left));
}

#[test]
fn help_in_a_copy_marks_only_later_play_of_the_game_and_does_so_on_any_device() {
    let laptop = Player::member();
    laptop.play_through(&opening());
    let game = laptop.id();
    laptop.press("New game");
    laptop.let_worker(Worker::Works);
    let before = laptop.history();
    laptop.send(Input::paste(&opening().first(0).to_record()));
    laptop.ask(Question::CanIWin);
    assert_eq!(laptop.history(), before);

    laptop.wait(2 * SECOND);
    let phone = laptop.elsewhere(&format!("/?game={game}"));
    assert_eq!(phone.history()[0].help, Help::Unaided);
    phone.play("d");
    assert_eq!(phone.history()[0].help, Help::Assisted);
}

#[test]
fn a_deal_pasted_at_solve_is_assisted_from_then_on() {
    let player = Player::at("/solve");
    player.send_to_solving(client::pages::solving::Input::Paste(opening().to_record()));
    player.play_through(&opening());
    assert_eq!(player.history()[0].help, Help::Assisted);
}

#[test]
fn only_play_makes_signing_out_warn() {
    let player = Player::member();
    player.play_through(&opening());
    player.wait(2 * SECOND);
    player.go_offline();
    player.go_to(&format!("/?game={}", player.id()));
    player.wait(MINUTE);
    player.go_to("/stats");
    assert!(!player.save_status().has_unsent);
    assert!(
        player
            .device()
            .local
            .of(Account::Ann.id())
            .iter()
            .all(|(key, mark)| !key.starts_with("unsent.") || mark == "0")
    );
    player.go_to("/");
    player.play("d");
    player.go_to("/stats");
    assert!(player.save_status().has_unsent);
}

#[test]
fn the_games_of_an_account_that_a_restore_has_lost_are_offered_and_those_of_a_living_one_are_not() {
    let player = Player::member();
    player.play_through(&won());
    player.close();
    player.device().session = None;
    player.go_to("/");
    player.wait(SECOND);
    assert_eq!(player.title(), "");

    player.world().server.execute(&format!("DELETE FROM accounts WHERE id = '{}'", Account::Ann.id()));
    player.reload();
    player.wait(SECOND);
    assert_eq!(player.title(), "Are these games yours?");
    player.press("Keep them");
    assert_eq!(player.tally(&won()), [1, 1, 0]);
    let mut device = player.device();
    assert_eq!((device.local.of(Account::Ann.id()).len(), device.database.of(Account::Ann.id()).len()), (0, 0));
}

#[test]
fn lessons_and_the_table_at_solve_follow_the_player() {
    let laptop = Player::at("/learn");
    laptop.play("6-1 9-5");
    laptop.go_to("/solve");
    laptop.send_to_solving(client::pages::solving::Input::Paste(opening().to_record()));
    laptop.sign_up(Account::Ann);
    laptop.wait(2 * SECOND);
    let phone = laptop.elsewhere("/learn");
    assert_eq!(phone.game_name(), "Lesson 2 of 9");
    phone.go_to("/solve");
    let crate::rig::Page::Solving(solving) = &phone.tab().page else { panic!("this isn't /solve") };
    assert!(solving.scene().columns[0][0].card.is_some());
}
