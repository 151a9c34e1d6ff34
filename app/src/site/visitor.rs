//! Who is asking, and the cookies that say so.

use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use axum::extract::{FromRequestParts, Request};
use axum::http::header::{HOST, USER_AGENT};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use backend::challenges::Challenger;
use backend::{Client, Database, Error, Member, Reservation};

use super::language::{LINK_COOKIE, Wishes};
use super::proxies::{Proxies, forwarded_address};
use super::way_back::WayBack;

const SESSION_COOKIE: &str = "spider_session";
/// Names an account whose data `js/boot.js` is to remove from the browser.
const FORGET_COOKIE: &str = "spider_forget";
/// Names an account that `js/boot.js` has signed out, perhaps with no network. Scripts can't drop the session's cookie.
const SIGNED_OUT_COOKIE: &str = "spider_signed_out";
/// Safari soon forgets a cookie that a script wrote, but not that a script deleted one. So `js/boot.js` also deletes the
/// first of these, and a browser that has only the second has signed out. Each names the session's device.
const STAYING_COOKIE: &str = "spider_staying";
const STAYING_SET_COOKIE: &str = "spider_staying_set";
/// Names the account that has just signed in, for `js/boot.js`: the next page may be a shell, which names nobody.
const SIGNED_IN_COOKIE: &str = "spider_signed_in";
/// Proves that this browser has signed in before. It outlasts signing out, and names nobody.
const BROWSER_COOKIE: &str = "spider_browser";
/// Sent with a form that signs in, to learn whether the browser keeps cookies.
const PROBE_COOKIE: &str = "spider_probe";

/// Tells one guest's challenges and spare copy from another's. It is set only once they have either.
const GUEST_COOKIE: &str = "spider_guest";
/// Says that the guest wants no spare copy, since their settings may be evicted.
const NO_COPY_COOKIE: &str = "spider_no_copy";
/// How many minutes the player's own time is ahead of UTC. `js/document.js` sets it if that changes the date.
const ZONE_COOKIE: &str = "spider_zone";
const ZONES: RangeInclusive<i64> = -12 * 60..=14 * 60;

#[derive(Clone)]
pub struct Site {
    pub db: Database,
    /// Where this release's files are served, such as `/assets/0123abcd`.
    pub assets: &'static str,
    pub proxies: Proxies,
    /// What a link to sign up must hold, if not everyone may.
    pub invitation: Option<Arc<str>>,
}

#[derive(Clone)]
pub struct Visitor {
    pub site: Site,
    pub member: Option<Member>,
    /// The id of the account that this browser was signed in to when it was deleted.
    pub deleted_account: Option<String>,
    /// The scheme and host that the visitor used, for absolute links.
    pub origin: String,
    pub path: String,
    pub wishes: Wishes,
    wants_shell: bool,
    way_back: Option<WayBack>,
    /// `invitation=CODE`, if the address has that.
    invitation: Option<String>,
    address: IpAddr,
    user_agent: String,
    proof: Option<String>,
    cookies: Arc<Mutex<CookieJar>>,
}

