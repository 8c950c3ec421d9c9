//! `task check`: all that stops a task from running, and then what would let its learners down.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Parser};

use super::format::Step;
use super::variables::names_in;
use super::{
    Check, FIXES_FILE, FixLine, Folder, Mistake, Prose, SPEC_FILE, Task, VARIANTS_FILE, Variants, prose,
    rehearsal, validate,
};
use crate::model::workload::WorkloadKind;
use crate::support::language::Language;
use crate::support::text::is_dns_label;

/// In prose, the name in backticks after one of these is an object's.
const KIND_WORDS: [&str; 13] = [
    "service",
    "deployment",
    "statefulset",
    "endpointslice",
    "endpoints",
    "configmap",
    "pod",
    "под",
    "пода",
    "поду",
    "подом",
    "поде",
    "파드",
];
/// In a kubectl command, so is the word after one of these.
const KIND_ARGUMENTS: [&str; 14] = [
    "svc",
    "service",
    "deploy",
    "deployment",
    "statefulset",
    "sts",
    "endpointslice",
    "endpoints",
    "configmap",
    "cm",
    "pod",
    "pods",
    "exec",
    "logs",
];

/// `codes` are those with which a check can refuse, and `kinds_read` gives the kinds that a task's checks read.
pub fn review(
    id: &str,
    folder: Folder,
    codes: &[&str],
    kinds_read: fn(&Task) -> Vec<String>,
) -> Vec<Mistake> {
    let folder = Folder { is_built_in: false, ..folder };
    let mut found = as_written(id, folder.clone(), codes, kinds_read);
    match Variants::of(&folder) {
        Ok(Some(variants)) if found.is_empty() => {
            // The students' edition lacks the files of the fixes, and so some of the words.
            found.extend(variants.idle_words(&folder).into_iter().filter(|_| !folder.is_edition()));
            let outline = |folder: &Folder| {
                let task = Task::read(id, folder.clone()).ok()?;
                let step = |own: &Step| (own.id.clone(), own.points);
                Some((
                    task.spec.steps.iter().map(step).collect::<Vec<_>>(),
                    task.own_codes().into_iter().map(str::to_owned).collect::<Vec<_>>(),
                ))
            };
            for number in variants.covering_numbers() {
                let varied = variants.apply(&folder, number);
                if found.is_empty() && outline(&varied).is_some_and(|own| Some(own) != outline(&folder)) {
                    let problem = "a word is also a step's id, its points or a code, which have to stay";
                    found.push(folder.at(VARIANTS_FILE, &["words"], problem).suggest("Choose another word."));
                } else if found.is_empty() {
                    let in_it = |own: Mistake| Mistake {
                        problem: format!("in variant {number}, {}", own.problem),
                        ..own
                    };
                    found.extend(as_written(id, varied, codes, kinds_read).into_iter().map(in_it));
                }
            }
        }
        other => found.extend(other.err()),
    }
    found
}

fn as_written(
    id: &str,
    folder: Folder,
    codes: &[&str],
    kinds_read: fn(&Task) -> Vec<String>,
) -> Vec<Mistake> {
    let task = match Task::read(id, folder) {
        Ok(task) => task,
        Err(mistake) => return vec![mistake],
    };
    let mut found = validate::mistakes(&task);
    found.extend(unknown_codes(&task, codes));
    found.extend(rehearsal::mistakes(&task, &kinds_read(&task)));
    // Only the fixes tell which objects a learner makes.
    if !task.has_solutions() {
        return found;
    }
    for fixes in task.fixes.steps.values().chain(task.fixes.faults.values()) {
        found.extend(fixes.lines().filter_map(FixLine::kubectl).filter_map(|line| task.leaves_folder(line)));
    }
    // What a script makes, no manifest shows.
    let (names, knows_objects) = (object_names(&task), !task.spec.needs.whole_cluster);
    found.extend(
        task.spec
            .steps
            .iter()
            .filter(|_| knows_objects)
            .flat_map(|step| &step.checks)
            .flat_map(|check| unknown_objects(&task, check, &names)),
    );
    for file in Language::ALL.map(prose::file) {
        let Some(text) = task.folder.get(&file) else { continue };
        found.extend(untranslated(&task, &file, &Prose::parse(text)));
        for name in mentioned(text).iter().filter(|name| knows_objects && !names.contains(*name)) {
            let mistake = task.folder.at(&file, &[name], format!("the task has no object `{name}`"));
            found.push(mistake.nearest(name, names.iter().map(String::as_str)));
        }
    }
    found
}

