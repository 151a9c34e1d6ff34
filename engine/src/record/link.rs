//! A link to a numbered deal, in place of a record's `mode`, `suits` and `seed`.

use super::fields::{Field, Fields, Line, at, is_comment, key_of};
use crate::{ReadError, Slip};

/// Nothing if the text has no link. Words around it are ignored, but `moves` may follow.
pub fn read<'a>(lines: &[Line<'a>]) -> Option<Result<Fields<'a>, ReadError>> {
    let find = |&(line, text): &Line<'a>| {
        Some((line, text.split_whitespace().find(|word| word.contains("://") || word.contains("/?"))?))
    };
    let (line, link) = lines.iter().filter(|line| !is_comment(line.1)).find_map(find)?;
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let path = address.rsplit("://").next().and_then(|rest| rest.split_once('/')).map_or("", |(_, path)| path);
    // A sentence may put a bracket or a full stop after it, and HTML an `amp;` before a name.
    let field = |name: &str| {
        let pairs = query.split(['&', ';']).filter_map(|pair| pair.split_once('='));
        let (_, value) = pairs.into_iter().find(|pair| pair.0 == name)?;
        Some(Field(vec![(line, value.trim_end_matches(|sign: char| !sign.is_alphanumeric()))]))
    };
    let Some(seed) = field("seed").filter(|_| ["", "daily"].contains(&path.trim_end_matches('/'))) else {
        return Some(Err(at(line, Slip::NoDealInLink)));
    };
    let first_key = lines.iter().position(|each| each.0 > line && key_of(each.1).is_some()).unwrap_or(lines.len());
    let rest = Fields::read(&lines[first_key..]);
    Some(rest.map(|rest| Fields { mode: field("mode"), suits: field("suits"), seed: Some(seed), ..rest }))
}
