//! The table as a whole: it runs the client, and lays out the components that draw its scene.

use std::sync::Arc;
use words::tr;

use client::Spares;
use client::table::scene::{GameKind, Kind, Scene};
use leptos::prelude::*;
use leptos::task::spawn_local;
use protocol::settings::Settings;

use super::board::{Board, Piles};
use super::controls::{Bar, Controls};
use super::counters::Status;
use super::dialogs::{DialogState, Dialogs};
use super::focus::Focus;
use super::guide::Guide;
use super::measure::Gauges;
use super::notice::{Notice, Speech};
use super::outlook::Outlook;
use super::panel::Panel;
use super::setup::{self, Drawn};
use super::state::TableState;
use super::{effects, keys, later, pointer};
use crate::shell::browser;

/// Its children are the links of its menu.
#[island]
pub fn Table(drawn: Drawn, settings: Settings, spares: Spares, children: Children) -> impl IntoView {
    let table = TableState::new(drawn.clone().table().scene());
    let (dialogs, focus, gauges) = (DialogState::default(), Focus::default(), Gauges::default());
    provide_context(table);
    provide_context(dialogs);
    table.client.start(
        move || setup::start(drawn, settings, spares),
        move |client| {
            let scene = client.scene();
            focus.leave_departing_card(&scene);
            table.show(scene);
        },
        move |effect| effects::perform(effect, table, dialogs, focus),
    );
    pointer::listen(table);
    keys::listen(table, dialogs, focus);

    let is_ready = RwSignal::new(false);
    Effect::new(move |before: Option<Arc<Scene>>| {
        let scene = table.scene.get();
        let now = Arc::clone(&scene);
        // A task of its own comes after those that draw the scene.
        spawn_local(async move { after_drawing(&now, before.as_deref(), table, gauges, focus, is_ready) });
        scene
    });

    let has_news = table.select(|scene| scene.has_news);
    let marks = table.select(|scene| {
        (scene.variant.mode(), scene.kind, scene.is_daily_waiting, dance(scene), scene.save_status.warning.is_some())
    });
    view! {
        <section
            class="table"
            aria-label=tr!(LabelSpider)
            data-mode=move || marks.get().0.to_string()
            data-refereed=move || marks.get().1 == GameKind::Refereed
            data-lesson=move || marks.get().1 == GameKind::Lesson
            data-puzzle=move || marks.get().1 == GameKind::Puzzle
            data-daily-waits=move || marks.get().2
            data-has-news=move || has_news.get()
            data-show=move || marks.get().3
            data-unsaved=move || marks.get().4
            data-ready=move || is_ready.get()
            on:focusin=move |event| focus.note(&event)
        >
            <Bar />
            <Status />
            <Guide />
            <Outlook />
            {move || table.later.get().flatten().map(|later| (later.study)())}
            <div class="felt"><Board gauges /> <Piles /> <Panel /></div>
            <Notice />
            <Controls />
            <Speech />
        </section>
        <Dialogs>{children()}</Dialogs>
    }
}

/// Names one in `style/show.css`.
fn dance(scene: &Scene) -> Option<&'static str> {
    match scene.panel.as_ref()?.kind {
        Kind::Celebration => Some("web"),
        Kind::Triumph => Some("fireworks"),
        Kind::Prompt | Kind::Interruption | Kind::Result => None,
    }
}

/// What needs the page as it is laid out.
fn after_drawing(
    scene: &Scene,
    before: Option<&Scene>,
    table: TableState,
    gauges: Gauges,
    focus: Focus,
    is_ready: RwSignal<bool>,
) {
    let was_ready = is_ready.get_untracked();
    let Some(before) = before.filter(|before| (before.variant, &before.settings) == (scene.variant, &scene.settings))
    else {
        for (name, choice) in &scene.settings.0 {
            _ = browser::root().set_attribute(&format!("data-set-{name}"), &choice.value);
        }
        gauges.measure(table);
        return before.into_iter().filter(|_| was_ready).for_each(|before| focus.follow(scene, before, true));
    };
    if scene.is_ready && !was_ready {
        // The cards are put in place before they may animate.
        _ = browser::root().class_list().remove_1("restoring");
        browser::apply_styles();
        is_ready.set(true);
    }
    if scene.is_ready && (!was_ready || scene.study.is_some() && before.study.is_none()) {
        later::fetch(table);
    }
    if scene.is_ready {
        focus.follow(scene, before, was_ready);
    }
}
