//! Runs `cases.yaml`.

use std::collections::BTreeMap;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use k8s_openapi::jiff::Timestamp;
use lazy_regex::regex;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::proxy::{LOGIN_IN_A_URL, Proxy};
use super::server::Server;
use super::user::{answer, kubeconfig, plugin, take_runs, user_of};
use crate::world::{BINARY, Run, World, words};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Case {
    cluster: Map<String, Value>,
    user: Option<Value>,
    exec: Option<Map<String, Value>>,
    status: Option<Value>,
    files: BTreeMap<String, String>,
    env: BTreeMap<String, String>,
    signs_in: Option<String>,
    proxied: Option<String>,
    fails: Option<String>,
    limit: Option<String>,
    runs: Option<usize>,
}

/// What others saw of one command.
#[derive(Debug, PartialEq)]
struct Seen {
    sender: Option<String>,
    proxied: Option<String>,
    /// What its plugin was given.
    plugin: Option<Value>,
}

pub fn each_case_goes_as_for_kubectl(server: &mut Server) {
    let relays = [false, true].map(|login| Proxy::start(server.port, login, Some(&server.host.path("keys"))));
    let values = [
        ("$PORT", server.port.to_string()),
        ("$FRONT", server.front("/").to_string()),
        ("$PREFIXED", server.front("/k8s/c-1/").to_string()),
        ("$PROXY", format!("127.0.0.1:{}", relays[0].port)),
        ("$GUARDED", format!("127.0.0.1:{}", relays[1].port)),
        ("$LOGIN", LOGIN_IN_A_URL.to_owned()),
    ];
    let (world, mut faults) = (user_of(server), Vec::new());
    let cases: Map<String, Value> = serde_yaml::from_str(include_str!("cases.yaml")).unwrap();
    for (name, case) in cases {
        let case: Case = serde_json::from_str(&filled(&case.to_string(), &values, &world)).unwrap();
        case.write(&world, server);
        let observe = |program, line| {
            let before = server.senders().len();
            let output = world.command(program, &words(line)).envs(&case.env).output().unwrap();
            let mut senders = server.senders().split_off(before);
            senders.dedup();
            let (proxied, runs) = (relays[0].take_asked().or(relays[1].take_asked()), take_runs(&world));
            let sender = Some(senders.join(" ")).filter(|names| !names.is_empty());
            (
                Run::of(line.to_owned(), &output),
                Seen { sender, proxied, plugin: runs.first().cloned() },
                runs.len(),
            )
        };
        let (theirs, expected, _) = observe("kubectl", "version");
        let (ours, seen, runs) = observe(BINARY, "explain -n kube-public");
        let said = ours.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_right = match (&case.signs_in, case.fails.as_ref().or(case.limit.as_ref())) {
            (Some(_), None) => {
                (theirs.code, ours.code) == (Some(0), Some(0))
                    && (&seen.sender, &seen.proxied) == (&case.signs_in, &case.proxied)
                    && seen == expected
            }
            (None, Some(phrase)) => {
                (theirs.code == Some(0)) == case.limit.is_some()
                    && matches!(ours.code, Some(2 | 3))
                    && said.contains(phrase)
                    && seen.sender.is_none()
            }
            _ => false,
        };
        if !is_right || runs != case.runs.unwrap_or(case.exec.is_some().into()) || said.contains("secret") {
            faults.push(format!("## {name}\n{theirs}{expected:?}\n{ours}{seen:?}, {runs} runs"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

impl Case {
    fn write(&self, world: &World, server: &Server) {
        let usual = if self.exec.is_some() { json!({}) } else { json!({"token": "secret-a"}) };
        let mut user = self.user.clone().unwrap_or(usual);
        if let Some(more) = &self.exec {
            user["exec"] = plugin(more.clone().into());
        }
        world.write("keys/config", kubeconfig(server, self.cluster.clone().into(), &user));
        world.write("keys/answer", self.status.as_ref().map(answer).unwrap_or_default());
        for (name, text) in &self.files {
            world.write(&format!("keys/{name}"), text);
        }
    }
}

/// `[NAME]` is a file of keys as it is.
fn filled(json: &str, values: &[(&str, String)], world: &World) -> String {
    let soon = (Timestamp::now() + Duration::from_secs(50)).to_string();
    let json =
        values.iter().fold(json.replace("$SOON", &soon), |json, (name, value)| json.replace(name, value));
    let file = |found: &lazy_regex::Captures| {
        let text = world.read(&format!("keys/{}", &found[2]));
        if &found[1] == "<" { BASE64_STANDARD.encode(text) } else { text.replace('\n', "\\n") }
    };
    regex!(r"([<\[])([\w-]+\.(?:crt|key))[>\]]").replace_all(&json, file).into_owned()
}
