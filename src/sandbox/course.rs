//! A course's own script, which takes itself for root on a machine of its own.

use std::io;

use lazy_regex::regex;

use super::job::{Files, Job, interpreter};
use super::{Ending, Sandbox, ScriptRun};
use crate::task::Script;

const RUNNER: &str = include_str!("kit/course");

pub struct CourseJob<'a> {
    /// Without one, the programs are only looked for.
    pub script: Option<&'a Script>,
    pub programs: &'a [String],
    pub machine: &'a Files,
    pub kubeconfig: &'a str,
}

impl Sandbox {
    /// Also gives a program that the script wanted and did not find.
    pub async fn run_for_course(&self, job: &CourseJob<'_>) -> io::Result<(ScriptRun, Option<String>)> {
        let nothing = Script { folder: Some("/".to_owned()), ..Script::default() };
        let (script, path) = job.script.map_or((&nothing, "/dev/null".to_owned()), |own| (own, own.path()));
        let text = String::from_utf8_lossy(job.machine.get(&path[1..]).map_or(&[], Vec::as_slice));
        let words = [script.working_folder(), job.programs.join(" ")].into_iter().chain(interpreter(&text));
        let ran = self
            .run(&Job {
                files: &Files::from([("run".to_owned(), RUNNER.into())]),
                script: "run",
                arguments: &words.chain([path]).chain(script.args.clone()).collect::<Vec<_>>(),
                kubeconfig: job.kubeconfig,
                limit: script.limit(),
                keeps: true,
                machine: Some(job.machine),
                ..Job::EMPTY
            })
            .await?;
        let noted = |name: &str| {
            let text =
                ran.files.as_ref().and_then(|files| files.get(name)).map(|own| String::from_utf8_lossy(own));
            text.unwrap_or_default().lines().map(str::to_owned).collect::<Vec<_>>()
        };
        let has_failed = !matches!(ran.ending, Ending::Exited(status) if status.success());
        let is_blamed = |name: &String| {
            has_failed && regex!(r"[\w.+-]*\w").find_iter(&ran.output).any(|word| word.as_str() == name)
        };
        let missing = (noted("missing").into_iter().next())
            .or_else(|| noted("missing.sought").into_iter().find(is_blamed))
            .or_else(|| complained_of(&ran.output));
        Ok((ran, missing))
    }
}

/// Only bash can be made to tell. A pod's shell has no such name.
fn complained_of(output: &str) -> Option<String> {
    let complaint =
        regex!(r"(?m)^(?:/task/.+: [0-9]+: (\S+): not found|(?:/usr/bin/)?env: \W*([\w.-]+)\W*: No such)");
    let found = complaint.captures(output)?;
    Some(found.get(1).or(found.get(2))?.as_str().to_owned())
}
