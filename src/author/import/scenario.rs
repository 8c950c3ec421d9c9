//! The layout of Killercoda and Katacoda: an `index.json` that names each step's files.

use lazy_regex::regex_is_match;
use serde_json::Value;

use super::command::Command;
use super::draft::{Draft, HOME, SetUp, Step};
use super::lesson::Lesson;
use super::markdown::{self, Piece};
use super::paths::{self, quoted};
use super::remark::{Loss, Remark};
use super::shell;
use super::source::Source;

pub const INDEX: &str = "index.json";

pub fn read(source: &Source, mut draft: Draft) -> Result<Draft, Remark> {
    let path = paths::child(&draft.folder, INDEX);
    let index: Value = serde_json::from_str(&source.text(&path)?).map_err(|_| Loss::Unparsed.at(&path))?;
    let (details, word) = (&index["details"], |key: &str| index[key].as_str().unwrap_or_default());
    word("title").clone_into(&mut draft.title);
    draft.rate(word("difficulty"), word("time"));
    draft.runs_at_home = true;

    let assets = assets(source, &mut draft, &details["assets"]);
    let intro = step(source, &mut draft, &details["intro"])?;
    for described in details["steps"].as_array().into_iter().flatten() {
        let step = step(source, &mut draft, described)?;
        draft.steps.push(step);
    }
    if draft.steps.is_empty() {
        let lesson =
            if intro.lesson.brief.is_empty() { Lesson::read(word("description")) } else { Lesson::default() };
        draft.steps.push(Step { origin: path, lesson, ..Step::default() });
    }
    if let Some(first) = draft.steps.first_mut() {
        first.start.splice(0..0, assets.into_iter().chain(intro.start));
        first.lesson.brief.splice(0..0, intro.lesson.brief.into_iter().chain([Piece::Line(String::new())]));
        first.lesson.hints.splice(0..0, intro.lesson.hints);
        first.lesson.solution.extend(intro.lesson.solution);
    }
    if let Some((_, text)) = file(&details["finish"], &["text"]).and_then(|name| draft.named(source, name)) {
        draft.debrief = markdown::pieces(&text);
    }
    Ok(draft)
}

fn file<'a>(described: &'a Value, keys: &[&str]) -> Option<&'a str> {
    keys.iter().find_map(|key| described[key].as_str().filter(|name| !name.is_empty()))
}

fn step(source: &Source, draft: &mut Draft, described: &Value) -> Result<Step, Remark> {
    let text = file(described, &["text"]).and_then(|name| draft.named(source, name));
    let (origin, text) = text.unwrap_or_else(|| (paths::child(&draft.folder, INDEX), String::new()));
    let mut step = Step { origin, lesson: Lesson::read(&text), ..Step::default() };
    if let Some(title) = described["title"].as_str().filter(|_| !text.trim_start().starts_with('#')) {
        step.lesson.brief.splice(0..0, markdown::pieces(&format!("### {}\n\n", title.replace('\n', " "))));
    }
    if let Some((_, text)) = file(described, &["answer"]).and_then(|name| draft.named(source, name)) {
        step.lesson.solution.extend(markdown::pieces(&text));
    }
    // The platforms pay no heed to how these scripts end.
    if let Some(name) = file(described, &["background", "courseData"]) {
        step.start.push(draft.set_up(source, name, true)?);
    }
    if let Some((path, text)) =
        file(described, &["foreground", "code"]).and_then(|name| draft.named(source, name))
    {
        if is_for_show(&shell::commands(&text)) {
            draft.remarks.push(Loss::Foreground.at(path));
        } else {
            step.start.push(SetUp { path, may_fail: true });
        }
    }
    step.verifiers.extend(
        file(described, &["verify"]).and_then(|name| draft.named(source, name)).map(|(path, _)| path),
    );
    Ok(step)
}

/// The background script has ended by then, so waiting for it gains nothing and may never end.
fn is_for_show(commands: &[Command]) -> bool {
    let launches = |command: &Command| {
        command.words.iter().any(|word| regex_is_match!(r"(^|/)(launch|wait[\w-]*)\.sh$", word))
    };
    let works = |command: &Command| {
        command.changes_something()
            || (!command.is_loop
                && matches!(
                    command.program(),
                    "kubectl" | "helm" | "curl" | "wget" | "git" | "apt" | "apt-get"
                ))
    };
    commands.iter().any(launches) || !commands.iter().any(works)
}

fn assets(source: &Source, draft: &mut Draft, hosts: &Value) -> Option<SetUp> {
    let folder = paths::child(&draft.folder, "assets");
    let mut lines = Vec::new();
    for asset in
        hosts.as_object().into_iter().flat_map(|hosts| hosts.values()).filter_map(Value::as_array).flatten()
    {
        let pattern = asset["file"].as_str().unwrap_or_default();
        let target = asset["target"].as_str().unwrap_or("~");
        let target = match target.strip_prefix('~') {
            Some(rest) => format!("{HOME}{rest}"),
            None if target.starts_with('/') => target.to_owned(),
            None => format!("{HOME}/{target}"),
        };
        let glob = lazy_regex::regex::escape(pattern)
            .replace(r"\*\*/", r"\*\*")
            .replace(r"\*\*", ".*")
            .replace(r"\*", "[^/]*");
        let glob = lazy_regex::Regex::new(&format!("^{glob}(/|$)")).ok();
        let names = source.under(&folder).into_iter().filter_map(|path| paths::below(&folder, path));
        let names: Vec<&str> =
            names.filter(|name| glob.as_ref().is_some_and(|glob| glob.is_match(name))).collect();
        if names.is_empty() {
            draft.remarks.push(Loss::Missing.at(paths::child(&folder, pattern)));
        }
        for name in names {
            let from = format!("assets/{name}");
            let Some((path, _)) = draft.named(source, &from) else { continue };
            draft.materials.push(path);
            let to = format!("{}/{name}", target.trim_end_matches('/'));
            lines.push(format!(
                "mkdir -p {} && cp {} {}\n",
                quoted(paths::parent(&to)),
                quoted(&from),
                quoted(&to)
            ));
            if let Some(mode) = asset["chmod"].as_str() {
                lines.push(format!("chmod -- {} {}\n", quoted(mode), quoted(&to)));
            }
        }
    }
    let purpose = "Puts the scenario's assets where its index.json wants them.";
    (!lines.is_empty())
        .then(|| SetUp { path: draft.generate(source, "assets", purpose, &lines.concat()), may_fail: true })
}
