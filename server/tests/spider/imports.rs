//! No source files import each other in a circle.
//!
//! A file imports another if it names an item defined there, directly or through re-exports. Declaring a child with
//! `mod` is no import, and unit tests are left out. Method calls name no path, so they aren't seen.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::UseTree;
use syn::visit::{self, Visit};

const CRATES: &[&str] = &["app", "backend", "client", "solver"];

/// Such as `["sync", "upload"]`. The crate's root is empty.
type Names = Vec<String>;

#[derive(Default)]
struct File {
    /// What each name brought in by `use` stands for.
    aliases: BTreeMap<String, Names>,
    paths: Vec<Names>,
}

impl File {
    fn parse(source: &str) -> Self {
        let mut file = Self::default();
        file.visit_file(&syn::parse_file(source).unwrap());
        file
    }

    fn note_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: String| if name == "self" { prefix.to_vec() } else { [prefix, &[name]].concat() };
        let (path, alias) = match tree {
            UseTree::Path(step) => return self.note_use(&[prefix, &[step.ident.to_string()]].concat(), &step.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.note_use(prefix, tree)),
            UseTree::Glob(_) => return self.paths.push(with("*".to_owned())),
            UseTree::Name(name) => (with(name.ident.to_string()), None),
            UseTree::Rename(name) => (with(name.ident.to_string()), Some(name.rename.to_string())),
        };
        self.aliases.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(&[], &item.tree);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.paths.extend(paths_in(call.tokens.clone()));
    }
}

/// A macro's arguments, such as a view, need not parse as Rust.
fn paths_in(tokens: TokenStream) -> Vec<Names> {
    let (mut paths, mut follows_colons) = (vec![Names::new()], false);
    for token in tokens {
        match &token {
            TokenTree::Ident(name) if follows_colons => paths.last_mut().unwrap().push(name.to_string()),
            TokenTree::Ident(name) => paths.push(vec![name.to_string()]),
            TokenTree::Group(group) => paths.extend(paths_in(group.stream())),
            _ => {}
        }
        follows_colons = matches!(token, TokenTree::Punct(mark)
            if mark.as_char() == ':' && (follows_colons || mark.spacing() == Spacing::Joint));
    }
    paths
}

struct Crate(BTreeMap<Names, File>);

impl Crate {
    fn read(&mut self, folder: &Path, module: &[String]) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let module = if name == "mod" || name == "lib" { module.to_vec() } else { [module, &[name]].concat() };
            if path.is_dir() {
                self.read(&path, &module);
            } else if path.extension() == Some("rs".as_ref()) {
                self.0.insert(module, File::parse(&std::fs::read_to_string(path).unwrap()));
            }
        }
    }

    /// The module that defines what `path` names in `module`. Nothing if it names a module or another crate's
    /// re-exported item, and `module` itself if it leads nowhere else.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<Names> {
        let (name, rest) = path.split_first()?;
        let child = [module, &path[..1]].concat();
        let is_child = self.0.contains_key(&child);
        match (name.as_str(), self.0[module].aliases.get(name)) {
            ("crate", _) => self.resolve(&[], rest),
            ("self", _) => self.resolve(module, rest),
            ("super", _) => self.resolve(module.split_last()?.1, rest),
            // A module and a function may share a name.
            (_, alias) if is_child && (alias.is_none() || !rest.is_empty()) => self.resolve(&child, rest),
            (_, Some(alias)) if is_child || alias[0] != *name => {
                self.resolve(module, &[alias, rest].concat()).filter(|home| home != module)
            }
            _ => Some(module.to_vec()),
        }
    }

    fn cycle(&self) -> Option<String> {
        let imports = |module: &Names| -> BTreeSet<Names> {
            let found = self.0[module].paths.iter().filter_map(|path| self.resolve(module, path));
            found.filter(|other| other != module).collect()
        };
        // Peel off the files that import none of those left. Any walk through the rest must then come round.
        let mut left: BTreeMap<_, _> = self.0.keys().map(|module| (module, imports(module))).collect();
        while let Some((&leaf, _)) = left.iter().find(|(_, all)| !all.iter().any(|other| left.contains_key(other))) {
            left.remove(leaf);
        }
        let mut walk = vec![*left.keys().next()?];
        loop {
            let next = left[walk.last()?].iter().find(|other| left.contains_key(other))?;
            let start = walk.iter().position(|&module| module == next);
            walk.push(next);
            if let Some(start) = start {
                return Some(walk[start..].iter().map(|module| module.join("::")).collect::<Vec<_>>().join(" -> "));
            }
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for name in CRATES {
        let mut source = Crate(BTreeMap::new());
        source.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{name}/src")), &[]);
        assert_eq!(source.cycle(), None, "in {name}");
    }
}

#[test]
fn a_circle_is_found_through_re_exports_and_macros() {
    let cycle = |game: &str| {
        let files = [
            ("", "pub use card::Card; pub use other::Date;"),
            ("card", "use super::game; type Card = game::Game;"),
            ("game", game),
        ];
        let parsed = files.map(|(name, text)| (name.split_whitespace().map(String::from).collect(), File::parse(text)));
        Crate(parsed.into()).cycle()
    };
    for game in ["use crate::{Card as Top};", "use crate::card::*;", "fn show() { view! { <crate::Card /> } }"] {
        assert_eq!(cycle(game).as_deref(), Some("card -> game -> card"), "{game}");
    }
    assert_eq!(cycle("use crate::Date; use other::Card; mod tests { use crate::Card; }"), None);
}
