//! `assignment.yaml`: the tasks, their weights, the pass mark and the rules.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde::{Deserialize, de::value::MapAccessDeserializer};

use super::Points;
use super::policy::{DueDate, LatePenalty, Override};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::{files, text, yaml};

pub const FILE: &str = "assignment.yaml";
pub const VERSION: u32 = 1;
pub const LONGEST_TIME_LIMIT: u64 = 3600;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "they are keys of the format")]
pub struct Assignment {
    version: u32,
    pub title: String,
    #[serde(deserialize_with = "entries")]
    pub tasks: Vec<TaskEntry>,
    /// In percent of the points.
    #[serde(deserialize_with = "pass_mark")]
    pub pass_mark: Points,
    /// In seconds, for each script.
    pub time_limit: u64,
    /// For tasks that draw their faults.
    pub seed: u64,
    /// Each learner has the variant that their name draws.
    pub variants: bool,
    pub manifests_only: bool,
    pub require_traffic: bool,
    pub deadline: Option<DueDate>,
    pub late_penalty: Option<LatePenalty>,
    pub overrides: Vec<Override>,
    /// Where it was read from.
    #[serde(skip)]
    pub file: Option<PathBuf>,
    /// Of that file.
    #[serde(skip)]
    pub digest: Option<String>,
    /// The ids of that file's tasks, also those that `--task` leaves out.
    #[serde(skip)]
    pub listed: Vec<String>,
    #[serde(skip)]
    states_pass_mark: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskEntry {
    pub id: String,
    /// It multiplies the points of each step.
    #[serde(default = "one", deserialize_with = "weight")]
    pub weight: Points,
}

impl Default for Assignment {
    fn default() -> Self {
        Self {
            version: VERSION,
            title: "Kubernetes practice".to_owned(),
            tasks: Vec::new(),
            pass_mark: Points::whole(100),
            time_limit: 60,
            seed: 1,
            variants: false,
            states_pass_mark: false,
            manifests_only: false,
            require_traffic: false,
            deadline: None,
            late_penalty: None,
            overrides: Vec::new(),
            file: None,
            digest: None,
            listed: Vec::new(),
        }
    }
}

impl Assignment {
    pub fn read(path: &Path) -> Result<Self> {
        let read = |bytes: Vec<u8>| {
            let (file, digest) = (Some(path.to_owned()), Some(text::sha256(&bytes)));
            Ok(Self { file, digest, ..Self::parse(&text::decode(&bytes)?)? })
        };
        files::read_input(path, 1)
            .and_then(read)
            .map_err(|problem| Error::BadFile { file: path.display().to_string(), problem })
    }

    /// The file, or the one in this folder.
    pub fn at(path: &Path) -> Result<Self> {
        Self::read(&if path.is_dir() { path.join(FILE) } else { path.to_owned() })
    }

    pub fn stated_pass_mark(&self) -> Option<Points> {
        self.states_pass_mark.then_some(self.pass_mark)
    }

    pub(super) fn parse(text: &str) -> std::result::Result<Self, String> {
        // The version comes first, since a newer format's keys would only be reported as unknown.
        match yaml::version_if_any(text)? {
            Some(version) if version == u64::from(VERSION) => {}
            Some(other) => {
                return Err(t!("assignment-version", version = other, known = VERSION));
            }
            None => return Err(t!("assignment-no-version", known = VERSION)),
        }
        let mut assignment: Self = yaml::typed_after_version(text)?;
        assignment.listed = assignment.tasks.iter().map(|entry| entry.id.clone()).collect();
        assignment.states_pass_mark = yaml::untyped(text).is_ok_and(|all| all.get("passMark").is_some());
        assignment.flaw().map_or(Ok(assignment), Err)
    }

    fn flaw(&self) -> Option<String> {
        let repeated = self
            .tasks
            .iter()
            .enumerate()
            .find_map(|(index, entry)| self.tasks[..index].iter().find(|earlier| earlier.id == entry.id));
        if let Some(entry) = repeated {
            Some(t!("assignment-twice", task = entry.id))
        } else if self.tasks.is_empty() {
            Some(t!("assignment-empty"))
        } else if !(1..=LONGEST_TIME_LIMIT).contains(&self.time_limit) {
            Some(format!("timeLimit is {}. Give 1 to {LONGEST_TIME_LIMIT} seconds.", self.time_limit))
        } else if self.tasks.iter().all(|entry| entry.weight == Points::default()) {
            Some("every task has weight 0, so there are no points to earn. Give one a weight.".to_owned())
        } else {
            self.overrides.iter().find_map(|one| Some(format!("{one} {}", one.flaw(&self.listed)?)))
        }
    }

    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.time_limit)
    }
}

