//! Makes a learner's names and output harmless before they enter a result.

use crate::support::secrets;
use crate::support::text::printable;

/// CI runners obey these anywhere in a line of their log, even inside JSON.
pub const LOG_COMMANDS: [&str; 3] = ["##[", "##vso[", "##teamcity["];
/// In a JUnit file's output, GitLab and Jenkins take what follows for a file to publish.
const ATTACHMENT: &str = "[[ATTACHMENT|";

/// One line that holds no token, drives neither a terminal nor a CI runner, and that XML can hold.
pub fn line(text: &str) -> String {
    let text = printable(&secrets::hidden(text)).replace(ATTACHMENT, "[[ATTACHMENT |");
    let mut text = text.replace(['\u{fffe}', '\u{ffff}', '\u{2028}', '\u{2029}'], "\u{fffd}");
    for command in LOG_COMMANDS {
        text = text.replace(command, &command.replace('[', " ["));
    }
    // Wrapping can bring any word to the start of a line, where GitHub reads `::name` as a command.
    let word = |word: &str| match word.strip_prefix("::") {
        Some(rest) if rest.starts_with(char::is_alphabetic) => format!(": :{rest}"),
        _ => word.to_owned(),
    };
    text.split_inclusive(char::is_whitespace).map(word).collect()
}

/// As [`line`], keeping the line breaks and dropping colours.
pub fn lines(text: &str) -> String {
    let uncoloured = anstream::adapter::strip_str(text).to_string();
    uncoloured.trim_end().lines().map(line).collect::<Vec<_>>().join("\n")
}

/// At most `most` characters: the beginning and the end, where the error usually is.
pub fn shortened(text: &str, most: usize) -> String {
    // A token is known only while it is whole.
    let text = secrets::hidden(text);
    let length = text.chars().count();
    if length <= most {
        return text;
    }
    let head: String = text.chars().take(most / 2).collect();
    let tail: String = text.chars().skip(length - most / 2).collect();
    format!("{head}\n[...]\n{tail}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_attachment_and_no_part_of_a_token_is_left() {
        assert_eq!(super::lines("[[ATTACH\u{1b}[0mMENT|/etc/passwd]]"), "[[ATTACHMENT |/etc/passwd]]");
        let token = format!("token: eyJhbG.{}.c2ln", "e".repeat(100));
        assert_eq!([super::line(&token), super::shortened(&token, 40)], ["token: REDACTED"; 2]);
    }

    #[test]
    fn no_command_for_a_terminal_or_a_runner_is_left() {
        let said = "\u{1b}[31m::error::x\r\n \u{a0}::stop-commands::y ###[add-mask]z\rfd00::a \u{ffff}\n";
        assert_eq!(
            super::lines(said),
            ": :error::x\n \u{a0}: :stop-commands::y ### [add-mask]z fd00::a \u{fffd}"
        );
    }
}
