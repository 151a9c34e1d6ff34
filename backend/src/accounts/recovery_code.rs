//! 100 random bits in Crockford's base 32, which survives being copied by hand.

use unicode_normalization::UnicodeNormalization;

use crate::Secret;
use crate::secret::digest;
use crate::submission::Source;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Such as `7KQ2M-X9D4T-0BHZC-R61WE`.
pub(super) fn derive(secrets: &Source) -> Secret {
    of(secrets.bytes("recovery code"))
}

pub(super) fn of(random: [u8; 20]) -> Secret {
    let symbols = random.map(|byte| char::from(ALPHABET[usize::from(byte % 32)]));
    Secret(symbols.chunks(5).map(String::from_iter).collect::<Vec<_>>().join("-"))
}

/// The same whatever the letter case and separators, and if O is typed for 0, or I or L for 1.
pub(super) fn hash(typed: &str) -> String {
    let symbols = typed.nfkc().filter(char::is_ascii_alphanumeric).map(|symbol| match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        symbol => symbol,
    });
    digest(&symbols.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::hash;

    #[test]
    fn look_alikes_and_separators_do_not_matter() {
        assert_eq!(hash(" oIl ab–c\n"), hash("011-ABC"));
        assert_eq!(hash("０１１－ＡＢｃ"), hash("011-ABC"));
        assert_ne!(hash("011-ABD"), hash("011-ABC"));
    }
}
