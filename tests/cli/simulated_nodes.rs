//! Simulated nodes play the kubelet. `kind` asks the real one the same questions.

use serde_json::{Value, json};

use crate::world::{START, World, eventually};

/// Runs in the first task's namespace, with pods made from its server's template.
pub fn behave_as_a_kubelet(world: &World) {
    world.run(START).exits(0);
    let server = world.object("deploy api")["spec"]["template"]["spec"].take();
    let pod = |name: &str, change: &dyn Fn(&mut Value)| {
        let mut pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": server});
        change(&mut pod);
        world.apply(&pod);
    };
    let exits = |code: u8, policy: &'static str| {
        move |pod: &mut Value| {
            pod["spec"]["restartPolicy"] = policy.into();
            pod["spec"]["containers"] = json!([{"name": "job", "image": "busybox:1.37", "command": ["sh", "-c", format!("exit {code}")]}]);
        }
    };
    let reaches = |name: &str, pointer: &str, value: &str| {
        eventually(&format!("{name} has {value} at {pointer}"), || {
            world.object(&format!("pod {name}")).pointer(pointer) == Some(&json!(value))
        });
    };
    let is_ready = |name: &str, ready: bool| {
        world.kubectl(&format!("wait pod {name} --for condition=Ready={ready} --timeout 120s"))
    };

    pod("done", &exits(0, "OnFailure"));
    pod("failed", &exits(3, "Never"));
    pod("looping", &exits(3, "Always"));
    pod("gated", &|pod| pod["spec"]["readinessGates"] = json!([{"conditionType": "example.com/lb"}]));
    pod("held", &|pod| pod["metadata"]["finalizers"] = json!(["example.com/hold"]));
    pod("off", &|pod| pod["metadata"]["annotations"] = json!({"ready": "false"}));
    pod("started", &|pod| {
        let container = &mut pod["spec"]["containers"][0];
        container["startupProbe"] =
            json!({"httpGet": {"path": "/ready", "port": 8080}, "periodSeconds": 1, "failureThreshold": 120});
        container["readinessProbe"].take();
    });
    pod("slow", &|pod| {
        pod["spec"]["terminationGracePeriodSeconds"] = 8.into();
        pod["spec"]["containers"][0]["lifecycle"] =
            json!({"preStop": {"exec": {"command": ["sleep", "600"]}}});
    });

    reaches("done", "/status/phase", "Succeeded");
    reaches("failed", "/status/phase", "Failed");
    reaches("looping", "/status/containerStatuses/0/state/waiting/reason", "CrashLoopBackOff");

    is_ready("started", true);
    world.kubectl("annotate pod started ready=false");

    reaches("off", "/status/phase", "Running");
    is_ready("off", false);
    world.kubectl("annotate pod off ready-");
    is_ready("off", true);

    world.kubectl("wait pod gated --for condition=ContainersReady --timeout 120s");
    is_ready("gated", false);
    world.kubectl(r#"patch pod gated --subresource status -p '{"status":{"conditions":[{"type":"example.com/lb","status":"True"}]}}'"#);
    is_ready("gated", true);

    is_ready("held", true);
    world.kubectl("delete pod held --wait=false");
    reaches("held", "/status/phase", "Succeeded");

    // It is still there, and still Ready, after it has been told to go; and it goes when its grace is over.
    is_ready("slow", true);
    world.kubectl("delete pod slow --wait=false");
    is_ready("slow", true);
    world.kubectl("wait pod slow --for delete --timeout 120s");

    // A startup probe that has passed is not sent again.
    is_ready("started", true);

    assert_eq!(
        world.each("nodes -l '!k8s-practice/fleet'", "/metadata/labels/topology.kubernetes.io~1zone"),
        ["zone-a", "zone-b", "zone-c"]
    );
    assert_eq!(
        world.each("nodes -l '!k8s-practice/fleet'", "/spec/taints/0/key"),
        ["node-role.kubernetes.io/control-plane"]
    );
    assert!(
        world
            .each("pods -l app=api", "/status/podIPs/1/ip")
            .iter()
            .filter(|address| address.contains(':'))
            .count()
            == 2
    );
    world.run("reset").exits(0);
}

#[test]
fn they_behave_as_a_kubelet_and_refuse_what_they_cannot_do() {
    let world = World::embedded();
    behave_as_a_kubelet(&world);
    for line in ["exec client -- true", "logs client"] {
        world.program("kubectl", line).exits(1).says("embedded-cluster-has-no-network");
    }
}
