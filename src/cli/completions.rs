//! `completions SHELL`

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use super::{Cli, help};
use crate::engine::Workspace;
use crate::report;
use crate::support::error::{Exit, Result};
use crate::support::text::is_dns_label;

#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self, workspace: &Workspace) -> Result<Exit> {
        // A folder's name must not become shell code.
        let ids = workspace.course.ids().filter(|id| is_dns_label(id));
        // clap keeps its values for as long as the process lives.
        let ids: Vec<&'static str> = ids.map(|id| &*id.to_owned().leak()).collect();
        let mut command = help::translated(with_tasks(Cli::command(), &ids));
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut command, &name, &mut script);
        let mut script = String::from_utf8_lossy(&script).into_owned();
        match self.shell {
            Shell::Fish => script += &fish_arguments(&command, &ids),
            // `clap_complete` spells the hyphen of our name in two ways, and then finds no subcommand.
            Shell::Bash => {
                script = script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__"));
            }
            _ => {}
        }
        report::write(&script)?;
        Ok(Exit::Passed)
    }
}

fn takes_a_task(argument: &clap::Arg) -> bool {
    argument.get_id() == "task"
}

/// Only for the script: the commands themselves answer a wrong id with the nearest one.
fn with_tasks(command: clap::Command, ids: &[&'static str]) -> clap::Command {
    let offer = |argument: clap::Arg| {
        if takes_a_task(&argument) { argument.value_parser(PossibleValuesParser::new(ids)) } else { argument }
    };
    command.mut_args(offer).mut_subcommands(|inner| with_tasks(inner, ids))
}

/// For fish, `clap_complete` offers the values of options only.
fn fish_arguments(command: &clap::Command, ids: &[&str]) -> String {
    let takers = command.get_subcommands().filter(|inner| inner.get_positionals().any(takes_a_task));
    let takers: Vec<&str> = takers.map(clap::Command::get_name).collect();
    let (name, takers, ids) = (command.get_name(), takers.join(" "), ids.join(" "));
    format!("complete -c {name} -n '__fish_seen_subcommand_from {takers}' -f -a '{ids}'\n")
}
