//! The statistics page: starting afresh, and the win rate over time.

use client::RecordsInput::{Adopt, CountEverything, Export, StartAfresh};
use client::pages::trend::Trend;
use client::{Counting, Records};
use engine::{Statistics, Summary};

use super::games::*;
use super::player::*;
use crate::rig::{Account, Page};

fn read<T>(player: &Player, reading: impl Fn(&Records) -> T) -> T {
    let Page::Records(records) = &player.tab().page else { panic!("this isn't the statistics page") };
    reading(records)
}

/// How many games the open page counts as won, and as in progress.
fn counted(player: &Player) -> [u32; 2] {
    let Statistics { won, open, .. } = Statistics::of(
        won().deal().variant(),
        &read(player, |records| {
            records.games().into_iter().filter(|game| records.counting().includes(game)).collect::<Vec<_>>()
        }),
    );
    [won, open]
}

fn win(player: &Player) {
    player.play_through(&won());
    player.go_to("/stats");
}

#[test]
fn a_fresh_start_counts_from_now_deletes_nothing_and_can_be_taken_back() {
    let player = Player::playing(&opening());
    win(&player);
    let history = player.history();
    player.send_to_records(StartAfresh);
    assert_eq!((counted(&player), player.history()), ([0, 1], history));

    win(&player);
    assert_eq!(counted(&player), [1, 1]);
    player.send_to_records(CountEverything);
    player.reload();
    assert_eq!((counted(&player), read(&player, Records::counting).since), ([2, 1], None));
}

#[test]
fn a_game_begun_before_a_fresh_start_and_won_after_it_counts() {
    let player = Player::playing(&won());
    player.play_through(&nearly_won());
    let page = player.new_tab("/stats");
    page.send_to_records(StartAfresh);
    player.play_on(&won());
    assert_eq!(counted(&page), [1, 0]);
}

#[test]
fn a_second_press_or_a_reload_changes_nothing() {
    let player = Player::new();
    player.send_to_records(StartAfresh);
    assert_eq!(read(&player, Records::counting), Counting::default(), "there is nothing to leave out");
    win(&player);
    player.send_to_records(StartAfresh);
    let first = read(&player, Records::counting);
    assert!(first.since.is_some() && !first.has_results);

    player.wait(MINUTE);
    player.send_to_records(StartAfresh);
    player.reload();
    assert_eq!(read(&player, Records::counting), first);
}

#[test]
fn a_later_fresh_start_leaves_out_the_games_since_the_first() {
    let player = Player::new();
    for _ in 0..2 {
        win(&player);
        assert_eq!(counted(&player), [1, 0]);
        player.send_to_records(StartAfresh);
        assert_eq!(counted(&player), [0, 0]);
    }
}

#[test]
fn another_tab_follows_and_knows_to_draw_again() {
    let player = Player::new();
    win(&player);
    let other = player.new_tab("/stats");
    let drawn = read(&other, Records::version);
    player.send_to_records(StartAfresh);
    assert_eq!(counted(&other), [0, 0]);
    assert_ne!(read(&other, Records::version), drawn);
    other.send_to_records(CountEverything);
    assert_eq!(counted(&player), [1, 0]);
}

#[test]
fn a_fresh_start_made_offline_reaches_the_member_s_other_devices() {
    let laptop = Player::member();
    win(&laptop);
    let phone = laptop.elsewhere("/stats");
    laptop.go_offline();
    laptop.send_to_records(StartAfresh);
    laptop.reload();
    assert_eq!((counted(&laptop), counted(&phone)), ([0, 0], [1, 0]));

    // The phone knows of nothing to take back, so this later press mustn't win.
    phone.send_to_records(CountEverything);
    laptop.go_online();
    laptop.wait(MINUTE);
    phone.reload();
    assert_eq!((counted(&laptop), counted(&phone), phone.history().len()), ([0, 0], [0, 0], 1));
}

#[test]
fn a_fresh_start_on_a_clock_that_is_ahead_hides_no_later_game() {
    let laptop = Player::member();
    win(&laptop);
    let phone = laptop.elsewhere("/stats");
    phone.device().skew += DAY as i64;
    phone.send_to_records(StartAfresh);
    phone.wait(MINUTE);
    win(&laptop);
    assert_eq!(counted(&laptop), [1, 0]);
}

#[test]
fn the_result_of_a_game_from_before_a_fresh_start_claims_no_best_and_no_record() {
    let player = Player::new();
    win(&player);
    player.send_to_records(StartAfresh);
    player.open_latest("review");
    player.press("Close");
    says(player.panel_text(), "from before your statistics were started afresh");
    assert_eq!(player.scene().panel.unwrap().record, []);
}

/// Has won once before a fresh start, and once since.
fn restarted(guest: Player) -> Player {
    win(&guest);
    guest.send_to_records(StartAfresh);
    win(&guest);
    guest
}

#[test]
fn a_guest_s_fresh_start_goes_into_a_new_account() {
    let player = restarted(Player::new());
    player.sign_up(Account::Ann);
    player.wait(MINUTE);
    assert_eq!(counted(&player.elsewhere("/stats")), [1, 0]);
}

#[test]
fn a_guest_s_fresh_start_hides_none_of_the_games_of_an_account_that_they_sign_in_to() {
    let member = Player::member();
    win(&member);
    let guest = restarted(member.stranger());
    guest.sign_in(Account::Ann);
    guest.send_to_records(Adopt(true));
    guest.wait(MINUTE);
    member.reload();
    assert_eq!(counted(&member), [3, 0]);
}

#[test]
fn a_file_brings_its_fresh_start_only_to_a_browser_with_no_games_of_its_own() {
    let (veteran, newcomer) = (Player::new(), Player::new());
    win(&veteran);
    let guest = restarted(veteran.stranger());
    guest.send_to_records(Export);
    let file = guest.tab().downloads.pop().unwrap();
    [&veteran, &newcomer].into_iter().for_each(|player| _ = player.import(&file));
    assert_eq!([counted(&veteran), counted(&newcomer)], [[3, 0], [1, 0]]);
}

/// From the oldest: `W` is a win, `L` a loss, `A` an assisted win, and `O` a game in progress.
fn trend(results: &str) -> Trend {
    let game = |(at, result): (usize, char)| -> Summary {
        let (help, outcome) = match result {
            'W' => ("unaided", "won"),
            'L' => ("unaided", "left"),
            'A' => ("assisted", "won"),
            _ => ("unaided", "open"),
        };
        let stored = format!(r#"["{at:016x}","classic",1,0,null,"dealt","{help}","{outcome}",{at},{at},500,1,0,0]"#);
        serde_json::from_str(&stored).unwrap()
    };
    Trend::of(&results.char_indices().rev().map(game).collect::<Vec<_>>())
}

#[test]
fn a_short_trend_is_the_win_rate_so_far_of_the_games_that_count() {
    let percents = |results| trend(results).points.iter().map(|point| point.percent).collect::<Vec<_>>();
    assert_eq!(percents("LAWOW"), [0, 50, 67]);
    assert_eq!(percents("W"), [100]);
    assert!(percents("AO").is_empty());
}

#[test]
fn a_long_trend_has_few_points_and_follows_the_latest_games() {
    let Trend { window, points } = trend(&("L".repeat(9000) + &"WWWL".repeat(750)));
    let (first, last) = (points[0], points[points.len() - 1]);
    assert_eq!((window, points.len()), (400, 30));
    assert_eq!((first.percent, last.percent, last.games, last.at), (0, 75, 12_000, 11_999));
}
