//! A guest in a browser that evicts what sites have stored.

use client::Event;
use protocol::settings::{Setting, Value};

use super::games::*;
use super::player::*;

fn in_safari(player: &Player, address: &str) {
    player.go_to(address);
    player.send(Event::MayBeEvicted.into());
}

fn evict(player: &Player) {
    player.close();
    player.device().local.owners.clear();
    player.device().database.owners.clear();
}

fn on_server(player: &Player) -> usize {
    player.world().server.pairs("SELECT copy_id, name FROM spare_items").len()
}

#[test]
fn games_and_settings_come_back_after_an_eviction_and_an_empty_browser_erases_nothing() {
    let player = Player::new();
    player.play_through(&won());
    (1..=120).for_each(|seed| player.play_through(&record(&format!("seed: {seed}\nmoves: d"))));
    player.choose(Setting::Felt, Value::Wine);
    player.wait(MINUTE);
    assert_eq!(on_server(&player), 0, "another browser sends nothing");

    player.play_through(&opening().first(1));
    in_safari(&player, "/");
    player.wait(MINUTE);
    player.play_on(&opening());
    player.hide();
    player.go_to("/stats");
    let before = player.history();

    evict(&player);
    player.go_offline();
    in_safari(&player, "/?seed=500");
    player.play("d");
    player.go_online();
    player.wait(MINUTE);
    assert_eq!(player.scene().settings.get(Setting::Felt), Value::Wine);
    player.go_to("/stats");
    let moves =
        |games: &[engine::Summary]| games.iter().map(|game| (game.id, game.moves, game.outcome)).collect::<Vec<_>>();
    assert_eq!((before.len(), moves(&player.history()[1..])), (122, moves(&before)));
    assert_eq!(on_server(&player), 123 + 1);
}

#[test]
fn the_switch_deletes_the_copy_even_if_it_was_turned_off_offline() {
    let player = Player::new();
    in_safari(&player, "/?seed=1");
    player.wait(MINUTE);
    assert_eq!(on_server(&player), 0, "nothing has been played");
    player.play("d");
    player.wait(10 * SECOND);
    assert_eq!(on_server(&player), 2);

    player.go_offline();
    player.choose(Setting::SpareCopy, Value::Off);
    player.play("d");
    player.go_online();
    in_safari(&player, "/");
    player.wait(MINUTE);
    assert_eq!(on_server(&player), 0);
    player.choose(Setting::SpareCopy, Value::On);
    player.wait(MINUTE);
    assert_eq!(on_server(&player), 2);
}
