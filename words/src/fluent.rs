//! Puts a message into words with Fluent, on the server and in the browser alike.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use crate::language::{LANGUAGES, Language};

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Text(String),
    /// An id, and its arguments by name.
    Entry(&'static str, Vec<(&'static str, Value)>),
}

/// The browser fetches the one catalogue that it needs, and speaks that language from then on.
pub fn load_catalogue(language: Language, source: String) {
    BUNDLES[language.0].get_or_init(|| parse(language, source));
    language.speak_from_now_on();
}

#[cfg(target_arch = "wasm32")]
fn bundle(language: Language) -> &'static Bundle {
    BUNDLES[language.0].get().expect("the page has loaded its catalogue")
}

#[cfg(not(target_arch = "wasm32"))]
fn bundle(language: Language) -> &'static Bundle {
    const SOURCES: [&str; LANGUAGES.len()] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
    BUNDLES[language.0].get_or_init(|| parse(language, SOURCES[language.0].to_owned()))
}

fn parse(language: Language, source: String) -> Bundle {
    // Fluent's `pt` has Brazil's plurals, and it finds no rules for a longer tag.
    let tag = language.tag().split('-').next().unwrap_or_default();
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a catalogue is named after its language")]);
    // Every language here runs from left to right, and pages isolate names themselves.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| matches!(value, FluentValue::Number(_)).then(|| said(value, ""))));
    let added = [
        bundle.add_function("FORM", |given, _| said(&given[0], &said(&given[1], "")).into()),
        bundle.add_function("CAPITAL", |given, _| capitalised(&said(&given[0], "")).into()),
    ];
    assert!(added.iter().all(Result::is_ok));
    bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// `form` is a grammatical case, or whatever else the catalogue has asked for with `FORM`.
pub fn format(value: &Value, form: &str) -> String {
    let (id, arguments) = match value {
        Value::Number(number) => return grouped(*number),
        Value::Text(text) => return text.clone(),
        Value::Entry(id, arguments) => (id, arguments),
    };
    let named = arguments.iter().map(|(name, argument)| (*name, argument.for_fluent()));
    let arguments: FluentArgs = named.chain([("form", form.into())]).collect();
    let (bundle, mut errors) = (bundle(Language::spoken()), Vec::new());
    let text = bundle.get_message(id).and_then(|message| message.value()).expect("the build checks each catalogue");
    let words = bundle.format_pattern(text, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    words
}

impl Value {
    fn for_fluent(&self) -> FluentValue<'_> {
        match self {
            Self::Number(number) => number.into(),
            Self::Text(text) => text.as_str().into(),
            Self::Entry(..) => FluentValue::Custom(self.duplicate()),
        }
    }
}

impl FluentType for Value {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        format(self, "").into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        format(self, "").into()
    }
}

fn said(value: &FluentValue, form: &str) -> String {
    match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => grouped(number.value as i64),
        FluentValue::Custom(entry) => format((**entry).as_any().downcast_ref().expect("nothing else is custom"), form),
        _ => String::new(),
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// From five digits up, so that a score reads as it does on the table's counter.
fn grouped(number: i64) -> String {
    if number.abs() < 10_000 {
        return number.to_string();
    }
    let mut digits = number.to_string();
    let separator = format(&Value::Entry("noun-thousands-separator", Vec::new()), "");
    for place in (usize::from(number < 0) + 1..digits.len() - 2).rev().step_by(3) {
        digits.insert_str(place, &separator);
    }
    digits
}
