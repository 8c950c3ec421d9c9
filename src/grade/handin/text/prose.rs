//! Tells a learner's sentences from their commands and answers.

use lazy_regex::regex_is_match;

use super::shell::ShellSyntax;

/// Any other sentence is only a command that is not found. An apostrophe or a bracket takes the next lines with it.
pub fn as_comments(script: &str) -> Option<String> {
    let (mut shell, mut mended) = (ShellSyntax::default(), String::new());
    for line in script.split_inclusive('\n') {
        let is_harmful = regex_is_match!(r#"^[^"'`$<|;&=\#(]*(?:\pL'(?:s|t|m|d|ve|re|ll)\b|\s\([^)])"#, line);
        if !shell.is_open() && begins_a_sentence(line) && is_harmful {
            mended.push_str("# ");
        } else {
            shell.read(line.trim_end_matches('\n'));
        }
        mended.push_str(line);
    }
    (mended != script).then_some(mended)
}

/// `is_unreadable`: it is no list of values.
pub fn is_a_sentence(answer: &str, is_unreadable: bool) -> bool {
    let is_word = |word: &&str| regex_is_match!(r"^\pP*\pL+\pP*$", word);
    let words = answer.split_whitespace().filter(is_word).count();
    words >= 3 && (is_unreadable || begins_a_sentence(answer))
}

fn begins_a_sentence(text: &str) -> bool {
    regex_is_match!(r"^(?:[A-Z][a-z]*|[\pL&&\P{ASCII}]\pL*)[\s,:']", text)
}
