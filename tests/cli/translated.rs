//! Help, usage errors and a learner's common errors are in the reader's language.

use std::collections::BTreeSet;

use crate::world::{Run, START, TASK, World};

const LANGUAGES: [&str; 2] = ["ru", "ko"];
/// Hardly an English sentence does without these, and no name or command is one of them.
const ENGLISH: &str = "a an and are as be by cannot could default does env error for found has have if in invalid is it \
    its more no not of only or possible the this tip to unexpected usage values warning was with you your \
    arguments commands options print";

fn is_in(language: &str, text: &str) -> bool {
    text.chars().any(|c| if language == "ru" { ('а'..='я').contains(&c) } else { ('가'..='힣').contains(&c) })
}

#[track_caller]
fn assert_in(language: &str, text: &str) {
    let prose = text.split('`').step_by(2).flat_map(str::split_whitespace);
    let words = prose.map(|word| word.trim_matches(['[', '(', ')', ':', ',', '.']).to_lowercase());
    let english: BTreeSet<_> = words.filter(|word| ENGLISH.split(' ').any(|own| own == word)).collect();
    assert!(is_in(language, text) && english.is_empty(), "{english:?} under {language} in:\n{text}");
}

/// The indented lines under each heading. A line that is indented further goes on with the one before.
fn rows(help: &str) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for line in help.lines().filter(|line| line.starts_with("  ") && !line.trim().is_empty()) {
        match rows.last_mut() {
            Some(row) if line.starts_with("       ") => row.extend([" ", line.trim()]),
            _ => rows.push(line.trim().to_owned()),
        }
    }
    rows
}

fn first_word(row: &str) -> &str {
    row.split(' ').next().unwrap()
}

#[test]
fn every_command_and_option_has_its_help_in_every_language() {
    let world = World::bare();
    // `act` is hidden from the list, but a solution may name it.
    let (mut commands, mut seen) = (vec![String::new(), "act".to_owned()], Vec::new());
    while let Some(command) = commands.pop() {
        let english = rows(&world.run(&format!("help {command}")).exits(0).stdout);
        let inner =
            english.iter().map(|row| first_word(row)).filter(|word| word.starts_with(char::is_lowercase));
        commands.extend(inner.filter(|word| *word != "help").map(|word| format!("{command} {word}")));
        let short = (command != " kubectl" && command != " helm").then(|| format!("{command} -h"));
        for line in short.into_iter().chain([format!("help {command}")]) {
            for language in LANGUAGES {
                let help = world.run(&format!("--lang {language} {line}")).exits(0).stdout;
                let rows = rows(&help);
                assert_eq!(rows.len(), english.len(), "{help}");
                // A note in brackets is translated even where the description is not.
                let described = rows.iter().map(|row| row.split(" [").next().unwrap());
                let values =
                    help.lines().filter(|line| line.trim_start().starts_with("- ") && line.contains(": "));
                for text in described.chain(values).chain(help.lines().next()) {
                    assert!(is_in(language, text), "`{line}`: locales/{language}/help.ftl lacks: {text}");
                }
                assert_in(language, &help.replace("[OPTIONS]", "").replace("[ARGUMENTS]", ""));
            }
        }
        seen.push(command);
    }
    assert!(seen.len() > 25 && seen.contains(&" cluster up".to_owned()), "{seen:?}");
}

#[test]
fn the_language_of_help_is_chosen_as_that_of_a_lesson() {
    let mut world = World::bare();
    world.run("verify --help --lang ru").exits(0).says("Использование: k8s-practice verify");
    world.run("--help --lang=ko").exits(0).says("시작하기: k8s-practice start");
    world.set("LC_ALL", "ko_KR.UTF-8");
    world.run("start -h").exits(0).says("[기본값: text] [가능한 값: text, json]");
    world.run("").exits(2).says("사용법: k8s-practice");
    world.run("list --lang de").exits(2).says("지원하는 언어는");
    world.set("K8S_PRACTICE_LANG", "ru");
    world.run("start --help").exits(0).says("- kind: Настоящие узлы").says("K8S_PRACTICE_LANG=ru");
    world.run("completions fish").exits(0).says("Проверить текущий шаг").says("Настоящие узлы").says(TASK);
    world.run("--lang en -h").exits(0).says("Usage: k8s-practice");
}

