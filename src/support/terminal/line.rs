//! A line that is being typed.

use tui_input::Input;
pub use tui_input::InputRequest as Edit;
use unicode_width::UnicodeWidthChar;

use crate::support::text::printable;

#[derive(Default)]
pub struct Line(Input);

impl Line {
    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn edit(&mut self, edit: Edit) {
        self.0.handle(edit);
    }

    /// The part around the cursor that fits in so many columns, and the cursor's column in it.
    pub fn view(&self, columns: usize) -> (String, usize) {
        let letters: Vec<char> = printable(self.text()).chars().collect();
        let (before, after) = letters.split_at(self.0.cursor().min(letters.len()));
        // The letter under the cursor may be a wide one.
        let (before, column) = fitting(before.iter().rev(), columns.saturating_sub(2));
        let (after, _) = fitting(after.iter(), columns - column);
        (before.into_iter().rev().chain(after).collect(), column)
    }
}

/// The first letters that fit, and their width.
fn fitting<'a>(letters: impl Iterator<Item = &'a char>, columns: usize) -> (Vec<char>, usize) {
    let (mut taken, mut used) = (Vec::new(), 0);
    for letter in letters {
        let wider = used + letter.width().unwrap_or(0);
        if wider > columns {
            break;
        }
        taken.push(*letter);
        used = wider;
    }
    (taken, used)
}

#[cfg(test)]
mod tests {
    use super::super::keys::{Key, Keyboard};
    use super::{Edit, Line};

    #[test]
    fn keys_edit_the_line_and_the_cursor_stays_in_view() {
        for (keys, shown, column) in [
            ("ac\x1b[Db", "abc", 2),
            ("bc\x1b[Ha\x1b[Fd", "abcd", 4),
            ("bc\x1b[1~a\x1b[4~d", "abcd", 4),
            ("bc\x1bOHa\x1bOCx", "abxc", 3),
            ("bc\x01a\x05d", "abcd", 4),
            ("abc\x01\x1b[3~\x7f", "bc", 0),
            ("abc\x1b[D\x15", "c", 0),
            ("abc\x1b[D\x0b", "ab", 2),
            ("one two\x17", "one ", 4),
            ("one two\x1b[1;5D", "one two", 4),
            ("one two\x1bb\x1b\x7f", "two", 0),
            ("네да\x1b[D\x7f", "네а", 2),
            ("0123456789ab", "456789ab", 8),
            ("0123456789ab\x01", "0123456789", 0),
            ("가나다라마바", "다라마바", 8),
            ("a가나다라마바\x01", "a가나다라", 0),
        ] {
            let mut line = Line::default();
            for key in Keyboard::default().read(keys.as_bytes()) {
                match key {
                    Key::Letter(letter) => line.edit(Edit::InsertChar(letter)),
                    Key::Edit(edit) => line.edit(edit),
                    other => panic!("{other:?}"),
                }
            }
            assert_eq!(line.view(10), (shown.to_owned(), column), "{keys:?}");
        }
    }
}
