//! Who is in a class, and what is refused or flagged: all without a cluster.

use serde_json::Value;

use super::downloads::{ASSIGNMENT, Files, Learner, canvas_zip, file, moodle_zip, zip};
use super::{PORT, codes, summary};
use crate::world::{Run, TASK, World};

fn world() -> World {
    let world = World::bare();
    world.write("rules.yaml", ASSIGNMENT);
    world
}

fn grade(world: &World, line: &str) -> Run {
    world.run(&format!("grade {line} --assignment rules.yaml -o json"))
}

fn blank() -> Files {
    vec![file(&format!("{TASK}/fix.sh"), "# Nothing yet.")]
}

fn names(grades: &Value) -> Vec<&str> {
    grades["learners"].as_array().unwrap().iter().map(|sheet| sheet["name"].as_str().unwrap()).collect()
}

/// The writer of zips takes only what is valid, so a test changes the bytes afterwards.
fn patched(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..at + from.len()].copy_from_slice(to);
    }
    bytes
}

/// A zip whose one file claims this size.
fn claiming(size: u32) -> Vec<u8> {
    let bytes = zip(&[file(&format!("{TASK}/fix.sh"), "x".repeat(0x0001_2345))]);
    patched(bytes, &0x0001_2345_u32.to_le_bytes(), &size.to_le_bytes())
}

#[test]
fn a_class_is_found_however_it_is_packed() {
    let world = world();
    let class = [Learner::new("Ann Lee", 1, Some(0), blank()), Learner::new("Bob Ng", 2, Some(0), blank())];
    let moodle = moodle_zip(&class);
    world.write("moodle.zip", &moodle);
    world.write("inbox/moodle.zip", &moodle);
    zip::ZipArchive::new(std::io::Cursor::new(&moodle))
        .unwrap()
        .extract(world.path("outer/unpacked"))
        .unwrap();
    world.write("outer/unpacked/moodle.zip", &moodle);
    let flat = ["Ann Lee_1_assignsubmission_file_README.md", "Bob Ng_2_assignsubmission_file_README.md"];
    world.write("flat.zip", zip(&flat.map(|name| file(name, ""))));
    world.write("plain/Ann Lee/README.md", "");
    world.write("plain/Bob Ng.zip", zip(&blank()));
    world.write("plain/cy.docx", "");
    world.write(
        "rezipped.zip",
        zip(&[file("class/Ann Lee/README.md", ""), file("class/Bob Ng.zip", zip(&blank()))]),
    );
    for path in ["moodle.zip", "inbox", "outer/unpacked", "outer", "flat.zip", "plain", "rezipped.zip"] {
        assert_eq!(
            names(&grade(&world, &format!("--class {path}")).exits(1).json()),
            ["Ann Lee", "Bob Ng"],
            "{path}"
        );
    }
    grade(&world, "--class plain").says("Passed over, as not one learner's folder or zip: `cy.docx`");
    world.write("canvas.zip", canvas_zip(&class));
    assert_eq!(names(&grade(&world, "--class canvas.zip").exits(1).json()), ["leeann", "ngbob"]);
    world.run("grade canvas.zip").fails(2, "add --class");
    world.write("leeann_LATE_1_77_week3-2.zip", zip(&blank()));
    assert_eq!(grade(&world, "leeann_LATE_1_77_week3-2.zip").exits(1).json()["name"], "leeann");
}

#[test]
fn names_in_old_code_pages_and_from_macos_are_read() {
    let world = world();
    let legacy: [(&str, &[u8]); 3] =
        [("AAAA", b"Jos\x82"), ("BBBB", b"\x88\xa2\xa0\xad"), ("CCCCCC", b"\xb1\xe8\xb9\xce\xbc\xf6")];
    let folders = legacy.iter().map(|(name, _)| *name).chain(["Zoe\u{308}"]);
    let bytes = zip(&folders.map(|name| file(&format!("{name}/README.md"), "")).collect::<Files>());
    world.write(
        "class.zip",
        legacy.iter().fold(bytes, |bytes, (from, to)| patched(bytes, from.as_bytes(), to)),
    );
    assert_eq!(names(&grade(&world, "--class class.zip").exits(1).json()), ["José", "Zoë", "Иван", "김민수"]);
}

#[test]
fn one_learner_is_chosen_by_name_or_id() {
    let world = world();
    let learner = |name, id| Learner::new(name, id, Some(0), blank());
    world
        .write("c.zip", moodle_zip(&[learner("Ann Lee", 11), learner("Ann Lee", 12), learner("Bob Ng", 13)]));
    assert_eq!(names(&grade(&world, "--class c.zip").json()), ["Ann Lee", "Ann Lee", "Bob Ng"]);
    assert_eq!(
        names(&grade(&world, "--class c.zip --learner 12 --learner 'bob ng'").json()),
        ["Ann Lee", "Bob Ng"]
    );
    for (wanted, phrase) in
        [("'Ann Lee'", "Ann Lee (11) and Ann Lee (12)"), ("Bob", "Nearest: Bob Ng (13), ")]
    {
        world.run(&format!("grade --class c.zip --learner {wanted}")).fails(2, phrase);
    }
}

