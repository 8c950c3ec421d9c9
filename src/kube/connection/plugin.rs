//! A credential plugin. It runs once for a command, and again only when its credential has expired or is refused.

use std::io::{ErrorKind, IsTerminal, Write};
use std::pin::pin;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use k8s_openapi::jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;
use tokio::process::{ChildStderr, Command};

use super::credential::{Credential, bearer, certified};
use super::settings::{ClusterSettings, PluginSettings};
use crate::support::language::t;
use crate::support::process::{self, complaint, on_path};
use crate::support::text::printable;
use crate::support::{terminal, yaml};

/// It may wait for a login in a browser.
pub const LOGIN_LIMIT: Duration = Duration::from_mins(2);
/// After a run that did not help, so that requests which fail together do not each run it.
const REST: Duration = Duration::from_secs(10);
const LAST_WORDS: Duration = Duration::from_millis(100);
const VERSIONS: [&str; 2] = ["client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1"];
const CLUSTER_EXTENSION: &str = "client.authentication.k8s.io/exec";

/// A command may connect several times.
static KNOWN: Mutex<Vec<Arc<Plugin>>> = Mutex::new(Vec::new());

pub(super) struct Plugin {
    settings: PluginSettings,
    /// What it is told of the cluster, if it asks.
    cluster: Option<Value>,
    last: Arc<tokio::sync::Mutex<Option<Run>>>,
}

struct Run {
    outcome: Result<Issued, String>,
    ended: Instant,
    followed_a_refusal: bool,
}

struct Issued {
    credential: Credential,
    expires: Option<Timestamp>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    token: Option<String>,
    client_certificate_data: Option<String>,
    client_key_data: Option<String>,
    expiration_timestamp: Option<Timestamp>,
}

impl Plugin {
    pub fn shared(settings: &PluginSettings, cluster: &ClusterSettings) -> Result<Arc<Self>, String> {
        if !VERSIONS.contains(&settings.api_version.as_deref().unwrap_or_default()) {
            return Err(t!("plugin-version", version = VERSIONS[0]));
        }
        let cluster =
            (settings.provide_cluster_info == Some(true)).then(|| described(cluster)).transpose()?;
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = known.iter().find(|own| own.settings == *settings && own.cluster == cluster) {
            return Ok(same.clone());
        }
        let plugin = Arc::new(Self { settings: settings.clone(), cluster, last: Arc::default() });
        known.push(plugin.clone());
        Ok(plugin)
    }

    pub async fn credential(self: Arc<Self>, refused: Option<&Credential>) -> Result<Credential, String> {
        let mut last = self.last.clone().lock_owned().await;
        if let Some(run) = last.as_ref().filter(|run| run.stands(refused)) {
            return run.credential();
        }
        let followed_a_refusal = refused.is_some();
        // A login goes on when the request that began it has run out of time.
        let running = tokio::spawn(async move {
            let outcome = self.run().await;
            last.insert(Run { outcome, ended: Instant::now(), followed_a_refusal }).credential()
        });
        running.await.map_err(|error| error.to_string())?
    }

    async fn run(&self) -> Result<Issued, String> {
        let command = self.settings.command.as_deref().filter(|command| !command.is_empty());
        let command = command.ok_or_else(|| t!("connect-bad-field", field = "exec.command"))?;
        let mut child = self.command(command)?.spawn().map_err(|error| {
            let hint = printable(self.settings.install_hint.as_deref().unwrap_or_default());
            match (error.kind(), hint.trim().trim_end_matches('.')) {
                (ErrorKind::NotFound, "") => t!("plugin-missing", command),
                (ErrorKind::NotFound, hint) => t!("plugin-missing-with-hint", command, hint),
                _ => t!("plugin-failed", command, detail = error.to_string()),
            }
        })?;
        let (stderr, mut said) = (child.stderr.take(), Vec::new());
        let ending = async {
            let mut passing = pin!(pass_on(stderr, &mut said));
            let mut ending = pin!(child.wait_with_output());
            tokio::select! {
                () = &mut passing => ending.await,
                // A browser that it has opened may keep its stderr.
                output = &mut ending => {
                    let _ = tokio::time::timeout(LAST_WORDS, passing).await;
                    output
                }
            }
        };
        let ended = match tokio::time::timeout(LOGIN_LIMIT, ending).await {
            Ok(Ok(output)) if output.status.success() => return self.read(command, &output.stdout),
            Ok(Ok(output)) => output.status.to_string(),
            Ok(Err(error)) => error.to_string(),
            Err(_) => t!("cause-no-answer", seconds = LOGIN_LIMIT.as_secs()),
        };
        Err(t!(
            "plugin-failed",
            command,
            detail = complaint(&String::from_utf8_lossy(&said)).unwrap_or(ended)
        ))
    }

