//! The settings as a form. The table keeps it in step with the store.

use leptos::prelude::*;

struct Setting {
    name: &'static str,
    label: &'static str,
    /// Each value with its label, the default first.
    choices: &'static [(&'static str, &'static str)],
}

const OFF_ON: &[(&str, &str)] = &[("off", "Off"), ("on", "On")];
const ON_OFF: &[(&str, &str)] = &[("on", "On"), ("off", "Off")];

const LOOK: &[Setting] = &[
    Setting {
        name: "cards",
        label: "Card style",
        choices: &[("traditional", "Traditional"), ("large", "Large index"), ("four-colour", "Four-colour")],
    },
    Setting {
        name: "back",
        label: "Card back",
        choices: &[("blue", "Blue"), ("crimson", "Crimson"), ("plum", "Plum"), ("charcoal", "Charcoal")],
    },
    Setting {
        name: "felt",
        label: "Table",
        choices: &[("green", "Green"), ("ocean", "Ocean"), ("wine", "Wine"), ("slate", "Slate")],
    },
    Setting {
        name: "theme",
        label: "Theme",
        choices: &[("auto", "As my device"), ("light", "Light"), ("dark", "Dark")],
    },
    Setting {
        name: "effects",
        label: "Visual effects",
        choices: &[("auto", "As my device"), ("on", "On"), ("off", "Off")],
    },
    Setting { name: "sound", label: "Sound", choices: OFF_ON },
];

const PLAY: &[Setting] = &[
    Setting {
        name: "deals",
        label: "New deals",
        choices: &[("winnable", "Winnable only"), ("random", "Plain random")],
    },
    Setting { name: "tap", label: "A tap on a card", choices: &[("moves", "Moves it"), ("picks", "Picks it up")] },
    Setting { name: "double-tap", label: "Double-tap the felt to undo", choices: OFF_ON },
    Setting { name: "left-handed", label: "Left-handed layout", choices: OFF_ON },
    Setting { name: "clock", label: "Show the clock in Classic", choices: OFF_ON },
    Setting { name: "letters", label: "Single-letter shortcuts", choices: ON_OFF },
];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let group = |legend: &'static str, settings: &'static [Setting]| {
        view! {
            <fieldset>
                <legend>{legend}</legend>
                {settings.iter().map(row).collect_view()}
            </fieldset>
        }
    };
    view! { <form class="settings">{group("Look and sound", LOOK)} {group("Play", PLAY)}</form> }
}

fn row(setting: &'static Setting) -> impl IntoView {
    let id = format!("setting-{}", setting.name);
    let choices = setting.choices.iter().map(|&(value, label)| view! { <option value=value>{label}</option> });
    view! {
        <div>
            <label for=id.clone()>{setting.label}</label>
            <select id=id name=setting.name>{choices.collect_view()}</select>
        </div>
    }
}
