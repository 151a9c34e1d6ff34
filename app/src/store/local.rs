//! localStorage, with memory behind it for whatever the browser refuses to keep.

use std::cell::RefCell;

use js_sys::Object;
use leptos::prelude::*;
use web_sys::Storage;

use super::Trouble;

thread_local! {
    static UNKEPT: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    let unkept = UNKEPT.with_borrow(|unkept| unkept.iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone()));
    unkept.or_else(|| storage()?.get_item(key).ok()?)
}

/// Whether the value will outlast the page.
pub fn set(key: &str, value: &str) -> bool {
    let is_kept = storage().is_some_and(|storage| storage.set_item(key, value).is_ok());
    if is_kept {
        forget(key);
    } else {
        set_in_memory(key, value);
        Trouble::Unsaved.report();
    }
    is_kept
}

pub fn set_in_memory(key: &str, value: &str) {
    forget(key);
    UNKEPT.with_borrow_mut(|unkept| unkept.push((key.to_owned(), value.to_owned())));
}

pub fn remove(key: &str) {
    forget(key);
    if let Some(storage) = storage() {
        _ = storage.remove_item(key);
    }
}

pub fn is_all_kept() -> bool {
    UNKEPT.with_borrow(Vec::is_empty)
}

/// What follows `prefix` in each key that starts with it.
pub fn keys_after(prefix: &str) -> Vec<String> {
    // As one string, since crossing from JavaScript once for each of 10,000 keys is slow.
    let kept = storage().map_or(String::new(), |storage| Object::keys(&storage).join("\n").into());
    let mut keys: Vec<_> = kept.lines().filter_map(|key| key.strip_prefix(prefix)).map(str::to_owned).collect();
    UNKEPT.with_borrow(|unkept| {
        for key in unkept.iter().filter_map(|entry| entry.0.strip_prefix(prefix)) {
            if !keys.iter().any(|known| known == key) {
                keys.push(key.to_owned());
            }
        }
    });
    keys
}

fn forget(key: &str) {
    UNKEPT.with_borrow_mut(|unkept| unkept.retain(|entry| entry.0 != key));
}
