//! Confinement by bubblewrap: new namespaces of every kind, with the system's programs to read.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tokio::net::{TcpStream, UnixListener};
use tokio::process::Command;

use super::relay::{prompt, relay};
use super::stage::{StagingDir, other_user};
use super::{Job, MOST_DISK_MIB, MOST_PLACE_MIB, Means, SYSTEM_PATH, Sandbox, ScriptRun, init, process};
use crate::cluster::Cluster;
use crate::cluster::download::pins;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::process::{command, on_path};
use crate::task::PLACES;

/// Not the whole of `/usr` and `/etc`, where people keep files of their own.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec \
                      /usr/share /usr/local/bin /usr/local/sbin /usr/local/lib /usr/local/libexec /etc/alternatives \
                      /etc/ld.so.cache /etc/ssl/openssl.cnf";
const WALLS: &str = "--unshare-all --unshare-user --disable-userns --die-with-parent --new-session --as-pid-1 \
                     --cap-drop ALL --hostname grader --proc /proc --dev /dev --remount-ro /dev";
const OWN_FILES: [(&str, &str); 2] = [
    ("passwd", "root:x:0:0::/root:/bin/sh\nlearner:x:1000:1000::/tmp/.grade/home:/bin/sh\n"),
    ("hosts", "127.0.0.1 localhost\n"),
];
const KUBECTL: &str = "/run/kubectl";
const INIT: &str = "/run/init";
/// Before it, a limit on processes counted all of the user's, not those of one namespace.
const OLDEST_LINUX: [u32; 2] = [5, 14];

pub struct Bubblewrap {
    stage: StagingDir,
    bwrap: PathBuf,
    init: PathBuf,
    kubectl: PathBuf,
    server: String,
}

/// The system's own comes first, since it may be the only one that is allowed to make namespaces.
pub async fn find(cluster: &Cluster, kubectl: &Path, meter: &Meter) -> Result<Sandbox, String> {
    let release = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
    if release.split(['.', '-']).map_while(|number| number.parse::<u32>().ok()).lt(OLDEST_LINUX) {
        return Err(t!("sandbox-old-linux", major = OLDEST_LINUX[0], minor = OLDEST_LINUX[1]));
    }
    let server = cluster.direct_address()?;
    let probed = async |bwrap: &Path| {
        let bubblewrap = Bubblewrap::new(bwrap, kubectl, &server).map_err(|error| error.to_string())?;
        Sandbox::probed(Means::Bubblewrap(bubblewrap)).await
    };
    if let Some(own) = on_path("bwrap")
        && let Ok(sandbox) = probed(&own).await
    {
        return Ok(sandbox);
    }
    probed(&pins::BUBBLEWRAP.ensure(meter).await.map_err(|error| error.to_string())?.join("bwrap")).await
}

impl Bubblewrap {
    fn new(bwrap: &Path, kubectl: &Path, server: &str) -> io::Result<Self> {
        let stage = StagingDir::new()?;
        for (name, text) in OWN_FILES {
            fs::write(stage.join(name), text)?;
            fs::set_permissions(stage.join(name), Permissions::from_mode(0o644))?;
        }
        Ok(Self {
            // A security profile knows the system's own by its path.
            bwrap: if bwrap.starts_with("/usr") {
                bwrap.to_owned()
            } else {
                stage.program(bwrap, "bwrap")?
            },
            init: stage.program(&std::env::current_exe()?, "init")?,
            kubectl: stage.program(kubectl, "kubectl")?,
            server: server.to_owned(),
            stage,
        })
    }

    pub async fn run(&self, job: &Job<'_>) -> io::Result<ScriptRun> {
        let socket =
            tempfile::Builder::new().make_in(self.stage.join(""), |path| UnixListener::bind(path))?;
        std::os::unix::fs::chown(socket.path(), other_user(), other_user())?;
        let (words, input) = job.launch(KUBECTL)?;
        let mut bwrap = self.command(socket.path(), job.machine.is_some());
        bwrap.args([INIT, "confine", "--"]).args(words);
        let way_out = relay(
            async || Ok(socket.as_file().accept().await?.0),
            async || prompt(TcpStream::connect(&self.server).await?),
        );
        tokio::select! {
            ran = process::run(bwrap, other_user(), &input, job.limit, ()) => ran,
            () = way_out => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    fn command(&self, socket: &Path, has_a_machine: bool) -> Command {
        let mut bwrap = command(&self.bwrap);
        bwrap.env_clear().envs([("PATH", SYSTEM_PATH), init::SMALL_RESERVE]);
        bwrap.current_dir("/").args(WALLS.split_whitespace());
        for path in SYSTEM.split_whitespace() {
            match fs::read_link(path) {
                Ok(target) => bwrap.arg("--symlink").arg(target).arg(path),
                Err(_) => bwrap.args(["--ro-bind-try", path, path]),
            };
        }
        for (name, _) in OWN_FILES {
            bwrap.arg("--ro-bind").arg(self.stage.join(name)).arg(format!("/etc/{name}"));
        }
        for (outside, inside) in [(&*self.init, INIT), (&self.kubectl, KUBECTL), (socket, init::SOCKET)] {
            bwrap.arg("--ro-bind").arg(outside).arg(inside);
        }
        // Its root is the same user outside, and has no capability.
        let user = if has_a_machine { "0" } else { "1000" };
        bwrap.args(["--uid", user, "--gid", user]);
        for place in PLACES.into_iter().filter(|place| has_a_machine && *place != "tmp") {
            bwrap.args(["--size", &(MOST_PLACE_MIB << 20).to_string(), "--tmpfs", &format!("/{place}")]);
        }
        bwrap.args(["--size", &(MOST_DISK_MIB << 20).to_string(), "--tmpfs", "/tmp"]);
        bwrap.args(["--dir", "/tmp/.grade", "--chdir", "/tmp/.grade", "--remount-ro", "/"]);
        bwrap
    }
}
