//! The file that is being exported, and the one that is being imported. Neither is ever in the WASM's memory whole.

use std::cell::RefCell;
use std::ops::Range;
use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::browser;

const EXPORT_NAME: &str = "spider-games.json";
/// Time for the browser to begin saving a file.
const SAVING: Duration = Duration::from_secs(60);

thread_local! {
    static EXPORTED: Array = Array::new();
    static CHOSEN: RefCell<Option<File>> = const { RefCell::new(None) };
}

pub fn download(text: &str, is_first: bool, is_last: bool) -> Result<(), JsValue> {
    let parts = EXPORTED.with(Array::clone);
    if is_first {
        parts.set_length(0);
    }
    parts.push(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?.into());
    if is_last {
        let file =
            Blob::new_with_blob_sequence_and_options(&parts, &browser::options(r#"{"type":"application/json"}"#))?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        let address = Url::create_object_url_with_blob(&file)?;
        link.set_href(&address);
        link.set_download(EXPORT_NAME);
        link.click();
        set_timeout(move || _ = Url::revoke_object_url(&address), SAVING);
    }
    Ok(())
}

pub fn choose(file: File) {
    CHOSEN.set(Some(file));
}

pub async fn read(bytes: Range<usize>) -> Option<Vec<u8>> {
    let part = CHOSEN.with_borrow(Clone::clone)?.slice_with_f64_and_f64(bytes.start as f64, bytes.end as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.ok()?).to_vec())
}
