use engine::Action;

use crate::rig::{Account, World};

#[test]
fn a_move_reaches_the_server_and_another_device() {
    let mut world = World::new();
    let (laptop, phone) = (world.device(), world.device());
    world.sign_in(laptop, Account::Ann);
    let tab = world.open(laptop, "/?seed=1");
    let hint = world.game(tab).unwrap().view().hints()[0].action;
    world.play(tab, hint);
    world.play(tab, Action::Deal);
    world.wait(2000);
    assert_eq!(world.keeping(tab).mark, Some(words::saving::Message::Saved));
    assert_eq!(world.server.games(Account::Ann)[0].game().actions(), [hint, Action::Deal]);

    world.sign_in(phone, Account::Ann);
    let tab = world.open(phone, "/");
    assert_eq!(world.game(tab).unwrap().actions(), [hint, Action::Deal]);

    let game = world.server.start_match(Account::Ann, world.now);
    world.go_to(tab, &format!("/refereed/{game}"));
    world.command(tab, client::Command::Go);
    world.play(tab, Action::Draw(0));
    assert_eq!(world.server.ruling(Account::Ann, &game, world.now).unwrap().moves, "d1");
}
