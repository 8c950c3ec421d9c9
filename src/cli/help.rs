//! `--help` in the reader's language.
//!
//! The English stands in the doc comments of the commands and their options, where clap takes it from. The same
//! text stands in `locales/en/help.ftl`, and its id there leads to the translation.

use std::collections::HashMap;
use std::fmt::{Display, Write};

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Command};
use fluent_bundle::FluentArgs;

use crate::support::invocation::respell;
use crate::support::language::{Language, t};

/// Each English text's translation.
struct Glossary(HashMap<String, String>);

impl Glossary {
    fn of(language: Language) -> Self {
        let text = |language: Language, id| language.messages().format(id, &FluentArgs::new());
        let ids = Language::En.messages().ids().filter(|id| id.starts_with("cli-"));
        Self(ids.filter_map(|id| text(Language::En, id).zip(text(language, id))).collect())
    }

    fn word(&self, english: Option<impl Display>) -> Option<String> {
        let english = english?.to_string();
        Some(self.0.get(&english).cloned().unwrap_or(english))
    }

    fn command(&self, command: Command) -> Command {
        let (about, long) = (self.word(command.get_about()), self.word(command.get_long_about()));
        let command = about.into_iter().fold(command, Command::about);
        long.into_iter()
            .fold(command, Command::long_about)
            .mut_args(|argument| self.argument(argument))
            .mut_subcommands(|inner| self.command(inner))
    }

    fn argument(&self, mut argument: Arg) -> Arg {
        let values = argument.get_possible_values();
        if values.iter().any(|value| value.get_help().is_some()) {
            let translated = |value: PossibleValue| {
                self.word(value.get_help()).into_iter().fold(value, PossibleValue::help)
            };
            argument = argument.value_parser(PossibleValuesParser::new(values.into_iter().map(translated)));
        }
        let (help, long) = (self.word(argument.get_help()), self.word(argument.get_long_help()));
        long.into_iter().fold(help.into_iter().fold(argument, Arg::help), Arg::long_help)
    }
}

/// With every description in the reader's language. It serves to be shown: its values have lost their types.
pub fn translated(mut command: Command) -> Command {
    if Language::current() == Language::En {
        return command;
    }
    // This adds clap's own `--help`, `--version` and `help`.
    command.build();
    Glossary::of(Language::current()).command(command)
}

/// The same, with the words that clap puts around the descriptions, and the closing lines.
pub fn worded(command: Command) -> Command {
    let command = command.after_help(respell(&format!("{}\n{}", t!("clap-begin"), t!("clap-exit-codes"))));
    if Language::current() == Language::En { command } else { with_headings(translated(command)) }
}

fn with_headings(command: Command) -> Command {
    let style = *command.get_styles().get_header();
    let mut template = format!("{{about-with-newline}}\n{style}{}:{style:#} {{usage}}", t!("clap-usage"));
    let is_shown = |argument: &&Arg| !argument.is_hide_set();
    let (positionals, options): (Vec<_>, Vec<_>) =
        command.get_arguments().filter(is_shown).partition(|argument| argument.is_positional());
    for (is_there, heading, list) in [
        (command.has_subcommands(), t!("clap-commands"), "subcommands"),
        (!positionals.is_empty(), t!("clap-arguments"), "positionals"),
        (!options.is_empty(), t!("clap-options"), "options"),
    ] {
        if is_there {
            let _ = write!(template, "\n\n{style}{heading}:{style:#}\n{{{list}}}");
        }
    }
    command.help_template(template + "{after-help}").mut_args(with_notes).mut_subcommands(with_headings)
}

/// Its variable, default and values, where clap would put them.
fn with_notes(argument: Arg) -> Arg {
    if !argument.get_action().takes_values() {
        return argument;
    }
    let variable = argument.get_env().map(|name| {
        let value = std::env::var_os(name).filter(|_| !argument.is_hide_env_values_set()).unwrap_or_default();
        format!("[{}: {}={}]", t!("clap-variable"), name.display(), value.display())
    });
    let default = argument.get_default_values().first();
    let default = default.map(|value| format!("[{}: {}]", t!("clap-default"), value.display()));
    let values: Vec<_> =
        argument.get_possible_values().into_iter().filter(|value| !value.is_hide_set()).collect();
    let names: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
    let names = (!names.is_empty()).then(|| format!("[{}: {}]", t!("clap-values"), names.join(", ")));
    let described = |value: &PossibleValue| Some(format!("- {}: {}", value.get_name(), value.get_help()?));
    let list: Vec<_> = values.iter().filter_map(described).collect();

    let notes = [variable, default, names].into_iter().flatten().collect::<Vec<_>>();
    let text = |help: Option<&clap::builder::StyledStr>| help.map(ToString::to_string).unwrap_or_default();
    let short = [text(argument.get_help()), notes.join(" ")].join(" ");
    let long = [text(argument.get_long_help().or(argument.get_help())), list.join("\n"), notes.join("\n")];
    let long = long.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
    let argument = argument.help(short.trim().to_owned()).long_help(long);
    argument.hide_env(true).hide_default_value(true).hide_possible_values(true)
}
