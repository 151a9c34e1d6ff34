//! The buttons around the felt.

use engine::Origin;
use words::{Message, Suits, Words, message};

use crate::io::page::{Dialog, Page};
use crate::table::button::Button;
use crate::table::command::{Command, GameCommand, PageCommand, Play, Prompt, Question, Seek, Switch};
use crate::table::game::{CurrentGame, GameKind, Navigation};
use crate::table::phase::Phase;
use crate::table::review::Review;

#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    /// At the top: Menu, the game's name, and Large cards.
    pub bar: Vec<Button>,
    /// What leaves the game, and so stands apart from every other button.
    pub starts: Vec<Button>,
    pub clock: Vec<Button>,
    /// Under the thumb: for playing, for stepping through a review, or for a lesson or a puzzle.
    pub main: Vec<Button>,
    /// The button that is plainly the next thing to press.
    pub lit: Option<Command>,
}

pub fn controls(
    phase: Phase,
    game: &CurrentGame,
    review: Option<&Review>,
    is_large: bool,
    must_deal: bool,
    has_way_back: bool,
) -> Controls {
    let (progress, kind) = (game.progress(), game.kind());
    let if_admitted = |button: Button| {
        let is_admitted = phase.admits(button.command, kind).is_ok();
        button.enabled_if(is_admitted)
    };
    let button = |icon, label, command| if_admitted(Button::new(label, command).icon(icon));
    let play = |icon, label, play, is_possible| button(icon, label, Command::Play(play)).enabled_if(is_possible);
    let large_cards = button("large", message!(LabelLargeCards), Command::Page(PageCommand::ToggleLargeCards));
    let mut bar = vec![
        button("menu", message!(LabelMenu), Command::Page(PageCommand::Open(Dialog::Menu))),
        button("game", name(game), Command::Page(PageCommand::Open(Dialog::Games))),
        Button { is_pressed: Some(is_large), ..large_cards }.or_short(message!(LabelLargeCardsInShort)),
    ];
    let mut main = vec![
        play(
            "undo",
            message!(LabelUndo),
            Play::Undo,
            progress.undos_available() > 0 || has_way_back && progress.actions().is_empty(),
        ),
        play("redo", message!(LabelRedo), Play::Redo, progress.redo().is_some()),
    ];
    let mut starts = Vec::new();
    if kind == GameKind::Own {
        let switch = |icon, label, switch| button(icon, label, Command::Switch(switch));
        starts.push(switch("new", message!(LabelNewGame), Switch::NewGame).or_short(message!(LabelNewGameInShort)));
        starts.push(switch("restart", message!(LabelRestart), Switch::Restart).or_short(message!(LabelRestartInShort)));
        main.push(play("hint", message!(LabelHint), Play::Hint, true));
        main.push(button("coach", message!(LabelCoach), Command::Ask(Question::Advice)));
    }
    main.push(play("deal", message!(LabelDeal), Play::Deal, progress.view().deals_left() > 0));
    let mut clock = Vec::new();
    if progress.view().variant().mode().has_clock() {
        let pause = button("pause", message!(LabelPause), Command::Game(GameCommand::Pause));
        clock.push(pause.enabled_if(phase == Phase::Playing));
        clock.push(button("end", message!(LabelEnd), Command::Prompt(Prompt::End)));
    }
    let lit = Some(Command::Play(Play::Deal)).filter(|_| must_deal && phase == Phase::Playing);
    main.retain(|button| !game.own().is_some_and(|own| own.is_no_undo() && button.command.is_barred_without_undo()));
    let Some(Navigation { name, buttons, lit }) = game.navigation() else {
        return Controls { bar, starts, clock, main: review.map_or(main, review_buttons), lit };
    };
    let way_out = button("play", message!(LabelPlay), Command::Page(PageCommand::Visit(Page::Table)));
    bar[1].label = name;
    starts.extend(Some(way_out).filter(|way_out| !buttons.contains(way_out)));
    Controls { bar, starts, clock: Vec::new(), main: buttons.into_iter().map(if_admitted).collect(), lit }
}

fn name(game: &CurrentGame) -> Message {
    let variant = game.progress().view().variant();
    match game.own().map(|own| own.attempt().origin()) {
        Some(Origin::Daily) => message!(LabelDaily, suits = Suits(variant.suits())),
        Some(Origin::Pasted) => message!(LabelPasted, suits = Suits(variant.suits())),
        Some(_) => variant.message(),
        None => message!(LabelRefereedGame),
    }
}

fn review_buttons(review: &Review) -> Vec<Button> {
    let (step, last) = review.steps();
    let seek = |icon, label, seek| Button::new(label, Command::Seek(seek)).icon(icon);
    let mut buttons = vec![
        seek("first", message!(LabelFirst), Seek::Start).enabled_if(step > 0),
        seek("back", message!(LabelBack), Seek::Back).enabled_if(step > 0),
        match review.is_playing() {
            true => seek("pause", message!(LabelPause), Seek::PlayOrPause),
            false => seek("play", message!(LabelPlayBack), Seek::PlayOrPause),
        },
        seek("forward", message!(LabelStep), Seek::Forward).enabled_if(step < last),
        seek("last", message!(LabelLast), Seek::End).enabled_if(step < last),
    ];
    let other_line =
        seek("restart", message!(LabelOtherLine), Seek::OtherLine).or_short(message!(LabelOtherLineInShort));
    buttons.extend((review.line().1 > 1).then_some(other_line));
    buttons.push(seek("close", message!(LabelClose), Seek::Close));
    buttons
}
