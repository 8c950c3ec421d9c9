//! Reads the command line, or says what is wrong with it.

use std::io::Write;

use clap::builder::Styles;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches};

use super::{Cli, help, kubectl, misuse, options};
use crate::report;
use crate::support::error::{Error, Exit};
use crate::support::invocation;
use crate::support::language::{Language, t};

/// Under the name by which it was called.
fn command() -> clap::Command {
    let mut command = without_empty_variables(Cli::command());
    if let Some(name) = std::env::args_os().next().and_then(|program| invocation::link_name(program.as_ref()))
    {
        command = command.bin_name(&name);
        invocation::choose(
            name,
            command.get_subcommands().map(|inner| inner.get_name().to_owned()).collect(),
        );
    }
    command
}

fn read_line(command: clap::Command) -> clap::error::Result<clap::ArgMatches> {
    let words = kubectl::shield_arguments(std::env::args_os().collect(), &command);
    command.try_get_matches_from(words)
}

pub fn parse() -> clap::error::Result<Cli> {
    let matches = read_line(command())?;
    // A variable holds for the next command too.
    let names_tasks = matches.value_source("tasks") == Some(ValueSource::CommandLine);
    Ok(Cli { names_tasks, ..Cli::from_arg_matches(&matches)? })
}

/// A CI template sets a variable to nothing when it has no value for it.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |option: &clap::Arg| {
        option.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty())
    };
    command
        .mut_args(|option| if is_empty(&option) { option.env(None) } else { option })
        .mut_subcommands(without_empty_variables)
}

/// Shows the help that was asked for, or what is wrong with the line.
pub fn refuse(error: clap::Error) -> Exit {
    let arguments: Vec<String> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    options::language_in(&arguments).choose();
    // Only now is the language known, so the line is read once more.
    let error = read_line(help::worded(command())).err().unwrap_or(error);
    let is_help = !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    let message = if is_help || Language::current() == Language::En {
        let _ = error.print();
        error.render().to_string()
    } else {
        let (label, style, text) =
            (t!("label-error"), *Styles::default().get_error(), misuse::describe(&error));
        let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
        format!("{label}: {text}")
    };
    if !error.use_stderr() {
        return Exit::Passed;
    }
    let joined = arguments.join(" ") + " ";
    if [" -o json ", " -ojson ", " -o=json ", " --output json ", " --output=json "]
        .iter()
        .any(|spelling| joined.contains(spelling))
    {
        let _ = report::print_error_json(&Error::Usage(message.trim().to_owned()));
    }
    Exit::BadInput
}
