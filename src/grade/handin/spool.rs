//! Holds a class's files until each is graded: out of memory, and out of any script's reach.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::unix::fs::FileExt;
use std::sync::Arc;

/// One file without a name, so it goes when the program ends, however that happens.
pub struct Spool(Arc<File>);

pub struct Spooled {
    file: Arc<File>,
    start: u64,
    length: usize,
}

impl Spool {
    pub fn new() -> io::Result<Self> {
        tempfile::tempfile().map(|file| Self(Arc::new(file)))
    }

    pub(super) fn keep(&self, bytes: &[u8]) -> io::Result<Spooled> {
        let mut file = &*self.0;
        let start = file.stream_position()?;
        file.write_all(bytes)?;
        Ok(Spooled { file: self.0.clone(), start, length: bytes.len() })
    }
}

impl Spooled {
    pub fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; self.length];
        self.file.read_exact_at(&mut bytes, self.start).map(|()| bytes)
    }
}
