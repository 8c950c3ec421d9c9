//! One run of a script. Its folder goes in and comes out as an archive, so no file of the grader's is shared with it.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::time::Duration;

use crate::task::PLACES;

/// By their paths within the script's folder, or on its machine, where a path that ends in a slash is a folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What stands in for an editor prints this.
pub const EDITOR_REFUSAL: &str = "There is no editor here.";
/// The launcher prints this just before the script, and the boundary before the folder.
pub(super) const BEGUN: &[u8] = b"begun\n";
pub(super) const BOUNDARY: &[u8] = b"\n--k8s-practice-folder--\n";
/// Of what comes back.
pub const MOST_FOLDER_MIB: usize = 8;
const MOST_KEPT_FILES: usize = 1000;
const WORK: &str = "work/";
const LAUNCHER: &str = include_str!("kit/launch");
/// Commands that work in a learner's own terminal, and have to here.
const STAND_INS: [(&[&str], &str); 5] = [
    // The last waits for Katacoda's cluster.
    (&["clear", "tput", "launch.sh"], "#!/bin/sh\n"),
    (&["kubectl", "k"], include_str!("kit/kubectl")),
    (&["sudo"], include_str!("kit/sudo")),
    (&["k8s-practice"], include_str!("kit/k8s-practice")),
    (&["editor", "vi", "vim", "nvim", "nano", "emacs", "code"], include_str!("kit/editor")),
];

pub struct Job<'a> {
    pub files: &'a Files,
    /// One of the files.
    pub script: &'a str,
    pub arguments: &'a [String],
    pub kubeconfig: &'a str,
    pub brief: &'a str,
    pub variables: &'a [(&'a str, &'a str)],
    pub limit: Duration,
    /// Its standard output is kept apart from the rest of what it prints.
    pub answers: bool,
    /// The folder is wanted back, for a later step.
    pub keeps: bool,
    /// It is root on a machine with these files, which come back with the folder.
    pub machine: Option<&'a Files>,
}

impl Job<'_> {
    pub(super) const EMPTY: Job<'static> = Job {
        files: &Files::new(),
        script: "",
        arguments: &[],
        machine: None,
        kubeconfig: "",
        brief: "",
        variables: &[],
        limit: Duration::ZERO,
        answers: false,
        keeps: false,
    };

    /// A command to run in an empty folder, and its input.
    pub(super) fn launch(&self, kubectl: &str) -> io::Result<(Vec<String>, Vec<u8>)> {
        let archive = self.archive()?;
        let (size, stream) = (archive.len().to_string(), if self.answers { "1" } else { "2" });
        let places = self.machine.map(|_| PLACES.join(" ")).unwrap_or_default();
        let launcher = [
            "/bin/sh",
            "-c",
            LAUNCHER,
            "sh",
            &size,
            stream,
            &self.keeps.to_string(),
            &places,
            kubectl,
            "env",
        ];
        let variables = self.variables.iter().map(|(name, value)| format!("{name}={value}"));
        let text = String::from_utf8_lossy(self.files.get(self.script).map_or(&[], Vec::as_slice));
        let words = launcher.map(str::to_owned).into_iter().chain(variables).chain(interpreter(&text));
        Ok((words.chain([format!("./{}", self.script)]).chain(self.arguments.to_vec()).collect(), archive))
    }

    /// Every file has a run bit, which Windows and archives lose, so that one script can call another.
    fn archive(&self) -> io::Result<Vec<u8>> {
        let mut archive = tar::Builder::new(Vec::new());
        let mut add = |path: &str, bytes: &[u8]| {
            let mut header = tar::Header::new_gnu();
            header.set_entry_type(if path.ends_with('/') {
                tar::EntryType::Directory
            } else {
                tar::EntryType::Regular
            });
            header.set_size(bytes.len() as u64);
            header.set_mode(0o700);
            header.set_uid(0);
            header.set_gid(0);
            header.set_mtime(0);
            archive.append_data(&mut header, path, bytes)
        };
        for (names, text) in STAND_INS {
            names.iter().try_for_each(|name| add(&format!("bin/{name}"), text.as_bytes()))?;
        }
        add("home/.kube/config", self.kubeconfig.as_bytes())?;
        add("home/brief.md", self.brief.as_bytes())?;
        self.files.iter().try_for_each(|(name, bytes)| add(&format!("{WORK}{name}"), bytes))?;
        self.machine
            .into_iter()
            .flatten()
            .try_for_each(|(name, bytes)| add(&format!("machine/{name}"), bytes))?;
        archive.into_inner()
    }
}

/// The plain files of the folder that came back, and then those of the machine. A script may have written the archive itself.
pub(super) fn unpacked(archive: &[u8]) -> io::Result<(Files, Files)> {
    if archive.len() >= MOST_FOLDER_MIB << 20 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut all = Files::new();
    for entry in tar::Archive::new(archive).entries()? {
        let mut entry = entry?;
        let (name, kind) =
            (entry.path()?.to_string_lossy().trim_end_matches('/').to_owned(), entry.header().entry_type());
        let is_plain = name.split('/').all(|part| !["", ".", ".."].contains(&part) && part.len() < 256);
        let folder = format!("{name}/");
        let is_taken = all.contains_key(&name)
            || all.range(folder.clone()..).next().is_some_and(|(own, _)| own.starts_with(&folder));
        if !is_plain || is_taken || name.match_indices('/').any(|(at, _)| all.contains_key(&name[..at])) {
            continue;
        }
        if kind.is_dir() {
            all.insert(folder, Vec::new());
        } else if kind.is_file() {
            entry.read_to_end(all.entry(name).or_default())?;
        }
    }
    let (work, machine): (Files, Files) = all.into_iter().partition(|(name, _)| name.starts_with(WORK));
    let files = work.into_iter().filter(|(name, _)| !name.ends_with('/')).take(MOST_KEPT_FILES);
    Ok((files.map(|(name, bytes)| (name[WORK.len()..].to_owned(), bytes)).collect(), machine))
}

/// By its name alone, since the learner's machine may keep it elsewhere. Without a `#!` line it is bash.
pub(super) fn interpreter(text: &str) -> Vec<String> {
    let line = text.lines().next().and_then(|line| line.strip_prefix("#!")).unwrap_or_default();
    let mut words = line.split_whitespace();
    let program = words.next().and_then(|path| path.rsplit('/').next()).unwrap_or("bash");
    [program].into_iter().chain(words).map(str::to_owned).collect()
}
