//! The reader's language, and the messages of `locales/` in it.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static CHOSEN: OnceLock<Language> = OnceLock::new();
static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle(Language::current()));

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    schemars::JsonSchema,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    #[default]
    En,
    Ru,
    Ko,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::En, Self::Ru, Self::Ko];

    /// Reads `ru`, `ko-KR` and `ru_RU.UTF-8` alike.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split(['_', '-', '.', '@']).next()?.parse().ok()
    }

    /// As gettext chooses: `LANGUAGE` counts only where a locale other than C is set.
    pub fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let Some(locale) = locale.filter(|locale| !matches!(locale.as_str(), "C" | "POSIX")) else {
            return Self::En;
        };
        let preferred = set("LANGUAGE").and_then(|list| list.split(':').find_map(Self::of_locale));
        preferred.or_else(|| Self::of_locale(&locale)).unwrap_or_default()
    }

    /// Once for the process, before the first message.
    pub fn choose(self) {
        let _ = CHOSEN.set(self);
    }

    /// Parses the messages on another core, while this one waits for a cluster.
    pub fn prepare() {
        let _ = std::thread::Builder::new().spawn(|| LazyLock::force(&BUNDLE));
    }

    pub fn current() -> Self {
        CHOSEN.get().copied().unwrap_or_default()
    }
}

/// What a message can be given. A number stays one, so that a message can choose its plural.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        (**self).value()
    }
}

/// Makes these types arguments, by their `Display`.
macro_rules! shown_as_text {
    ($($shown:ty),+) => {$(
        impl $crate::support::language::Argument for $shown {
            fn value(&self) -> fluent_bundle::FluentValue<'static> {
                self.to_string().into()
            }
        }
    )+};
}
pub(crate) use shown_as_text;

shown_as_text!(str, String, bool, std::net::IpAddr, std::net::SocketAddr, std::path::Display<'_>);

macro_rules! shown_as_number {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'static> {
                (*self).into()
            }
        }
    )+};
}

shown_as_number!(usize, u16, u32, u64, i32, i64);

/// `t!("id", count = 2, name)` is that message in the reader's language.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::support::language::message($id, &[$(
            (stringify!($name), &$crate::support::language::t!(@value $name $($value)?))
        ),*])
    };
}
pub(crate) use t;

pub fn message(id: &str, given: &[(&'static str, &dyn Argument)]) -> String {
    let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else {
        return id.to_owned();
    };
    let arguments: FluentArgs = given.iter().map(|(name, given)| (*name, given.value())).collect();
    let mut mistakes = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(&arguments), &mut mistakes);
    debug_assert!(mistakes.is_empty(), "{id}: {mistakes:?}");
    // A long message is folded in its file, and wrapped anew for the terminal.
    text.replace('\n', " ")
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let tag = language.to_string();
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // The marks that keep right-to-left text apart would end up in pasted names.
    bundle.set_use_isolating(false);
    let texts =
        LOCALES.get_dir(&tag).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8());
    for resource in texts.filter_map(|text| FluentResource::try_new(text.to_owned()).ok()) {
        bundle.add_resource_overriding(resource);
    }
    bundle
}

#[cfg(test)]
mod tests {
    use super::Language::{self, En, Ko, Ru};

    #[test]
    fn the_locale_is_read_as_gettext_reads_it() {
        for (set, language) in [
            (&[][..], En),
            (&[("LANG", "ru_RU.UTF-8")], Ru),
            (&[("LANG", "ru_RU.UTF-8"), ("LC_MESSAGES", "ko_KR")], Ko),
            (&[("LANG", "ru_RU.UTF-8"), ("LC_ALL", "C"), ("LANGUAGE", "ko")], En),
            (&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "")], Ko),
            (&[("LANG", "uk_UA.UTF-8"), ("LANGUAGE", "uk:ru:en")], Ru),
            (&[("LANG", "kok_IN")], En),
        ] {
            let variable =
                |name: &str| set.iter().find(|(own, _)| *own == name).map(|(_, value)| (*value).to_owned());
            assert_eq!(Language::of_environment(variable), language, "{set:?}");
        }
    }
}
