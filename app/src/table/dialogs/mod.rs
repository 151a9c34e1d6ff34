//! The table's dialogs. As `<dialog>`s they trap the focus and give it back by themselves.

mod dialog;
mod games;
mod menu;
mod record;
mod settings;

use client::io::page::Dialog as Name;
pub use dialog::DialogState;
use dialog::{Dialog, TimeWarning};
use games::{Games, title_of_games};
use leptos::ev;
use leptos::prelude::*;
use menu::{Menu, MoreHelp};
use record::Record;
use settings::SettingsForm;
use words::tr;

use super::state::use_table;

/// Its children are the links of the menu.
#[component]
pub fn Dialogs(children: Children) -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    // Back would bring the page out of the browser's cache with the menu still open.
    window_event_listener(ev::pagehide, move |_| dialogs.close());
    let kind = use_table().scene.read_untracked().kind;
    let links = view! { <nav class="menu-links" aria-label=tr!(MenusPages)>{children()}</nav> };
    let mut links = Some(links);
    let titles = [
        (Name::Menu, tr!(LabelMenu)),
        (Name::Games, title_of_games(kind)),
        (Name::Solver, tr!(LabelMoreHelp)),
        (Name::Settings, tr!(MenusSettings)),
        (Name::Keys, tr!(MenusKeys)),
        (Name::Record, tr!(MenusRecords)),
    ];
    titles.into_iter().map(|(name, title)| view! { <Dialog name title first=links.take() /> }).collect_view()
}

pub fn contents(name: Name) -> AnyView {
    let own = match name {
        Name::Menu => view! { <Menu /> }.into_any(),
        Name::Games => view! { <Games /> }.into_any(),
        Name::Solver => view! { <MoreHelp /> }.into_any(),
        Name::Settings => view! { <SettingsForm /> }.into_any(),
        Name::Keys => view! { <div inner_html=tr!(RulesDocumentKeys)></div> }.into_any(),
        Name::Record => view! { <Record /> }.into_any(),
    };
    view! { {own} <TimeWarning /> }.into_any()
}
