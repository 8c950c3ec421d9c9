//! The layouts in which a file's name tells what it is for, unless a `task.yaml` or the like does.

use lazy_regex::{Captures, regex};
use serde_yaml::Value;

use super::draft::{Draft, Step};
use super::lesson::Lesson;
use super::paths::{self, below, parent};
use super::reach::Reach;
use super::remark::{Loss, Remark};
use super::roles::{self, Role};
use super::source::Source;
use super::{manifests, markdown, shell};
use crate::support::yaml;

/// The files whose names count: those in the folder itself, and in its `answer/`, `scripts/` and the like.
pub struct Listing<'a> {
    source: &'a Source,
    folder: &'a str,
    files: Vec<(Role, &'a str)>,
}

impl<'a> Listing<'a> {
    pub fn of(source: &'a Source, folder: &'a str) -> Self {
        let counts = |path: &&str| {
            parent(path) == folder || (parent(parent(path)) == folder && roles::is_part(parent(path)))
        };
        let mut files: Vec<_> =
            source.under(folder).into_iter().filter(counts).map(|path| (Role::of(path), path)).collect();
        files.sort_by_key(|(role, path)| (parent(path) != folder, *role));
        Self { source, folder, files }
    }

    fn all(&self, is_wanted: impl Fn(Role) -> bool) -> Vec<String> {
        self.files.iter().filter(|(role, _)| is_wanted(*role)).map(|(_, path)| (*path).to_owned()).collect()
    }

    fn manifests(&self, wanted: Role) -> Vec<String> {
        let is_manifest = |path: &String| {
            self.source.text(path).is_ok_and(|text| wanted == Role::Broken || roles::is_manifest(&text))
        };
        self.all(|role| role == wanted).into_iter().filter(is_manifest).collect()
    }

    /// Those that no other of them runs.
    fn scripts(&self, is_wanted: impl Fn(Role) -> bool) -> Vec<String> {
        let all = self.all(is_wanted);
        let is_run_by = |path: &String, other: &String| {
            other != path && Reach::of(self.source, self.folder, other).files.contains(path)
        };
        let own: Vec<String> =
            all.iter().filter(|path| !all.iter().any(|other| is_run_by(path, other))).cloned().collect();
        if own.is_empty() { all } else { own }
    }

    pub fn is_task(&self) -> bool {
        let has = |is_wanted: fn(Role) -> bool| !self.all(is_wanted).is_empty();
        let has_brief = has(|role| matches!(role, Role::Brief(_) | Role::Description));
        let has_start = has(|role| matches!(role, Role::SetUp(_) | Role::Broken));
        let has_manifests = || !self.manifests(Role::Yaml).is_empty();
        if has(|role| role == Role::Verifier) {
            has_brief || has_start || has_manifests()
        } else {
            let has_solution = has(|role| {
                matches!(role, Role::SolutionScript | Role::SolutionManifest | Role::SolutionText)
            });
            has_brief && (has_start || has_solution || (!self.folder.is_empty() && has_manifests()))
        }
    }

    /// It has a set-up and a verifier of its own.
    pub fn is_whole(&self) -> bool {
        let own = || self.files.iter().filter(|(_, path)| parent(path) == self.folder).map(|(role, _)| *role);
        own().any(|role| role == Role::Verifier) && own().any(|role| matches!(role, Role::SetUp(_)))
    }

    fn description(&self) -> Result<Value, Remark> {
        let is_yaml = |path: &String| !paths::name(path).eq_ignore_ascii_case("index.json");
        let Some(path) = self.all(|role| role == Role::Description).into_iter().find(is_yaml) else {
            return Ok(Value::Null);
        };
        yaml::untyped(&self.source.text(&path)?).map_err(|_| Loss::Unparsed.at(path))
    }
}

