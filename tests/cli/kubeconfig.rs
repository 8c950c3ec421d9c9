//! The user's kubeconfig gets one context, and is otherwise as it was. Real kubectl is the reader.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::Value;

use crate::world::{START, TASK, World};

/// With what a careless rewrite would change: strings that look like other types, an anchor, and unknown fields.
const WORK: &str = r#"
apiVersion: v1
kind: Config
current-context: work
clusters:
- name: work
  cluster: &work {server: "https://127.0.0.1:1", insecure-skip-tls-verify: yes}
- name: "no"
  cluster:
    <<: *work
    extensions: [{name: tool, extension: {mode: "0644", count: 7, when: "2026-01-02", ratio: "1e3", time: "12:30", big: "1_000", none: "~"}}]
contexts:
- {name: work, context: {cluster: work, user: "on", namespace: "123"}}
- {name: "y", context: {cluster: "no", user: "on"}}
users:
- name: "on"
  user:
    exec: {apiVersion: client.authentication.k8s.io/v1, command: login, interactiveMode: Never, args: ["--yes", "off", "a: b", "two\nlines", "тест"]}
"#;

fn view(world: &World) -> Value {
    serde_json::from_str(&world.kubectl("config view --raw -o json")).unwrap()
}

fn mode(world: &World, name: &str) -> u32 {
    world.path(name).metadata().unwrap().permissions().mode() & 0o777
}

fn assert_points_at_the_task(world: &World) {
    assert_eq!(world.object("svc api")["metadata"]["namespace"], TASK);
}

#[test]
fn all_else_is_kept_through_a_link_and_restored_on_down() {
    let world = World::embedded();
    fs::set_permissions(world.write("dotfiles/config", WORK), Permissions::from_mode(0o640)).unwrap();
    symlink("dotfiles/config", world.path("kubeconfig")).unwrap();
    let before = view(&world);

    world.run(START).exits(0).says("switches back to work");
    world.run(START).exits(0);
    assert_points_at_the_task(&world);
    assert_eq!(view(&world)["contexts"].as_array().unwrap().len(), 3);

    // The product's own calls do not follow the current context.
    world.kubectl("config use-context y");
    world.run("verify").exits(1);
    world.run("kubectl get svc api").exits(0);
    world.run("shell -c 'kubectl config get-contexts -o name'").exits(0).omits("work");
    world.run("reset").exits(0).says("switches back to y");

    world.run("cluster down").exits(0).says("kubectl uses context y again");
    world.kubectl("config use-context work");
    assert_eq!(view(&world), before);
    assert!(world.path("kubeconfig").is_symlink());
    assert_eq!(mode(&world, "dotfiles/config"), 0o640);
    assert_eq!(fs::read_dir(world.path("dotfiles")).unwrap().count(), 1);
}

#[test]
fn of_several_files_the_one_that_kubectl_would_write_is_written() {
    let mut world = World::embedded();
    world.write("first", "");
    world.write("second", WORK);
    world.set("KUBECONFIG", ":missing:first::second");
    let before = view(&world);
    world.run(START).exits(0);
    assert_points_at_the_task(&world);
    assert_eq!(world.read("second"), WORK);
    assert!(!world.path("missing").exists());

    // A read-only file that sets no current context does not stand in the way.
    fs::set_permissions(world.write("locked", "kind: Config"), Permissions::from_mode(0o444)).unwrap();
    world.set("KUBECONFIG", "locked:second");
    world.run(START).exits(0).omits("points elsewhere");
    assert_points_at_the_task(&world);

    // With none named, the usual file is made, privately.
    world.unset("KUBECONFIG");
    world.run(START).exits(0);
    assert_points_at_the_task(&world);
    assert_eq!(mode(&world, "user/.kube/config"), 0o600);

    world.run("cluster down").exits(0);
    assert!(!world.read("user/.kube/config").contains("k8s-practice"));
    world.set("KUBECONFIG", "first:second");
    assert_eq!(view(&world), before);
}

#[test]
fn a_file_that_must_not_be_changed_gets_a_warning_and_the_offer_of_a_shell() {
    let world = World::embedded();
    let is_left_alone = |contents: &str, line: &str, why: &str| {
        world.run(line).exits(0).says("kubectl points elsewhere").says(why).says("k8s-practice shell");
        assert_eq!(world.read("kubeconfig"), contents);
        world.run("shell -c 'kubectl get svc api'").exits(0);
    };
    let path = world.write("kubeconfig", WORK);
    is_left_alone(WORK, &format!("{START} --keep-context"), "--keep-context");

    let lock = world.write("kubeconfig.lock", "");
    is_left_alone(WORK, START, "it is locked");
    fs::remove_file(lock).unwrap();

    fs::set_permissions(&path, Permissions::from_mode(0o400)).unwrap();
    is_left_alone(WORK, START, "it is read-only");
    fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();

    for (broken, why) in [
        ("clusters: [", "not valid YAML"),
        ("- a list", "not a kubeconfig"),
        ("kind: Pod", "not a kubeconfig"),
    ] {
        world.write("kubeconfig", broken);
        is_left_alone(broken, START, why);
    }

    // A context that the user chose afterwards stays current.
    world.write("kubeconfig", WORK);
    world.run(START).exits(0);
    world.kubectl("config use-context y");
    world.run("cluster down").exits(0).omits("uses context");
    assert_eq!(view(&world)["current-context"], "y");
}

#[test]
fn the_current_context_is_the_one_that_kubectl_sees() {
    let mut world = World::bare();
    let context = |world: &World| world.run("doctor -o json").json()["context"].take();
    // It names no server, so none is asked.
    let offline = "{current-context: work, clusters: [{name: work, cluster: {}}], contexts: [{name: work, context: {cluster: work}}]}";
    world.write("first", "current-context: \"\"");
    world.write("user/.kube/config", offline);
    world.set("KUBECONFIG", "first:user/.kube/config");
    assert_eq!(context(&world), "work");
    world.set("KUBECONFIG", "");
    assert_eq!(context(&world), "work");
    world.set("KUBECONFIG", ":");
    assert_eq!(context(&world), Value::Null);
}
