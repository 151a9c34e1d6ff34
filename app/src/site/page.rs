//! The document around every page.

use std::sync::Arc;
use words::{Language, Message, Words, message, tr};

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use hydration_context::SsrSharedContext;
use leptos::attr::any_attribute::IntoAnyAttribute;
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use protocol::settings::Settings;

use super::rendered::Rendered;
use super::session_ended;
use super::visitor::Visitor;
use crate::art;

pub(super) const FELT_COLOUR: &str = "#0c3524";

/// The pages that every menu lists.
fn pages() -> [(&'static str, Message); 6] {
    [
        ("/learn", message!(SiteLearn)),
        ("/puzzles", message!(SitePuzzles)),
        ("/daily", message!(SiteDaily)),
        ("/compete", message!(SiteCompete)),
        ("/stats", message!(SiteStatistics)),
        ("/rules", message!(SiteRules)),
    ]
}

pub struct Page {
    visitor: Visitor,
    heading: String,
    hand: &'static str,
    lead: Option<AnyView>,
    title: String,
    description: String,
    link: String,
    status: StatusCode,
    has_islands: bool,
    is_table: bool,
    pictures: &'static [&'static str],
    attributes: Vec<(String, String)>,
}

impl Page {
    pub fn new(visitor: &Visitor, heading: &str) -> Self {
        // A shell is for whoever is at the browser, which only the browser knows.
        let owner = visitor.member.as_ref().map_or("guest", |member| member.id());
        let owner = (!visitor.wants_shell()).then(|| ("data-owner".to_owned(), owner.to_owned()));
        Self {
            visitor: visitor.clone(),
            heading: heading.to_owned(),
            hand: "## JS QH KS",
            lead: None,
            title: tr!(SiteTitle, heading = heading.to_owned()),
            description: tr!(SiteDescription),
            link: visitor.path.clone(),
            status: StatusCode::OK,
            has_islands: false,
            is_table: false,
            pictures: &[],
            attributes: owner.into_iter().collect(),
        }
    }

    pub fn title(self, title: String) -> Self {
        Self { title, ..self }
    }

    /// The cards that are fanned beside the heading, as [`art`] reads them.
    pub fn hand(self, hand: &'static str) -> Self {
        Self { hand, ..self }
    }

    /// What stands under the heading.
    pub fn lead(self, lead: impl IntoView) -> Self {
        Self { lead: Some(lead.rendered()), ..self }
    }

    /// What a link preview says of the page, and the address that it gives.
    pub fn preview(self, description: String, link: String) -> Self {
        Self { description, link, ..self }
    }

    pub fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    /// Loads the WASM. A page with no island does without.
    pub fn with_islands(self) -> Self {
        Self { has_islands: true, ..self }
    }

    pub fn with_table(self) -> Self {
        Self { is_table: true, ..self }.with_islands().with_cards()
    }

    /// Fetches the cards' pictures beside the style sheet that names them, so that they are there for the first paint.
    pub fn with_cards(self) -> Self {
        Self { pictures: &["courts.svg"], ..self }
    }

    /// Adds an attribute to `<html>`. The name isn't escaped.
    pub fn attribute(mut self, name: &str, value: &str) -> Self {
        self.attributes.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Has `js/document.js` load the page again once the server would give it another `state`.
    pub fn waiting(self, state: impl std::fmt::Debug) -> Self {
        self.attribute("data-waits", &format!("{state:?}"))
    }

    /// The backend allows only plain characters in a setting's name.
    pub fn settings(self, settings: &Settings) -> Self {
        settings.0.iter().fold(self, |page, (name, choice)| page.attribute(&format!("data-set-{name}"), &choice.value))
    }

    /// A page to read, laid on the felt under the site's header.
    pub fn document<V: IntoView + 'static>(self, content: impl FnOnce() -> V) -> Response {
        self.respond(|page| page.frame(content().rendered()))
    }

    fn frame(&mut self, content: AnyView) -> AnyView {
        let (header, heading) = (header(&self.visitor), self.heading.clone());
        let session_ended = session_ended::notice(&self.visitor);
        let (hand, lead) = (art::fan(self.hand), self.lead.take());
        view! {
            {header}
            <main class="document">
                <div class="hero">
                    <h1>{heading}</h1>
                    {hand}
                    {lead.map(|lead| view! { <div class="lead">{lead}</div> })}
                </div>
                {session_ended}
                {self.has_islands.then(|| view! { <p class="problem for-not-loaded" role="alert">{tr!(SiteNotLoaded)}</p> })}
                {content}
            </main>
        }
        .rendered()
    }