#[test]
fn a_wrong_command_line_is_explained_in_every_language() {
    let world = World::bare();
    for (line, russian) in [
        ("verfy", "может быть, 'verify'?"),
        ("start --clustr kind", "может быть, '--cluster'?"),
        ("--seed 1 start", "может быть, 'start --seed'?"),
        ("answer -5", "напишите '-- -5'"),
        ("-- list", "уберите '--'"),
        ("list more", "неизвестный аргумент 'more'"),
        ("start --cluster knd", "[возможные значения: kind, embedded]"),
        ("start --seed", "для '--seed <N>' нужно указать значение"),
        ("start --seed x", "нужно целое"),
        ("hint --rung 4", "нужно число от 1 до 3"),
        ("start --kubernetes 1.12", "доступны версии"),
        ("start --namespace-prefix Ann", "a-z"),
        ("explain pod/api", "укажите имя Service"),
        ("explain -A -n shop", "нельзя указывать вместе с '--namespace <NS>'"),
        ("start --seed 1 --seed 2", "только один раз"),
        ("start --keep-context=1", "лишнее значение '1'"),
        ("fanout", "обязательные аргументы: <SERVICE>"),
        ("-y", "нужно указать команду"),
    ] {
        for language in LANGUAGES {
            let run = world.run(&format!("--lang {language} {line}")).exits(2);
            assert_in(language, &run.stderr.replace("[OPTIONS]", ""));
            assert!(language != "ru" || run.stderr.contains(russian), "{line}: {}", run.stderr);
        }
    }
    let error = &world.run("verify -o json --fast --lang ko").exits(2).json()["error"];
    assert_eq!(error["code"], "usage");
    assert_in("ko", &error["message"].as_str().unwrap().replace("[OPTIONS]", ""));
    assert!(!world.run("--lang ru '\u{1b}[2J'").exits(2).stderr.contains('\u{1b}'));
}

/// In each language the line fails with this code and exit code, and no English is printed.
#[track_caller]
fn fails(world: &World, line: &str, exit: i32, code: &str) {
    for language in LANGUAGES {
        let run = world.run(&format!("--lang {language} -o json {line}")).exits(exit);
        assert_eq!(run.json()["error"]["code"], code, "{line}");
        assert_in(language, &run.stderr);
    }
}

#[test]
fn errors_without_a_cluster_are_in_every_language() {
    let mut world = World::bare();
    world.write("empty/readme", "");
    world.write("binary", [0xff, 0xff, 0]);
    fails(&world, "start nope", 2, "unknown-task");
    fails(&world, "verify", 3, "nothing-started");
    fails(&world, "list --tasks empty", 2, "empty-course");
    fails(&world, "list --tasks absent", 2, "bad-task");
    fails(&world, "explain -f absent", 2, "bad-file");
    fails(&world, "doctor --metrics empty/readme", 2, "bad-file");
    fails(&world, "doctor --metrics binary", 2, "bad-file");
    fails(&world, "submit", 2, "usage");
    fails(&world, &format!("act {TASK} 'apply: start.yaml'"), 2, "usage");
    world.write("state/progress.json", r#"{"version": 99}"#);
    fails(&world, "list", 3, "newer-format");
    world.write("state/progress.json", r#"{"mine": true}"#);
    fails(&world, "list", 2, "foreign-file");
    world.set("K8S_PRACTICE_HOME", world.path("binary/home"));
    fails(&world, START, 3, "file");
}

#[test]
fn a_learners_day_is_in_every_language() {
    let world = World::embedded();
    let told = |language: &str, run: Run| assert_in(language, &(run.stderr + &run.stdout));
    world.run(START).exits(0);
    fails(&world, "start --cluster kind", 2, "usage");
    fails(&world, "start --namespace-prefix ann", 2, "usage");
    world.kubectl("create namespace k8s-target-port");
    fails(&world, "start k8s-target-port", 3, "foreign-namespace");
    for language in LANGUAGES {
        let act = format!("--lang {language} act {TASK} 'roll: deployment/gone'");
        told(language, world.run(&act).exits(1));
    }
}
