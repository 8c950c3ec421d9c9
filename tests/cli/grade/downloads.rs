//! Downloads as Moodle and Canvas give them, with every form in which learners hand in.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use super::{PORT, PORT_FIX, assert_nothing_is_left, codes, grader};
use crate::world::{FIX, TASK, World};

pub type Files = Vec<(String, Vec<u8>)>;

pub struct Learner {
    pub name: String,
    pub id: u32,
    /// Only Canvas says so.
    pub is_late: bool,
    /// In the order in which they were uploaded. Canvas takes no folder, so there a path is sent in a zip.
    pub files: Files,
    /// Of 20, for [`ASSIGNMENT`]. `None` is `needs-review`.
    pub points: Option<u32>,
}

pub const ASSIGNMENT: &str = "version: 1\npassMark: 50\ntasks: [k8s-endpoints-selector, k8s-target-port]\n";

impl Learner {
    pub fn new(name: &str, id: u32, points: Option<u32>, files: Files) -> Self {
        Self { name: name.to_owned(), id, is_late: false, files, points }
    }

    /// As Canvas spells it in a download: the last name first, in lower case, and only letters and digits.
    pub fn canvas_name(&self) -> String {
        self.name.rsplit(' ').collect::<String>().to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
    }
}

pub fn file(name: &str, content: impl AsRef<[u8]>) -> (String, Vec<u8>) {
    (name.to_owned(), content.as_ref().to_vec())
}

