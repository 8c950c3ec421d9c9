//! Follows a shell's quoting line by line, just far enough to tell commands from data and where one ends.

use std::collections::VecDeque;

use lazy_regex::{regex, regex_captures, regex_is_match};

#[derive(Default)]
pub struct ShellSyntax {
    quote: Option<char>,
    /// The words that end them.
    heredocs: VecDeque<String>,
    /// Of loops, conditions and brackets.
    depth: usize,
    goes_on: bool,
}

impl ShellSyntax {
    pub fn is_in_heredoc(&self) -> bool {
        self.quote.is_none() && !self.goes_on && !self.heredocs.is_empty()
    }

    /// The next line is data.
    pub fn is_quoting(&self) -> bool {
        self.quote.is_some() || self.is_in_heredoc()
    }

    /// The next line belongs to the same command.
    pub fn is_open(&self) -> bool {
        self.is_quoting() || self.goes_on || self.depth > 0
    }

    /// Gives the line without its comment, and with `_` for all that is quoted.
    pub fn read(&mut self, line: &str) -> String {
        if self.is_in_heredoc() {
            if self.heredocs.front().is_some_and(|end| end == line.trim()) {
                self.heredocs.pop_front();
            }
            return String::new();
        }
        let (mut bare, mut is_escaped, mut is_apostrophe) = (String::new(), false, false);
        for (at, letter) in line.char_indices() {
            let (before, rest) = line.split_at(at);
            let is_plain = self.quote.is_none() && !is_escaped;
            match (self.quote, letter) {
                _ if is_escaped => is_escaped = false,
                (None | Some('"'), '\\') => is_escaped = true,
                (Some(quote), _) if quote == letter => (self.quote, is_apostrophe) = (None, false),
                (None, '#') if before.chars().next_back().is_none_or(char::is_whitespace) => break,
                (None, '\'' | '"') => {
                    self.quote = Some(letter);
                    is_apostrophe = before.ends_with(char::is_alphabetic)
                        && regex_is_match!(r"^'(?:s|t|m|d|ve|re|ll)\b", rest);
                }
                (None, '<') if !before.ends_with('<') => {
                    let heredoc = regex_captures!(r#"^<<-?\s*['"\\]?([A-Za-z_][A-Za-z0-9_.-]*)"#, rest);
                    self.heredocs.extend(heredoc.map(|(_, end)| end.to_owned()));
                }
                _ => {}
            }
            bare.push(if is_plain && self.quote.is_none() { letter } else { '_' });
        }
        // "Here's what I ran" opens no string.
        self.quote = self.quote.filter(|_| !is_apostrophe);
        self.goes_on = is_escaped || (self.heredocs.is_empty() && regex_is_match!(r"(?:\||&&)\s*$", &bare));
        let opened = regex!(r"(?:^|[;&|(]|\bdo|\bthen)\s*(?:for|while|until|if|case)\s|\(|\{(?:\s|$)")
            .find_iter(&bare)
            .count();
        let closed = regex!(r"(?:^|;)\s*(?:(?:done|fi|esac)\b|\})|\)").find_iter(&bare).count();
        self.depth = (self.depth + opened).saturating_sub(closed);
        bare
    }
}