fn unknown_codes(task: &Task, codes: &[&str]) -> Vec<Mistake> {
    let own = task.own_codes();
    let taken = own.iter().filter(|code| codes.contains(code)).map(|code| {
        task.folder
            .at(SPEC_FILE, &[code], format!("the code `{code}` is a built-in one"))
            .suggest("Choose another.")
    });
    let codes = [codes, &own.iter().copied().collect::<Vec<_>>()].concat();
    let of_faults = task.spec.draw.iter().flat_map(|draw| &draw.faults).map(|fault| &fault.symptom);
    let symptoms = task.spec.symptom.iter().chain(of_faults).map(|code| (SPEC_FILE, code));
    let wrong = task.fixes.steps.values().chain(task.fixes.faults.values()).flat_map(|fixes| &fixes.wrong);
    symptoms
        .chain(wrong.filter_map(|fix| Some((FIXES_FILE, fix.code.as_ref()?))))
        .filter(|(_, code)| !codes.contains(&code.as_str()))
        .map(|(file, code)| {
            task.folder
                .at(file, &[code], format!("no check refuses with `{code}`"))
                .nearest(code, codes.iter().copied())
        })
        .chain(taken)
        .collect()
}

/// Those in any of its manifests, and those that a right fix makes by a command.
fn object_names(task: &Task) -> BTreeSet<String> {
    // A chart's objects are taken to have its release's name.
    let releases = task.spec.start.iter().filter_map(|action| action.helm_words().into_iter().nth(1));
    let mut names: BTreeSet<String> = releases.collect();
    for manifest in task.folder.files.keys().filter_map(|path| task.manifests(path).ok()).flatten() {
        if manifest.kind.parse() == Ok(WorkloadKind::StatefulSet) {
            let replicas = manifest.body["spec"]["replicas"].as_u64().unwrap_or(1).min(100);
            names.extend((0..replicas).map(|index| format!("{}-{index}", manifest.name)));
        }
        names.insert(manifest.name);
    }
    for fixes in task.fixes.steps.values() {
        let lines = fixes.solution.iter().chain(fixes.right.iter().flat_map(|fix| &fix.run));
        for line in lines
            .filter_map(FixLine::kubectl)
            .filter(|line| matches!(line.verb(), "create" | "expose" | "run"))
        {
            let words = line.arguments.iter().skip(1).map(|word| word.trim_start_matches("--name="));
            names.extend(words.filter(|word| is_dns_label(word)).map(str::to_owned));
        }
    }
    names
}

fn unknown_objects(task: &Task, check: &Check, names: &BTreeSet<String>) -> Vec<Mistake> {
    let wanted = check
        .service()
        .into_iter()
        .chain(check.workloads().into_iter().map(|workload| workload.name.as_str()));
    let mistake = |name: &str| {
        let problem =
            format!("check `{}` names `{name}`, which neither the start nor a right fix makes", check.id);
        task.folder.at(SPEC_FILE, &[&check.id, name], problem).nearest(name, names.iter().map(String::as_str))
    };
    wanted.filter(|name| is_dns_label(name) && !names.contains(*name)).map(mistake).collect()
}

fn untranslated(task: &Task, file: &str, prose: &Prose) -> Vec<Mistake> {
    let variables = |text| names_in(text).collect::<BTreeSet<_>>();
    let mut found = Vec::new();
    for (section, english) in &task.prose.sections {
        let problem = match prose.sections.get(section).filter(|text| !text.is_empty()) {
            None if !english.is_empty() => format!("it has no text under `## {section}`"),
            Some(text) if variables(text) != variables(english) => {
                format!("`## {section}` has other variables than in English")
            }
            _ => continue,
        };
        found.push(
            task.folder
                .at(file, &[&format!("## {section}")], problem)
                .suggest("Bring it into line with en.md."),
        );
    }
    found
}

/// The objects that Markdown names.
fn mentioned(text: &str) -> BTreeSet<String> {
    let (mut names, mut before) = (BTreeSet::new(), String::new());
    for event in Parser::new(text) {
        let (Event::Code(words) | Event::Text(words)) = &event else { continue };
        let follows_a_kind =
            before.split_whitespace().next_back().is_some_and(|word| KIND_WORDS.contains(&word));
        if matches!(event, Event::Code(_)) && follows_a_kind && before.ends_with(' ') {
            names.insert(words.to_string());
        }
        names.extend(words.lines().filter(|line| line.starts_with("kubectl ")).filter_map(commanded));
        before = words.to_lowercase();
    }
    names.retain(|name| is_dns_label(name));
    names
}

fn commanded(line: &str) -> Option<String> {
    let words: Vec<&str> = line.split_whitespace().take_while(|word| !word.starts_with('-')).collect();
    if matches!(words.get(1), Some(&("create" | "explain"))) {
        return None;
    }
    let at = words
        .iter()
        .position(|word| word.split('/').next().is_some_and(|kind| KIND_ARGUMENTS.contains(&kind)))?;
    let name = words[at].split_once('/').map(|(_, name)| name).or(words.get(at + 1).copied())?;
    Some(name.rsplit('/').next()?.to_owned())
}