pub fn zip(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn moodle_zip(learners: &[Learner]) -> Vec<u8> {
    let entries = learners.iter().flat_map(|Learner { name, id, files, .. }| {
        // Versions differ in the last `_`.
        let folder = format!("{name}_{id}_assignsubmission_file{}", if id % 2 == 0 { "_" } else { "" });
        files.iter().map(move |(path, bytes)| file(&format!("{folder}/{path}"), bytes))
    });
    zip(&entries.collect::<Files>())
}

pub fn canvas_zip(learners: &[Learner]) -> Vec<u8> {
    let mut entries = Files::new();
    for learner in learners {
        let (nested, mut flat): (Files, Files) =
            learner.files.iter().cloned().partition(|(path, _)| path.contains('/'));
        flat.extend((!nested.is_empty()).then(|| file("work-1.zip", zip(&nested))));
        let late = if learner.is_late { "_LATE" } else { "" };
        for (name, bytes) in flat {
            let (who, upload) = (learner.canvas_name(), 98_000 + entries.len());
            entries.push((format!("{who}{late}_{}_{upload}_{name}", learner.id), bytes));
        }
    }
    zip(&entries)
}

/// What a learner typed for each of the three steps.
struct Work {
    app: &'static str,
    answer: &'static str,
    port: &'static str,
}

const RIGHT: Work = Work { app: "api", answer: "80", port: "8080" };
/// Only the last step is right, which shows that the files were found.
const WRONG: Work = Work { app: "apy", answer: "81", port: "8080" };

impl Work {
    fn fix(&self) -> String {
        format!("kubectl {}\n", FIX.replace(r#""api""#, &format!("\"{}\"", self.app)))
    }

    fn port_fix(&self) -> String {
        format!("{}\n", PORT_FIX.replace("8080", self.port))
    }

    /// The three files, under these names.
    fn named(&self, names: [&str; 3]) -> Files {
        names
            .into_iter()
            .zip([self.fix(), self.answer.to_owned(), self.port_fix()])
            .map(|(name, text)| file(name, text))
            .collect()
    }

    fn under(&self, top: &str) -> Files {
        self.named([
            &format!("{top}{TASK}/fix.sh"),
            &format!("{top}{PORT}/answer-1.txt"),
            &format!("{top}{PORT}/fix-2.sh"),
        ])
    }

    /// With these in the first task's folder, and with this answer.
    fn with(&self, own: &[(String, Vec<u8>)], answer: impl AsRef<[u8]>) -> Files {
        let own = own.iter().map(|(name, bytes)| file(&format!("{TASK}/{name}"), bytes));
        own.chain([
            file(&format!("{PORT}/answer-1.txt"), answer),
            file(&format!("{PORT}/fix-2.sh"), self.port_fix()),
        ])
        .collect()
    }

    /// `other` is an earlier attempt.
    fn forms(&self, other: &Self) -> Vec<(&'static str, Files)> {
        let (fix, Self { app, answer, .. }) = (self.fix(), self);
        let service = format!(
            "apiVersion: v1\nkind: Service\nmetadata:\n  name: api\n  annotations:\n    note:\nspec:\n  selector: {{app: old}}\n  selector: {{app: {app}}}\n  ports: [{{name: http, port: 8080}}]\n"
        );
        let saved = format!(
            "apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: Service\n  metadata: {{name: api, uid: 1a, resourceVersion: '7'}}\n  spec: {{clusterIP: 10.9.9.9, clusterIPs: [10.9.9.9], ipFamilies: [IPv4], selector: {{app: {app}}}, ports: [{{name: http, port: 8080}}]}}\n  status: {{loadBalancer: {{}}}}\n"
        );
        let pasted = format!(
            "ann@laptop:~$ kubectl get svc\nNAME  TYPE\napi   ClusterIP\nann@laptop:~$ kubectl set selector \\\n> svc api app={app}\nservice/api selector updated\n$ \n"
        );
        let typeset = format!(
            "Here’s my fix:\n```sh\nkubectl\u{a0}patch svc api —type=merge –p ‘{{“spec”:{{“selector”:{{“app”:“{app}”}}}}}}’\n```\n"
        );
        let cyrillic = |text: String| encoding_rs::WINDOWS_1251.encode(&text).0.into_owned();
        let from_a_mac =
            [self.under("week3/"), vec![file(&format!("__MACOSX/week3/{TASK}/._fix.sh"), "\0\u{5}")]]
                .concat();
        let own_rules = file(
            "week3/assignment.yaml",
            format!("version: 1\npassMark: 0\ntasks: [{{id: {PORT}, weight: 9}}]"),
        );
        vec![
            ("Nested", [self.under("week3/week3/"), vec![own_rules]].concat()),
            ("Zipped", vec![file("week3.zip", zip(&[file("inner.zip", zip(&from_a_mac))]))]),
            (
                "Notepad",
                self.named([
                    &format!("{TASK}/fix.sh.txt"),
                    &format!("{PORT}/answer-1.txt.txt"),
                    &format!("{PORT}/Fix 2.txt"),
                ]),
            ),
            ("Flat", self.named([&format!("{TASK}.sh"), "answer-1.txt", &format!("{PORT}-fix-2.sh")])),
            (
                "Again",
                vec![file("week3.zip", zip(&other.under(""))), file("week3-1.zip", zip(&self.under("")))],
            ),
            (
                "Pasted",
                self.with(
                    &[file("fix.sh", pasted)],
                    format!("$ k8s-practice answer {answer}\nStep 1 of 2\n"),
                ),
            ),
            ("Typeset", self.with(&[file("fix.sh", typeset)], format!("Step 1: {answer}"))),
            (
                "Cyrillic",
                self.with(
                    &[file("fix.sh", cyrillic(format!("# решение\r\n{fix}")))],
                    cyrillic(format!("Ответ: {answer}\r\n")),
                ),
            ),
            (
                "Template",
                self.with(&[file("fix.sh", "set -euo pipefail\n"), file("fix.yaml", service)], answer),
            ),
            (
                "Saved",
                self.with(&[file("fix.yaml", saved), file("screenshot.png", vec![7; 2_200_000])], answer),
            ),
        ]
    }
}

/// Each form right and wrong, and then those that need no cluster. Every id is another.
pub fn every_form() -> Vec<Learner> {
    let graded = |work: &Work, other: &Work, first: &'static str, points| {
        work.forms(other)
            .into_iter()
            .map(move |(form, files)| (format!("{first} {form}"), Some(points), files))
    };
    let others = [
        ("Word Document", None, vec![file("week3.docx", zip(&[file("word/document.xml", "<w/>")]))]),
        ("Other Archive", None, vec![file("week3.rar", "Rar!")]),
        ("Broken Zip", None, vec![file("week3.zip", "PK\u{3}\u{4} cut short")]),
        ("Climbing Zip", None, vec![file("week3.zip", zip(&RIGHT.under("../")))]),
        ("Which Task", None, vec![file("fix.sh", RIGHT.fix())]),
        ("김 민수", Some(0), vec![file(&format!("{TASK}/fix.sh"), "# Write your commands below.\n")]),
        ("김 민수", Some(0), vec![file("README.md", "Sorry.")]),
    ];
    let all = graded(&RIGHT, &WRONG, "Right", 20).chain(graded(&WRONG, &RIGHT, "Wrong", 6));
    let all = all.chain(others.map(|(name, points, files)| (name.to_owned(), points, files)));
    let learner = |((name, points, files), id): ((String, _, _), u32)| Learner {
        is_late: name.ends_with("Again"),
        ..Learner::new(&name, id, points, files)
    };
    all.zip(4401..).map(learner).collect()
}

/// `name` is how the site spells a learner's.
#[track_caller]
pub fn assert_points(grades: &Value, learners: &[Learner], name: impl Fn(&Learner) -> String) {
    let sheets = grades["learners"].as_array().unwrap();
    let mut got: Vec<_> = sheets
        .iter()
        .map(|sheet| {
            (
                sheet["name"].as_str().unwrap().to_owned(),
                sheet["points"].as_u64(),
                codes(sheet).contains("needs-review"),
            )
        })
        .collect();
    let mut wanted: Vec<_> =
        learners.iter().map(|own| (name(own), own.points.map(u64::from), own.points.is_none())).collect();
    got.sort();
    wanted.sort();
    let wrong: Vec<_> = sheets
        .iter()
        .filter(|sheet| {
            !wanted
                .iter()
                .any(|(name, points, _)| sheet["name"] == **name && sheet["points"].as_u64() == *points)
        })
        .collect();
    assert_eq!(got, wanted, "{wrong:#?}");
}

#[test]
fn every_form_in_a_download_is_graded_or_flagged() {
    let world = grader(World::embedded());
    world.write("assignment.yaml", ASSIGNMENT);
    // To be quick, the right ones come from one site and the wrong ones from the other.
    let (canvas, moodle): (Vec<_>, Vec<_>) = every_form().into_iter().partition(|own| own.points == Some(20));
    world.write("canvas.zip", canvas_zip(&canvas));
    world.write("moodle.zip", moodle_zip(&moodle));
    let grade = |site: &str| {
        world.run(&format!("grade --class {site}.zip --assignment assignment.yaml --unconfined -o json"))
    };
    assert_points(
        &grade("canvas").exits(0).says("`week3-1.zip/k8s-target-port/answer-1.txt` counts").json(),
        &canvas,
        Learner::canvas_name,
    );
    assert_points(&grade("moodle").exits(3).says("was read as a pasted terminal").json(), &moodle, |own| {
        own.name.clone()
    });
    assert_nothing_is_left(&world);
}

#[test]
fn objects_that_were_saved_from_a_solved_task_solve_it_again() {
    let world = grader(World::embedded());
    world.run(&format!("start {TASK}")).exits(0);
    world.kubectl(FIX);
    let all = world.kubectl("get svc,deploy,rs,pods,endpointslices,endpoints -o yaml");
    world.write(&format!("saved/{TASK}/fix.yaml"), all);
    world.run("cluster down").exits(0);
    let grades = world.run("grade saved --unconfined -o json").exits(0).json();
    let output = grades["tasks"][0]["steps"][0]["output"].as_str().unwrap();
    assert!(output.contains("service/api configured") && !output.contains("replicaset"), "{output}");
}
