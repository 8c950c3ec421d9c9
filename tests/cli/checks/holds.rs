use serde_json::json;

use super::CHECK_TASKS;
use crate::world::World;

#[test]
fn a_rule_speaks_in_the_tasks_words_and_shows_no_secret() {
    let mut world = World::embedded();
    world.set("K8S_PRACTICE_TASKS", CHECK_TASKS);
    world.run("start holds").exits(0);
    world.run("answer pods=1 colour=blue").exits(0);
    world.run("verify").exits(1).says("There are too few pods in holds.").omits("replicas, and");
    world.kubectl("scale deploy web --replicas 3");
    world.kubectl(r#"patch secret key -p '{"stringData":{"password":"rotated"}}'"#);
    world.run("verify").exits(1).says("There are 3 replicas, and the key is (hidden).");
    world.run("verify -o json").exits(1).says("\"not-doubled\"");
    world.kubectl("scale deploy web --replicas 2");
    world.run("verify").exits(0).says("There are twice as many replicas.");

    // Checks of one id in two steps each remember their own start, also where a variable names what they observe.
    let step = |id: &str, object: &str| {
        let rule = json!({"that": "it.metadata.uid == start.it.metadata.uid", "else": "replaced"});
        let holds = json!({"observe": {"it": {"object": object}}, "rules": [rule]});
        json!({"id": id, "points": 1, "checks": [{"id": "same", "expect": {"holds": holds}}]})
    };
    let steps = [step("one", "cm/a"), step("two", "pod/${pod:deployment/web:1}")];
    let task = json!({"version": 1, "permissions": [], "start": [{"apply": "start.yaml"}, {"wait": "settled"}], "steps": steps});
    let solution = json!({"solution": ["kubectl get pods"]});
    world.write("course/mine/task.yaml", task.to_string());
    world.write(
        "course/mine/fixes.yaml",
        json!({"version": 1, "steps": {"one": solution, "two": solution}}).to_string(),
    );
    world.write("course/mine/start.yaml", std::fs::read(format!("{CHECK_TASKS}/holds/start.yaml")).unwrap());
    world.write(
        "course/mine/en.md",
        "# Mine\n## one\nA.\n## two\nB.\n## refused: replaced\nAnother.\n## debrief\nDone.",
    );
    world.set("K8S_PRACTICE_TASKS", world.path("course"));
    world.run("start mine").exits(0);
    world.run("verify").says("Step 2 of 2").omits("Another.");
    world.run("verify").exits(0);
}

#[test]
fn a_mistake_in_a_rule_is_named() {
    for (file, from, to, phrase) in [
        ("task.yaml", "2 * start", "2 * * start", "which is not CEL"),
        ("task.yaml", "notes.all(", "nots.all(", "uses `nots`"),
        ("task.yaml", "else: not-ready", "else: unready", "no text under `## refused: unready`"),
        ("task.yaml", "found: web", "count: web", "no value for ${found}"),
        ("task.yaml", "for: 1", "for: 91", "90 seconds at most"),
        ("fixes.yaml", "code: not-doubled", "code: not-dubled", "Did you mean `not-doubled`"),
    ] {
        let world = World::bare();
        for name in ["task.yaml", "start.yaml", "fixes.yaml", "en.md"] {
            let text = std::fs::read_to_string(format!("{CHECK_TASKS}/holds/{name}")).unwrap();
            world.write(
                &format!("course/mine/{name}"),
                if name == file { text.replace(from, to) } else { text },
            );
        }
        world.run("task check course").says(phrase);
    }
}
