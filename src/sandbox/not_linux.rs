//! What takes the place of the files that need Linux. Scripts are then confined by a container.
#![allow(clippy::unused_async, reason = "the signatures are those of Linux")]

pub mod bubblewrap {
    use std::io;
    use std::path::Path;

    use crate::cluster::Cluster;
    use crate::sandbox::{Job, Sandbox, ScriptRun};
    use crate::support::language::t;
    use crate::support::meter::Meter;

    pub enum Bubblewrap {}

    pub async fn find(_: &Cluster, _: &Path, _: &Meter) -> Result<Sandbox, String> {
        Err(t!("platform-needs-linux"))
    }

    impl Bubblewrap {
        pub async fn run(&self, _: &Job<'_>) -> io::Result<ScriptRun> {
            match *self {}
        }
    }
}

pub mod init {
    use std::io;

    pub const SERVER: &str = "";

    pub async fn run(_: &[String]) -> io::Result<i32> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
