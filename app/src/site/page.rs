//! The document around every page.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use hydration_context::SsrSharedContext;
use leptos::attr::any_attribute::IntoAnyAttribute;
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use protocol::settings::Settings;
use words::site::Message;
use words::{Language, Words};

use super::session_ended;
use super::visitor::Visitor;
use crate::art;

pub(super) const FELT_COLOUR: &str = "#0c3524";
/// The pages that every menu lists.
const PAGES: [(&str, Message); 6] = [
    ("/learn", Message::Learn),
    ("/puzzles", Message::Puzzles),
    ("/daily", Message::Daily),
    ("/compete", Message::Compete),
    ("/stats", Message::Statistics),
    ("/rules", Message::Rules),
];

pub struct Page {
    visitor: Visitor,
    heading: String,
    hand: &'static str,
    lead: Option<AnyView>,
    title: String,
    description: String,
    link: String,
    status: StatusCode,
    module: Option<&'static str>,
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
            title: Message::Title { heading: heading.to_owned() }.words(),
            description: Message::Description.words(),
            link: visitor.path.clone(),
            status: StatusCode::OK,
            module: None,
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
    pub fn lead(self, lead: impl IntoAny) -> Self {
        Self { lead: Some(lead.into_any()), ..self }
    }

    /// What a link preview says of the page, and the address that it gives.
    pub fn preview(self, description: String, link: String) -> Self {
        Self { description, link, ..self }
    }

    pub fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    /// Loads the WASM for islands other than the table. A page with no island does without.
    pub fn with_islands(self) -> Self {
        Self { module: Some("pages"), ..self }
    }

    pub fn with_table(self) -> Self {
        Self { module: Some("table"), ..self }.with_cards()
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
    pub fn document<V: IntoView + 'static>(mut self, content: impl FnOnce() -> V) -> Response {
        let (header, heading) = (header(&self.visitor), self.heading.clone());
        let session_ended = session_ended::notice(&self.visitor);
        let (hand, lead) = (art::fan(self.hand), self.lead.take());
        self.bare(|| {
            view! {
                {header}
                <main class="document">
                    <div class="hero">
                        <h1>{heading}</h1>
                        {hand}
                        {lead.map(|lead| view! { <div class="lead">{lead}</div> })}
                    </div>
                    {session_ended}
                    {content().into_any()}
                </main>
            }
        })
    }

    /// A page that fills the window by itself.
    pub fn bare<V: IntoView + 'static>(self, body: impl FnOnce() -> V) -> Response {
        let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
        let status = self.status;
        let html = owner.with(|| self.html(body().into_any()));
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
            ("og:site_name", Message::SiteName.words()),
            ("og:title", self.title.clone()),
            ("og:description", self.description.clone()),
            ("og:url", if language == Language::default() { absolute(&self.link) } else { link_in(language) }),
            ("og:image", absolute(&asset("preview.jpg"))),
        ];
        let preview = preview.map(|(name, content)| view! { <meta content=content /> }.attr("property", name));
        let preload = |name: &&str| view! { <link rel="preload" href=asset(name) r#as="image" fetchpriority="high" /> };
        let pictures = self.pictures.iter().map(preload).collect_view();
        let for_documents = (self.module != Some("table")).then(|| {
            view! {
                <link rel="stylesheet" href=asset("pages.css") />
                <script type="module" src=asset("document.js")></script>
            }
        });
        let islands = self.module.map(|module| {
            // Any other page is there to be read first, so its styles and pictures get the line to themselves.
            let wasm = (module != "pages").then(|| asset(&format!("{module}_bg.wasm")));
            view! {
                {wasm.map(|wasm| view! { <link rel="preload" href=wasm r#as="fetch" type="application/wasm" crossorigin="" /> })}
                <link rel="modulepreload" href=asset(&format!("{module}.js")) />
                <link rel="modulepreload" href=asset(&format!("words.{}.{module}.js", language.tag())) />
                <link rel="modulepreload" href=asset("io.js") />
                <script type="module" src=asset("start.js")></script>
            }
        });
        let attributes =
            self.attributes.iter().map(|(name, value)| custom_attribute(name.clone(), value.clone()).into_any_attr());
        let html = view! {
            <html lang=language.tag() data-assets=assets data-module=self.module>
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
                {Message::Brand.words()}
            </a>
            <nav aria-label=Message::Navigation.words()>{visitor.page_links()}</nav>
            {visitor.account_link()}
        </header>
    }
    .into_any()
}

impl Visitor {
    /// Links to the site's pages, and to this visitor's account.
    pub fn links(&self) -> AnyView {
        (self.page_links(), self.account_link()).into_any()
    }

    fn page_links(&self) -> AnyView {
        PAGES.map(|(address, name)| self.link(address, &name)).into_any()
    }

    fn account_link(&self) -> AnyView {
        match self.member {
            Some(_) => self.link("/account", &Message::Account),
            None => self.link(&self.form_link("/login"), &Message::SignIn),
        }
    }

    fn link(&self, address: &str, name: &Message) -> AnyView {
        // A shell can't know who will read it, so the style sheets decide.
        let (path, address) = (address.split('?').next().unwrap_or_default(), address.to_owned());
        let class = (path == "/login").then_some("for-guests");
        let current = self.path.strip_prefix(path).map(|rest| if rest.is_empty() { "page" } else { "true" });
        view! { <a href=address class=class aria-current=current>{name.words()}</a> }.into_any()
    }
}
