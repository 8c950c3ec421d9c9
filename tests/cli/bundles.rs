//! A bundle is made on one machine, and another starts from it with an empty cache and no mirror.

use std::os::unix::fs::FileExt;

use serde_json::{Value, json};

use crate::engines::images;
use crate::world::{FIX, START, World, files_under};

/// Takes away all that the instructor's machine had downloaded.
fn as_a_learner(world: &mut World) {
    world.set("XDG_CACHE_HOME", world.path("cache"));
    std::fs::remove_file(world.path("bin/kubectl")).unwrap();
    world.unset("K8S_PRACTICE_CLUSTER");
}

fn start_as_printed(world: &World, loaded: &Value) -> String {
    let flags = loaded["start"][0].as_str().unwrap().strip_prefix("k8s-practice start").unwrap();
    let started = world.run(&format!("{START}{flags}")).exits(0).omits("Downloading").omits("Pulling");
    world.run(&format!("kubectl {FIX}")).exits(0);
    started.stderr
}

#[test]
fn the_embedded_cluster_starts_from_a_bundle() {
    let mut world = World::embedded();
    world.unset("K8S_PRACTICE_CLUSTER");
    let created = world.run("bundle create 'week 1.tar'").exits(0).says("only the embedded cluster");
    created.says("kube-apiserver").says("k8s-practice bundle load 'week 1.tar'");
    as_a_learner(&mut world);

    let file = std::fs::File::options().read(true).write(true).open(world.path("week 1.tar")).unwrap();
    let flip = || {
        let (mut byte, at) = ([0], 20_000);
        file.read_exact_at(&mut byte, at).and_then(|()| file.write_all_at(&[!byte[0]], at)).unwrap();
    };
    flip();
    world.run("bundle load 'week 1.tar'").fails(2, "is damaged or cut short");
    assert_eq!(files_under(&world.path("cache")).len(), 0);
    flip();

    start_as_printed(&world, &world.run("bundle load 'week 1.tar' -o json").exits(0).json());
    world.run("verify").exits(0);
}

fn sha256(bytes: &[u8]) -> String {
    format!("{:?}", ring::digest::digest(&ring::digest::SHA256, bytes)).replace("SHA256:", "")
}

