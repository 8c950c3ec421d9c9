//! From a draft to what a task runs: its scripts with their files, its checks, its solutions and its needs.

use std::collections::BTreeMap;

use lazy_regex::regex_is_match;

use super::command::Command;
use super::draft::{Draft, Step};
use super::markdown::{self, Piece};
use super::needs::Assumptions;
use super::paths::{self, below, parent};
use super::reach::Reach;
use super::remark::Loss;
use super::roles::Role;
use super::script::{Script, WorkingFolder, arguments};
use super::source::Source;
use super::verifier::Failing;
use super::{manifests, shell, solution};

#[derive(Default)]
pub struct PlannedStep {
    pub start: Vec<Script>,
    pub checks: Vec<Script>,
    pub solution: Option<Script>,
}

pub struct Plan<'a> {
    source: &'a Source,
    /// Its steps have moved to `steps`.
    pub draft: Draft,
    pub steps: Vec<(Step, PlannedStep)>,
    pub needs: Assumptions,
    /// The texts for `scripts/` and for `fixes/`, by their paths in the course.
    pub scripts: BTreeMap<String, String>,
    pub fixes: BTreeMap<String, String>,
}

impl<'a> Plan<'a> {
    pub fn of(source: &'a Source, mut draft: Draft) -> Self {
        let (steps, scripts) = (std::mem::take(&mut draft.steps), draft.generated.clone());
        let own = draft.files.iter().filter(|path| Role::of(path).is_material()).chain(&draft.materials);
        let own: Vec<String> = own.cloned().collect();
        let mut plan = Self {
            source,
            draft,
            steps: Vec::new(),
            needs: Assumptions::default(),
            scripts,
            fixes: BTreeMap::new(),
        };
        let texts = plan.texts(own);
        plan.scripts.extend(texts);
        plan.needs.read_fault(&format!("{}\n{}", plan.draft.title, paths::name(&plan.draft.folder)));
        for (_, text) in plan.scripts.iter().filter(|(path, _)| Role::of(path) == Role::Broken) {
            plan.needs.read_fault(text);
        }
        let mut is_sound = true;
        for (index, mut step) in steps.into_iter().enumerate() {
            plan.needs.read_fault(&markdown::section(&step.lesson.brief));
            let start = step
                .start
                .iter()
                .map(|own| Script { may_fail: own.may_fail, ..plan.set_up(&own.path) })
                .collect();
            let checks: Vec<Script> = step.verifiers.iter().filter_map(|path| plan.check(path)).collect();
            if step.verifiers.is_empty() {
                plan.remark(Loss::NoVerifier, plan.draft.folder.clone());
            }
            let solution = plan.solution(&mut step, index, is_sound).map_err(|loss| {
                is_sound &= loss == Loss::NoSolution;
                if !checks.is_empty() {
                    plan.remark(loss, step.solution_script.as_ref().unwrap_or(&step.origin));
                }
            });
            plan.steps.push((step, PlannedStep { start, checks, solution: solution.ok() }));
        }
        plan.scripts.values().chain(plan.fixes.values()).for_each(|text| plan.needs.read_node_names(text));
        plan
    }

    fn remark(&mut self, loss: Loss, place: impl Into<String>) {
        self.draft.remarks.push(loss.at(place));
    }

    fn texts(&mut self, paths: impl IntoIterator<Item = String>) -> Vec<(String, String)> {
        let read = |path: String| {
            Some((
                path.clone(),
                self.source.text(&path).map_err(|remark| self.draft.remarks.push(remark)).ok()?,
            ))
        };
        paths.into_iter().filter_map(read).collect()
    }

    /// With the commands that it runs, and the files that it needs.
    fn script(&mut self, path: &str) -> (Script, Vec<Command>, Vec<(String, String)>) {
        let reach = Reach::of(self.source, &self.draft.folder, path);
        self.draft.remarks.extend(reach.missing.iter().map(|place| Loss::Missing.at(place)));
        let folder = if self.draft.runs_at_home {
            WorkingFolder::Home
        } else if reach.is_from_root {
            WorkingFolder::Course
        } else if parent(path) == self.draft.folder {
            WorkingFolder::Own
        } else {
            WorkingFolder::Task
        };
        let script = Script {
            path: path.to_owned(),
            folder,
            arguments: arguments(&self.draft, path, &reach.commands),
            ..Script::default()
        };
        (script, reach.commands, self.texts(reach.files))
    }

