//! The whole screen and single keys, given back as they were found.

use std::io::{IsTerminal, Read, Write, stdin, stdout};

use rustix::termios::{
    LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcgetwinsize, tcsetattr,
};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

/// The other screen, without a cursor and without wrapping; and the way back.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: &str = "\x1b[?7h\x1b[?25h\x1b[?1049l";

/// `_POSIX_VDISABLE`
const DISABLED: u8 = if cfg!(target_os = "linux") { 0 } else { 0xff };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Letter(char),
    Enter,
    Backspace,
    Escape,
    Up,
    Down,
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
            raw.special_codes[code] = DISABLED;
        }
        tcsetattr(stdin(), OptionalActions::Now, &raw).ok()?;
        let (sender, keys) = unbounded_channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = stdin().read(&mut bytes) {
                if read_keys(&String::from_utf8_lossy(&bytes[..length]))
                    .into_iter()
                    .any(|key| sender.send(key).is_err())
                {
                    return;
                }
            }
        });
        write(ENTER);
        Some(Self { before, keys })
    }

    pub fn rows() -> usize {
        size().map_or(24, |(_, rows)| rows)
    }

    /// Over what is there, so that nothing flickers.
    pub fn draw(lines: &[String]) {
        let has_colour = anstream::AutoStream::choice(&stdout()) != anstream::ColorChoice::Never;
        let shown = |line: &String| {
            if has_colour { line.clone() } else { anstream::adapter::strip_str(line).to_string() }
        };
        write(&format!(
            "\x1b[H{}\x1b[J",
            lines.iter().map(|line| format!("\x1b[2K{}", shown(line))).collect::<Vec<_>>().join("\r\n")
        ));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        write(LEAVE);
        let _ = tcsetattr(stdin(), OptionalActions::Flush, &self.before);
    }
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

/// A key's escape sequence arrives in one read.
fn read_keys(text: &str) -> Vec<Key> {
    let (mut keys, mut letters) = (Vec::new(), text.chars().peekable());
    while let Some(letter) = letters.next() {
        keys.extend(match letter {
            '\x1b' if letters.next_if(|next| matches!(next, '[' | 'O')).is_some() => {
                match letters.find(|end| ('@'..='~').contains(end)) {
                    Some('A') => Some(Key::Up),
                    Some('B') => Some(Key::Down),
                    _ => None,
                }
            }
            '\x1b' => Some(Key::Escape),
            '\r' | '\n' => Some(Key::Enter),
            '\x7f' | '\x08' => Some(Key::Backspace),
            letter => (!letter.is_control()).then_some(Key::Letter(letter)),
        });
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::Key::{Down, Enter, Escape, Letter, Up};

    #[test]
    fn an_escape_sequence_is_one_key_or_none() {
        assert_eq!(super::read_keys("\x1b[A\x1bOB\x1b[1;5Cр\r\x1b"), [Up, Down, Letter('р'), Enter, Escape]);
    }
}
