//! The bytes that a terminal sends, as keys.

use std::str::Chars;

use super::Edit;

const ESCAPE: u8 = 0x1b;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Letter(char),
    /// Of use only while a line is being typed. Pasted text is too, so that it runs no command.
    Edit(Edit),
    Enter,
    Escape,
    Up,
    Down,
}

#[derive(Default)]
pub(super) struct Keyboard {
    /// The beginning of a letter or a sequence whose end is yet to come.
    unread: Vec<u8>,
    is_pasting: bool,
}

impl Keyboard {
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Key> {
        self.unread.extend(bytes);
        let rest = self.unread.split_off(self.whole());
        let whole = std::mem::replace(&mut self.unread, rest);
        let text = String::from_utf8_lossy(&whole);
        let (mut keys, mut letters) = (Vec::new(), text.chars());
        while let Some(letter) = letters.next() {
            keys.extend(match letter {
                '\x1b' if letters.as_str().starts_with(['[', 'O']) => self.sequence(&mut letters),
                // Only outside a paste is an Esc at the end the key itself.
                '\x1b' if self.is_pasting && letters.as_str().is_empty() => {
                    self.unread.insert(0, ESCAPE);
                    None
                }
                '\x1b' if let Some(edit) = letters.clone().next().and_then(with_alt) => {
                    letters.next();
                    Some(Key::Edit(edit))
                }
                '\r' | '\n' | '\t' if self.is_pasting => Some(Key::Edit(Edit::InsertChar(' '))),
                _ if self.is_pasting => (!letter.is_control()).then_some(Key::Edit(Edit::InsertChar(letter))),
                _ => single(letter),
            });
        }
        keys
    }

    /// How many of the unread bytes can be read now.
    fn whole(&self) -> usize {
        let is_open = |at: &usize| {
            let body = self.unread[*at..].strip_prefix(b"\x1b[");
            body.is_some_and(|body| body.iter().all(|byte| (b'0'..=b';').contains(byte)))
        };
        let open = self.unread.iter().rposition(|byte| *byte == ESCAPE).filter(is_open);
        let cut = self.unread.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        open.unwrap_or(self.unread.len() - cut)
    }

    /// What follows an Esc. One that is not known is no key at all.
    fn sequence(&mut self, letters: &mut Chars) -> Option<Key> {
        letters.next();
        let body = letters.as_str();
        let end = letters.find(|end| ('@'..='~').contains(end))?;
        Some(Key::Edit(match (body.split(end).next()?, end) {
            (mark @ ("200" | "201"), '~') => {
                self.is_pasting = mark == "200";
                return None;
            }
            _ if self.is_pasting => return None,
            (_, 'A') => return Some(Key::Up),
            (_, 'B') => return Some(Key::Down),
            // With Alt or Ctrl.
            ("1;3" | "1;5", 'C') => Edit::GoToNextWord,
            ("1;3" | "1;5", 'D') => Edit::GoToPrevWord,
            (_, 'C') => Edit::GoToNextChar,
            (_, 'D') => Edit::GoToPrevChar,
            (_, 'H') | ("1" | "7", '~') => Edit::GoToStart,
            (_, 'F') | ("4" | "8", '~') => Edit::GoToEnd,
            ("3", '~') => Edit::DeleteNextChar,
            _ => return None,
        }))
    }
}

/// These come as an Esc and a letter, and an Esc by itself would drop the line.
fn with_alt(letter: char) -> Option<Edit> {
    match letter {
        'b' => Some(Edit::GoToPrevWord),
        'f' => Some(Edit::GoToNextWord),
        'd' => Some(Edit::DeleteNextWord),
        '\x7f' => Some(Edit::DeletePrevWord),
        _ => None,
    }
}

fn single(letter: char) -> Option<Key> {
    Some(match letter {
        '\x1b' => Key::Escape,
        '\r' | '\n' => Key::Enter,
        '\x7f' | '\x08' => Key::Edit(Edit::DeletePrevChar),
        // Ctrl takes 64 off a capital.
        '\0'..='\x1f' => Key::Edit(match char::from_u32(u32::from(letter) + 64)? {
            'A' => Edit::GoToStart,
            'B' => Edit::GoToPrevChar,
            'D' => Edit::DeleteNextChar,
            'E' => Edit::GoToEnd,
            'F' => Edit::GoToNextChar,
            'K' => Edit::DeleteTillEnd,
            'U' => Edit::DeleteFromStart,
            'W' => Edit::DeletePrevWord,
            _ => return None,
        }),
        _ if letter.is_control() => return None,
        _ => Key::Letter(letter),
    })
}

#[cfg(test)]
mod tests {
    use super::Key::{Down, Enter, Escape, Letter, Up};
    use super::{Edit, Key, Keyboard};

    #[test]
    fn an_escape_sequence_is_one_key_or_none() {
        let keys = Keyboard::default().read("\x1b[A\x1bOB\x1b[15;2~р\r\x1b".as_bytes());
        assert_eq!(keys, [Up, Down, Letter('р'), Enter, Escape]);
    }

    #[test]
    fn pasted_text_runs_no_command_wherever_a_read_ends() {
        let bytes = "\x1b[200~q\r파\x1b[201~\r".as_bytes();
        let pasted = |letter| Key::Edit(Edit::InsertChar(letter));
        for cut in 2..bytes.len() {
            let mut keyboard = Keyboard::default();
            let keys = [keyboard.read(&bytes[..cut]), keyboard.read(&bytes[cut..])].concat();
            assert_eq!(keys, [pasted('q'), pasted(' '), pasted('파'), Enter], "{cut}");
        }
    }
}
