use std::cell::Cell;

/// Each tag with its name in that language. English is first.
pub(crate) const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local!(static SPOKEN: Cell<Language> = Cell::default());

/// One that has a catalogue. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(crate) usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The one with this tag, or else one of the same language: `pt-PT` gets `pt-BR`. Traditional Chinese has none.
    pub fn nearest(tag: &str) -> Option<Self> {
        let language = |tag: &str| tag.trim().split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        let parts: Vec<_> = tag.trim().split(['-', '_']).map(str::to_ascii_lowercase).collect();
        if parts[0] == "zh" && parts.get(1).is_some_and(|part| ["hant", "tw", "hk", "mo"].contains(&&**part)) {
            return None;
        }
        let exact = Self::all().find(|known| known.tag().eq_ignore_ascii_case(tag));
        exact.or_else(|| Self::all().find(|known| language(known.tag()) == language(tag)))
    }

    /// Such as `de` or `pt-BR`.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// In this language itself.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    pub(crate) fn speak_from_now_on(self) {
        SPOKEN.set(self);
    }

    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// Whatever `work` puts into words is in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        /// Even after a panic.
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _restore = Restore(SPOKEN.replace(self));
        work()
    }
}