    /// A page that fills the window by itself.
    pub fn bare<V: IntoView + 'static>(self, body: impl FnOnce() -> V) -> Response {
        self.respond(|_| body().rendered())
    }

    fn respond(mut self, body: impl FnOnce(&mut Self) -> AnyView) -> Response {
        let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
        let status = self.status;
        let html = owner.with(|| {
            let body = body(&mut self);
            self.html(body)
        });
        owner.unset_with_forced_cleanup();
        (status, Html(html)).into_response()
    }

    fn html(self, body: AnyView) -> String {
        let assets = self.visitor.site.assets;
        let asset = |name: &str| format!("{assets}/{name}");
        let absolute = |path: &str| format!("{}{path}", self.visitor.origin);
        let language = Language::spoken();
        let link_in = |language: Language| {
            let separator = if self.link.contains('?') { '&' } else { '?' };
            absolute(&format!("{}{separator}lang={}", self.link, language.tag()))
        };
        let versions =
            Language::all().map(|other| (other.tag(), link_in(other))).chain([("x-default", absolute(&self.link))]);
        let versions =
            versions.map(|(tag, link)| view! { <link rel="alternate" hreflang=tag href=link /> }).collect_view();
        let preview = [
            ("og:type", "website".to_owned()),
            ("og:site_name", tr!(SiteSiteName)),
            ("og:title", self.title.clone()),
            ("og:description", self.description.clone()),
            ("og:url", if language == Language::default() { absolute(&self.link) } else { link_in(language) }),
            ("og:image", absolute(&asset("preview.jpg"))),
        ];
        let preview = preview.map(|(name, content)| view! { <meta content=content /> }.attr("property", name));
        let preload = |name: &&str| view! { <link rel="preload" href=asset(name) r#as="image" fetchpriority="high" /> };
        let pictures = self.pictures.iter().map(preload).collect_view();
        let for_documents = (!self.is_table).then(|| {
            view! {
                <link rel="stylesheet" href=asset("pages.css") />
                <script type="module" src=asset("document.js")></script>
            }
        });
        let islands = self.has_islands.then(|| {
            let fetch = |name: &str| view! { <link rel="preload" href=asset(name) r#as="fetch" crossorigin="" /> };
            // Any other page is there to be read first, so its styles and pictures get the line to themselves.
            let at_once =
                self.is_table.then(|| [fetch("frontend_bg.wasm"), fetch(&format!("words.{}.json", language.tag()))]);
            let modules = ["frontend.js", "__wasm_split.______________________.js", "indexed-db.js", "sound.js"]
                .map(|name| view! { <link rel="modulepreload" href=asset(name) /> });
            view! { {at_once} {modules} <script type="module" src=asset("start.js")></script> }
        });
        let attributes =
            self.attributes.iter().map(|(name, value)| custom_attribute(name.clone(), value.clone()).into_any_attr());
        let html = view! {
            <html lang=language.tag() data-assets=assets>
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                    <title>{self.title.clone()}</title>
                    <meta name="description" content=self.description.clone() />
                    <meta name="theme-color" content=FELT_COLOUR />
                    <meta name="twitter:card" content="summary_large_image" />
                    {preview}
                    {versions}
                    <link rel="icon" href=asset("icon.svg") type="image/svg+xml" />
                    <link rel="apple-touch-icon" href=asset("icon-192.png") />
                    <link rel="manifest" href=asset(&format!("app.webmanifest?lang={}", language.tag())) />
                    <script src=asset("boot.js")></script>
                    <link rel="stylesheet" href=asset("style.css") />
                    {for_documents}
                    {pictures}
                    {islands}
                </head>
                <body>{body}</body>
            </html>
        };
        format!("<!DOCTYPE html>{}", html.add_any_attr(attributes.collect::<Vec<_>>()).to_html())
    }
}

fn header(visitor: &Visitor) -> AnyView {
    view! {
        <header class="site-header">
            <a class="brand" href="/">
                <img src=format!("{}/icon.svg", visitor.site.assets) alt="" width="32" height="32" />
                {tr!(SiteBrand)}
            </a>
            <nav aria-label=tr!(SiteNavigation)>{visitor.page_links()}</nav>
            {visitor.account_link()}
        </header>
    }
    .rendered()
}

impl Visitor {
    /// Links to the site's pages, and to this visitor's account.
    pub fn links(&self) -> AnyView {
        let news = self.challenger().filter(|_| !self.wants_shell()).map(|_| self.link("/news", &message!(NewsNews)));
        (self.page_links(), news, self.account_link()).rendered()
    }

    fn page_links(&self) -> AnyView {
        pages().map(|(address, name)| self.link(address, &name)).rendered()
    }

    fn account_link(&self) -> AnyView {
        match self.member {
            Some(_) => self.link("/account", &message!(SiteAccount)),
            None => {
                let account =
                    self.wants_shell().then(|| view! { <a href="/account" class="for-members">{tr!(SiteAccount)}</a> });
                (self.link(&self.form_link("/login"), &message!(SiteSignIn)), account).rendered()
            }
        }
    }

    fn link(&self, address: &str, name: &Message) -> AnyView {
        // A shell can't know who will read it, so the style sheets decide.
        let (path, address) = (address.split('?').next().unwrap_or_default(), address.to_owned());
        let class = (path == "/login").then_some("for-guests");
        let current = self.path.strip_prefix(path).map(|rest| if rest.is_empty() { "page" } else { "true" });
        view! { <a href=address class=class aria-current=current>{name.words()}</a> }.rendered()
    }
}
