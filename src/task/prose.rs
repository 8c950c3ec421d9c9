//! A task's Markdown: a title, then a section for each step, for each of its hints and known mistakes, and for the debrief.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use super::Folder;
use crate::support::language::Language;

pub(super) const DEBRIEF: &str = "debrief";

/// The hints of a step, each giving more away than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum HintLevel {
    Where,
    What,
    How,
}

impl HintLevel {
    pub const ALL: [Self; 3] = [Self::Where, Self::What, Self::How];

    pub(super) fn section(self, step: &str) -> String {
        format!("{step}: {self}")
    }
}

pub(super) fn mistake_section(step: &str, id: &str) -> String {
    format!("{step}: mistake {id}")
}

pub(super) fn refusal_section(code: &str) -> String {
    format!("refused: {code}")
}

pub(super) fn passed_section(check: &str) -> String {
    format!("passed: {check}")
}

pub(super) fn drill_section(check: &str) -> String {
    format!("drill: {check}")
}

pub(super) fn symptom_section(step: &str) -> String {
    format!("{step}: symptom")
}

pub(super) fn file(language: Language) -> String {
    format!("{language}.md")
}

#[derive(Clone, Debug, Default)]
pub struct Prose {
    pub title: String,
    pub(super) sections: BTreeMap<String, String>,
}

impl Prose {
    /// In the reader's language, with English for whatever that lacks.
    pub fn of(folder: &Folder) -> Self {
        let read = |language| Self::parse(folder.get(&file(language)).unwrap_or_default());
        let mut prose = read(Language::En);
        if Language::current() != Language::En {
            let own = read(Language::current());
            prose.sections.extend(own.sections.into_iter().filter(|(_, text)| !text.is_empty()));
            prose.title = if own.title.is_empty() { prose.title } else { own.title };
        }
        prose
    }

    /// All that may be shown during a step, in every language.
    pub fn all_of_step(folder: &Folder, step: &str) -> String {
        let all = Language::ALL.map(|language| Self::parse(folder.get(&file(language)).unwrap_or_default()));
        let shown = |prose: &Self| {
            let asides =
                prose.sections.iter().filter(|(heading, _)| heading.starts_with(&format!("{step}: ")));
            [prose.brief(step), prose.debrief()]
                .into_iter()
                .chain(asides.map(|(_, text)| text.as_str()))
                .collect::<String>()
        };
        all.iter().map(shown).collect()
    }

    pub fn parse(text: &str) -> Self {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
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
                prose
                    .sections
                    .insert(heading, text[span.end..end].trim_start_matches('\n').trim_end().to_owned());
            }
        }
        prose
    }

    pub fn brief(&self, step: &str) -> &str {
        self.sections.get(step).map_or("", String::as_str)
    }

    pub fn hint(&self, step: &str, level: HintLevel) -> &str {
        self.brief(&level.section(step))
    }

    pub fn mistake(&self, step: &str, id: &str) -> &str {
        self.brief(&mistake_section(step, id))
    }

    pub fn refusal(&self, code: &str) -> &str {
        self.brief(&refusal_section(code))
    }

    pub fn passed(&self, check: &str) -> &str {
        self.brief(&passed_section(check))
    }

    pub fn drill(&self, check: &str) -> &str {
        self.brief(&drill_section(check))
    }

    pub fn symptom(&self, step: &str) -> &str {
        self.brief(&symptom_section(step))
    }

    pub fn debrief(&self) -> &str {
        self.brief(DEBRIEF)
    }
}
