//! A stranger's Markdown, made fit to stand as one section of a task's prose.

use lazy_regex::{Captures, regex, regex_captures};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use crate::support::text::printable;

#[derive(Clone, Debug)]
pub enum Piece {
    Line(String),
    Code { language: String, text: String },
}

/// Fences are found by line, since the platforms take them even within HTML.
pub fn pieces(text: &str) -> Vec<Piece> {
    let text = regex!(r"\{\{(exec|execute|copy|open)\b[^{}\n]*\}\}|\x1b\[[0-9;]*m").replace_all(text, "");
    let text = regex!(r"</?pre\b[^>]*>").replace_all(&text, "\n```\n");
    let mut lines = text.lines().map(|line| line.split('\t').map(printable).collect::<Vec<_>>().join("\t"));
    let mut found = Vec::new();
    while let Some(line) = lines.next() {
        let Some((_, indent, fence, language)) =
            regex_captures!(r"^(\s*)(```+|~~~+)\s*([\w-]*)[^`]*$", &line)
        else {
            found.push(Piece::Line(line));
            continue;
        };
        let is_inside =
            |line: &String| !line.trim().starts_with(fence) || line.contains(char::is_alphanumeric);
        let inside = lines.by_ref().take_while(is_inside);
        let text =
            inside.fold(String::new(), |text, line| text + line.strip_prefix(indent).unwrap_or(&line) + "\n");
        found.push(Piece::Code { language: language.to_lowercase(), text });
    }
    found
}

/// Its level and its text.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    regex_captures!(r"^ {0,3}(#{1,6})\s+(.*?)[\s#]*$", line).map(|(_, marks, text)| (marks.len(), text))
}

pub fn fenced(language: &str, text: &str) -> String {
    let longest = regex!("`+").find_iter(text).map(|run| run.len()).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("\n{fence}{language}\n{}\n{fence}\n\n", text.trim_end())
}

/// It has no heading above the third level, and leaves nothing open that would swallow the next section.
pub fn section(pieces: &[Piece]) -> String {
    let (mut text, mut lines) = (String::new(), String::new());
    for piece in pieces {
        match piece {
            Piece::Line(line) => lines = lines + line + "\n",
            Piece::Code { language, text: code } => {
                text += without_html(&std::mem::take(&mut lines)).trim_end();
                text = text + "\n" + &fenced(language, code);
            }
        }
    }
    text += &without_html(&lines);
    for span in top_headings(&text).into_iter().rev() {
        let first = text[span.clone()].lines().next().unwrap_or_default();
        let demoted = format!("### {}\n", first.trim_matches(['#', ' ']));
        text.replace_range(span, &demoted);
    }
    let text = text.trim_start_matches('\n').trim_end();
    let followed = format!("{text}\n\n## next\n");
    if matches!(top_headings(&followed).as_slice(), [only] if only.start > text.len()) {
        text.to_owned()
    } else {
        fenced("", text).trim().to_owned()
    }
}

fn top_headings(text: &str) -> Vec<std::ops::Range<usize>> {
    let is_top = |event: &Event| match event {
        Event::Start(Tag::Heading { level, .. }) => *level <= HeadingLevel::H2,
        _ => false,
    };
    Parser::new(text).into_offset_iter().filter(|(event, _)| is_top(event)).map(|(_, span)| span).collect()
}

/// Only the tags of HTML go: `<pod-name>` is text, and so is all within backticks.
fn without_html(text: &str) -> String {
    let tags = regex!(
        r"`[^`\n]*` | <!--(?s:.*?)--> | </?(br|hr|p|div|span|b|i|u|em|strong|code|kbd|a|img|center|font
          |sub|sup|ul|ol|li|h[1-6]|table|thead|tbody|tr|td|th|details|summary|iframe) (\s[^<>]*)? /?>"ix
    );
    let plain = tags.replace_all(text, |found: &Captures| match found.get(1).map(|tag| tag.as_str()) {
        None if found[0].starts_with('`') => found[0].to_owned(),
        Some("code" | "kbd") => "`".to_owned(),
        Some("br" | "p" | "li" | "tr") => "\n".to_owned(),
        Some("td" | "th") => " ".to_owned(),
        _ => String::new(),
    });
    regex!(r"\n\s*\n").replace_all(&plain, "\n\n").into_owned()
}
