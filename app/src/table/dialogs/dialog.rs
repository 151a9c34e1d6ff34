use client::io::page::Dialog as Name;
use client::table::command::PageCommand;
use client::{Command, Input};
use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;
use strum::EnumCount;
use words::{Message, message, tr};

use crate::markup::markup;
use crate::table::state::use_table;

#[derive(Clone, Copy, Default)]
pub struct DialogState {
    elements: [NodeRef<html::Dialog>; Name::COUNT],
    last_opened: RwSignal<Option<Name>>,
    /// What the records dialog shows: this game's record, the one that has been pasted, and how that went.
    pub record: RwSignal<String>,
    pub pasted: RwSignal<String>,
    pub report: RwSignal<Option<Message>>,
}

impl DialogState {
    pub fn open(self, name: Name) {
        self.close();
        self.last_opened.set(Some(name));
        self.elements[name as usize].get_untracked().map(|dialog| dialog.show_modal());
    }

    pub fn close(self) {
        self.on_show().inspect(|dialog| dialog.close());
    }

    pub fn is_open(self) -> bool {
        self.on_show().is_some()
    }

    pub fn show_record(self, record: String) {
        self.record.set(record);
        self.report.set(None);
        self.open(Name::Record);
    }

    pub fn take_record(self) {
        self.pasted.set(String::new());
        self.close();
    }

    fn on_show(self) -> Option<web_sys::HtmlDialogElement> {
        self.elements[self.last_opened.get_untracked()? as usize].get_untracked().filter(|dialog| dialog.open())
    }
}

/// Its contents are made when it opens. What comes `first` is in the server's page.
#[component]
pub fn Dialog(name: Name, title: String, first: Option<impl IntoView + 'static>) -> impl IntoView {
    let (table, dialogs) = (use_table(), expect_context::<DialogState>());
    let id: &'static str = name.into();
    let is_wanted = Memo::new(move |_| dialogs.last_opened.get() == Some(name));
    // Its sheet fills it, so a click on the dialog itself is on its backdrop.
    let close_from_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            table.send(Input::MenuClick(Command::Page(PageCommand::CloseDialog), event.detail().unsigned_abs()));
        }
    };
    view! {
        <dialog id=id aria-label=title.clone() node_ref=dialogs.elements[name as usize] on:click=close_from_backdrop>
            <div class="sheet">
                <form class="dialog-head" method="dialog">
                    <h2>{title.clone()}</h2>
                    <button class="icon-close" aria-label=tr!(MenusClose)></button>
                </form>
                {first}
                {move || table.later.get().flatten().filter(|_| is_wanted.get()).map(|later| (later.dialog)(name))}
                <p class="problem" hidden=move || !matches!(table.later.get(), Some(None))>{tr!(SiteNotLoaded)}</p>
            </div>
        </dialog>
    }
}

/// Behind a dialog, the table's own live region is silent.
#[component]
pub fn TimeWarning() -> impl IntoView {
    let is_warning = |said: &&Message| said.id() == message!(SpeechSecondsLeft, seconds = 0).id();
    let warning = use_table().select(move |scene| scene.speech.first().filter(is_warning).cloned());
    view! { <p class="spoken" aria-live="polite" inner_html=move || warning.get().map(markup).unwrap_or_default()></p> }
}

/// It closes its dialog.
#[component]
pub fn MenuItem(icon: &'static str, label: String, command: Command) -> impl IntoView {
    let table = use_table();
    let press = move |event: MouseEvent| table.send(Input::MenuClick(command, event.detail().unsigned_abs()));
    view! { <button class=format!("menu-item icon-{icon}") on:click=press>{label}</button> }
}
