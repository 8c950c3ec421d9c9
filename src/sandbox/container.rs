//! Confinement by the engine that runs kind: a container of the node image, which has bash and kubectl.

use std::io;
use std::process::Stdio;

use super::{
    Ending, Job, MOST_DISK_MIB, MOST_MEMORY_MIB, MOST_PLACE_MIB, MOST_PROCESSES, Means, SYSTEM_PATH, Sandbox,
    ScriptRun, process,
};
use crate::cluster::{Cluster, Engine, KindNetwork};
use crate::support::language::t;
use crate::support::process::command;
use crate::support::random::random_hex;
use crate::task::PLACES;

const ENTRY: &str = include_str!("kit/enter");
const KUBECTL: &str = "/usr/bin/kubectl";
/// The capabilities are those of the entry script alone.
const WALLS: &str = "run --rm --interactive --pull never --read-only --log-driver none --security-opt no-new-privileges \
                     --cap-drop ALL --cap-add NET_ADMIN --cap-add NET_RAW --cap-add SETUID --cap-add SETGID \
                     --cap-add KILL --tmpfs /run --entrypoint /bin/sh";
/// The container's own time limit is only for when the grader is gone.
const SPARE_SECONDS: u64 = 30;

pub struct ContainerSandbox(KindNetwork);

pub async fn find(cluster: &Cluster) -> Result<Sandbox, String> {
    let place = cluster.neighbourhood().await.map_err(|error| error.to_string())?;
    Sandbox::probed(Means::Container(ContainerSandbox(place.ok_or_else(|| t!("sandbox-needs-kind"))?))).await
}

impl ContainerSandbox {
    pub fn server(&self) -> String {
        self.0.server.to_string()
    }

    pub async fn run(&self, job: &Job<'_>) -> io::Result<ScriptRun> {
        let KindNetwork { engine, image, network, server } = &self.0;
        let name = format!("k8s-practice-script-{}", random_hex::<6>().map_err(io::Error::other)?);
        let limits = format!(
            "--memory {MOST_MEMORY_MIB}m --memory-swap {MOST_MEMORY_MIB}m --pids-limit {MOST_PROCESSES} \
             --tmpfs /tmp:exec,size={MOST_DISK_MIB}m,mode=1777"
        );
        let (words, input) = job.launch(KUBECTL)?;
        let mut run = command(engine.program());
        run.args(WALLS.split_whitespace()).args(limits.split_whitespace());
        // Podman would fill each with what the image has there.
        let empty = if matches!(engine, Engine::Podman) { ",notmpcopyup" } else { "" };
        let places: Vec<&str> =
            PLACES.into_iter().filter(|place| job.machine.is_some() && *place != "tmp").collect();
        for place in &places {
            run.arg(format!("--tmpfs=/{place}:exec,size={MOST_PLACE_MIB}m,mode=1777{empty}"));
        }
        run.args(["--name", &name, "--network", network, image, "-c", ENTRY, "sh"]);
        run.args([server.ip().to_string(), server.port().to_string()]);
        run.arg((job.limit.as_secs() + SPARE_SECONDS).to_string())
            .arg(SYSTEM_PATH)
            .arg(places.join(" "))
            .args(words);

        let mut running = Running { engine: engine.program(), name: Some(name) };
        let ran = process::run(run, None, &input, job.limit, ()).await?;
        running.name.take_if(|_| matches!(ran.ending, Ending::Exited(_)));
        Ok(ran)
    }
}

/// A container outlives the command that started it, so this ends it when it is dropped.
struct Running {
    engine: &'static str,
    name: Option<String>,
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(name) = &self.name {
            let mut kill = std::process::Command::new(self.engine);
            let _ = kill.args(["kill", name]).stdin(Stdio::null()).output();
        }
    }
}
