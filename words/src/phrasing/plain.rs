//! Arguments that are no message.

use crate::{Phrase, Words};

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Words for $kind {
            fn phrase(&self) -> Phrase {
                Phrase::number(*self as f64)
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize, i32, i64);

impl Words for str {
    fn phrase(&self) -> Phrase {
        Phrase::text(self)
    }
}

impl Words for String {
    fn phrase(&self) -> Phrase {
        Phrase::text(self)
    }
}

impl Words for Phrase {
    fn phrase(&self) -> Phrase {
        self.clone()
    }
}

impl<T: Words + ?Sized> Words for &T {
    fn phrase(&self) -> Phrase {
        T::phrase(self)
    }
}