/// A bundle of one file, as version 1 of the format has it, with these keys changed.
fn small_bundle(file: &Value, changes: &Value) -> Vec<u8> {
    let (data, mut file) = ("d".repeat(2000), file.clone());
    (file["size"], file["sha256"]) = (data.len().into(), sha256(data.as_bytes()).into());
    let platform = format!("{}-{}", std::env::consts::OS, std::env::consts::ARCH);
    let mut manifest =
        json!({"version": 1, "platform": platform, "nodeImage": "localhost/node:1", "files": [file]});
    manifest.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let (manifest, mut tar) = (manifest.to_string(), tar::Builder::new(Vec::new()));
    for (name, text) in
        [("bundle.json", &manifest), ("bundle.json.sha256", &sha256(manifest.as_bytes())), ("0", &data)]
    {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap()
}

#[test]
fn a_bad_bundle_is_refused_and_changes_nothing() {
    let world = World::bare();
    let image = json!({"type": "image", "name": "localhost/node:1"});
    let program = |package: &str| json!({"type": "program", "name": "etcd", "package": package});
    let (none, good) = (json!({}), small_bundle(&image, &json!({})));
    let renamed = String::from_utf8(good.clone()).unwrap().replacen("node:1", "node:2", 1);
    for (bytes, exit, code) in [
        (Vec::new(), 2, "not-a-bundle"),
        (b"text\n".repeat(500), 2, "not-a-bundle"),
        (good[..600].to_vec(), 2, "bundle-damaged"),
        (good[..2100].to_vec(), 2, "bundle-damaged"),
        (good[..3000].to_vec(), 2, "bundle-damaged"),
        (renamed.into(), 2, "bundle-damaged"),
        (small_bundle(&json!({"type": "image", "name": "--all"}), &none), 2, "bundle-damaged"),
        (small_bundle(&program(k8s_practice::internal::pins::ETCD.title), &none), 2, "bundle-damaged"),
        (small_bundle(&program("etcd 2.0.0"), &none), 2, "other-release"),
        (small_bundle(&image, &json!({"platform": "plan9-mips"})), 2, "other-platform"),
        (small_bundle(&image, &json!({"version": 2, "files": 7})), 3, "newer-format"),
        (good.clone(), 3, "no-engine"),
    ] {
        world.write("class.tar", &bytes);
        let refused = world.run("bundle load class.tar -o json").exits(exit).json();
        assert_eq!(refused["error"]["code"], code, "{} bytes: {refused}", bytes.len());
        assert_eq!(files_under(&world.path("cache")).len(), 0);
    }
    world.run("bundle load none.tar").fails(2, "Check the path");
    world.run("bundle load bin --lang ru").exits(2).says("не является комплектом");

    let full = "echo 'Error: write /var/lib/docker: no space left on device' >&2; exit 1";
    world.script("docker", &format!("case $1 in --version) echo Docker ;; load) {full} ;; esac"));
    world.run("bundle load class.tar").fails(3, "a disk is full");
}

#[test]
fn a_create_that_fails_leaves_the_file_as_it_was() {
    let world = World::bare();
    let earlier = small_bundle(&json!({"type": "image", "name": "a"}), &json!({}));
    world.write("out/notes.txt", "mine");
    let path = world.write("out/class.tar", &earlier);
    world.run("bundle create out/notes.txt").fails(2, "is not a bundle, so it is left alone");
    world.run("bundle create out/class.tar --cluster embedded").fails(3, "Could not download");
    world.run("bundle create out/class.tar --cluster kind").fails(3, "docker: not installed");
    world.run("bundle create none/class.tar").fails(3, "Could not write none/class.tar");
    assert_eq!((world.read("out/notes.txt"), std::fs::read(path).unwrap()), ("mine".to_owned(), earlier));
    assert_eq!(files_under(&world.path("out")).len(), 2);
}

#[test]
#[ignore = "needs a kind cluster of its own: just test-all"]
fn slow_kind_starts_from_a_bundle_also_when_its_first_try_is_too_slow() {
    let mut world = World::kind();
    let engine = Some(world.get("KIND_EXPERIMENTAL_PROVIDER")).filter(|name| !name.is_empty());
    let engine = &engine.unwrap_or_else(|| "docker".to_owned());
    let registry = images::registry(&mut world, engine);
    let node = format!("localhost/k8s-practice/bundled-{}:1", std::process::id());
    let (shop, till) =
        (format!("{}/shop:1", registry.address), format!("{}/till@{}", registry.address, registry.digest));
    let remove = format!(
        "rmi {node} localhost/k8s-practice/pinned:{} {till} {shop}",
        registry.digest.replace(':', "-")
    );
    world.program(engine, &format!("tag {} {node}", world.get("K8S_PRACTICE_NODE_IMAGE"))).exits(0);
    images::course_with(&world, &[&shop, &till]);
    world.run(&format!("bundle create class.tar --tasks own --node-image {node}")).exits(0).omits("busybox");

    world.program(engine, &remove);
    for image in [&node, &shop, &till] {
        assert_ne!(world.program(engine, &format!("image inspect {image}")).code, Some(0), "{image}");
    }
    let requests = ["shop", "till"].map(|name| registry.requests_for(name));
    as_a_learner(&mut world);
    world.unset("K8S_PRACTICE_NODE_IMAGE");
    let loaded = world.run("bundle load class.tar -o json").exits(0).json();

    // kind's first look at a node's log shows nothing, as when the node takes too long to boot.
    let real = world.program("sh", &format!("-c 'command -v {engine}'")).stdout;
    let once = format!("[ \"$1 $2\" = 'logs -f' ] && mkdir '{}' 2>/dev/null", world.path("slow").display());
    world.script(engine, &format!("{once} && exit\nexec {} \"$@\"", real.trim()));
    assert!(start_as_printed(&world, &loaded).contains("The nodes were too slow"));
    world.run("verify").exits(0).says("answered");
    world.run("start any-pod --tasks own").exits(0).omits("Pulling");
    world.run("kubectl wait --for=condition=Ready pod/own-0 pod/own-1 --timeout=60s").exits(0);
    assert_eq!(["shop", "till"].map(|name| registry.requests_for(name)), requests);
    world.run("cluster down").exits(0);
    world.program(engine, &remove);
}
