//! One language's Fluent files. A command says few of their messages, so each is parsed when it is first said.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

pub struct Messages {
    tag: String,
    entries: HashMap<&'static str, Entry>,
}

struct Entry {
    source: &'static str,
    parsed: OnceLock<Box<FluentBundle<FluentResource>>>,
}

impl Messages {
    pub fn of(tag: &str) -> Self {
        let files = LOCALES.get_dir(tag).into_iter().flat_map(Dir::files);
        let entries = files.flat_map(|file| entries(file.contents_utf8().unwrap_or_default()));
        let unparsed = |(id, source)| (id, Entry { source, parsed: OnceLock::new() });
        Self { tag: tag.to_owned(), entries: entries.map(unparsed).collect() }
    }

    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.entries.keys().copied()
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.entries.get(id)?.parsed.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag.parse().into_iter().collect());
            // The marks that keep right-to-left text apart would end up in pasted names.
            bundle.set_use_isolating(false);
            self.add(id, &mut bundle);
            Box::new(bundle)
        });
        let mut mistakes = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut mistakes);
        debug_assert!(mistakes.is_empty(), "{id}: {mistakes:?}");
        // A long message is folded in its file, and wrapped anew for the terminal.
        Some(text.replace('\n', " "))
    }

    /// With the messages and terms that it refers to.
    fn add(&self, id: &str, bundle: &mut FluentBundle<FluentResource>) {
        let Some(Entry { source, .. }) = self.entries.get(id) else { return };
        let Ok(resource) = FluentResource::try_new((*source).to_owned()) else { return };
        if bundle.add_resource(resource).is_ok() {
            for placeable in source.split('{').skip(1) {
                self.add(leading_id(placeable.trim_start()), bundle);
            }
        }
    }
}

/// Each id with its source. In Fluent, a line that begins with an id begins an entry.
fn entries(text: &str) -> Vec<(&str, &str)> {
    let lines = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let starts: Vec<usize> = lines.filter(|at| text[*at..].starts_with(is_in_id)).collect();
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| (leading_id(&text[start..]), &text[start..end])).collect()
}

fn leading_id(text: &str) -> &str {
    text.split(|c| !is_in_id(c)).next().unwrap_or_default()
}

fn is_in_id(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_reads_alone_as_it_does_among_the_others() {
        for folder in LOCALES.dirs() {
            let (messages, mut whole) =
                (Messages::of(folder.path().to_str().unwrap()), FluentBundle::new_concurrent(vec![]));
            for file in folder.files() {
                whole
                    .add_resource(FluentResource::try_new(file.contents_utf8().unwrap().to_owned()).unwrap())
                    .unwrap();
            }
            assert!(messages.ids().count() > 500);
            for id in messages.ids().filter(|id| !id.starts_with('-')) {
                let mut alone = FluentBundle::new_concurrent(vec![]);
                messages.add(id, &mut alone);
                assert_eq!(
                    alone.get_message(id).unwrap().value(),
                    whole.get_message(id).unwrap().value(),
                    "{id}"
                );
            }
        }
    }

    #[test]
    fn a_message_brings_what_it_refers_to() {
        let text = "# A comment\n-pod = Pod\none = a { -pod }\n\n## More\ntwo =\n    { one } and\n    { $other }\nloop = { loop }\n";
        let unparsed = |(id, source)| (id, Entry { source, parsed: OnceLock::new() });
        let messages =
            Messages { tag: "en".to_owned(), entries: entries(text).into_iter().map(unparsed).collect() };
        assert_eq!(
            messages.format("two", &FluentArgs::from_iter([("other", "a Node")])).unwrap(),
            "a Pod and a Node"
        );
        assert_eq!(messages.format("three", &FluentArgs::new()), None);
        let mut bundle = FluentBundle::new_concurrent(vec![]);
        messages.add("loop", &mut bundle);
        assert!(bundle.has_message("loop") && !bundle.has_message("one"));
    }
}
