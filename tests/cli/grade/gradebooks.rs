//! `--gradebook`: Canvas's export and Moodle's worksheet, and what the two say about lateness.

use serde_json::json;

use super::reports::{idle_class, rules};
use crate::world::{TASK, World};

/// Canvas's export for learners `(name, id)`, with an earlier assignment's column and an empty one of 50 points for
/// `title`.
pub fn canvas_gradebook(title: &str, learners: &[(&str, &str)]) -> String {
    let column = format!("{title} (902)");
    let mut rows = vec![
        vec![
            "Student",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Section",
            "Quiz (901)",
            &column,
            "Current Score",
        ],
        vec!["", "", "", "", "", "", "Manual Posting", ""],
        vec!["    Points Possible", "", "", "", "", "5.00", "50.00", "(read only)"],
    ];
    rows.extend(
        learners.iter().map(|(name, id)| vec![*name, *id, "", "login", "Section 1", "4.00", "", "80.00"]),
    );
    written(&rows)
}

/// Moodle's worksheet for learners `(name, id)`, out of 100 points. All handed in at noon on 1 March 2026.
pub fn moodle_worksheet(learners: &[(&str, &str)]) -> String {
    let header = "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,\
                  Last modified (submission),Last modified (grade),Feedback comments";
    let (time, status) = ("Sunday, 1 March 2026, 12:00 PM", "Submitted for grading");
    let ids: Vec<String> = learners.iter().map(|(_, id)| format!("Participant {id}")).collect();
    let mut rows = vec![header.split(',').collect::<Vec<_>>()];
    for ((name, _), id) in learners.iter().zip(&ids) {
        rows.push(vec![id, name, "learner@example.org", status, "", "100.00", "Yes", time, "-", ""]);
    }
    format!("\u{feff}{}", written(&rows))
}

/// `ID=GRADE` for each learner of a filled [`canvas_gradebook`].
pub fn canvas_grades(filled: &str) -> Vec<String> {
    rows(filled).iter().skip(2).map(|row| format!("{}={}", &row[1], &row[6])).collect()
}

/// `ID=GRADE` for each learner of a filled [`moodle_worksheet`].
pub fn moodle_grades(filled: &str) -> Vec<String> {
    rows(filled)
        .iter()
        .map(|row| format!("{}={}", row[0].trim_start_matches("Participant "), &row[4]))
        .collect()
}

/// The feedback of each learner of a filled [`moodle_worksheet`].
pub fn moodle_comments(filled: &str) -> Vec<String> {
    rows(filled).iter().map(|row| row[9].to_owned()).collect()
}

fn written(rows: &[Vec<&str>]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn rows(text: &str) -> Vec<csv::StringRecord> {
    csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap).collect()
}

#[test]
fn canvas_gets_its_export_back_filled_and_a_regrade_changes_one_cell() {
    let world = World::bare();
    idle_class(&world, &["Ann Lee", "Bo Roe", "Stranger"]);
    world.write(&format!("class/Cy Fox/{TASK}/fix.sh"), "true");
    let export = canvas_gradebook(
        "Week 3",
        &[("Lee, Ann", "1"), ("Roe, Bo", "2"), ("Fox, Cy", "3"), ("Away, Di", "4")],
    )
    .replace("3,,login,Section 1,4.00,", "3,,login,Section 1,4.00,12.00");
    world.write("export.csv", &export);
    rules(&world, "", &[("Ann Lee", "7.5")]);
    let line = "grade --class class --assignment a.yaml --gradebook export.csv";
    world
        .run(line)
        .exits(3)
        .says("Wrote 2 grades out of 50 into column `Week 3 (902)` of export-filled.csv")
        .says("Enter by hand: Stranger.")
        .says("matched no hand-in, and stayed unchanged: Away, Di (4).")
        .says("for lack of a grade: Cy Fox.");
    assert_eq!(canvas_grades(&world.read("export-filled.csv")), ["1=37.5", "2=0", "3=12.00", "4="]);

    rules(&world, "", &[("Bo Roe", "10")]);
    world.run(&format!("{line} --learner 'Bo Roe'")).exits(0).omits("Away");
    assert_eq!(canvas_grades(&world.read("export-filled.csv")), ["1=37.5", "2=50", "3=12.00", "4="]);
    assert_eq!(world.read("export.csv"), export);
}

