//! An instructor sets an assignment of built-in tasks and their own, and a student works on it.

use std::path::Path;

use serde_json::Value;

use super::{codes, hand_in};
use crate::world::{BINARY, FIX, Run, TASK, World, files_under, words};

const SELECT: &str = "set selector svc web app=web";
const OPEN: &str = r#"patch configmap settings -p '{"data":{"mode":"open"}}'"#;

/// With the task `shop` in a folder whose name a shell would split.
pub fn instructor(world: World) -> World {
    world.run("task new 'my course/shop'").exits(0);
    world
}

pub fn init(more: &str) -> String {
    format!(
        "grade --init week --tasks 'my course' --task shop --task {TASK} --action school/k8s-practice@v1 {more}"
    )
}

/// Right answers and fixes for [`init`]'s assignment.
pub fn hand_in_all(world: &World, folder: &str) {
    let [select, open, fix] = [SELECT, OPEN, FIX].map(|line| format!("kubectl {line}"));
    let shop = [("answer-1.txt", "web"), ("fix-2.sh", &select), ("fix-3.sh", &open)];
    hand_in(world, &format!("{folder}/shop"), &shop);
    hand_in(world, &format!("{folder}/{TASK}"), &[("fix.sh", &fix)]);
}

fn change(world: &World, file: &str, from: &str, to: &str) {
    let text = world.read(file);
    assert!(text.contains(from), "{from}");
    world.write(file, text.replacen(from, to, 1));
}

/// The first command in the text that has these words in it.
fn printed(text: &str, part: &str) -> String {
    let mut commands = text.split(['\n', '`']).filter_map(|line| line.trim().strip_prefix("k8s-practice "));
    commands.find(|line| line.contains(part)).unwrap_or_else(|| panic!("no {part} in {text}")).to_owned()
}

fn as_student(world: &World, line: &str) -> Run {
    let output = world.command(BINARY, &words(line)).current_dir(world.path("week")).output().unwrap();
    Run::of(line.to_owned(), &output)
}

fn all_text(folder: &Path) -> String {
    let named =
        |path: &std::path::PathBuf| path.display().to_string() + &std::fs::read_to_string(path).unwrap();
    files_under(folder).iter().map(named).collect()
}

#[test]
fn own_and_built_in_tasks_mix_and_nothing_tells_the_fix() {
    let world = instructor(World::bare());
    change(&world, "my course/shop/start/all.yaml", "{app: website}", "{app: website} # secret");
    change(&world, "my course/shop/task.yaml", "points: 5", "points: 5 # secret");
    change(&world, "my course/shop/en.md", "on port 8080.", "on port 8080. <!-- secret -->");
    world.write("my course/shop/notes.md", "secret");
    let said = world.run(&init("")).exits(0).says("for 2 tasks").says("students' edition").stdout;

    let given = all_text(&world.path("week"));
    for telling in [
        "secret",
        "fix-selector",
        "open-shop",
        "set selector",
        "no pod has",
        "letter for letter",
        "fixes.yaml",
    ] {
        assert!(!given.contains(telling), "{telling} is in {given}");
    }
    let readme = world.read("week/README.md");
    assert!(readme.find("--tasks .course submit").unwrap() < readme.find("--tasks .course grade").unwrap());

    for run in [world.run(&printed(&said, "grade week")), as_student(&world, &printed(&readme, "grade"))] {
        run.exits(1).says("shop").says(TASK);
    }
    world.run("list --tasks 'my course'").exits(0).says("shop").omits(TASK);
    world.run("task check --tasks 'my course'").exits(0).says("in 1 task");
    world.run("task test week/.course").fails(2, "students' edition");

    world.run(&init("")).exits(0).omits("Not as your tasks are now");
    change(&world, "my course/shop/task.yaml", "points: 5", "points: 6");
    world.run(&init("")).exits(0).says("Not as your tasks are now: .course/shop/task.yaml");
    world.run("grade --init . --tasks 'my course'").exits(0).says("with its solutions");
}

#[test]
fn every_task_of_the_course_has_an_edition() {
    let (world, tasks) = (World::bare(), concat!(env!("CARGO_MANIFEST_DIR"), "/tasks"));
    let written = world.run(&format!("grade --init week --tasks {tasks} -o json")).exits(0).json();
    assert_eq!(written["editions"], written["tasks"]);
    world.run("task check week/.course").exits(0);
    let given = all_text(&world.path("week"));
    for telling in ["remove-slice", "## debrief", ": how\n", ": what\n", "/fixes"] {
        assert!(!given.contains(telling), "{telling}");
    }
    // One of them labels Nodes.
    assert!(world.read("week/.github/workflows/grade.yml").ends_with("trust-tasks: true\n"));
    as_student(&world, &printed(&world.read("week/README.md"), "grade")).exits(1);
}

