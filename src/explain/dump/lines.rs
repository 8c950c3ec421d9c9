//! The line of a key. Both parsers lend a plain key from the text, so its address tells where it stands.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Visitor};

pub(super) struct Key<'de>(pub Cow<'de, str>);

/// In memory. A key with an escape in it has none.
#[derive(Clone, Copy, Default)]
pub(super) struct Address(Option<usize>);

impl Key<'_> {
    pub fn address(&self) -> Address {
        Address(if let Cow::Borrowed(text) = self.0 { Some(text.as_ptr().addr()) } else { None })
    }
}

impl<'de> Deserialize<'de> for Key<'de> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(AnyKey)
    }
}

struct AnyKey;

macro_rules! as_text {
    ($($method:ident($plain:ty)),*) => {
        $(fn $method<E>(self, value: $plain) -> Result<Key<'de>, E> {
            Ok(Key(value.to_string().into()))
        })*
    };
}

impl<'de> Visitor<'de> for AnyKey {
    type Value = Key<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Key<'de>, E> {
        Ok(Key(text.into()))
    }

    as_text!(visit_str(&str), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));
}

/// Counts from where it was last asked, so that a whole document is counted once.
pub(super) struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, first: usize) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: first }
    }

    /// For an unknown address, the last answer.
    pub fn of(&mut self, Address(address): Address) -> usize {
        let offset = address.and_then(|address| address.checked_sub(self.text.as_ptr().addr()));
        if let Some(offset) = offset.filter(|offset| *offset <= self.text.len()) {
            let between = &self.text[offset.min(self.offset)..offset.max(self.offset)];
            let breaks = memchr::memchr_iter(b'\n', between).count();
            self.line = if offset < self.offset { self.line - breaks } else { self.line + breaks };
            self.offset = offset;
        }
        self.line
    }
}
