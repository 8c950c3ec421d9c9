//! No confinement, for a machine that is itself thrown away.

use std::io;
use std::os::unix::fs::chown;
use std::path::{Path, PathBuf};

use rustix::process::{Pid, Signal};

use super::stage::{StagingDir, other_user};
use super::{Job, Means, SYSTEM_PATH, Sandbox, ScriptRun, process};
use crate::support::process::command;

/// Every descendant inherits it, also one that leaves the process group.
const MARKER: &str = "K8S_PRACTICE_SCRIPT";

pub struct Bare {
    stage: StagingDir,
    kubectl: PathBuf,
}

pub async fn find(kubectl: &Path) -> Result<Sandbox, String> {
    Sandbox::probed(Means::Bare(Bare::new(kubectl).map_err(|error| error.to_string())?)).await
}

impl Bare {
    fn new(kubectl: &Path) -> io::Result<Self> {
        let stage = StagingDir::new()?;
        Ok(Self { kubectl: stage.program(kubectl, "kubectl")?, stage })
    }

    pub async fn run(&self, job: &Job<'_>) -> io::Result<ScriptRun> {
        let folder = tempfile::tempdir_in(self.stage.join(""))?;
        chown(folder.path(), other_user(), other_user())?;
        let (words, input) = job.launch(&self.kubectl.to_string_lossy())?;
        let mut launcher = command(&words[0]);
        launcher.args(&words[1..]).current_dir(folder.path());
        launcher.env_clear().env("PATH", SYSTEM_PATH).env(MARKER, folder.path());
        process::run(launcher, other_user(), &input, job.limit, Strays(folder.path())).await
    }
}

/// Ends, when it is dropped, what left the script's process group, as `timeout` and `setsid` do. Only Linux lists them.
struct Strays<'a>(&'a Path);

impl Drop for Strays<'_> {
    fn drop(&mut self) {
        let mark = [MARKER.as_bytes(), b"=", self.0.as_os_str().as_encoded_bytes()].concat();
        let stray = |entry: std::fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let environment = std::fs::read(entry.path().join("environ")).ok()?;
            environment.split(|byte| *byte == 0).any(|variable| variable == mark).then_some(pid)
        };
        // Again, for those that were being forked meanwhile.
        for _ in 0..10 {
            let strays: Vec<Pid> =
                std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(stray).collect();
            if strays.is_empty() {
                break;
            }
            for stray in strays {
                let _ = rustix::process::kill_process(stray, Signal::KILL);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::sandbox::{EDITOR_REFUSAL, Ending, Files};

    /// With `echo` for kubectl.
    async fn run(text: &str, limit: Duration) -> ScriptRun {
        let files = Files::from([("fix.sh".to_owned(), text.into())]);
        let job = Job { files: &files, script: "fix.sh", limit, answers: true, keeps: true, ..Job::EMPTY };
        let bare = Bare { stage: StagingDir::new().unwrap(), kubectl: "/bin/echo".into() };
        bare.run(&job).await.unwrap()
    }

    const AMPLE: Duration = Duration::from_mins(2);

    #[tokio::test]
    async fn a_script_reads_nothing_and_inherits_nothing() {
        let text = "#!/no/such/sh -u\ncat; wait; echo \"${CARGO_MANIFEST_DIR-clean}\"; echo oops >/dev/stderr; exit 4";
        let ran = run(text, AMPLE).await;
        assert!(matches!(ran.ending, Ending::Exited(status) if status.code() == Some(4)));
        assert_eq!((ran.answer.as_str(), ran.output.as_str()), ("clean\n", "oops\n"));
    }

    #[tokio::test]
    async fn what_works_in_a_learners_terminal_works() {
        let text = "alias kn='k --namespace a'
            kn get 'a b'
            sudo -E -u root kubectl --context c --kubeconfig=/f exec p -- sh --context d
            kubectl config use-context c && k8s-practice verify
            kubectl config set-context c --namespace=b
            k8s-practice --tasks t kubectl get all
            k8s-practice answer 80
            vim";
        let ran = run(text, AMPLE).await;
        assert_eq!(
            ran.answer,
            "--namespace a get a b\nexec p -- sh --context d\nconfig set-context --current --namespace=b\nget all\n80\n"
        );
        assert_eq!(ran.output.trim(), EDITOR_REFUSAL);
    }

    #[tokio::test]
    async fn its_plain_files_come_back_though_it_ends_its_own_group() {
        let ran = run("trap 'kill 0' EXIT; mkdir d; echo 1 >d/made; ln -s /etc/passwd link", AMPLE).await;
        assert_eq!(ran.files.unwrap().into_keys().collect::<Vec<_>>(), ["d/made", "fix.sh"]);
    }

    #[tokio::test]
    async fn a_flood_and_a_hang_are_ended() {
        let flood = run("echo first >&2; yes >&2", AMPLE).await;
        assert_eq!(flood.ending, Ending::TooLoud);
        assert!(flood.output.starts_with("first\ny\n") && flood.output.len() < 100_000);
        assert_eq!(run("yes", AMPLE).await.ending, Ending::TooLoud);
        assert_eq!(run("exec >&- 2>&-; sleep 600", Duration::from_millis(200)).await.ending, Ending::TooSlow);
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn children_end_with_it_even_in_a_session_of_their_own() {
        let text = "sleep 600 & echo $!
            setsid sh -c 'echo $$; touch left; exec sleep 600' &
            until [ -e left ]; do sleep 0.01; done";
        let ran = run(text, AMPLE).await;
        assert_eq!(ran.answer.lines().count(), 2);
        for pid in ran.answer.lines() {
            // A process that is dead but not yet reaped has no command line.
            assert_eq!(std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default(), b"");
        }
    }
}
