//! Wording a phrase on the server and the command line. `in_browser.rs` takes this file's place in WASM.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use intl_memoizer::{IntlLangMemoizer, concurrent};

use crate::Words;
use crate::language::{CATALOGUES, Language};

/// Each entry's id, and the names of its arguments.
const IDS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/ids.rs"));

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> = LazyLock::new(|| CATALOGUES.iter().map(bundle).collect());

/// A number, plain text, or an entry of the catalogue with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(Kind);

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Number(i64),
    Text(String),
    Message(u16, Vec<Phrase>),
}

impl Phrase {
    pub(crate) fn number(number: f64) -> Self {
        Self(Kind::Number(number as i64))
    }

    pub(crate) fn text(text: &str) -> Self {
        Self(Kind::Text(text.to_owned()))
    }

    pub(crate) fn message(entry: u16, arguments: &[&dyn Words]) -> Self {
        Self(Kind::Message(entry, arguments.iter().map(|argument| argument.phrase()).collect()))
    }

    pub(crate) fn worded(&self) -> String {
        self.in_form("")
    }

    fn in_form(&self, form: &str) -> String {
        let (entry, arguments) = match &self.0 {
            Kind::Number(number) => return grouped(*number),
            Kind::Text(text) => return text.clone(),
            Kind::Message(entry, arguments) => (usize::from(*entry), arguments),
        };
        let ((id, names), bundle) = (IDS[entry], &BUNDLES[Language::spoken().0]);
        let named = names.iter().copied().zip(arguments.iter().map(Self::value));
        let arguments: FluentArgs = named.chain([("form", form.into())]).collect();
        let text = bundle.get_message(id).and_then(|message| message.value()).expect("the build checks each catalogue");
        let mut errors = Vec::new();
        let words = bundle.format_pattern(text, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        words
    }

    fn value(&self) -> FluentValue<'_> {
        match &self.0 {
            Kind::Number(number) => number.into(),
            Kind::Text(text) => text.as_str().into(),
            Kind::Message(..) => FluentValue::Custom(self.duplicate()),
        }
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.worded().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.worded().into()
    }
}

fn bundle((tag, source): &(&str, &str)) -> FluentBundle<FluentResource> {
    // Fluent's `pt` has Brazil's plurals, and it finds no rules for a longer tag.
    let language = tag.split('-').next().unwrap_or(tag);
    let mut bundle =
        FluentBundle::new_concurrent(vec![language.parse().expect("a catalogue is named after its language")]);
    // Every language here runs from left to right, and pages isolate names themselves.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| matches!(value, FluentValue::Number(_)).then(|| said(value, ""))));
    let added = [
        bundle.add_function("FORM", |given, _| said(&given[0], &said(&given[1], "")).into()),
        bundle.add_function("CAPITAL", |given, _| capitalised(&said(&given[0], "")).into()),
    ];
    assert!(added.iter().all(Result::is_ok));
    bundle.add_resource_overriding(FluentResource::try_new(source.to_string()).expect("the build has parsed it"));
    bundle
}

fn said(value: &FluentValue, form: &str) -> String {
    match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => grouped(number.value as i64),
        FluentValue::Custom(phrase) => {
            (**phrase).as_any().downcast_ref::<Phrase>().expect("nothing else is custom").in_form(form)
        }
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
    let locale =
        Language::spoken().tag().parse::<icu_locale_core::Locale>().expect("a catalogue is named after its language");
    let formatter = DecimalFormatter::try_new(locale.into(), GroupingStrategy::Min2.into());
    formatter.expect("every locale has a fallback").format(&number.into()).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A page fills the square brackets in order, and takes the rules' HTML as it is.
    fn marks(words: &str) -> Vec<&str> {
        let mark = |(start, sign): (usize, &str)| match (&words[start..], sign) {
            (rest, "<") => &rest[..=rest.find('>').unwrap()],
            (rest, _) if rest.starts_with("[]") => "[]",
            (rest, _) => &rest[..1],
        };
        words.match_indices(['<', '[', ']']).map(mark).collect()
    }

    #[test]
    fn every_entry_can_be_said_in_every_language_and_keeps_its_marks() {
        for (entry, (id, names)) in (0..).zip(IDS) {
            for number in [0, 1, 2, 5, 11, 21, 1_000_000] {
                let phrase = Phrase::message(entry, &vec![&number as &dyn Words; names.len()]);
                let english = phrase.worded();
                for language in Language::all() {
                    let words = language.speak(|| phrase.worded());
                    assert_eq!(marks(&words), marks(&english), "{id} in {}", language.tag());
                }
            }
        }
    }
}
