//! The whole screen and single keys, given back as they were found.

mod keys;
mod line;

use std::io::{IsTerminal, Read, Write, stdin, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::termios::{
    LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcgetwinsize, tcsetattr,
};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

pub use self::keys::Key;
pub use self::line::{Edit, Line};

/// The other screen, without a cursor, without wrapping and with pasted text marked; and the way back.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE: &str = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Counted from 0.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub row: usize,
    pub column: usize,
}

pub struct Terminal {
    before: Termios,
    pub keys: UnboundedReceiver<Key>,
}

impl Terminal {
    /// `None` unless both ends are a terminal that can be drawn on.
    pub fn take() -> Option<Self> {
        let before = tcgetattr(stdin()).ok().filter(|_| can_draw_on(&stdout()))?;
        let mut raw = before.clone();
        raw.local_modes.remove(LocalModes::ICANON | LocalModes::ECHO);
        (raw.special_codes[SpecialCodeIndex::VMIN], raw.special_codes[SpecialCodeIndex::VTIME]) = (1, 0);
        // Ctrl-C still interrupts. Ctrl-Z and Ctrl-\ would leave the shell on this screen, so they are switched off.
        for code in [SpecialCodeIndex::VSUSP, SpecialCodeIndex::VQUIT] {
            raw.special_codes[code] = super::platform::Platform::CURRENT.disabled_key();
        }
        tcsetattr(stdin(), OptionalActions::Now, &raw).ok()?;
        let (sender, keys) = unbounded_channel();
        std::thread::spawn(move || {
            let (mut bytes, mut keyboard) = ([0; 4096], keys::Keyboard::default());
            while let Ok(length @ 1..) = stdin().read(&mut bytes) {
                if keyboard.read(&bytes[..length]).into_iter().any(|key| sender.send(key).is_err()) {
                    return;
                }
            }
        });
        IS_TAKEN.store(true, Ordering::Relaxed);
        write(ENTER);
        Some(Self { before, keys })
    }

    pub fn rows() -> usize {
        size().map_or(24, |(_, rows)| rows)
    }

    /// Over what is there, so that nothing flickers.
    pub fn draw(lines: &[String], cursor: Option<Cursor>) {
        let has_colour = anstream::AutoStream::choice(&stdout()) != anstream::ColorChoice::Never;
        let shown = |line: &String| {
            if has_colour { line.clone() } else { anstream::adapter::strip_str(line).to_string() }
        };
        // An input method composes its letters at the terminal's own cursor.
        let cursor = cursor.map(|at| format!("\x1b[{};{}H\x1b[?25h", at.row + 1, at.column + 1));
        let cursor = cursor.unwrap_or_default();
        write(&format!(
            "\x1b[?25l\x1b[H{}\x1b[J{cursor}",
            lines.iter().map(|line| format!("\x1b[2K{}", shown(line))).collect::<Vec<_>>().join("\r\n")
        ));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        write(LEAVE);
        IS_TAKEN.store(false, Ordering::Relaxed);
        let _ = tcsetattr(stdin(), OptionalActions::Flush, &self.before);
    }
}

/// No other program may then read from it or write to it.
pub fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::Relaxed)
}

pub(super) fn can_draw_on(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM").is_some_and(|term| term != "dumb")
}

/// The columns and rows of standard output. A terminal that was never told its size reports zeros.
pub(super) fn size() -> Option<(usize, usize)> {
    let size = tcgetwinsize(stdout()).ok().filter(|size| size.ws_col > 0 && size.ws_row > 0)?;
    Some((size.ws_col.into(), size.ws_row.into()))
}

/// If the terminal is gone, so is the reader.
fn write(text: &str) {
    let mut out = stdout().lock();
    let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
}
