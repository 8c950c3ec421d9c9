//! A course's own script, which takes itself for root on a machine of its own.

use std::io;

use lazy_regex::regex;

use super::job::{Files, Job, interpreter};
use super::{Ending, Sandbox, ScriptRun};
use crate::task::Script;

const RUNNER: &str = include_str!("kit/course");
const COMPLAINTS: &str = "complaints";

pub struct CourseJob<'a> {
    /// Without one, the programs are only looked for.
    pub script: Option<&'a Script>,
    pub programs: &'a [String],
    pub machine: &'a Files,
    pub kubeconfig: &'a str,
    /// That kubeconfig has fewer rights than the script was written for.
    pub lacks_rights: bool,
}

pub struct CourseRun {
    pub ran: ScriptRun,
    /// A program that the script wanted and did not find.
    pub missing: Option<String>,
    /// What kubectl complained of, also where the script hid it. Only if it lacked rights.
    pub complaints: Vec<String>,
}

impl Sandbox {
    pub async fn run_for_course(&self, job: &CourseJob<'_>) -> io::Result<CourseRun> {
        let nothing = Script { folder: Some("/".to_owned()), ..Script::default() };
        let (script, path) = job.script.map_or((&nothing, "/dev/null".to_owned()), |own| (own, own.path()));
        let text = String::from_utf8_lossy(job.machine.get(&path[1..]).map_or(&[], Vec::as_slice));
        let complaints = if job.lacks_rights { COMPLAINTS } else { "" }.to_owned();
        let words = [script.working_folder(), job.programs.join(" "), complaints]
            .into_iter()
            .chain(interpreter(&text));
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
        let has_failed = !matches!(ran.ending, Ending::Exited(status) if status.success())
            || script.fails_if_prints.iter().any(|mark| ran.output.contains(mark));
        let sought = if has_failed { noted("missing.sought") } else { Vec::new() };
        let is_named =
            |name: &&String| regex!(r"[\w.+-]*\w").find_iter(&ran.output).any(|word| word.as_str() == *name);
        // An empty line says that the script went on.
        let ended_by = sought.last().filter(|name| !name.is_empty() && ran.output.trim().is_empty());
        let missing = (noted("missing").into_iter().next())
            .or_else(|| sought.iter().find(is_named).or(ended_by).cloned())
            .or_else(|| complained_of(&ran.output));
        Ok(CourseRun { missing, complaints: noted(COMPLAINTS), ran })
    }
}

/// Only bash can be made to tell. A pod's shell has no such name.
fn complained_of(output: &str) -> Option<String> {
    let complaint =
        regex!(r"(?m)^(?:/task/.+: [0-9]+: (\S+): not found|(?:/usr/bin/)?env: \W*([\w.-]+)\W*: No such)");
    let found = complaint.captures(output)?;
    Some(found.get(1).or(found.get(2))?.as_str().to_owned())
}