#[test]
fn moodles_worksheet_says_who_was_late_and_takes_the_feedback() {
    let world = World::bare();
    let folders = ["Ann Lee_11_assignsubmission_file_", "Ann Lee_12_assignsubmission_file_"];
    idle_class(&world, &folders);
    let worksheet = moodle_worksheet(&[("Ann Lee", "11"), ("Ann Lee", "12")]);
    world.write("w.csv", worksheet.replacen("Sunday, 1", "Tuesday, 3", 1));
    rules(
        &world,
        "deadline: 2026-03-01T23:59-05:00\nlatePenalty: 10% per day",
        &[("11", "10"), ("12", "10")],
    );
    let line = "grade --class class --assignment a.yaml --gradebook w.csv --gradebook-out up/w.csv";
    let grades = world.run(&format!("{line} -o json --csv g.csv")).exits(1).json();
    let late = &grades["learners"][0];
    assert_eq!(
        json!([late["id"], late["late"], late["handedIn"], late["daysLate"], late["earned"], late["points"]]),
        json!(["11", true, "2026-03-03T17:00:00Z", 2, 10, 8])
    );
    assert_eq!(moodle_grades(&world.read("up/w.csv")), ["11=80", "12=100"]);
    assert!(moodle_comments(&world.read("up/w.csv"))[0].contains("Late by 2 days: 20% of the points"));
    assert!(world.read("g.csv").contains(r#""Ann Lee",10,8,10,80,failed,"11","late","Late by 2"#));

    world.write("w.csv", worksheet.replace("March", "marca"));
    world.run(line).fails(2, "`Sunday, 1 marca 2026, 12:00 PM` cannot be read");
}

#[test]
fn a_wrong_gradebook_is_refused_before_a_cluster_is_made() {
    let world = World::bare();
    world.write(&format!("class/Ann Lee/{TASK}/fix.sh"), "true");
    rules(&world, "", &[]);
    world.write("two.yaml", format!("version: 1\ntasks: [{TASK}, {}]", super::PORT));
    world.write("own/assignment.yaml", world.read("a.yaml"));
    world.write(&format!("own/{TASK}/fix.sh"), "true");
    world.write("right.csv", canvas_gradebook("Week 3", &[("Lee, Ann", "1")]));
    world.write("other.csv", moodle_worksheet(&[("Bo Roe", "2")]));
    world.write("ansi.csv", b"Student,ID,Section,Week 3 (1)\nJos\xe9,1,A,");
    let class = "--class class --assignment a.yaml --gradebook";
    for (line, phrase) in [
        (format!("{class} none.csv"), "none.csv: it cannot be read"),
        (format!("{class} ansi.csv"), "CSV UTF-8"),
        (format!("{class} other.csv"), "none of its rows matches Ann Lee"),
        (format!("{class} right.csv --column 'Week 4'"), "it has `Quiz (901)` and `Week 3 (902)`"),
        (format!("{class} right.csv --gradebook-out ./right.csv"), "never replaces an input"),
        (format!("{class} right.csv --csv right-filled.csv"), "two reports"),
        (format!("{class} right.csv --gradebook-out other.csv"), "is not a report of this kind"),
        (
            format!("--class class --assignment two.yaml --task {TASK} --gradebook right.csv"),
            "--task leaves out",
        ),
        ("'class/Ann Lee' --gradebook right.csv".to_owned(), "Name your assignment with --assignment"),
        ("--class class --gradebook right.csv".to_owned(), "Name your assignment with --assignment"),
        ("own --gradescope results.json".to_owned(), "Name your assignment with --assignment"),
    ] {
        world.run(&format!("grade {line}")).fails(2, phrase);
    }
    assert!(!world.path("right-filled.csv").exists() && !world.path("state").exists());
}
