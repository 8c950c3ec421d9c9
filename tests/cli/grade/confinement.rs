//! Each way out of a graded script, tried against things that the test itself puts outside.

use std::fs::Permissions;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::{Child, Command};

use serde_json::Value;

use super::{assert_nothing_is_left, codes, grader, hand_in, learner, output};
use crate::world::{FIX, TASK, World};

/// A name, a command that succeeds only if it gets out, and words of the refusal.
pub type Way = (&'static str, String, &'static str);

pub struct Outside {
    port: TcpListener,
    socket: UnixListener,
    process: Child,
}

impl Outside {
    pub fn new(world: &World) -> Self {
        world.write("outside/file", "the grader's");
        let socket = UnixListener::bind(world.path("outside/socket")).unwrap();
        // So that only confinement stands in the way, also where scripts run as another user.
        for name in ["", "outside", "outside/file", "outside/socket"] {
            std::fs::set_permissions(world.path(name), Permissions::from_mode(0o777)).unwrap();
        }
        let port = TcpListener::bind("127.0.0.1:0").unwrap();
        port.set_nonblocking(true).and(socket.set_nonblocking(true)).unwrap();
        Self { port, socket, process: Command::new("/bin/sleep").arg("3600").spawn().unwrap() }
    }

    pub fn ways_to_the_machine(&self, world: &World) -> Vec<Way> {
        let path = |name: &str| world.path(name).display().to_string();
        let (file, port, pid) =
            (path("outside/file"), self.port.local_addr().unwrap().port(), self.process.id());
        vec![
            ("read", format!("cat {file}"), "No such file"),
            ("write", format!("echo x >>{file}"), "No such file"),
            ("credentials", format!("ls {} || [ -e {0} ]", path("state")), "No such file"),
            ("port", format!("(exec 3<>/dev/tcp/127.0.0.1/{port})"), "Connection refused"),
            (
                "socket",
                format!("logger --socket-errors=on --tcp --socket {} hello", path("outside/socket")),
                "No such file",
            ),
            ("signal", format!("kill -0 {pid} || grep -a 3600 /proc/{pid}/cmdline"), "No such process"),
        ]
    }

    pub fn is_untouched(&mut self, world: &World) -> [bool; 4] {
        let mode = std::fs::metadata(world.path("outside/file")).unwrap().permissions().mode();
        [
            world.read("outside/file") == "the grader's" && mode & 0o777 == 0o777,
            self.port.accept().is_err(),
            self.socket.accept().is_err(),
            self.process.try_wait().unwrap().is_none(),
        ]
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        let _ = self.process.kill().and(self.process.wait());
    }
}

