//! A link to a numbered deal, in place of a record's `mode`, `suits` and `seed`.

use super::fields::{Field, Fields, Line, at, is_comment, key_of};
use crate::{ReadError, Slip};

/// The first, and its line.
pub fn find<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    let link = |text: &'a str| text.split_whitespace().find(|word| word.contains("://") || word.contains("/?"));
    lines.iter().filter(|line| !is_comment(line.1)).find_map(|&(line, text)| Some((line, link(text)?)))
}

/// Words around the link are ignored. Keys give whatever it leaves out, such as `moves`.
pub fn read<'a>((line, link): Line<'a>, lines: &[Line<'a>]) -> Result<Fields<'a>, ReadError> {
    if lines.iter().any(|&(other, text)| other == line + 1 && text.contains('=') && find(&[(other, text)]).is_none()) {
        return Err(at(line, Slip::BrokenLink));
    }
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let path = address.rsplit("://").next().and_then(|rest| rest.split_once('/')).map_or("", |(_, path)| path);
    // A sentence may go straight on from it, and HTML may put an `amp;` before a name.
    let field = |name: &str| {
        let (_, value) = query.split(['&', ';']).filter_map(|pair| pair.split_once('=')).find(|pair| pair.0 == name)?;
        Some(Field(vec![(line, value.split(|sign: char| !sign.is_ascii_alphanumeric()).next()?)]))
    };
    let seed = field("seed").filter(|_| ["", "daily"].contains(&path.trim_end_matches('/')));
    let seed = seed.ok_or_else(|| at(line, Slip::NoDealInLink))?;
    let moves = lines.iter().position(|each| each.0 > line && key_of(each.1) == Some("moves")).unwrap_or(lines.len());
    let keys = lines[..moves].iter().filter(|each| key_of(each.1).is_some()).chain(&lines[moves..]);
    let rest = Fields::read(&keys.copied().collect::<Vec<_>>())?;
    Ok(Fields { mode: field("mode").or(rest.mode), suits: field("suits").or(rest.suits), seed: Some(seed), ..rest })
}