    fn command(&self, command: &str) -> Result<Command, String> {
        let has_terminal = std::io::stdin().is_terminal() && !terminal::is_taken();
        let is_interactive = match self.settings.interactive_mode.as_deref() {
            Some("Never") => false,
            Some("Always") if !has_terminal => return Err(t!("plugin-needs-terminal", command)),
            _ => has_terminal,
        };
        let mut info = json!({"kind": "ExecCredential", "apiVersion": self.settings.api_version, "spec": {"interactive": is_interactive}});
        if let Some(cluster) = &self.cluster {
            info["spec"]["cluster"] = cluster.clone();
        }
        // Our PATH finds it, not one that its settings give it.
        let found = if command.contains('/') { None } else { on_path(command) };
        let mut plugin = process::command(found.unwrap_or_else(|| command.into()));
        plugin.args(self.settings.args.iter().flatten().map(|word| word.as_deref().unwrap_or_default()));
        let variables = self.settings.env.iter().flatten().flatten();
        plugin.envs(
            variables.filter_map(|own| Some((own.name.as_ref()?, own.value.clone().unwrap_or_default()))),
        );
        plugin.env("KUBERNETES_EXEC_INFO", info.to_string()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if is_interactive {
            plugin.stdin(Stdio::inherit()).stderr(Stdio::inherit());
        }
        Ok(plugin)
    }

    /// No error quotes the output.
    fn read(&self, command: &str, output: &[u8]) -> Result<Issued, String> {
        let unreadable = || t!("plugin-unreadable", command);
        let answer: Value = serde_json::from_slice(output)
            .or_else(|_| yaml::as_kubectl(&String::from_utf8_lossy(output)))
            .map_err(|_| unreadable())?;
        let version = self.settings.api_version.as_deref().unwrap_or_default();
        if answer["apiVersion"].as_str().is_some_and(|own| own != version) {
            return Err(t!("plugin-other-version", command, version));
        }
        let status = Status::deserialize(&answer["status"]).map_err(|_| unreadable())?;
        let given = |text: Option<String>| text.filter(|text| !text.is_empty());
        let header = given(status.token).as_deref().map(bearer).transpose()?;
        let certificate = match (given(status.client_certificate_data), given(status.client_key_data)) {
            (Some(chain), Some(key)) => Some(certified(chain.as_bytes(), key.as_bytes())?),
            (None, None) if header.is_some() => None,
            _ => return Err(unreadable()),
        };
        // If it seems over already, a clock is wrong. The server will say when it is.
        let expires = status.expiration_timestamp.filter(|end| *end > Timestamp::now());
        Ok(Issued { credential: Credential { header, certificate }, expires })
    }
}

impl Run {
    fn stands(&self, refused: Option<&Credential>) -> bool {
        let is_recent = self.ended.elapsed() < REST;
        match &self.outcome {
            Ok(issued) if refused == Some(&issued.credential) => self.followed_a_refusal && is_recent,
            Ok(issued) => issued.expires.is_none_or(|end| Timestamp::now() < end),
            Err(_) => is_recent,
        }
    }

    fn credential(&self) -> Result<Credential, String> {
        self.outcome.as_ref().map(|issued| issued.credential.clone()).map_err(String::clone)
    }
}

/// It may be telling the user which page to open, so nothing waits for its end.
async fn pass_on(stderr: Option<ChildStderr>, said: &mut Vec<u8>) {
    let (Some(mut stderr), mut bytes) = (stderr, [0; 1024]) else { return };
    while let Ok(length @ 1..) = stderr.read(&mut bytes).await {
        said.drain(..said.len().saturating_sub(4 * bytes.len()));
        said.extend(&bytes[..length]);
        if !terminal::is_taken() {
            let _ = std::io::stderr().write_all(&bytes[..length]);
        }
    }
}

fn described(cluster: &ClusterSettings) -> Result<Value, String> {
    let extension = cluster.extensions.iter().flatten().find(|own| own["name"] == CLUSTER_EXTENSION);
    let mut all = json!({
        "server": cluster.server,
        "tls-server-name": cluster.tls_server_name,
        "insecure-skip-tls-verify": cluster.insecure_skip_tls_verify,
        "certificate-authority-data": cluster.authority()?.map(|pem| BASE64_STANDARD.encode(pem)),
        "proxy-url": cluster.proxy_url,
        "disable-compression": cluster.disable_compression,
    });
    if let Some(fields) = all.as_object_mut() {
        fields.retain(|_, value| !matches!(value, Value::Null | Value::Bool(false)));
    }
    all["config"] = extension.map(|own| own["extension"].clone()).unwrap_or_default();
    Ok(all)
}
