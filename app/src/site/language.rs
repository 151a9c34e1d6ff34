//! Which language a visitor is answered in.

use axum::extract::Request;
use axum::http::header::ACCEPT_LANGUAGE;
use axum_extra::extract::CookieJar;
use icu_calendar::week::WeekInformation;
use icu_locale_core::Locale;
use protocol::settings::Choice;
use words::Language;

/// The browser's copy of the setting, as `TAG.TIME`. `js/boot.js` keeps it, since a guest's settings stay there.
const SETTING_COOKIE: &str = "spider_language";
/// The language of the last address with `?lang=`, so that it outlasts that page. It ends with the browser's session.
pub const LINK_COOKIE: &str = "spider_link_language";

/// All that asks for a language, the strongest first.
#[derive(Clone)]
pub struct Wishes {
    pub address: Option<Language>,
    setting: Option<Choice>,
    earlier_address: Option<Language>,
    browser: Option<Language>,
    /// The tag that the browser asks for first, such as `en-US`.
    locale: Option<String>,
    /// A shared link's `?from=`, for the programs that fetch its preview, which ask for no language.
    sender: Option<Language>,
}

impl Wishes {
    pub fn of(request: &Request, cookies: &CookieJar) -> Self {
        let query: Vec<(String, String)> =
            serde_urlencoded::from_str(request.uri().query().unwrap_or_default()).unwrap_or_default();
        let named = |wanted| {
            let (_, tag) = query.iter().find(|(name, _)| name.trim_start_matches("amp;") == wanted)?;
            Language::nearest(tag)
        };
        let setting = cookies.get(SETTING_COOKIE).and_then(|cookie| {
            let (value, at) = cookie.value().split_once('.')?;
            Some(Choice { at: at.parse().ok()?, value: value.to_owned() })
        });
        let accepted = request.headers().get(ACCEPT_LANGUAGE).and_then(|header| header.to_str().ok());
        // The library can't sort a weight that is no number, and may panic.
        let accepted = accepted.filter(|header| {
            let mut weights = header.split(',').flat_map(|entry| entry.split('=').skip(1));
            !weights.any(|weight| weight.to_ascii_lowercase().contains("nan"))
        });
        let accepted = accepted.map(accept_language::parse_with_quality).unwrap_or_default();
        Self {
            address: named("lang"),
            setting,
            earlier_address: cookies.get(LINK_COOKIE).and_then(|cookie| Language::nearest(cookie.value())),
            browser: accepted.iter().filter(|(_, weight)| *weight > 0.0).find_map(|(tag, _)| Language::nearest(tag)),
            locale: accepted.first().map(|(tag, _)| tag.clone()),
            sender: named("from"),
        }
    }

    /// Of the account's setting and the browser's, the later counts, as it will once they have synced.
    pub fn add_setting(&mut self, choice: Option<Choice>) {
        self.setting = self.setting.take().max(choice);
    }

    /// In days after Monday.
    pub fn first_weekday(&self) -> u8 {
        let locale = self.locale.as_deref().unwrap_or(self.language().tag()).parse::<Locale>();
        let week = locale.ok().and_then(|locale| WeekInformation::try_new(locale.into()).ok());
        week.map_or(0, |week| week.first_weekday as u8 - 1)
    }

    pub fn language(&self) -> Language {
        let setting = self.setting.as_ref().and_then(|choice| Language::nearest(&choice.value));
        self.address.or(setting).or(self.earlier_address).or(self.browser).or(self.sender).unwrap_or_default()
    }
}
