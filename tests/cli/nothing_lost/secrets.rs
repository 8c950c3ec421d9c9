//! No message and no report shows a credential.

use super::WORK;
use crate::world::{START, World};

const SECRET: &str = "made-up-secret";

#[test]
fn a_kubeconfig_is_never_quoted() {
    let world = World::bare();
    world.script("failing", &format!("echo {SECRET}; echo 'log in first' >&2; exit 1"));
    world.script(
        "garbled",
        &format!(r#"echo '{{"status": {{"token": "{SECRET}", "expirationTimestamp": []}}}}'"#),
    );
    let plugin = |command: &str| {
        let settings =
            format!("args: [{SECRET}], env: [{{name: KEY, value: {SECRET}}}], interactiveMode: Never");
        format!("{{exec: {{apiVersion: client.authentication.k8s.io/v1, command: {command}, {settings}}}}}")
    };
    for (user, cause) in [
        (format!("{{token: {SECRET}, as-groups: admins}}"), "wrong value at users[0].user"),
        (format!("{{as-groups: {SECRET}}}"), "wrong value at users[0].user"),
        (format!("{{{SECRET}: a, token: *{SECRET}}}"), "line 6"),
        (plugin("failing"), "log in first"),
        (plugin("garbled"), "no credential that can be read"),
    ] {
        world.write("kubeconfig", WORK.replace("{token: none}", &user));
        for line in ["explain -A", "doctor -o json", &format!("{START} --context work")] {
            world.run(line).says(cause).omits(SECRET);
        }
    }
}

#[test]
fn nor_is_a_saved_object_a_mirror_or_an_engine() {
    let mut world = World::bare();
    let pod =
        "{kind: Pod, apiVersion: v1, metadata: {name: a}, spec: {containers: [{name: a, args: VALUE}]}}";
    world.write("pod.yaml", pod.replace("VALUE", SECRET));
    world.run("explain -f pod.yaml").fails(2, "spec.containers[0].args").omits(SECRET);
    world.write("secret.yaml", format!("kind: Secret\nstringData:\n  a: {SECRET}\n  b: \"{SECRET}"));
    world.run("explain -f secret.yaml").fails(2, "secret.yaml:4").omits(SECRET);

    world
        .script("docker", &format!("echo 'Error: proxy http://me:{SECRET}@127.0.0.1:1 refused' >&2; exit 1"));
    world.run("doctor").says("127.0.0.1:1 refused").omits(SECRET);
    for mirror in [format!("http://127.0.0.1:1/t/{SECRET}/forge"), format!("http://me:{SECRET} @127.0.0.1:1")]
    {
        world.set("K8S_PRACTICE_MIRROR", mirror);
        world.run(&format!("{START} --cluster embedded")).fails(3, "Could not download").omits(SECRET);
    }
}
