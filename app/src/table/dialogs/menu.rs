use client::Command::{self, Ask, Game, Page};
use client::io::page::Dialog;
use client::table::command::{GameCommand, Look, PageCommand, Prompt, Question};
use client::table::scene::GameKind;
use leptos::prelude::*;
use words::tr;

use super::dialog::MenuItem;
use crate::table::state::use_table;

#[component]
pub fn Menu() -> impl IntoView {
    let is_own = use_table().scene.read_untracked().kind == GameKind::Own;
    view! {
        <MenuItem icon="settings" label=tr!(MenusSettings) command=Page(PageCommand::Open(Dialog::Settings)) />
        <Show when=move || is_own>
            <MenuItem icon="solver" label=tr!(MenusCanIWin) command=Ask(Question::CanIWin) />
            <MenuItem icon="hint" label=tr!(LabelMoreHelp) command=Page(PageCommand::Open(Dialog::Solver)) />
            <MenuItem icon="play" label=tr!(LabelReview) command=Command::Review />
            <MenuItem icon="end" label=tr!(LabelGiveUp) command=Command::Prompt(Prompt::GiveUp) />
            <MenuItem icon="share" label=tr!(MenusShare) command=Game(GameCommand::Share) />
        </Show>
        <details>
            <summary class="menu-item icon-more">{tr!(MenusMore)}</summary>
            <Show when=|| document().fullscreen_enabled()>
                <MenuItem icon="fullscreen" label=tr!(MenusFullscreen) command=Page(PageCommand::Fullscreen) />
            </Show>
            <a class="menu-item icon-solver" href="/solve">{tr!(MenusSolveAnother)}</a>
            <Show when=move || is_own>
                <MenuItem icon="record" label=tr!(MenusCopyOrOpenRecord) command=Game(GameCommand::ShowRecord) />
            </Show>
            <MenuItem icon="keys" label=tr!(MenusKeys) command=Page(PageCommand::Open(Dialog::Keys)) />
            <MenuItem icon="speak" label=tr!(MenusReadColumn) command=Command::Look(Look::ReadColumn) />
            <MenuItem icon="speak" label=tr!(MenusReadTable) command=Command::Look(Look::ReadTable) />
        </details>
    }
}

#[component]
pub fn MoreHelp() -> impl IntoView {
    view! {
        <p>{tr!(MenusAboutSolver)}</p>
        <MenuItem icon="hint" label=tr!(MenusWinningMove) command=Ask(Question::WinningMove) />
        <MenuItem icon="undo" label=tr!(MenusTakeMeBack) command=Ask(Question::TakeMeBack) />
        <MenuItem icon="play" label=tr!(MenusWatchSolution) command=Ask(Question::Solution) />
    }
}
