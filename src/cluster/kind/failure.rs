//! Finds the cause of a failure in what kind, an engine and the nodes printed, and says it in plain words.

use crate::support::language::t;
use crate::support::process::complaint;
use crate::support::secrets;

/// In what kind prints, the output of a command that failed follows this.
const COMMAND_OUTPUT: &str = "Command Output:";
/// kind gives a node 30 seconds to say in its log that it has booted.
const NO_LOG_LINE: &str = "could not find a log line";

/// What the engine's machine has run out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortage {
    Inotify,
    Disk,
}

impl Shortage {
    pub fn in_output(output: &str) -> Option<Self> {
        let output = output.to_lowercase();
        let is_full = |line: &str| has_any(line, &["no space left on device", "disk quota exceeded"]);
        // Out of watches, the kernel says that there is no space; out of instances, that files are too many.
        let is_inotify = |line: &str| {
            line.contains("too many open files") || (has_any(line, &["inotify", "watch"]) && is_full(line))
        };
        if output.lines().any(is_inotify) {
            Some(Self::Inotify)
        } else {
            is_full(&output).then_some(Self::Disk)
        }
    }

    /// `program` is the engine's.
    pub fn advice(self, program: &str) -> String {
        match self {
            Self::Inotify => t!("kind-short-of-inotify"),
            Self::Disk => t!("kind-short-of-disk", program),
        }
    }
}

/// What one `kind create cluster` that failed has left to read.
#[derive(Default)]
pub(super) struct Failure {
    pub output: String,
    pub node_logs: String,
    /// The last words of a node that is no longer running.
    pub ended_with: Option<String>,
    pub logs_to_journal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Short(Shortage),
    CgroupV1,
    NodeEnded(String),
    Journal,
    Busy,
    PortTaken,
    Other(Option<String>),
}

impl Failure {
    pub fn cause(&self) -> Cause {
        let reason = reason(&self.output);
        let said = reason.as_deref().unwrap_or_default();
        if let Some(shortage) = Shortage::in_output(&format!("{}\n{}", self.output, self.node_logs)) {
            Cause::Short(shortage)
        } else if self.node_logs.contains("not run on a host using cgroup v1") {
            Cause::CgroupV1
        } else if has_any(said, &["port is already allocated", "address already in use"]) {
            Cause::PortTaken
        } else if let Some(words) = &self.ended_with {
            Cause::NodeEnded(words.clone())
        } else if self.logs_to_journal && has_any(said, &[NO_LOG_LINE, "failed to read logs"]) {
            Cause::Journal
        } else if has_any(said, &[NO_LOG_LINE, "etcdserver: request timed out", "TLS handshake timeout"]) {
            Cause::Busy
        } else {
            Cause::Other(reason)
        }
    }

    pub fn blames_ipv6(&self) -> bool {
        // Not all of it, since kubeadm's log names IPv6 in passing.
        let first_line = self.output.split_once(COMMAND_OUTPUT).and_then(|(_, rest)| rest.lines().next());
        let mut complaints = reason(&self.output).into_iter().chain(first_line.map(str::to_owned));
        complaints.any(|said| has_any(&said.to_lowercase(), &["ipv6", "ip6tables"]))
    }
}

impl Cause {
    /// How often kind is run in all.
    pub fn tries(&self) -> u32 {
        match self {
            Self::Busy | Self::PortTaken => 3,
            // It cannot be told from a busy machine.
            Self::Journal => 2,
            _ => 1,
        }
    }

    pub fn in_words(&self, program: &str) -> String {
        match self {
            Self::Short(shortage) => shortage.advice(program),
            Self::CgroupV1 => t!("kind-cause-cgroup-v1"),
            Self::NodeEnded(words) => t!("kind-cause-node-ended", words),
            Self::Journal => t!("kind-cause-journal"),
            Self::Busy => t!("kind-cause-busy"),
            Self::PortTaken => t!("kind-cause-port-taken"),
            Self::Other(reason) => reason.clone().unwrap_or_else(|| t!("kind-cause-none")),
        }
    }
}

/// kind's error, with a failed command's own complaint in place of its command line. That line names IPv6
/// whatever went wrong, and holds the proxy's password.
fn reason(output: &str) -> Option<String> {
    let (own, of_command) = output.split_once(COMMAND_OUTPUT).unwrap_or((output, ""));
    let error = complaint(own)?;
    let Some((step, _)) = error.split_once("command \"") else { return Some(error) };
    let cause = complaint(&of_command.replace("docker: Error", "Error"));
    Some(format!("{step}{}", cause.unwrap_or_else(|| t!("kind-cause-command"))))
}

