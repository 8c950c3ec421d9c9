//! Somebody who has the server's keys, a kubeconfig beside them, and a credential plugin.

use serde_json::{Value, json};

use super::server::Server;
use crate::world::{World, files_under};

const VERSION: &str = "client.authentication.k8s.io/v1";
/// It notes what it was given, and prints `answer`. `next` then takes that file's place.
const LOGIN: &str = r#"printf '["%s", "%s", %s]\n' "$# $*" "$MORE" "$KUBERNETES_EXEC_INFO" >>runs
if [ -t 0 ]; then read -r word; echo "$word" >typed; fi
[ -s keys/answer ] || { echo 'sign in first' >&2; exit 1; }
/bin/cat keys/answer
[ ! -e keys/next ] || /bin/mv keys/next keys/answer"#;

pub fn user_of(server: &Server) -> World {
    let mut world = World::beside_another();
    world.unset("K8S_PRACTICE_CLUSTER");
    world.set("KUBECONFIG", "keys/config");
    for path in files_under(&server.host.path("keys")).iter().filter(|path| !path.ends_with("audit")) {
        world.write(&format!("keys/{}", path.file_name().unwrap().display()), std::fs::read(path).unwrap());
    }
    world.script("login", LOGIN);
    world.write("runs", "");
    world
}

pub fn kubeconfig(server: &Server, more: Value, user: &Value) -> String {
    let cluster =
        json!({"server": format!("https://127.0.0.1:{}", server.port), "certificate-authority": "ca.crt"});
    json!({
        "clusters": [{"name": "c", "cluster": with(cluster, more)}],
        "users": [{"name": "u", "user": user}],
        "contexts": [{"name": "work", "context": {"cluster": "c", "user": "u"}}],
        "current-context": "work",
    })
    .to_string()
}

pub fn plugin(more: Value) -> Value {
    with(json!({"apiVersion": VERSION, "command": "login", "interactiveMode": "Never"}), more)
}

pub fn answer(status: &Value) -> String {
    json!({"apiVersion": VERSION, "kind": "ExecCredential", "status": status}).to_string()
}

/// What the plugin was given in each run, since this was last called.
pub fn take_runs(world: &World) -> Vec<Value> {
    let runs =
        serde_json::Deserializer::from_str(&world.read("runs")).into_iter().map(Result::unwrap).collect();
    world.write("runs", "");
    runs
}

fn with(mut fields: Value, more: Value) -> Value {
    if let Value::Object(more) = more {
        fields.as_object_mut().unwrap().extend(more);
    }
    fields
}
