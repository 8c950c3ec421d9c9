//! The files of an imported task.

use super::draft::HOME;
use super::markdown;
use super::needs::with_node_variables;
use super::paths::{self, below};
use super::plan::Plan;
use super::remark::Loss;
use super::roles::Role;
use super::script::{Script, WorkingFolder};
use super::source::Source;
use crate::support::text::printable;

const POINTS: u32 = 10;

/// By their paths in the task's folder.
pub fn all(source: &Source, plan: &mut Plan) -> Vec<(String, String)> {
    let prose = prose(source, plan);
    let mut files = vec![
        ("en.md".to_owned(), prose),
        ("task.yaml".to_owned(), spec(source, plan)),
        ("fixes.yaml".to_owned(), fixes(plan)),
    ];
    let anchor = plan.anchor();
    for (top, texts) in [("scripts", &plan.scripts), ("fixes", &plan.fixes)] {
        files.extend(
            texts
                .iter()
                .filter_map(|(path, text)| Some((paths::child(top, below(anchor, path)?), text.clone()))),
        );
    }
    let licences = plan
        .draft
        .files
        .iter()
        .filter(|path| Role::of(path) == Role::Licence && paths::parent(path) == plan.draft.folder);
    files.extend(licences.filter_map(|path| Some((paths::name(path).to_owned(), source.text(path).ok()?))));
    files
}

/// A string of JSON is one of YAML too.
pub fn yaml_text(text: &str) -> String {
    serde_json::Value::from(printable(text).replace(['\u{2028}', '\u{2029}', '\u{fffe}', '\u{ffff}'], " "))
        .to_string()
}

fn literal(text: &str) -> String {
    text.replace("${", "$${")
}

fn list(words: impl IntoIterator<Item = impl ToString>) -> String {
    words.into_iter().map(|word| word.to_string()).collect::<Vec<_>>().join(", ")
}

fn prose(source: &Source, plan: &mut Plan) -> String {
    let title = printable(&plan.draft.title);
    let title = match title.trim_matches(['#', ' ']) {
        "" => printable(&source.name_of(&plan.draft.folder)),
        title => title.to_owned(),
    };
    let mut sections = Vec::new();
    for (number, (step, _)) in (1..).zip(&plan.steps) {
        let mut brief = markdown::section(&step.lesson.brief);
        if brief.is_empty() {
            plan.draft.remarks.push(Loss::NoBrief.at(&step.origin));
            "The course has no text for this step.".clone_into(&mut brief);
        }
        sections.push((format!("step-{number}"), brief));
        let hints = ["where", "what", "how"].into_iter().zip(step.lesson.hint_texts());
        sections.extend(hints.map(|(level, text)| (format!("step-{number}: {level}"), text)));
    }
    sections.push(("debrief".to_owned(), markdown::section(&plan.draft.debrief)));
    sections.retain(|(_, text)| !text.is_empty());
    let body: Vec<String> =
        sections.iter().map(|(heading, text)| format!("\n## {heading}\n\n{text}\n")).collect();
    plan.needs.read_node_names(&body.concat());
    format!("# {}\n{}", literal(&title), with_node_variables(&literal(&body.concat())))
}

fn script(plan: &Plan, top: &str, script: &Script) -> String {
    let text = |text: &str| yaml_text(&literal(text));
    let within = |path| below(plan.anchor(), path).unwrap_or_default();
    let mut keys = vec![format!("run: {}", text(&paths::child(top, within(&script.path))))];
    keys.extend(match script.folder {
        WorkingFolder::Own => None,
        WorkingFolder::Home => Some(format!("in: {HOME}")),
        WorkingFolder::Course => Some("in: /task".to_owned()),
        WorkingFolder::Task => Some(format!(
            "in: {}",
            text(format!("/task/{}", within(&plan.draft.folder)).trim_end_matches('/'))
        )),
    });
    if !script.arguments.is_empty() {
        keys.push(format!("args: [{}]", list(script.arguments.iter().map(|word| text(word)))));
    }
    keys.extend(script.may_fail.then(|| "mayFail: true".to_owned()));
    let signs: Vec<String> = script.fails_if_prints.iter().map(|sign| text(sign)).collect();
    keys.extend((!signs.is_empty()).then(|| format!("failsIfPrints: [{}]", signs.join(", "))));
    format!("script: {{{}}}", list(keys))
}

fn spec(source: &Source, plan: &Plan) -> String {
    let Plan { draft, needs, .. } = plan;
    let credit = list([source.name_of(""), draft.folder.clone()].iter().filter(|part| !part.is_empty()));
    let mut lines = vec!["version: 1".to_owned(), "about:".to_owned()];
    lines.extend(draft.difficulty.map(|difficulty| format!("  difficulty: {difficulty}")));
    lines.extend(draft.minutes.map(|minutes| format!("  minutes: {minutes}")));
    lines.push(format!("  credit: {}\nneeds:\n  wholeCluster: true", yaml_text(&literal(&credit))));
    lines.extend(draft.namespace.as_ref().map(|namespace| format!("  namespace: {}", yaml_text(namespace))));
    lines.extend(needs.real_nodes.then(|| "  realNodes: true".to_owned()));
    lines.extend(needs.outside.iter().map(|(outside, place)| format!("  # {outside}: {}", yaml_text(place))));
    let lists = [
        ("outside", list(needs.outside.keys())),
        ("programs", list(&needs.programs)),
        ("nodeNames", list(&needs.node_names)),
    ];
    lines.extend(
        lists.iter().filter(|(_, words)| !words.is_empty()).map(|(key, words)| format!("  {key}: [{words}]")),
    );
    for (number, (_, step)) in (1..).zip(&plan.steps) {
        let start = |indent: &str| {
            let actions =
                step.start.iter().map(|own| format!("\n{indent}- {}", script(plan, "scripts", own)));
            format!(
                "{indent}start:{}",
                if step.start.is_empty() { " []".to_owned() } else { actions.collect::<Vec<_>>().concat() }
            )
        };
        if number == 1 {
            lines.push(start("") + "\nsteps:");
        }
        lines.push(format!(
            "- id: step-{number}\n  points: {}",
            if step.checks.is_empty() { 0 } else { POINTS }
        ));
        if number > 1 && !step.start.is_empty() {
            lines.push(start("  "));
        }
        lines.push("  checks:".to_owned());
        lines.extend(step.checks.is_empty().then(|| "  - {id: verify, expect: unchecked}".to_owned()));
        for (number, check) in (1..).zip(&step.checks) {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            lines.push(format!(
                "  - id: verify{suffix}\n    expect:\n      {}",
                script(plan, "scripts", check)
            ));
        }
    }
    lines.join("\n") + "\n"
}

fn fixes(plan: &Plan) -> String {
    let solutions = (1..).zip(&plan.steps).filter_map(|(number, (_, step))| {
        Some(format!(
            "\n  step-{number}:\n    solution:\n    - {}",
            script(plan, "fixes", step.solution.as_ref()?)
        ))
    });
    let steps = solutions.collect::<Vec<_>>().concat();
    format!("version: 1\nsteps:{}\n", if steps.is_empty() { " {}" } else { &steps })
}
