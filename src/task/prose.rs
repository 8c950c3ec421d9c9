//! A task's Markdown: a title, then a section for each step and one for the debrief.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

pub(super) const DEBRIEF: &str = "debrief";

#[derive(Clone, Debug, Default)]
pub struct Prose {
    pub title: String,
    pub(super) sections: BTreeMap<String, String>,
}

impl Prose {
    pub(super) fn parse(text: &str) -> Self {
        let headings: Vec<_> = Parser::new(text)
            .into_offset_iter()
            .filter_map(|(event, span)| match event {
                Event::Start(Tag::Heading { level, .. }) if level <= HeadingLevel::H2 => Some((level, span)),
                _ => None,
            })
            .collect();
        let ends = headings.iter().skip(1).map(|(_, span)| span.start).chain([text.len()]);
        let mut prose = Self::default();
        for ((level, span), end) in headings.iter().zip(ends) {
            let heading =
                text[span.clone()].lines().next().unwrap_or_default().trim_matches(['#', ' ']).to_owned();
            if *level == HeadingLevel::H1 {
                prose.title = heading;
            } else {
                prose.sections.insert(
                    heading,
                    text[span.end..end].trim_start_matches(['\r', '\n']).trim_end().to_owned(),
                );
            }
        }
        prose
    }

    pub fn brief(&self, step: &str) -> &str {
        self.sections.get(step).map_or("", String::as_str)
    }

    pub fn debrief(&self) -> &str {
        self.brief(DEBRIEF)
    }
}
