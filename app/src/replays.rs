//! Two games of one deal, stepped through side by side.

use std::time::Duration;
use words::{Words, message, sentences, tr};

use engine::{Action, Game};
use leptos::prelude::*;

use crate::table::card::Picture;

const STEP: Duration = Duration::from_millis(500);

/// Each side is a player's name and their record.
#[island(lazy)]
pub fn SideBySide(sides: Vec<(String, String)>) -> impl IntoView {
    let games: Vec<_> =
        sides.into_iter().filter_map(|(name, record)| Some((name, Game::from_record(&record).ok()?))).collect();
    let last = games.iter().map(|(_, game)| game.actions().len()).max().unwrap_or(0);
    let (step, is_playing, is_ready) = (RwSignal::new(0_usize), RwSignal::new(false), RwSignal::new(false));
    Effect::new(move || {
        is_ready.set(true);
        let advance = move || {
            if is_playing.get_untracked() {
                step.update(|step| *step = last.min(*step + 1));
                is_playing.set(step.get_untracked() < last);
            }
        };
        set_interval(advance, STEP);
    });
    let toggle = move |_| {
        step.update(|step| *step %= last.max(1));
        is_playing.update(|is_playing| *is_playing = !*is_playing);
    };
    let stepper = move |label: String, to: fn(usize) -> usize| {
        view! { <button class="button quiet" on:click=move |_| step.update(|step| *step = last.min(to(*step)))>{label}</button> }
    };
    view! {
        <div class="replays" data-ready=move || is_ready.get().then_some("")>
            {games.into_iter().map(|(name, game)| side(name, game, step)).collect_view()}
        </div>
        <div class="row scrubber">
            <button class="button" on:click=toggle>{move || if is_playing.get() { message!(LabelPause) } else { message!(LabelPlayBack) }.words()}</button>
            {stepper(tr!(LabelBack), |step| step.saturating_sub(1))}
            {stepper(tr!(CompeteForward), |step| step + 1)}
            <input
                type="range"
                aria-label=tr!(LabelStep)
                max=last.to_string()
                value="0"
                prop:value=move || step.get().to_string()
                on:input=move |event| step.set(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
    }
}

fn side(name: String, whole: Game, step: RwSignal<usize>) -> impl IntoView {
    let (length, result, mode) = (whole.actions().len(), whole.score(), whole.deal().variant().mode().to_string());
    let game = Memo::new(move |_| {
        let played: Option<&[Action]> = whole.actions().get(..step.get()).filter(|played| played.len() < length);
        played.and_then(|played| Game::replay(whole.deal().clone(), played).ok()).unwrap_or_else(|| whole.clone())
    });
    let standing = move || {
        let (score, step) = game.with(|game| (game.score(), game.actions().len()));
        tr!(CompeteReplayStanding, score, result, step, steps = length)
    };
    view! {
        <figure class="replay" data-mode=mode>
            <figcaption><bdi>{name}</bdi> {standing}</figcaption>
            <div class="felt" role="img" aria-label=move || sentences(&client::describe_table(&game.read())).words()>
                {move || view! { <Picture cards=client::table::scene::still(game.read().view()) /> }}
            </div>
        </figure>
    }
}
