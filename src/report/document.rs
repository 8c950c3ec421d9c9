//! The one JSON document that `-o json` prints.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::grade::plain::LOG_COMMANDS;
use crate::support::store::Versioned;

pub const JSON_VERSION: u32 = 1;

/// A list whose items are made as they are written, since together they could take more memory than all else.
pub struct Streamed<'a>(RefCell<Box<dyn Iterator<Item = Value> + 'a>>);

impl<'a> Streamed<'a> {
    pub fn new(items: impl Iterator<Item = Value> + 'a) -> Self {
        Self(RefCell::new(Box::new(items)))
    }
}

impl Serialize for Streamed<'_> {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.collect_seq(&mut *self.0.borrow_mut())
    }
}

pub type Lists<'a> = BTreeMap<&'static str, Streamed<'a>>;

pub fn write(body: Value, lists: Lists, to: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Joined<'a> {
        #[serde(flatten)]
        body: Value,
        #[serde(flatten)]
        lists: Lists<'a>,
    }
    serde_json::to_writer_pretty(
        Harmless(&mut *to),
        &Versioned { version: JSON_VERSION, body: Joined { body, lists } },
    )?;
    writeln!(to)
}

/// Escapes what a CI runner would obey. `serde_json` writes each run of plain characters in one piece.
struct Harmless<'a>(&'a mut dyn Write);

impl Write for Harmless<'_> {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        self.write_all(piece).map(|()| piece.len())
    }

    fn write_all(&mut self, piece: &[u8]) -> io::Result<()> {
        if !piece.contains(&b'#') {
            return self.0.write_all(piece);
        }
        let escaped = |text: String, command: &str| text.replace(command, &command.replace('[', r"\u005b"));
        self.0.write_all(
            LOG_COMMANDS.into_iter().fold(String::from_utf8_lossy(piece).into(), escaped).as_bytes(),
        )
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
