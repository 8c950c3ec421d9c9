//! What a script reaches: the course's files that it names, and the commands that it comes to run.

use std::collections::BTreeSet;

use super::command::Command;
use super::paths::{self, below, parent, resolve};
use super::shell;
use super::source::Source;

#[derive(Default)]
pub struct Reach {
    /// Its own come last. Those of functions that nothing calls are left out.
    pub commands: Vec<Command>,
    /// Itself among them.
    pub files: BTreeSet<String>,
    /// What it sources from beyond the course, or in vain.
    pub missing: BTreeSet<String>,
    /// It names paths as from the course's own folder.
    pub is_from_root: bool,
}

impl Reach {
    pub fn of(source: &Source, task: &str, script: &str) -> Self {
        let mut reach = Self { files: BTreeSet::from([script.to_owned()]), ..Self::default() };
        let (mut waiting, mut read) = (vec![script.to_owned()], BTreeSet::new());
        while let Some(file) = waiting.pop() {
            if !read.insert(file.clone()) {
                continue;
            }
            let mut own = shell::commands(&source.text(&file).unwrap_or_default());
            for command in own.iter_mut().filter(|command| command.printed().is_none()) {
                let is_sourced = matches!(command.program(), "source" | ".");
                let is_shell = is_sourced || matches!(command.program(), "bash" | "sh");
                let run =
                    if is_shell { Some(command.verb()) } else { command.call().first().map(String::as_str) };
                for word in command.words.iter().chain(&command.read) {
                    let named = reach.named(source, task, parent(&file), word);
                    if run == Some(word) && (is_shell || word.contains('/')) {
                        waiting.extend(named.iter().cloned());
                    }
                    if named.is_empty() && is_sourced && word.starts_with("../") {
                        reach.missing.insert(format!("{file}: {word}"));
                    }
                    reach.files.extend(named);
                }
            }
            let own = own.into_iter().map(|command| Command { file: file.clone(), ..command });
            reach.commands.splice(0..0, own);
        }
        reach.forget_uncalled();
        reach
    }

    /// A variable in front of a path may stand for any folder above the script.
    fn named(&mut self, source: &Source, task: &str, folder: &str, word: &str) -> Vec<String> {
        let word = word.rsplit('=').next().unwrap_or(word);
        let word = if paths::name(word).contains('*') { parent(word) } else { word };
        let at = |base: &str, relative: &str| match resolve(base, relative) {
            Some(path) if source.has(&path) => vec![path],
            Some(path)
                if word.contains('/') && below(&path, task).is_none() && below(task, &path).is_none() =>
            {
                source.under(&path).into_iter().map(str::to_owned).collect()
            }
            _ => Vec::new(),
        };
        if let Some((_, variable)) = word.rsplit_once('$') {
            let Some((_, relative)) = variable.split_once('/') else { return Vec::new() };
            return paths::upwards(folder).flat_map(|base| at(base, relative)).collect();
        }
        let near = [at(folder, word), at(task, word)].concat();
        if !near.is_empty() || !word.contains('/') {
            return near;
        }
        let far = at("", word);
        self.is_from_root |= !far.is_empty();
        far
    }

    fn forget_uncalled(&mut self) {
        let mut used: BTreeSet<String> = BTreeSet::new();
        let runs = |command: &Command, used: &BTreeSet<String>| {
            command.function.as_ref().is_none_or(|function| used.contains(function))
        };
        loop {
            let running = self.commands.iter().filter(|command| runs(command, &used));
            let words: BTreeSet<String> = running.flat_map(|command| command.words.clone()).collect();
            if words.len() == used.len() {
                break;
            }
            used = words;
        }
        self.commands.retain(|command| runs(command, &used));
    }
}