impl Visitor {
    /// All that a request says of its sender, before the session is looked up.
    pub(super) fn new(site: Site, peer: IpAddr, request: &Request) -> Self {
        let headers = request.headers();
        // The last entry is the one that our own proxy wrote; a client can make up those before it.
        let forwarded = |name| last_entry(headers, name).filter(|_| site.proxies.includes(peer));
        let scheme = if forwarded("x-forwarded-proto") == Some("https") { "https" } else { "http" };
        let cookies = CookieJar::from_headers(headers);
        Self {
            wishes: Wishes::of(request, &cookies),
            member: None,
            deleted_account: None,
            origin: format!("{scheme}://{}", last_entry(headers, HOST.as_str()).unwrap_or("localhost")),
            path: request.uri().path().to_owned(),
            // The offline shells lie among the assets.
            wants_shell: request.uri().path().starts_with(site.assets),
            invitation: request
                .uri()
                .query()
                .and_then(|query| query.split('&').find(|pair| pair.starts_with("invitation=")).map(str::to_owned)),
            way_back: request.uri().query().and_then(WayBack::from_query),
            address: forwarded("x-forwarded-for").and_then(forwarded_address).unwrap_or(peer),
            user_agent: headers.get(USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default().to_owned(),
            proof: cookies.get(BROWSER_COOKIE).map(|cookie| cookie.value().to_owned()),
            cookies: Arc::new(Mutex::new(cookies)),
            site,
        }
    }

    /// A shell is the same for everyone, and needs no database.
    pub fn wants_shell(&self) -> bool {
        self.wants_shell
    }

    pub(super) fn is_calling_api(&self) -> bool {
        self.path.starts_with("/api/")
    }

    /// The visitor as they are served when the database can't be asked.
    pub(super) fn as_nobody(&self) -> Self {
        Self { wants_shell: true, ..self.clone() }
    }

    /// The refusal for a visitor who isn't a member.
    pub(super) fn why_signed_out(&self) -> Error {
        if self.deleted_account.is_some() { Error::AccountDeleted } else { Error::SignedOut }
    }

    /// Takes from the account's share of the budget. Guests seldom need any, and all have one share between them.
    pub(super) fn reserve(&self, bytes: usize) -> backend::Result<Reservation> {
        self.db().budget().reserve(self.member.as_ref().map_or("guests", Member::id), bytes)
    }

    /// Takes from the account's share, or a guest's address's.
    pub(super) fn reserve_small(&self, bytes: usize) -> backend::Result<Reservation> {
        let holder = self.member.as_ref().map_or_else(|| self.address.to_string(), |member| member.id().to_owned());
        self.db().small_budget().reserve(&holder, bytes)
    }

    pub fn db(&self) -> &Database {
        &self.site.db
    }

    /// The visitor as they are once this request has signed them in.
    pub fn as_member(&self, member: Member) -> Self {
        Self { member: Some(member), ..self.clone() }
    }

    /// The address of a sign-in or sign-up form, which leads back to where the visitor was going.
    pub fn form_link(&self, form: &str) -> String {
        let way_back = self.way_back.clone().or_else(|| WayBack::to(&self.path));
        let pairs: Vec<_> = way_back.iter().map(WayBack::query).chain(self.invitation.clone()).collect();
        if pairs.is_empty() { form.to_owned() } else { format!("{form}?{}", pairs.join("&")) }
    }

    /// Where to go after signing in.
    pub fn destination(&self) -> &str {
        self.way_back.as_ref().map_or("/", WayBack::path)
    }

    pub fn client(&self) -> Client<'_> {
        Client { address: self.address, user_agent: &self.user_agent, proof: self.proof.as_deref() }
    }

    /// What the player's own clock reads at `now`, as if that were UTC.
    pub fn local(&self, now: u64) -> u64 {
        let minutes = self.cookies().get(ZONE_COOKIE).and_then(|cookie| cookie.value().parse().ok());
        now.saturating_add_signed(minutes.filter(|minutes| ZONES.contains(minutes)).unwrap_or(0) * 60_000)
    }

    /// The latest that any clock on Earth reads at `now`.
    pub fn latest(now: u64) -> u64 {
        now.saturating_add_signed(ZONES.end() * 60_000)
    }

    pub fn earliest(now: u64) -> u64 {
        now.saturating_add_signed(ZONES.start() * 60_000)
    }

    /// Nothing for a guest who has had nothing to do with challenges.
    pub fn challenger(&self) -> Option<Challenger> {
        self.member.as_ref().map(Challenger::member).or_else(|| self.guest())
    }

    /// The guest at this browser, whether or not anyone is signed in.
    pub fn guest(&self) -> Option<Challenger> {
        self.guest_token().map(|token| Challenger::guest(&token))
    }

    pub fn guest_token(&self) -> Option<String> {
        self.cookie_value(GUEST_COOKIE)
    }

    /// Sets the guest's cookie, or makes it last longer.
    pub fn keep_guest_token(&self) -> backend::Result<String> {
        let random = || getrandom::u64().map_err(|_| Error::Internal);
        let token = self.guest_token().unwrap_or(format!("{:016x}{:016x}", random()?, random()?));
        self.change_cookies(|jar| jar.add(self.cookie(GUEST_COOKIE, &token, true)));
        Ok(token)
    }

    pub fn has_declined_spare_copy(&self) -> bool {
        self.cookie_value(NO_COPY_COOKIE).is_some()
    }

    pub fn decline_spare_copy(&self, is_declined: bool) {
        let cookie = self.cookie(NO_COPY_COOKIE, "1", true);
        self.change_cookies(|jar| if is_declined { jar.add(cookie) } else { jar.remove(cookie) });
    }

    /// Brings along the challenges that a member played here as a guest, once those games are in their account.
    pub async fn claim_challenges(&self) -> backend::Result<()> {
        match self.guest().zip(self.member.as_ref()) {
            Some((guest, member)) => backend::challenges::claim(self.db(), &guest, member).await,
            None => Ok(()),
        }
    }

