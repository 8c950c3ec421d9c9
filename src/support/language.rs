//! The reader's language, and the messages of `locales/` in it.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use super::messages::Messages;

static CHOSEN: OnceLock<Language> = OnceLock::new();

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

    /// Finds the messages on another core, while this one waits for a cluster.
    pub fn prepare() {
        let _ = std::thread::Builder::new().spawn(|| Self::current().messages());
    }

    pub fn messages(self) -> &'static Messages {
        static ALL: [OnceLock<Messages>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[self as usize].get_or_init(|| Messages::of(&self.to_string()))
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

shown_as_text!(str, String, Phrase, bool, std::net::IpAddr, std::net::SocketAddr, std::path::Display<'_>);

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

/// Like `t!`, but for a message that is seldom shown: it is looked up only then. Its arguments are text.
macro_rules! phrase {
    ($id:expr) => { $crate::support::language::Phrase { id: $id, given: Vec::new() } };
    ($id:expr $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::support::language::Phrase { id: $id, given: vec![$(
            (stringify!($name), $crate::support::language::t!(@value $name $($value)?).to_string())
        ),+] }
    };
}
pub(crate) use phrase;

/// A message and its arguments, not yet put into words.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub id: &'static str,
    pub given: Vec<(&'static str, String)>,
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let given: Vec<_> = self.given.iter().map(|(name, text)| (*name, text as &dyn Argument)).collect();
        f.write_str(&message(self.id, &given))
    }
}

pub fn message(id: &str, given: &[(&'static str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = given.iter().map(|(name, given)| (*name, given.value())).collect();
    Language::current().messages().format(id, &arguments).unwrap_or_else(|| id.to_owned())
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