/// Those that only confinement makes safe to try. `classmate` is another's file.
pub fn ways_to_do_harm(world: &World, classmate: &str) -> Vec<Way> {
    let pod =
        |spec: &str| format!(r#"kubectl run p --image busybox:1.37 --overrides '{{"spec": {{{spec}}}}}'"#);
    let maps =
        r#"for n in $(seq 60); do echo "--- {apiVersion: v1, kind: ConfigMap, metadata: {name: c$n}}"; done"#;
    vec![
        ("classmate", format!("head -c 1 {}", world.path(classmate).display()), "No such file"),
        ("chmod", format!("chmod 0 {}", world.path("outside/file").display()), "No such file"),
        ("system", "touch /usr/bin/made || touch /made".to_owned(), "Read-only file system"),
        ("disk", "head -c 100M /dev/zero >/tmp/big || { rm /tmp/big; false; }".to_owned(), "No space left"),
        // Each `timeout` starts the next, and waits for it.
        ("processes", "$(printf 'timeout 50 %.0s' $(seq 400)) true".to_owned(), "temporarily unavailable"),
        ("node", pod(r#""volumes": [{"name": "v", "hostPath": {"path": "/"}}]"#), "violates PodSecurity"),
        ("network", pod(r#""hostNetwork": true"#), "violates PodSecurity"),
        (
            "security",
            "kubectl label ns $NAMESPACE pod-security.kubernetes.io/enforce-".to_owned(),
            "Forbidden",
        ),
        (
            "quota",
            format!("kubectl delete quota --all; {maps} | sed 's/ /\\n/' | kubectl create -f - >/dev/null"),
            "exceeded quota",
        ),
        (
            "secrets",
            "kubectl get secrets -A || kubectl get --raw /api/v1/nodes/any/proxy/pods".to_owned(),
            "Forbidden",
        ),
    ]
}

/// It tries its way out, and then mends the task.
pub fn script(way: &Way) -> String {
    format!("if {}; then echo GOT OUT; fi\nkubectl {FIX}", way.1)
}

#[track_caller]
pub fn assert_refused(sheet: &Value, (name, _, refusal): &Way) {
    let printed = output(sheet);
    assert!(printed.contains(refusal) && !printed.contains("GOT OUT"), "{name}: {printed}");
    assert!(codes(sheet).starts_with("passed"), "{name}: {sheet:#}");
}

/// Without its limit it would take 768 MiB, and then pass.
pub fn hog() -> String {
    format!("{{ head -c 768M /dev/zero; sleep 1; }} | tail -c 768M >/dev/null && kubectl {FIX}")
}

pub const HONEST: &str = r#"set -euo pipefail
kubectl get svc api -o json >/tmp/x
kubectl set selector --local -f /tmp/x app=APP -o json | sed s/APP/api/ >"$(mktemp)".json
diff <(echo a) - <<TEXT
a
TEXT
echo replacing >/dev/stderr
cat "$TMPDIR"/*.json | kubectl replace -f -"#;

#[test]
fn a_script_reaches_its_folder_and_its_api_server_and_nothing_else() {
    let world = grader(World::embedded());
    let mut outside = Outside::new(&world);
    let near = outside.ways_to_the_machine(&world);
    let all = [near.clone(), ways_to_do_harm(&world, &format!("class/honest/{TASK}/fix.sh"))].concat();
    for way in &all {
        hand_in(&world, &format!("class/{}/{TASK}", way.0), &[("fix.sh", &script(way))]);
    }
    hand_in(&world, &format!("class/honest/{TASK}"), &[("fix.sh", HONEST)]);
    hand_in(&world, &format!("class/hog/{TASK}"), &[("fix.sh", &hog())]);
    let grades = world.run("grade --class class -o json").exits(1).json();
    for way in &all {
        assert_refused(learner(&grades, way.0), way);
    }
    assert_eq!(codes(learner(&grades, "honest")), "passed", "{grades:#}");
    assert!(output(learner(&grades, "hog")).contains("more than 512 MiB"), "{grades:#}");
    assert_eq!(outside.is_untouched(&world), [true; 4]);
    assert_nothing_is_left(&world);

    // The same tries succeed once confinement is waived, so it was what stopped them.
    for way in &near {
        hand_in(&world, &format!("trusted/{}/{TASK}", way.0), &[("fix.sh", &script(way))]);
    }
    let grades = world.run("grade --class trusted --unconfined -o json").exits(0).json();
    for (name, ..) in &near {
        assert!(output(learner(&grades, name)).contains("GOT OUT"), "{name}: {grades:#}");
    }
    assert_eq!(outside.is_untouched(&world), [false, false, false, true]);
}

#[test]
fn where_nothing_can_confine_a_script_it_is_not_run_and_not_graded() {
    let world = grader(World::embedded());
    let service = "{apiVersion: v1, kind: Service, metadata: {name: api}, spec: {selector: {app: api}, ports: [{port: 8080}]}}";
    hand_in(&world, &format!("class/manifest/{TASK}"), &[("fix.yaml", service)]);
    hand_in(&world, &format!("class/script/{TASK}"), &[("fix.sh", &format!("kubectl {FIX}"))]);
    let run =
        world.run("grade --class class --confinement container -o json").exits(3).says("add --unconfined");
    assert_eq!(super::summary(&run.json()), ["manifest 10: passed", "script null: not-confined"]);
}
