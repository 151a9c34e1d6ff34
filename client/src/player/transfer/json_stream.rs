//! Takes a JSON object apart as its bytes arrive, so that a long one is never in memory whole.

use serde_json::value::RawValue;

/// Far more than any one game.
const LONGEST_VALUE: usize = 8_000_000;
/// Editors on Windows may put this first.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The bytes aren't a JSON object.
pub struct Malformed;

pub enum Piece<'a> {
    /// A field that isn't a list.
    Value(&'a RawValue),
    ListBegins,
    Element(&'a RawValue),
}

#[derive(Default)]
enum Expecting {
    #[default]
    Object,
    Name,
    Value,
    Element,
    Nothing,
}

#[derive(Default)]
pub struct JsonStream {
    unread: Vec<u8>,
    expecting: Expecting,
    field: String,
}

impl JsonStream {
    /// Gives `take` each piece that is now whole, with the name of its field.
    pub fn feed(&mut self, bytes: &[u8], mut take: impl FnMut(&str, Piece)) -> Result<(), Malformed> {
        self.unread.extend(if self.has_begun() { bytes } else { bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes) });
        let mut rest = &self.unread[..];
        while let Some((&next, after)) = rest.split_first() {
            let mut after = after;
            match (&self.expecting, next) {
                (_, b' ' | b'\t' | b'\r' | b'\n') | (Expecting::Name | Expecting::Element, b',') => {}
                (Expecting::Value, b':') => {}
                (Expecting::Object, b'{') | (Expecting::Element, b']') => self.expecting = Expecting::Name,
                (Expecting::Name, b'}') => self.expecting = Expecting::Nothing,
                (Expecting::Object | Expecting::Nothing, _) => return Err(Malformed),
                (Expecting::Value, b'[') => {
                    take(&self.field, Piece::ListBegins);
                    self.expecting = Expecting::Element;
                }
                (expecting, _) => {
                    let Some(value) = first_value(rest)? else { break };
                    after = &rest[value.get().len()..];
                    match expecting {
                        Expecting::Name => {
                            self.field = serde_json::from_str(value.get()).map_err(|_| Malformed)?;
                            self.expecting = Expecting::Value;
                        }
                        Expecting::Value => {
                            take(&self.field, Piece::Value(value));
                            self.expecting = Expecting::Name;
                        }
                        _ => take(&self.field, Piece::Element(value)),
                    }
                }
            }
            rest = after;
        }
        self.unread.drain(..self.unread.len() - rest.len());
        if self.unread.len() > LONGEST_VALUE { Err(Malformed) } else { Ok(()) }
    }

    pub fn has_begun(&self) -> bool {
        !matches!(self.expecting, Expecting::Object)
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.expecting, Expecting::Nothing)
    }
}

/// Nothing if more bytes are needed. So it is for a number at the very end, which may go on.
fn first_value(bytes: &[u8]) -> Result<Option<&RawValue>, Malformed> {
    match serde_json::Deserializer::from_slice(bytes).into_iter::<&RawValue>().next() {
        Some(Ok(value)) => Ok((value.get().len() < bytes.len()).then_some(value)),
        Some(Err(cause)) if !cause.is_eof() => Err(Malformed),
        _ => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_are_the_same_wherever_the_bytes_are_cut() {
        let text = r#"{"version": 12, "games": [{"a": "é]"}, [1]], "none": [], "settings": {"b": 15}} "#;
        for size in 1..=text.len() {
            let (mut stream, mut pieces) = (JsonStream::default(), Vec::new());
            for bytes in text.as_bytes().chunks(size) {
                let fed = stream.feed(bytes, |field, piece| match piece {
                    Piece::Value(value) | Piece::Element(value) => pieces.push(format!("{field} {value}")),
                    Piece::ListBegins => {}
                });
                assert!(fed.is_ok(), "in pieces of {size}");
            }
            assert!(stream.has_ended());
            assert_eq!(pieces, ["version 12", r#"games {"a": "é]"}"#, "games [1]", r#"settings {"b": 15}"#]);
        }
    }
}