impl TaskEntry {
    pub fn of(id: &str) -> Self {
        Self { id: id.to_owned(), weight: one() }
    }
}

fn one() -> Points {
    Points::whole(1)
}

fn weight<'de, D: Deserializer<'de>>(reader: D) -> std::result::Result<Points, D::Error> {
    let text = String::deserialize(reader)?;
    Points::parse(&text).filter(|weight| *weight <= Points::whole(1000)).ok_or_else(|| {
        de::Error::custom(format!("the weight `{text}` is not a number from 0 to 1000, such as 2 or 0.5"))
    })
}

fn pass_mark<'de, D: Deserializer<'de>>(reader: D) -> std::result::Result<Points, D::Error> {
    let text = String::deserialize(reader)?;
    // 0.7 may mean 70% as well as 0.7%.
    let is_clear = |mark: &Points| text.ends_with('%') || *mark == Points::default() || *mark > one();
    Points::parse(text.trim_end_matches(['%', ' ']))
        .filter(|mark| *mark <= Points::whole(100) && is_clear(mark))
        .ok_or_else(|| de::Error::custom(format!("passMark `{text}` is not a percentage, such as 70%")))
}

/// Each is an id alone, or a map. An untagged enum would lose the line and the cause of a mistake.
fn entries<'de, D: Deserializer<'de>>(reader: D) -> std::result::Result<Vec<TaskEntry>, D::Error> {
    struct Either(TaskEntry);
    struct Reader;
    impl<'de> Visitor<'de> for Reader {
        type Value = TaskEntry;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a task's id, or {id: ID, weight: NUMBER}")
        }

        fn visit_str<E>(self, id: &str) -> std::result::Result<TaskEntry, E> {
            Ok(TaskEntry::of(id))
        }

        fn visit_map<M: MapAccess<'de>>(self, map: M) -> std::result::Result<TaskEntry, M::Error> {
            TaskEntry::deserialize(MapAccessDeserializer::new(map))
        }
    }
    impl<'de> Deserialize<'de> for Either {
        fn deserialize<D: Deserializer<'de>>(reader: D) -> std::result::Result<Self, D::Error> {
            reader.deserialize_any(Reader).map(Self)
        }
    }
    Ok(Vec::<Either>::deserialize(reader)?.into_iter().map(|Either(entry)| entry).collect())
}

#[cfg(test)]
mod tests {
    use super::Assignment;

    #[test]
    fn a_task_is_an_id_or_an_id_with_a_weight() {
        let read =
            Assignment::parse("version: 1\npassMark: 62.5%\ntasks: [a, {id: b, weight: 0.5}]").unwrap();
        let weights: Vec<_> = read.tasks.iter().map(|task| format!("{} {}", task.id, task.weight)).collect();
        assert_eq!(
            (weights.join(", ").as_str(), read.pass_mark.to_string().as_str()),
            ("a 1, b 0.5", "62.5")
        );
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, problem) in [
            ("", "has no version"),
            ("version: 2\nfuture: 1", "format version 2"),
            ("version: one", "not a whole number"),
            ("version: 1\ntasks: [a]\ntasks: [b]", "duplicate"),
            ("version: 1", "lists no task"),
            ("version: 1\ntasks: [{id: a, weight: 0}]", "every task has weight 0"),
            ("version: 1\ntasks: [a, a]", "task a twice"),
            ("version: 1\ntasks: [a]\npassMark: 0.7", "`0.7` is not a percentage"),
            ("version: 1\ntasks: [a]\npassMark: 170", "`170` is not a percentage"),
            ("version: 1\ntasks: [a]\npassmark: 70", "unknown field `passmark`"),
            ("version: 1\ntasks: [a]\ntimeLimit: 0", "timeLimit is 0"),
            ("version: 1\ntasks:\n- {id: a, weight: -1}", "such as 2 or 0.5 at line 3"),
        ] {
            let said = Assignment::parse(text).unwrap_err();
            assert!(said.contains(problem), "{text}: {said}");
        }
    }
}
