//! The readers of dumps, tasks, metrics and answers: damaged input is read or refused, with no panic and no hang.

use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::catch_unwind;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::mpsc::channel;
use std::time::Duration;

use fastrand::Rng;
use k8s_practice::internal::{
    Course, Exit, Index, Metrics, Question, RangeStream, Reason, Task, compare_answer, diagnose, read_dump,
    review,
};
use serde_json::Value;

use super::mutation;
use crate::world::{World, files_under, log};

/// Only so that a hang ends as a failure.
const CASE_LIMIT: Duration = Duration::from_mins(2);

const METRICS: &str = r#"# TYPE etcd_request_duration_seconds histogram
etcd_request_duration_seconds_count{group="",operation="listStream",resource="pods"} 12
etcd_request_duration_seconds_count{group="",operation="list",resource="pods"} 3 1700000000
kubernetes_feature_enabled{name="EtcdRangeStream",stage="BETA"} 1
kubernetes_build_info{git_version="v1.37.0",major="1",minor="37"} 1
etcd_server_version{server_version="3.7.0"} 1
"#;

static DUMPS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let folders = ["tests/cli/explain/field", "tests/membership/recorded"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut paths: Vec<_> = folders.iter().flat_map(|folder| files_under(&root.join(folder))).collect();
    paths.sort();
    let all = paths.iter().filter_map(|path| serde_json::from_slice(&std::fs::read(path).unwrap()).ok());
    all.filter(|dump: &Value| dump["items"].is_array()).collect()
});

static QUESTIONS: LazyLock<Vec<Question>> = LazyLock::new(|| {
    let course = Course::built_in();
    let of = |task: Task| -> Vec<Question> {
        (0..task.spec.steps.len()).filter_map(|step| Some(task.question(step)?.1.clone())).collect()
    };
    course.ids().flat_map(|id| of(course.task(id).unwrap())).collect()
});

/// `case` says whether its input was accepted. Damage that is always refused, or never, tests little.
fn fuzz(name: &str, seeds: Range<u64>, case: fn(&mut Rng) -> bool) {
    let ((sender, outcomes), all) = (channel(), seeds.clone());
    std::thread::spawn(move || {
        all.into_iter()
            .try_for_each(|seed| sender.send(catch_unwind(|| case(&mut Rng::with_seed(seed))).ok()))
    });
    let (mut seen, mut failed) = (BTreeSet::new(), Vec::new());
    for seed in seeds {
        match outcomes.recv_timeout(CASE_LIMIT) {
            Ok(Some(is_accepted)) => drop(seen.insert(is_accepted)),
            Ok(None) => failed.push(seed),
            Err(why) => panic!("{name} hangs with seed {seed}: {why}"),
        }
    }
    assert!(failed.is_empty(), "{name} fails with seeds {failed:?}");
    assert_eq!(seen.len(), 2, "{name}");
}

fn dump(random: &mut Rng) -> bool {
    let mut dump = random.choice(DUMPS.iter()).unwrap().clone();
    mutation::json(random, &mut dump);
    let text =
        if random.usize(..4) == 0 { serde_yaml::to_string(&dump).unwrap() } else { format!("{dump:#}") };
    let text = if random.usize(..3) == 0 { mutation::text(random, &text) } else { text };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    // The reports are drawn only by the command, which is slower.
    if random.usize(..10) == 0 {
        let format = random.choice(["text", "json"]).unwrap();
        let run = World::bare().run(&format!("explain -o {format} -f {}", file.path().display()));
        assert!(matches!(run.code, Some(0..=3)), "{run}");
    }
    let read = read_dump(&[file.path().to_owned()], None);
    match &read {
        Ok(snapshot) => {
            let index = Index::new(snapshot, None);
            for service in &snapshot.services {
                assert!(!diagnose(service, &index, None, snapshot.nodes.first()).summary().is_empty());
            }
        }
        Err(error) => {
            let is_placed = error.to_string().starts_with(&format!("{}:", file.path().display()));
            assert!(error.exit() == Exit::BadInput && is_placed, "{error}");
        }
    }
    read.is_ok()
}

fn task(random: &mut Rng) -> bool {
    let course = Course::built_in();
    let id = random.choice(course.ids().collect::<Vec<_>>()).unwrap();
    let mut folder = course.folder(id).unwrap();
    folder.is_built_in = false;
    let codes = Reason::built_in_codes();
    assert!(
        review(id, folder.clone(), &codes, k8s_practice::internal::kinds_read).is_empty(),
        "{id} has mistakes before it is damaged"
    );
    let any = random.choice(folder.files.keys()).unwrap().clone();
    let text = folder.files.get_mut(if random.bool() { "task.yaml" } else { &any }).unwrap();
    *text = mutation::text(random, text);
    let mistakes = review(id, folder.clone(), &codes, k8s_practice::internal::kinds_read);
    let parsed = Task::parse(id, folder);
    assert!(parsed.is_ok() || !mistakes.is_empty(), "`task check` would miss it");
    let drawn = parsed.and_then(|task| task.drawn(random.u64(..))?.start_manifests());
    if let Err(error) = &drawn {
        assert!(error.exit() == Exit::BadInput && error.to_string().starts_with(id), "{error}");
    }
    drawn.is_ok()
}

fn metrics(random: &mut Rng) -> bool {
    let read = Metrics::parse(&mutation::text(random, METRICS)).map(RangeStream::judge);
    match &read {
        Ok(judged) => assert!(judged.in_use != Some(true) || judged.list_stream_count.is_some()),
        Err(problem) => assert!(problem.contains("cut short") || problem.contains("Save them"), "{problem}"),
    }
    read.is_ok()
}

fn answer(random: &mut Rng) -> bool {
    let question = random.choice(QUESTIONS.iter()).unwrap();
    let value = random.choice(["web-a", "10.0.0.1", "true", "3", "1.34.3", "21500000"]).unwrap();
    let truth = vec![BTreeSet::from([value.to_owned()]); question.parts.len()];
    let typed = mutation::text(random, &k8s_practice::internal::spell(question, &truth));
    let outcome = compare_answer(question, &typed, &truth);
    if let Err(reason) = &outcome {
        assert!(reason.code().contains("answer") && reason.to_string().chars().count() < 600, "{reason}");
    }
    outcome.is_ok()
}

fn fuzz_all(from: u64, times: u64) {
    let seeds = |count: u64| from..from + count * times;
    fuzz("metrics", seeds(1000), metrics);
    fuzz("answer", seeds(1000), answer);
    fuzz("dump", seeds(100), dump);
    fuzz("task", seeds(40), task);
}

#[test]
fn damaged_input_is_read_or_refused() {
    fuzz_all(0, 1);
}

#[test]
#[ignore = "slow: just test-all"]
fn slow_much_damaged_input_is_read_or_refused() {
    for round in 1..=5 {
        fuzz_all(round * 100_000, 20);
        log(&format!("fuzzing {round} of 5"));
    }
}
