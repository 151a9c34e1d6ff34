//! `?next=`: the page to return to after signing in.

use protocol::challenge::Id;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WayBack {
    next: String,
}

impl WayBack {
    /// Only these pages are worth coming back to, and nothing else may be smuggled into a redirect.
    pub fn to(path: &str) -> Option<Self> {
        let is_plain = path.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'/');
        let challenge = path.strip_prefix("/challenge/").and_then(|rest| Id::read(rest.trim_end_matches("/results")));
        let is_wanted = path.starts_with("/compete") || challenge.is_some() || ["/daily", "/stats"].contains(&path);
        (is_plain && is_wanted).then(|| Self { next: path.to_owned() })
    }

    pub fn from_query(query: &str) -> Option<Self> {
        Self::to(&serde_urlencoded::from_str::<Self>(query).ok()?.next)
    }

    pub fn query(&self) -> String {
        serde_urlencoded::to_string(self).expect("one field of text")
    }

    pub fn path(&self) -> &str {
        &self.next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_read_however_it_is_encoded_and_wherever_it_stands() {
        let written = WayBack::to("/compete/host").unwrap().query();
        for query in [&written, "next=/compete/host", "from=mail&next=%2Fcompete/host&x"] {
            assert_eq!(WayBack::from_query(query).unwrap().path(), "/compete/host");
        }
    }

    #[test]
    fn it_never_leaves_the_site() {
        for next in ["//other.example", "https://other.example", "/compete/..//other", "/compete%5C", "/compete%0A", ""]
        {
            assert!(WayBack::from_query(&format!("next={next}")).is_none(), "{next}");
        }
    }
}
