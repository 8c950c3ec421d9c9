//! Undoes what a word processor does to quotes, dashes and spaces, only in a file that cannot have meant them.

use lazy_regex::{regex_is_match, regex_replace_all};

use super::shell::ShellSyntax;

/// Options of several letters that take one dash.
const SHORT_OPTIONS: [&str; 9] = ["it", "ti", "eu", "euo", "euxo", "oyaml", "ojson", "ojsonpath", "owide"];

pub fn is_typeset(line: &str) -> bool {
    line.contains(['‘', '’', '“', '”', '„', '–', '—', '−', '\u{2011}', '\u{a0}', '\u{202f}', '\u{200b}'])
}

/// `None` if they stand only in comments, strings and heredocs, as in a script that works.
pub fn script(text: &str) -> Option<String> {
    let mut shell = ShellSyntax::default();
    let is_damaged = |line: &str| {
        let is_data = shell.is_in_heredoc();
        let bare = shell.read(line);
        if is_data {
            return regex_is_match!(r"^ *\x{a0}[ \x{a0}]*(?:-[ \x{a0}]|[A-Za-z]+:)", line);
        }
        let is_said = regex_is_match!(r"^\s*(?:echo|printf) [^|;&>]*$", &bare);
        !is_said
            && !bare.trim().is_empty()
            && (regex_is_match!(
                r"(?:^|[\s=])[‘’“”„«]|\s-?[–—−]|[\x{a0}\x{202f}\x{200b}\x{2010}\x{2011}]",
                &bare
            ) || regex_is_match!(r"'\[?\{\s*[“”„«]", line))
    };
    (!text.is_ascii() && text.lines().any(is_damaged)).then(|| plain(text))
}

/// Outside comments and blocks of text: indentation, the dash of a list, and the quotes around a value.
pub fn manifest(text: &str) -> Option<String> {
    let indent = |line: &str| line.chars().take_while(|letter| letter.is_whitespace()).count();
    let (mut mended, mut block) = (String::new(), None);
    for line in text.split_inclusive('\n') {
        block = block.filter(|outer| line.trim().is_empty() || indent(line) > *outer);
        let is_damaged = regex_is_match!(
            r"^ *\x{a0}|^\s*[–—](?:\s|$)|^\s*-\x{a0}|^[^#'\x22]*?(?::\x{a0}|(?:^|[:,-]\s|[\[{])\s*[‘“”„])",
            line
        );
        if is_damaged && block.is_none() {
            let line = regex_replace_all!(r"^[–—]-?\s*$", line, "---\n");
            mended += &plain(&regex_replace_all!(r"^(\s*)[–—](\s)", &line, "$1-$2"));
        } else {
            mended += line;
        }
        if block.is_none() && regex_is_match!(r"[:-]\s[|>][-+0-9]*\s*$", line) {
            block = Some(indent(line));
        }
    }
    (mended != text).then_some(mended)
}

pub fn plain(text: &str) -> String {
    let text = text.replace(['\u{a0}', '\u{202f}'], " ").replace(['\u{200b}', '\u{feff}'], "");
    let text = text.replace(['\u{2010}', '\u{2011}'], "-").replace(['“', '”', '„', '«', '»'], "\"");
    // Within a word it is an apostrophe, which would open a string.
    let text = regex_replace_all!(r"\pL’\pL|[‘’]", &text, |found: &str| if found.chars().count() > 1 {
        found.to_owned()
    } else {
        "'".to_owned()
    });
    let dashes = |before: &str, dash: &str, option: &str| {
        let is_short = option.len() == 1 || SHORT_OPTIONS.contains(&option);
        format!("{before}{}{option}", if is_short && dash.chars().count() == 1 { "-" } else { "--" })
    };
    let text = regex_replace_all!(r"([-–—−]f) [–—−](\s|$)", &text, "$1 -$2");
    regex_replace_all!(r"(\s)(-[–—−]|[–—−]-?)([A-Za-z]*)", &text, |_, before, dash, option| {
        dashes(before, dash, option)
    })
    .into_owned()
}
