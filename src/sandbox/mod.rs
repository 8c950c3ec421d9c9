//! Runs a stranger's script where it reaches its own folder, the system's programs and one API server.

mod bare;
#[cfg(target_os = "linux")]
mod bubblewrap;
mod container;
mod course;
#[cfg(target_os = "linux")]
pub mod init;
mod job;
#[cfg(not(target_os = "linux"))]
mod not_linux;
mod process;
#[cfg(target_os = "linux")]
mod relay;
mod stage;

use std::io;
use std::path::Path;
use std::time::Duration;

use lazy_regex::regex;
use serde::{Deserialize, Serialize};

pub use course::{CourseJob, CourseRun};
pub use job::{EDITOR_REFUSAL, Files, Job, MOST_FOLDER_MIB};
#[cfg(not(target_os = "linux"))]
pub use not_linux::{bubblewrap, init};
pub use process::{Ending, MOST_OUTPUT_MIB, ScriptRun};

use crate::cluster::Cluster;
use crate::support::language::t;
use crate::support::meter::Meter;

const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin:/opt/homebrew/bin";
const MOST_MEMORY_MIB: u64 = 512;
/// Threads count.
const MOST_PROCESSES: u64 = 256;
const MOST_DISK_MIB: u64 = 64;
/// Of each of a machine's other folders.
const MOST_PLACE_MIB: u64 = 16;
/// What a script may fairly expect, so that its absence is the grader's fault.
const TOOLS: &str = "awk base64 bash bc column curl cut dig envsubst grep helm jq kustomize nc nslookup perl python \
                     python3 sed sort tr wget xargs yq zsh";
const PROBE_LIMIT: Duration = Duration::from_mins(1);

/// What holds a learner's scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Confinement {
    /// Linux's own namespaces; needs no engine and no root
    Bubblewrap,
    /// A container beside kind's nodes
    Container,
    #[value(skip)]
    Waived,
}

pub struct Sandbox {
    means: Means,
    missing_tools: Vec<String>,
}

enum Means {
    Bubblewrap(bubblewrap::Bubblewrap),
    Container(container::ContainerSandbox),
    Bare(bare::Bare),
}

impl Sandbox {
    /// The first means that is seen to work, or else why each does not. Only a wish waives it.
    pub async fn find(
        cluster_options: Option<Confinement>,
        cluster: &Cluster,
        kubectl: &Path,
        meter: &Meter,
    ) -> Result<Self, String> {
        let mut reasons = Vec::new();
        for kind in
            cluster_options.map_or(vec![Confinement::Bubblewrap, Confinement::Container], |kind| vec![kind])
        {
            let found = match kind {
                Confinement::Bubblewrap => bubblewrap::find(cluster, kubectl, meter).await,
                Confinement::Container => container::find(cluster).await,
                Confinement::Waived => bare::find(kubectl).await,
            };
            match found {
                Ok(sandbox) => return Ok(sandbox),
                Err(why) => reasons.push(format!("{kind}: {why}")),
            }
        }
        Err(reasons.join("; "))
    }

    /// Runs kubectl in it, and learns which tools it lacks.
    async fn probed(means: Means) -> Result<Self, String> {
        let text = format!(
            "#!/bin/sh\nkubectl version --client >&2 || exit\nfor tool in {TOOLS}; do command -v $tool >&2 || echo $tool; done"
        );
        let files = Files::from([("probe".to_owned(), text.into_bytes())]);
        let job = Job { files: &files, script: "probe", limit: PROBE_LIMIT, answers: true, ..Job::EMPTY };
        let mut sandbox = Self { means, missing_tools: Vec::new() };
        let ran = sandbox.run(&job).await.map_err(|error| error.to_string())?;
        if !matches!(ran.ending, Ending::Exited(status) if status.success()) {
            return Err(t!("sandbox-no-kubectl", detail = ran.complaint()));
        }
        sandbox.missing_tools = ran.answer.lines().map(str::to_owned).collect();
        Ok(sandbox)
    }

    pub fn confinement(&self) -> Confinement {
        match self.means {
            Means::Bubblewrap(_) => Confinement::Bubblewrap,
            Means::Container(_) => Confinement::Container,
            Means::Bare(_) => Confinement::Waived,
        }
    }

    /// The host and port at which a script finds the API server, where that is not its own address.
    pub fn server(&self) -> Option<String> {
        match &self.means {
            Means::Bubblewrap(_) => Some(init::SERVER.to_owned()),
            Means::Container(container) => Some(container.server()),
            Means::Bare(_) => None,
        }
    }

    /// An error means that the script never began.
    pub async fn run(&self, job: &Job<'_>) -> io::Result<ScriptRun> {
        match &self.means {
            Means::Bubblewrap(bubblewrap) => bubblewrap.run(job).await,
            Means::Container(container) => container.run(job).await,
            Means::Bare(bare) => bare.run(job).await,
        }
    }

    /// A tool that the script's own shell did not find, and that is indeed not there. A pod's shell has no script's name.
    pub fn lacks(&self, output: &str) -> Option<&str> {
        let complaint = regex!(
            r"(?m)^(?:\./.+: (?:line )?[0-9]+: (?:\S*/)?(\w+): (?:command not found|not found|No such)|(?:\S*/)?(?:env|xargs): \W*(\w+)\W*: No such)"
        );
        let named: Vec<_> =
            complaint.captures_iter(output).filter_map(|found| found.get(1).or(found.get(2))).collect();
        let is_named = |tool: &&String| named.iter().any(|name| name.as_str() == *tool);
        self.missing_tools.iter().find(is_named).map(String::as_str)
    }
}