#[test]
fn the_workflow_grades_by_the_instructors_copy() {
    let mut world = instructor(World::bare());
    world.run(&init("--rules-from school/week@1.10")).exits(0);
    let workflow: Value = serde_yaml::from_str(&world.read("week/.github/workflows/grade.yml")).unwrap();
    let (checkout, action) =
        (&workflow["jobs"]["grade"]["steps"][1]["with"], &workflow["jobs"]["grade"]["steps"][2]);
    assert_eq!([&checkout["repository"], &checkout["ref"]], ["school/week", "1.10"]);

    // The runner's part: both checkouts, the program, and the inputs as variables.
    std::fs::rename(world.path("week"), world.path(checkout["path"].as_str().unwrap())).unwrap();
    world.write("assignment.yaml", format!("version: 1\npassMark: 0\ntasks: [{TASK}]"));
    std::fs::create_dir_all(world.path(".runner/k8s-practice/bin")).unwrap();
    std::os::unix::fs::symlink(BINARY, world.path(".runner/k8s-practice/bin/k8s-practice")).unwrap();
    std::fs::remove_dir_all(world.path("my course")).unwrap();
    world.set("PATH", "/usr/bin:/bin");
    world.set("RUNNER_TEMP", world.path(".runner"));
    world.set("GITHUB_OUTPUT", world.path(".runner/outputs"));
    for (input, value) in action["with"].as_object().unwrap() {
        assert!(include_str!("../../../action.yml").contains(&format!("${{{{ inputs.{input} }}}}")));
        world.set(&format!("INPUT_{}", input.to_uppercase()), value.as_str().unwrap());
    }
    world.program(&format!("{}/action", crate::shipping::SCRIPTS), "grade").exits(1);
    assert!(world.read(".runner/outputs").contains("possible=20\n"));
}

#[test]
fn a_student_practises_submits_and_checks_with_the_edition() {
    let world = instructor(World::embedded());
    world.run(&init("")).exits(0);
    let readme = world.read("week/README.md");
    let student = |part: &str| as_student(&world, &printed(&readme, part));

    let brief = student("start shop").exits(0).stdout;
    as_student(&world, "--tasks .course solution").fails(2, "left the solution of shop out");
    as_student(&world, &printed(&brief, "answer").replace("VALUE", "web")).exits(0);
    as_student(&world, &printed(&brief, "hint")).exits(0).says("--show-labels");
    for line in [SELECT, OPEN] {
        student("verify").exits(1);
        world.kubectl(line);
        student("verify").exits(0);
    }
    student(&format!("start {TASK}")).exits(0);
    world.kubectl(FIX);
    student("verify").exits(0);
    student("submit").exits(0).says("20/20");
    world.run("cluster down").exits(0);
    let zip = files_under(&world.path(""))
        .into_iter()
        .find(|path| path.extension().is_some_and(|own| own == "zip"));
    zip::ZipArchive::new(std::fs::File::open(zip.unwrap()).unwrap())
        .unwrap()
        .extract(world.path("sent"))
        .unwrap();
    world.run("grade sent --tasks 'my course' --assignment week/assignment.yaml").exits(0).says("20 of 20");

    // Without a solution, there is no way past the lost step.
    std::fs::remove_dir_all(world.path("week/shop")).unwrap();
    std::fs::remove_dir_all(world.path(&format!("week/{TASK}"))).unwrap();
    hand_in_all(&world, "week");
    world.write("week/shop/fix-2.sh", "kubectl get pods");
    let grades = student_grades(&world, &printed(&readme, "grade"));
    assert_eq!(codes(&grades), "passed selector-value-mismatch no-solution passed");
    let last = &grades["tasks"][0]["steps"][2];
    assert!(
        last["points"].is_null() && last["message"].as_str().unwrap().contains("Mend that step"),
        "{last}"
    );
}

fn student_grades(world: &World, line: &str) -> Value {
    as_student(world, &format!("{line} --unconfined -o json")).exits(3).omits("trying again").json()
}

#[test]
fn a_task_that_cannot_be_graded_side_by_side_is_noticed() {
    let world = World::embedded();
    for (id, fixed) in [
        ("address", "clusterIP: 10.96.0.77, ports: [{port: 80}]"),
        ("port", "type: NodePort, ports: [{port: 80, nodePort: 30080}]"),
    ] {
        world.run(&format!("task new course/{id}")).exits(0);
        let file = format!("course/{id}/start/all.yaml");
        let service =
            format!("---\n{{apiVersion: v1, kind: Service, metadata: {{name: door}}, spec: {{{fixed}}}}}\n");
        world.write(&file, world.read(&file) + &service);
    }
    world
        .run("task test course --only solutions")
        .exits(1)
        .says("failed address: 8 of 9 claims held failed find-label, two copies at once:")
        .says("a learner's copy would disturb another's")
        .says("ok port: 9 of 9 claims held note find-label, two copies at once: Since it mentions nodePort")
        .says("port is already allocated");
}
