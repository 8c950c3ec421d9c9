//! A task's prose, for a terminal: paragraphs and lists are wrapped, and commands never are.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::page::{BOLD, CODE, Page, styled};
use crate::support::invocation::respell;
use crate::support::text::{GLUE, printable, wrap};

impl Page {
    pub fn markdown(&mut self, text: &str) {
        let drawn = render(&respell(text), self.width());
        if !drawn.is_empty() {
            self.verbatim(drawn);
        }
    }
}

fn render(markdown: &str, width: usize) -> String {
    let mut writer = Writer { width, ..Writer::default() };
    Parser::new(markdown).for_each(|event| writer.take(event));
    writer.done.trim_end().to_owned()
}

#[derive(Default)]
struct Writer {
    width: usize,
    done: String,
    paragraph: String,
    /// For each open list, the next number if it has numbers.
    lists: Vec<Option<u64>>,
    bullet: Option<String>,
    link: Option<String>,
    in_code_block: bool,
}

impl Writer {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(code) if self.in_code_block => {
                for line in code.lines() {
                    self.done.extend(["    ", &styled(CODE, &printable(line)), "\n"]);
                }
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.paragraph += &printable(&text);
            }
            Event::Code(code) => {
                self.paragraph += &styled(CODE, &format!("`{}`", printable(&code).replace(' ', GLUE)));
            }
            Event::SoftBreak => self.paragraph.push(' '),
            Event::HardBreak | Event::End(TagEnd::Item) => self.flush(),
            Event::Start(Tag::Strong | Tag::Heading { .. }) => self.paragraph += &BOLD.render().to_string(),
            Event::End(TagEnd::Strong) => self.paragraph += &BOLD.render_reset().to_string(),
            Event::End(TagEnd::Heading(_)) => {
                self.paragraph += &BOLD.render_reset().to_string();
                self.end_block();
            }
            Event::Start(Tag::Link { dest_url, .. }) => self.link = Some(printable(&dest_url)),
            Event::End(TagEnd::Link) => {
                let address = self.link.take().filter(|address| !self.paragraph.ends_with(address));
                self.paragraph.extend(address.map(|address| format!(" ({address})")));
            }
            Event::Start(Tag::CodeBlock(_)) => {
                self.flush();
                self.in_code_block = true;
            }
            Event::Start(Tag::List(first)) => {
                self.flush();
                self.lists.push(first);
            }
            Event::Start(Tag::Item) => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                self.bullet = Some(number.map_or("- ".to_owned(), |number| {
                    format!("{}. ", std::mem::replace(number, *number + 1))
                }));
            }
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
                self.end_block();
            }
            Event::End(TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::HtmlBlock) => self.end_block(),
            _ => {}
        }
    }

    fn flush(&mut self) {
        if self.paragraph.is_empty() {
            return;
        }
        let inner = "  ".repeat(self.lists.len());
        let first = self
            .bullet
            .take()
            .map_or(inner.clone(), |bullet| "  ".repeat(self.lists.len().saturating_sub(1)) + &bullet);
        self.done +=
            &wrap(&std::mem::take(&mut self.paragraph), self.width, &first, &" ".repeat(first.len()));
        self.done.push('\n');
    }

    fn end_block(&mut self) {
        self.flush();
        self.in_code_block = false;
        if self.lists.is_empty() && !self.done.ends_with("\n\n") {
            self.done.push('\n');
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn prose_is_wrapped_and_commands_are_not() {
        let text = "Look at\nthe `a b` pods now:\n\n```\nkubectl get pods -o wide\n```\n\n1. one two three four five\n2. six\n\nEnd.";
        let drawn = anstream::adapter::strip_str(&super::render(text, 16)).to_string();
        assert_eq!(
            drawn,
            "Look at the\n`a b` pods now:\n\n    kubectl get pods -o wide\n\n1. one two three\n   four five\n2. six\n\nEnd."
        );
    }
}
