//! The settings as a form. The table keeps it in step with what is saved.

use leptos::prelude::*;
use protocol::settings::Setting::{self, *};
use words::Words;
use words::menus::Message;

const LOOK: [Setting; 6] = [Cards, Back, Felt, Theme, Effects, Sound];
const PLAY: [Setting; 6] = [Deals, Tap, DoubleTap, LeftHanded, Clock, Letters];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let group = |legend: Message, settings: [Setting; 6]| {
        view! { <fieldset><legend>{legend.words()}</legend> {settings.map(row)}</fieldset> }
    };
    view! { <form class="settings">{group(Message::LookAndSound, LOOK)} {group(Message::Play, PLAY)}</form> }
}

fn row(setting: Setting) -> impl IntoView {
    let name: &str = setting.into();
    let id = format!("setting-{name}");
    let choices = setting.values().iter().map(|&value| {
        let stored: &str = value.into();
        view! { <option value=stored>{value.words()}</option> }
    });
    view! {
        <div>
            <label for=id.clone()>{setting.words()}</label>
            <select id=id name=name>{choices.collect_view()}</select>
        </div>
    }
}
