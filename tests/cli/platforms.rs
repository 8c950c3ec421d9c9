//! What keeps the product working on machines that the tests do not run on.

use std::path::Path;

use lazy_regex::regex;

use crate::shipping::SCRIPTS;
use crate::world::{BINARY, World, files_under};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn texts(folder: &str) -> impl Iterator<Item = (String, String)> {
    files_under(&Path::new(ROOT).join(folder)).into_iter().map(|path| {
        (path.strip_prefix(ROOT).unwrap().display().to_string(), std::fs::read_to_string(&path).unwrap())
    })
}

#[test]
fn few_files_ask_which_platform_this_is() {
    let asks = |text: &str| {
        let product = text.split("#[cfg(test)]\nmod tests").next().unwrap();
        regex!("target_(os|arch|family|env|vendor)|env::consts").is_match(product)
    };
    let mut found: Vec<String> = texts("src").filter(|(_, text)| asks(text)).map(|(path, _)| path).collect();
    found.sort();
    let allowed = [
        "src/sandbox/mod.rs",
        "src/support/no_delete.rs",
        "src/support/platform.rs",
        "src/support/signal.rs",
    ];
    assert_eq!(found, allowed, "ask support::platform instead");
}

#[test]
fn no_workflow_uses_a_retired_runner_or_action() {
    let action = ("action.yml".to_owned(), include_str!("../../action.yml").to_owned());
    let mut uses = 0;
    for (path, text) in
        [".github", "examples", "src/grade/skeleton"].into_iter().flat_map(texts).chain([action])
    {
        assert!(!regex!(r"ubuntu-2[02]\.04|macos-1[0-4]").is_match(&text), "{path}");
        for used in regex!(r"actions/[\w-]+@v(\d+)").captures_iter(&text) {
            // From here on, each of those that we use runs on Node 24.
            assert!(used[1].parse::<u32>().unwrap() >= 7, "{path} has {}", &used[0]);
            uses += 1;
        }
    }
    assert!(uses > 0);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_binary_that_needs_too_new_a_glibc_is_not_packed() {
    let mut world = World::bare();
    world.set("PATH", "/usr/bin:/bin");
    world.set("OLDEST_GLIBC", "2.9");
    let pack = format!("{SCRIPTS}/pack");
    world.program(&pack, &format!("{BINARY} dist")).fails(1, "needs glibc 2.");
    assert!(!world.path("dist").exists());
    world.script("old", "# GLIBC_2.2.5 GLIBC_2.9");
    world.program(&pack, "bin/old dist").exits(0);
    assert_eq!(files_under(&world.path("dist")).len(), 2);
}