pub fn read(source: &Source, mut draft: Draft) -> Result<Draft, Remark> {
    let folder = draft.folder.clone();
    let listing = Listing::of(source, &folder);
    let described = listing.description()?;
    let word = |keys: &[&str]| keys.iter().find_map(|key| scalar(&described[key])).unwrap_or_default();
    let own = |path: &String| below(&folder, path).unwrap_or_default().to_owned();
    let named_or = |name: String, found: Vec<String>| {
        if name.is_empty() { found.iter().map(own).collect() } else { vec![name] }
    };
    draft.rate(&word(&["difficulty"]), &word(&["expected_time", "estimated_minutes", "minutes", "time"]));
    draft
        .remarks
        .extend(listing.all(|role| role == Role::CleanUp).into_iter().map(|path| Loss::CleanUp.at(path)));

    let mut step = Step { origin: folder.clone(), ..Step::default() };
    for name in named_or(word(&["setup"]), listing.scripts(|role| matches!(role, Role::SetUp(_)))) {
        step.start.push(draft.set_up(source, &name, false)?);
    }
    for name in named_or(word(&["verifier", "verify"]), listing.scripts(|role| role == Role::Verifier)) {
        step.verifiers.extend(draft.named(source, &name).map(|(path, _)| path));
    }
    step.solution_script = listing.all(|role| role == Role::SolutionScript).into_iter().next();
    step.solution_manifests = listing.manifests(Role::SolutionManifest);

    let reaches: Vec<Reach> =
        step.start.iter().map(|set_up| Reach::of(source, &folder, &set_up.path)).collect();
    let mut applied = listing.manifests(Role::Broken);
    if applied.is_empty() && step.start.is_empty() {
        applied = listing.manifests(Role::Yaml);
    }
    if !applied.is_empty() {
        let is_left = !reaches.iter().any(|reach| applied.iter().any(|path| reach.files.contains(path)));
        let mut commands = reaches.iter().flat_map(|reach| &reach.commands);
        if is_left || !commands.any(|own| own.is_kubectl(&["create"]) && own.has(&["namespace", "ns"])) {
            let start = manifests::start(source, &mut draft, &applied, &step.solution_manifests, is_left);
            step.start.insert(if is_left { step.start.len() } else { 0 }, start);
        }
    }

    let mut text_of = |name: &str| draft.named(source, name).map(|(_, text)| text).unwrap_or_default();
    let mut brief = vec![word(&["description"]), word(&["objective"])];
    for turn in described["script"].as_sequence().into_iter().flatten().chain([&described]) {
        brief.extend(scalar(&turn["prompt"]).or_else(|| turn["promptFile"].as_str().map(&mut text_of)));
    }
    let mut briefs = listing.all(|role| matches!(role, Role::Brief(_)));
    if brief.concat().is_empty() {
        briefs.extend(
            listing.all(|role| role == Role::Notes).into_iter().filter(|path| parent(path) == folder),
        );
    }
    if let Some(path) = briefs.first() {
        let text = as_markdown(path, &text_of(&own(path)));
        if !brief.contains(&text) {
            brief.insert(0, text);
        }
    }
    if brief.concat().is_empty() {
        brief.extend(reaches.iter().find_map(written_brief));
    }
    step.lesson = Lesson::read(&brief.join("\n\n"));
    let mut pieces_of = |path: &String| markdown::pieces(&as_markdown(path, &text_of(&own(path))));
    step.lesson.hints.extend(listing.all(|role| role == Role::Hint).iter().map(&mut pieces_of));
    if let Some(path) = listing.all(|role| role == Role::SolutionText).first() {
        step.lesson.solution = pieces_of(path);
        step.origin.clone_from(path);
    }
    draft.debrief = listing.all(|role| role == Role::Debrief).iter().flat_map(pieces_of).collect();
    draft.title = step.lesson.take_title().unwrap_or_else(|| word(&["title", "name"]));
    draft.steps.push(step);
    Ok(draft)
}

fn scalar(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_u64().map(|number| number.to_string()))
}

/// Plain text keeps its lines, and a script gives what it prints.
fn as_markdown(path: &str, text: &str) -> String {
    if regex!(r"\.(md|markdown)$"i).is_match(path) || text.contains("```") {
        return text.to_owned();
    }
    let printed = || {
        shell::commands(text)
            .iter()
            .filter_map(super::command::Command::printed)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let text = if text.starts_with("#!") { printed() } else { text.to_owned() };
    regex!("^#"m).replace_all(&text, r"\#").replace('\n', "  \n")
}

/// The brief that a set-up writes to a file, with the values that its scripts spell out.
fn written_brief(reach: &Reach) -> Option<String> {
    let is_brief = |file: &str| matches!(Role::of(file), Role::Brief(_));
    let text = reach.commands.iter().find_map(|command| {
        command.input.as_ref().filter(|_| command.output.as_deref().is_some_and(is_brief))
    })?;
    let value = |variable: &Captures| {
        let words = reach.commands.iter().flat_map(|command| &command.words);
        let mut values = words.filter_map(|word| word.strip_prefix(&variable[1])?.strip_prefix('='));
        values.rfind(|value| !value.contains('$')).unwrap_or(&variable[0]).to_owned()
    };
    Some(as_markdown("", &regex!(r"\$\{?(\w+)\}?").replace_all(text, value)))
}
