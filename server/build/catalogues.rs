//! What a browser needs of the catalogues. Half of their messages are for pages that only the server draws.

use anyhow::{Result, anyhow};
use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

/// The messages that `is_used` picks, by id. They go as JSON, since that is a type that is served compressed.
pub fn for_browsers(source: &[u8], is_used: impl Fn(&str) -> bool) -> Result<Vec<u8>> {
    let mut catalogue = parser::parse_runtime(str::from_utf8(source)?).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    catalogue.body.retain(|entry| matches!(entry, Entry::Message(message) if is_used(message.id.name)));
    Ok(serde_json::to_vec(&serializer::serialize(&catalogue))?)
}