/// An engine's error with the lines after it, where Podman lists what the registry said, and what to do about it.
pub(super) fn of_engine(output: &str, program: &str) -> Option<String> {
    let lines: Vec<&str> = output.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_error = |line: &&str| line.to_lowercase().starts_with("error");
    let first = lines.iter().rposition(is_error).or(lines.len().checked_sub(1))?;
    let said = secrets::hidden(&lines[first..].join(" "));
    let said = said.trim_start_matches("Error: ").trim_start_matches("Error response from daemon: ");
    let (said, lower) = (said.trim_end_matches('.'), said.to_lowercase());
    let advice = if let Some(shortage) = Shortage::in_output(said) {
        shortage.advice(program)
    } else if has_any(&lower, &["toomanyrequests", "too many requests", "rate limit"]) {
        t!("pull-limited", program)
    } else if has_any(
        &lower,
        &["unauthorized", "access denied", "denied:", "403 forbidden", "authentication required"],
    ) {
        t!("pull-denied", program)
    } else if has_any(&lower, &["x509:", "certificate"]) {
        t!("pull-untrusted")
    } else if has_any(&lower, &["dial tcp", "dial udp", "proxyconnect", "timeout"]) {
        t!("pull-unreachable")
    } else {
        return Some(said.to_owned());
    };
    Some(t!("kind-said-and-advice", said, advice))
}

fn has_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

#[cfg(test)]
mod tests {
    use super::{Cause, Failure, Shortage, of_engine};

    const NOT_BOOTED: &str = "ERROR: failed to create cluster: could not find a log line that matches \"a\"";

    fn printing(output: &str) -> Failure {
        Failure { output: output.to_owned(), ..Failure::default() }
    }

    fn failed_run(output: &str) -> Failure {
        let run = "run --sysctl=net.ipv6.conf.all.forwarding=1 -e HTTPS_PROXY=http://me:secret@proxy.test";
        printing(&format!(
            "ERROR: failed to create cluster: command \"engine {run}\" failed with error: exit status 125\n\nCommand Output: {output}\n"
        ))
    }

    #[test]
    fn the_engines_complaint_stands_in_for_its_command_line() {
        for (output, cause) in [
            ("Error: no runtime", "no runtime"),
            (
                "0a1b\ndocker: Error from daemon: no runtime\n\nRun 'docker run --help'",
                "Error from daemon: no runtime",
            ),
            ("", "a command failed"),
        ] {
            let failure = failed_run(output);
            assert_eq!(failure.cause(), Cause::Other(Some(format!("failed to create cluster: {cause}"))));
            assert!(!failure.blames_ipv6());
        }
    }

    #[test]
    fn ipv6_is_blamed_by_kind_or_by_the_engine() {
        let by_kind = "ERROR: failed to create cluster: failed to get IPv6 address for node a";
        assert!(printing(by_kind).blames_ipv6());
        assert!(failed_run("Error: ip6tables has no table nat").blames_ipv6());
        assert!(failed_run("0a1b\ndocker: Error from daemon: open /proc/sys/net/ipv6/conf").blames_ipv6());
        assert!(!failed_run("starting\nchecking IPv6\nerror: the kubelet is not healthy").blames_ipv6());
    }

    #[test]
    fn the_nodes_logs_tell_apart_what_kind_says_alike() {
        let logging = |logs: &str| Failure { node_logs: logs.to_owned(), ..printing(NOT_BOOTED) };
        let (inotify, disk) = (Cause::Short(Shortage::Inotify), Cause::Short(Shortage::Disk));
        for (failure, cause) in [
            (logging("Starting the journal"), Cause::Busy),
            (Failure { logs_to_journal: true, ..logging("") }, Cause::Journal),
            (
                Failure { ended_with: Some("bye".to_owned()), ..logging("") },
                Cause::NodeEnded("bye".to_owned()),
            ),
            (logging("Failed to create control group inotify object: Too many open files"), inotify.clone()),
            (logging("inotify_add_watch /sys/fs/cgroup: no space left on device"), inotify),
            (logging("watching\nwrite /var/lib/etcd: no space left on device"), disk.clone()),
            (failed_run("Error: mkdir /var/lib/a: Disk quota exceeded"), disk),
            (logging("kubelet is configured to not run on a host using cgroup v1"), Cause::CgroupV1),
            (failed_run("Error: listen tcp4 127.0.0.1:1: bind: address already in use"), Cause::PortTaken),
            (failed_run("error execution phase kubelet-start: etcdserver: request timed out"), Cause::Busy),
        ] {
            assert_eq!(failure.cause(), cause, "{}{}", failure.output, failure.node_logs);
        }
    }

    #[test]
    fn a_failed_pull_keeps_the_registrys_reason() {
        for (output, reason, advice) in [
            (
                "Error response from daemon: toomanyrequests: slow down.",
                "toomanyrequests: slow down.",
                "limit",
            ),
            (
                "retrying\nError: reading a: errors:\ndenied: not yours\n",
                "reading a: errors: denied: not yours.",
                "docker login",
            ),
            ("Error: x509: certificate signed by unknown authority", "x509", "trust"),
            ("Error: proxyconnect http://me:secret@proxy.test", "proxyconnect http://REDACTED@", "bundle"),
            ("failed to register layer: no space left on device", "failed to register", "docker system df"),
        ] {
            let said = of_engine(output, "docker").unwrap_or_default();
            assert!(said.starts_with(reason) && said.contains(advice), "{said}");
        }
        assert_eq!(of_engine("Error: manifest unknown", "docker").as_deref(), Some("manifest unknown"));
        assert_eq!(of_engine("\n", "docker"), None);
    }
}