    /// Gives a new guest their cookie.
    pub fn enrol(&self) -> backend::Result<Challenger> {
        self.challenger().map_or_else(|| Ok(Challenger::guest(&self.keep_guest_token()?)), Ok)
    }

    /// The request's cookies, with the changes made since.
    pub(super) fn cookies(&self) -> CookieJar {
        self.cookies.lock().expect("changing a cookie doesn't panic").clone()
    }

    pub(super) fn session_token(&self) -> Option<String> {
        self.cookie_value(SESSION_COOKIE)
    }

    /// Whether the browser has signed this member out by itself.
    pub(super) fn has_signed_out(&self, member: &Member) -> bool {
        let holds = |name, value: &str| self.cookie_value(name).as_deref() == Some(value);
        holds(SIGNED_OUT_COOKIE, member.id())
            || holds(STAYING_SET_COOKIE, member.device()) && !holds(STAYING_COOKIE, member.device())
    }

    /// Only a page can sign out by itself, so a program that calls the API isn't given these.
    pub fn note_staying(&self, member: &Member) {
        if !self.is_calling_api() && self.cookie_value(STAYING_SET_COOKIE).as_deref() != Some(member.device()) {
            self.change_cookies(|jar| jar.add(self.cookie(STAYING_COOKIE, member.device(), false)));
            self.change_cookies(|jar| jar.add(self.cookie(STAYING_SET_COOKIE, member.device(), true)));
        }
    }

    pub(super) fn drop_signed_out_account(&self) {
        self.change_cookies(|jar| jar.remove(self.cookie(SIGNED_OUT_COOKIE, "", false)));
    }

    pub(super) fn drop_session(&self) {
        for name in [SESSION_COOKIE, SIGNED_IN_COOKIE, STAYING_COOKIE, STAYING_SET_COOKIE] {
            self.change_cookies(|jar| jar.remove(self.cookie(name, "", true)));
        }
    }

    pub fn announce_sign_in(&self, account: &str) {
        self.change_cookies(|jar| jar.add(self.cookie(SIGNED_IN_COOKIE, account, false)));
    }

    pub fn probe_cookies(&self) {
        self.set_for_browser_session(self.cookie(PROBE_COOKIE, "1", true));
    }

    /// Links on the page don't repeat its `?lang=`. A shell's is the service worker's doing, and no visit.
    pub(super) fn remember_language_of_address(&self) {
        if let Some(language) = self.wishes.address.filter(|_| !self.wants_shell) {
            self.set_for_browser_session(self.cookie(LINK_COOKIE, language.tag(), false));
        }
    }

    /// Meaningful once a page has called [`Visitor::probe_cookies`].
    pub fn keeps_cookies(&self) -> bool {
        [PROBE_COOKIE, SESSION_COOKIE].iter().any(|name| self.cookies().get(name).is_some())
    }

    pub fn remember_session(&self, token: &str) {
        self.change_cookies(|jar| jar.add(self.cookie(SESSION_COOKIE, token, true)));
    }

    pub fn remember_browser(&self, proof: &str) {
        self.change_cookies(|jar| jar.add(self.cookie(BROWSER_COOKIE, proof, true)));
    }

    /// Drops the session's cookie, and has the browser remove what it holds of the account.
    pub fn forget(&self, account: &str) {
        self.drop_session();
        self.change_cookies(|jar| jar.add(self.cookie(FORGET_COOKIE, account, false)));
    }

    fn cookie_value(&self, name: &str) -> Option<String> {
        self.cookies().get(name).map(|cookie| cookie.value().to_owned())
    }

    /// The database decides when a session ends, so the cookie lasts as long as browsers allow.
    fn cookie(&self, name: &'static str, value: &str, is_http_only: bool) -> Cookie<'static> {
        let cookie = Cookie::build((name, value.to_owned())).path("/").same_site(SameSite::Lax).permanent();
        cookie.http_only(is_http_only).secure(self.origin.starts_with("https:")).build()
    }

    fn set_for_browser_session(&self, mut cookie: Cookie<'static>) {
        cookie.set_max_age(None);
        cookie.unset_expires();
        self.change_cookies(|jar| jar.add(cookie));
    }

    fn change_cookies(&self, change: impl FnOnce(CookieJar) -> CookieJar) {
        let mut jar = self.cookies.lock().expect("changing a cookie doesn't panic");
        *jar = change(std::mem::take(&mut jar));
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, StatusCode> {
        parts.extensions.get().cloned().ok_or(StatusCode::INTERNAL_SERVER_ERROR)
    }
}

fn last_entry<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    Some(headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim())
}