    fn set_up(&mut self, path: &str) -> Script {
        if self.draft.generated.contains_key(path) {
            return Script { path: path.to_owned(), ..Script::default() };
        }
        let (script, commands, files) = self.script(path);
        let asks = |command: &Command| {
            command.program() == "read"
                && command.arguments().any(|flag| regex_is_match!("^-[a-z]*[pns]", flag))
        };
        if let Some(command) = commands.iter().find(|command| command.starts_a_shell() || asks(command)) {
            self.remark(Loss::Interactive, command.place());
        }
        self.needs.read_commands(&commands);
        for manifest in commands.iter().filter_map(|own| own.input.as_ref()) {
            self.needs.read_fault(manifest);
        }
        self.scripts.extend(files);
        script
    }

    fn check(&mut self, path: &str) -> Option<Script> {
        let (mut script, commands, files) = self.script(path);
        self.scripts.extend(files);
        let text = self.source.text(path).unwrap_or_default();
        let is_shell = !text.starts_with("#!") || regex_is_match!(r"^#!.*sh\b", &text);
        match if is_shell { Failing::of(&commands) } else { Failing::ByExit } {
            Failing::ByExit => {}
            Failing::ByPrinting(signs) => {
                script.fails_if_prints = signs;
                self.remark(Loss::OnlyPrints, path);
            }
            Failing::Never => {
                self.remark(Loss::NeverFails, path);
                return None;
            }
        }
        if let Some(command) =
            commands.iter().find(|own| own.program() == "kubectl" && own.has(&["--kubeconfig", "--context"]))
        {
            self.remark(Loss::OwnKubeconfig, command.place());
        }
        if let Some(command) = commands.iter().find(|command| command.changes_cluster()) {
            self.remark(Loss::VerifierWrites, command.place());
        }
        self.needs.read_commands(&commands);
        self.needs.read_fault(&text);
        Some(script)
    }

    /// Its files also become the last hint, if the course has no words for it.
    fn solution(&mut self, step: &mut Step, index: usize, is_sound: bool) -> Result<Script, Loss> {
        let given = self.texts(step.solution_script.clone()).pop();
        let manifests = self.texts(step.solution_manifests.clone());
        let is_given = |name: &str| {
            self.scripts.iter().any(|(path, text)| paths::name(path) == name || text.contains(name))
        };
        let written = solution::from_markdown(&step.lesson.solution, &is_given);
        if step.lesson.solution.is_empty() {
            let shown = given
                .iter()
                .map(|(_, text)| ("bash", text))
                .chain(manifests.iter().map(|(_, text)| ("yaml", text)));
            let pieces =
                shown.flat_map(|(language, text)| markdown::pieces(&markdown::fenced(language, text)));
            step.lesson.solution = pieces.collect::<Vec<Piece>>();
        }
        if !is_sound {
            return Err(Loss::SolutionComesLate);
        }
        if let Some((path, text)) = given {
            solution::review_script(&text)?;
            let (script, commands, mut files) = self.script(&path);
            self.needs.read_solution(&commands);
            files.retain(|(path, _)| !self.scripts.contains_key(path));
            self.fixes.extend(files.into_iter().chain(manifests));

            return Ok(Script { may_fail: true, ..script });
        }
        if manifests::is_undone(self.source, &self.draft, step) {
            return Err(Loss::SolutionIsUndone);
        }
        let is_written = manifests.is_empty();
        let (purpose, body) = if is_written {
            (format!("Put together from the blocks of {}.", step.origin), written?)
        } else {
            let files: Vec<&str> =
                manifests.iter().filter_map(|(path, _)| below(&self.draft.folder, path)).collect();
            ("Applies the course's solution.".to_owned(), solution::applying(&files))
        };
        self.needs.read_solution(&shell::commands(&body));
        let name = if index == 0 { "solution".to_owned() } else { format!("solution-{}", index + 1) };
        let path = self.draft.generate(self.source, &name, &purpose, &body);
        self.fixes.extend(self.draft.generated.get(&path).map(|text| (path.clone(), text.clone())));
        self.fixes.extend(manifests.into_iter().filter(|(path, _)| !self.scripts.contains_key(path)));
        let is_at_home = is_written && (self.draft.runs_at_home || self.draft.hands_out);
        let folder = if is_at_home { WorkingFolder::Home } else { WorkingFolder::Own };
        Ok(Script { path, folder, may_fail: is_written, ..Script::default() })
    }

    /// The folder of the course that `/task` stands for: the lowest that holds all that the scripts need.
    pub fn anchor(&self) -> &str {
        let mut scripts =
            self.steps.iter().flat_map(|(_, own)| own.start.iter().chain(&own.checks).chain(&own.solution));
        if scripts.any(|script| script.folder == WorkingFolder::Course) {
            return "";
        }
        let holds_all = |folder: &&str| {
            self.scripts.keys().chain(self.fixes.keys()).all(|path| below(folder, path).is_some())
        };
        paths::upwards(&self.draft.folder).find(holds_all).unwrap_or_default()
    }
}
