//! Whatever is said to a player comes from the catalogue, and the catalogue holds nothing else.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// What these are given is for a programmer or the style sheets.
const NOT_SAID: &[&str] = &[
    "class",
    "doc",
    "error",
    "expect",
    "expect_throw",
    "internal",
    "panic",
    "reason",
    "unreachable",
    "assert",
    "warn",
];
const SAID_ATTRIBUTES: &[&str] = &["alt", "label", "placeholder", "title"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Each file's path and text, without its unit tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(extension) if extension == "rs" => {
            let text = fs::read_to_string(&path).unwrap();
            vec![(path, text.split("#[cfg(test)]").next().unwrap().to_owned())]
        }
        Some(_) => Vec::new(),
    };
    folder.read_dir().unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// The literals that are a view's text, or that begin as a sentence does.
fn loose_texts(tokens: TokenStream, is_view: bool) -> Vec<String> {
    let (mut found, mut name, mut sign) = (Vec::new(), String::new(), ' ');
    for token in tokens {
        match &token {
            _ if NOT_SAID.contains(&&*name) && !matches!(token, TokenTree::Punct(_) | TokenTree::Ident(_)) => {}
            TokenTree::Group(group) => found.extend(loose_texts(group.stream(), name == "view" && sign == '!')),
            TokenTree::Literal(literal) => {
                if let syn::Lit::Str(text) = syn::Lit::new(literal.clone()) {
                    let is_shown = is_view && (sign != '=' || SAID_ATTRIBUTES.contains(&&*name));
                    let text = text.value();
                    found.extend((is_shown && text.contains(char::is_alphabetic) || is_prose(&text)).then_some(text));
                }
            }
            _ => {}
        }
        (name, sign) = match token {
            TokenTree::Ident(ident) => (ident.to_string(), ' '),
            TokenTree::Punct(punct) => (name, punct.as_char()),
            _ => (String::new(), ' '),
        };
    }
    found
}

fn is_prose(text: &str) -> bool {
    let words: Vec<_> = text.split(' ').map(|word| word.trim_end_matches([',', '.', ':', '?', '!'])).collect();
    let is_word = |word: &str| !word.is_empty() && word.chars().skip(1).all(|each| each.is_lowercase() || each == '\'');
    let starts_with_capital = words[0].starts_with(char::is_uppercase) && words[0].len() > 1;
    words.len() > 1 && starts_with_capital && is_word(words[0])
        || words.len() > 3 && words.iter().all(|word| word.starts_with(char::is_lowercase) && is_word(word))
}

#[test]
fn no_text_bypasses_the_catalogue() {
    let files =
        ["app", "client", "words", "worker"].into_iter().flat_map(|name| sources(&root().join(name).join("src")));
    let texts = files.map(|(path, source)| (path, loose_texts(source.parse().unwrap(), false)));
    assert_eq!(texts.filter(|(_, texts)| !texts.is_empty()).collect::<Vec<_>>(), []);
}

#[test]
fn text_that_bypasses_the_catalogue_is_found() {
    let source = r#"fn page() {
        let title = format!("Deal {seed}");
        say("there is no such game", found.expect("The engine has checked it"), "ArrowLeft");
        view! { <a class="sheet narrow" href="/rules" aria-label="Rules">"Help" " · " {name}</a> }
    }"#;
    assert_eq!(loose_texts(source.parse().unwrap(), false), ["Deal {seed}", "there is no such game", "Rules", "Help"]);
}

#[test]
fn every_entry_of_the_catalogue_is_said_somewhere() {
    let files =
        ["app", "backend", "client", "words"].into_iter().flat_map(|name| sources(&root().join(name).join("src")));
    let source: String = files.map(|(_, source)| source).collect();
    let name = |call: &str| call.trim_start().chars().take_while(char::is_ascii_alphanumeric).collect::<String>();
    let said: BTreeSet<_> =
        source.replace("tr!(", "message!(").split("message!(").map(|call| name(call).to_lowercase()).collect();

    let catalogue = fs::read_to_string(root().join("words/catalogues/en.ftl")).unwrap();
    let ids =
        catalogue.lines().filter(|line| line.starts_with(char::is_lowercase)).filter_map(|line| line.split(' ').next());
    let read_by_id = ["language-name", "noun-thousands-separator"];
    assert_eq!(
        ids.filter(|id| !read_by_id.contains(id) && !said.contains(&id.replace('-', ""))).collect::<Vec<_>>(),
        [""; 0]
    );
}