#[test]
fn a_bad_archive_is_refused_and_in_a_class_flags_only_its_learner() {
    let world = world();
    let many: Files = (0..5001).map(|number| file(&number.to_string(), "")).collect();
    let bad = [
        ("absolute", zip(&[file("/tmp/fix.sh", "true")]), "leaves its folder"),
        ("bomb", claiming(4_000_000_000), "unpacks to more than 256 MiB"),
        ("climbing", zip(&[file("a\\..\\..\\fix.sh", "true")]), "leaves its folder"),
        ("cut", zip(&blank())[..60].to_vec(), "is damaged"),
        ("many", zip(&many), "more than 5000 files"),
    ];
    for (name, bytes, phrase) in &bad {
        world.write(&format!("class/{name}.zip"), bytes);
        world.run(&format!("grade class/{name}.zip")).fails(2, phrase);
    }
    world.run("grade --class class/climbing.zip").fails(2, "leaves its folder");
    world.write("class/deep.zip", (0..4).fold(zip(&blank()), |inner, _| zip(&[file("a.zip", inner)])));
    world.write("class/fine.zip", zip(&blank()));
    world.write("class/lying.zip", claiming(10));
    world.write(&format!("class/vast/{TASK}/fix.sh"), vec![b'x'; 3 << 20]);
    let run = grade(&world, "--class class")
        .exits(3)
        .says("past the limit of 50 zips, 3 deep")
        .says("larger than 2 MiB");
    let grades = bad.iter().fold(run, |run, (.., phrase)| run.says(phrase)).json();
    let flagged = "null: needs-review needs-review needs-review";
    let mut wanted = ["absolute", "bomb", "climbing", "cut", "deep", "many"]
        .map(|name| format!("{name} {flagged}"))
        .to_vec();
    wanted.extend(
        [
            "fine 0: missing missing missing",
            "lying null: needs-review missing missing",
            "vast null: needs-review missing missing",
        ]
        .map(str::to_owned),
    );
    wanted.sort();
    assert_eq!(summary(&grades), wanted);
}

#[test]
fn a_link_is_flagged_and_never_followed() {
    let world = world();
    world.write(&format!("s/{PORT}/README.md"), "");
    std::os::unix::fs::symlink(world.write("secret", "80"), world.path(&format!("s/{PORT}/answer-1.txt")))
        .unwrap();
    assert_eq!(codes(&grade(&world, "s").exits(3).says("is a link").json()), "missing needs-review missing");
}

#[test]
fn reports_inside_the_class_are_no_learners() {
    let world = world();
    world.write("class/ann/README.md", "");
    let line = "--class class --json class/out/g.json --html class/out/g.html --junit class/out/j.xml --summary class/out/s.md --csv class/g.csv";
    for _ in 0..2 {
        assert_eq!(names(&grade(&world, line).exits(1).omits("Passed over").json()), ["ann"]);
        grade(&world, "class/ann --html class/ann/mine.html").exits(1);
    }
}

#[test]
fn a_learners_assignment_decides_only_their_own_check() {
    let world = world();
    let own = format!("version: 1\npassMark: 0\ntasks: [{{id: {TASK}, weight: 9}}]");
    let files = [blank(), vec![file("assignment.yaml", &own)]].concat();
    world.write("moodle.zip", moodle_zip(&[Learner::new("Ann", 1, Some(0), files.clone())]));
    for (name, bytes) in &files {
        world.write(&format!("class/ann/{name}"), bytes);
    }
    for class in ["moodle.zip", "class"] {
        assert_eq!(
            world.run(&format!("grade --class {class} -o json")).exits(1).json()["learners"][0]["possible"],
            10
        );
    }
    assert_eq!(world.run("grade class/ann -o json").exits(0).json()["possible"], 90);
    world.write("class/assignment.yaml", own.replace("weight: 9", "weight: 0"));
    world.run("grade --class class").fails(2, "weight 0");
}

#[test]
#[ignore = "needs git"]
fn a_clone_was_handed_in_with_its_last_commit_to_a_task() {
    let mut world = world();
    world.set("PATH", "/usr/bin:/bin");
    world.write(&format!("class/ann/{TASK}/fix.sh"), "# Nothing yet.");
    world.program("git", "init -q class/ann").exits(0);
    for (path, time) in [(TASK, "2026-03-04T05:06:07Z"), ("README.md", "2026-04-01T00:00:00Z")] {
        world.write("class/ann/README.md", "");
        world.set("GIT_COMMITTER_DATE", time);
        world.program("git", &format!("-C class/ann add {path}")).exits(0);
        world
            .program("git", "-C class/ann -c user.name=a -c user.email=a@example.com commit -qm work")
            .exits(0);
    }
    grade(&world, "--class class").exits(1).says("2026-03-04T05:06:07Z");
}
