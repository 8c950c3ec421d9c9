//! Every platform's downloads, from a mirror on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use super::{Downloader, Package, Pin, pins};
use crate::support::meter::Meter;
use crate::support::platform::Platform;
use crate::support::text::sha256;

const PROGRAM: &str = "#!/bin/sh\necho whole\n";

/// It answers with these in turn. An empty one is silence.
struct Mirror {
    address: String,
    requests: mpsc::Receiver<String>,
    patience: Duration,
}

impl Mirror {
    fn new(answers: Vec<Vec<u8>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, (sender, requests)) =
            (format!("http://{}", listener.local_addr().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            for answer in answers {
                let mut connection = listener.accept().unwrap().0;
                let mut lines = BufReader::new(&connection).lines().map_while(Result::ok);
                let head: Vec<String> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
                let range = head.iter().find_map(|line| line.strip_prefix("range:")).unwrap_or_default();
                sender.send(format!("{}{range}", head[0].split(' ').nth(1).unwrap())).unwrap();
                if answer.is_empty() {
                    assert_eq!(lines.next(), None);
                } else {
                    connection.write_all(&answer).unwrap();
                }
            }
        });
        Self { address, requests, patience: super::fetch::PATIENCE }
    }

    async fn ensure(&self, package: Package, platform: Platform, cache: &Path) -> Result<PathBuf, String> {
        let downloader =
            Downloader { cache, platform, address: &|_| self.address.clone(), patience: self.patience };
        downloader.ensure(package, &Meter::silent()).await.map_err(|error| error.to_string())
    }

    fn asked(&self) -> Vec<String> {
        self.requests.try_iter().collect()
    }
}

fn answer(head: &str, body: impl AsRef<[u8]>) -> Vec<u8> {
    let head = format!("HTTP/1.1 {head}\r\nContent-Length: {}\r\n\r\n", body.as_ref().len());
    [head.as_bytes(), body.as_ref()].concat()
}

fn ok(body: impl AsRef<[u8]>) -> Vec<u8> {
    answer("200 OK", body)
}

fn checksum() -> Vec<u8> {
    ok(sha256(PROGRAM.as_bytes()))
}

/// It breaks off after so many bytes of the program.
fn cut_at(length: usize) -> Vec<u8> {
    let whole = ok(PROGRAM);
    whole[..whole.len() - PROGRAM.len() + length].to_vec()
}

#[tokio::test]
async fn each_platform_gets_the_makers_build_checked_against_their_checksum() {
    let cache = tempfile::tempdir().unwrap();
    for (platform, package, path, extension) in [
        (Platform::MACOS_ARM, pins::KIND, "/v0.31.0/kind-darwin-arm64", "sha256sum"),
        (Platform::MACOS_X86_64, pins::KIND, "/v0.31.0/kind-darwin-amd64", "sha256sum"),
        (Platform::LINUX_ARM, pins::KIND, "/v0.31.0/kind-linux-arm64", "sha256sum"),
        (Platform::LINUX_X86_64, pins::KIND_0_33, "/v0.33.0/kind-linux-amd64", "sha256sum"),
        (Platform::MACOS_ARM, pins::KUBECTL_1_34, "/v1.34.3/bin/darwin/arm64/kubectl", "sha256"),
        (Platform::MACOS_X86_64, pins::KUBECTL_1_32, "/v1.32.3/bin/darwin/amd64/kubectl", "sha256"),
        (Platform::LINUX_ARM, pins::KUBECTL_1_30, "/v1.30.3/bin/linux/arm64/kubectl", "sha256"),
        (Platform::LINUX_X86_64, pins::KUBECTL_1_37, "/v1.37.0/bin/linux/amd64/kubectl", "sha256"),
    ] {
        let name = if extension == "sha256sum" { "  kind-system-processor\n" } else { "" };
        let mirror = Mirror::new(vec![ok(sha256(PROGRAM.as_bytes()) + name), ok(PROGRAM)]);
        for _ in 0..2 {
            let folder = mirror.ensure(package, platform, cache.path()).await.unwrap();
            assert_eq!(fs::read_to_string(folder.join(package.programs[0])).unwrap(), PROGRAM);
        }
        assert_eq!(mirror.asked(), [format!("{path}.{extension}"), path.to_owned()]);
    }
}

#[tokio::test]
async fn what_is_not_built_for_a_platform_is_not_asked_for() {
    let (cache, mirror) = (tempfile::tempdir().unwrap(), Mirror::new(Vec::new()));
    for (package, platform, said) in [
        (pins::BUBBLEWRAP, Platform::LINUX_ARM, "bubblewrap 0.11.1 for Linux (Arm)"),
        (pins::KIND, Platform { os: "freebsd", arch: "x86_64" }, "kind 0.31.0 for freebsd (x86-64)"),
    ] {
        let error = mirror.ensure(package, platform, cache.path()).await.unwrap_err();
        assert!(error.contains(said) && error.contains("PATH"), "{error}");
    }
}

#[tokio::test]
async fn a_program_without_its_checksum_is_never_kept() {
    let cache = tempfile::tempdir().unwrap();
    for (answers, said) in [
        (vec![checksum(), ok("another program")], "not the one that its makers publish"),
        (vec![ok("<html>Log in to this network</html>")], "holds no SHA-256"),
        (vec![ok("")], "holds no SHA-256"),
        (vec![answer("404 Not Found", "")], "answered 404"),
    ] {
        let error =
            Mirror::new(answers).ensure(pins::KIND, Platform::MACOS_ARM, cache.path()).await.unwrap_err();
        assert!(error.contains(said) && error.contains("K8S_PRACTICE_KIND_MIRROR"), "{error}");
        assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 0);
    }
}

#[tokio::test]
async fn a_download_is_tried_again_and_goes_on_where_it_broke_off() {
    let busy = || answer("429 Too Many Requests\r\nRetry-After: 0", "");
    let rest = |from: usize| {
        let range = format!("Content-Range: bytes {from}-{}/{}", PROGRAM.len() - 1, PROGRAM.len());
        answer(&format!("206 Partial Content\r\n{range}"), &PROGRAM[from..])
    };
    for (answers, last_range) in [
        (vec![answer("503 Service Unavailable", "later"), busy(), ok(PROGRAM)], ""),
        (vec![cut_at(5), rest(5)], " bytes=5-"),
        // A try that gets further does not count, and a server may ignore the range.
        (vec![cut_at(1), cut_at(2), cut_at(3), cut_at(4), ok(PROGRAM)], " bytes=4-"),
        (vec![cut_at(5), rest(7), ok(PROGRAM)], ""),
    ] {
        let cache = tempfile::tempdir().unwrap();
        let mirror = Mirror::new([vec![checksum()], answers].concat());
        let folder = mirror.ensure(pins::KIND, Platform::LINUX_ARM, cache.path()).await.unwrap();
        assert_eq!(fs::read_to_string(folder.join("kind")).unwrap(), PROGRAM);
        assert_eq!(mirror.asked().pop().unwrap(), format!("/v0.31.0/kind-linux-arm64{last_range}"));
    }
}

#[tokio::test]
async fn a_mirror_that_stays_silent_or_broken_is_given_up_after_three_tries() {
    let cache = tempfile::tempdir().unwrap();
    for (each, patience, said) in [
        (Vec::new(), Duration::from_millis(200), "did not answer in time"),
        (answer("502 Bad Gateway", ""), super::fetch::PATIENCE, "answered 502"),
    ] {
        let mirror = Mirror { patience, ..Mirror::new(vec![each; 4]) };
        let error = mirror.ensure(pins::KIND, Platform::LINUX_ARM, cache.path()).await.unwrap_err();
        assert!(error.contains(said), "{error}");
        assert_eq!(mirror.requests.iter().take(3).count() + mirror.asked().len(), 3);
    }
}

/// One as conda-forge packs them.
fn conda_package() -> (Package, Vec<u8>) {
    let mut tar = tar::Builder::new(bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast()));
    let mut header = tar::Header::new_gnu();
    header.set_size(PROGRAM.len() as u64);
    tar.append_data(&mut header, "bin/kind", PROGRAM.as_bytes()).unwrap();
    let archive = tar.into_inner().unwrap().finish().unwrap();
    let pin = Pin {
        file: "kind-1.tar.bz2",
        sha256: sha256(&archive).leak(),
        size: archive.len() as u64,
        unpacked: vec![&*sha256(PROGRAM.as_bytes()).leak()].leak(),
    };
    (Package { pin: Some(pin), ..pins::KIND }, archive)
}

#[tokio::test]
async fn a_damaged_program_is_fetched_again() {
    let damages: [fn(&Path) -> std::io::Result<()>; 7] = [
        |path| fs::write(path, &PROGRAM[..9]),
        |path| fs::write(path, ""),
        |path| {
            // Of the same length, and later by more than a tick of the file system's clock.
            fs::write(path, PROGRAM.replace("whole", "wrong"))?;
            fs::File::open(path)?.set_modified(std::time::SystemTime::now() + Duration::from_secs(5))
        },
        |path| fs::set_permissions(path, fs::Permissions::from_mode(0o644)),
        |path| fs::remove_file(path),
        |path| fs::remove_file(path).and_then(|()| fs::create_dir(path)),
        |path| {
            fs::remove_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path.parent().unwrap(), ""))
        },
    ];
    let (package, archive) = conda_package();
    for (platform, answers) in
        [(Platform::LINUX_X86_64, vec![ok(archive)]), (Platform::MACOS_ARM, vec![checksum(), ok(PROGRAM)])]
    {
        let cache = tempfile::tempdir().unwrap();
        let fetch = async |answers: &[Vec<u8>]| {
            let mirror = Mirror::new(answers.to_vec());
            let program = mirror.ensure(package, platform, cache.path()).await.unwrap().join("kind");
            assert_eq!(mirror.asked().len(), answers.len());
            assert_eq!(fs::read_to_string(&program).unwrap(), PROGRAM);
            program
        };
        let program = fetch(&answers).await;
        for damage in damages {
            damage(&program).unwrap();
            fetch(&answers).await;
        }
        // A copy of the cache has other times, and is as good.
        fs::File::open(&program).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        fetch(&[]).await;
        // A pin needs no receipt. Nothing else vouches for a maker's program.
        fs::write(program.with_file_name("checked.json"), "{").unwrap();
        fetch(if platform.has_embedded_cluster() { &[] } else { &answers }).await;
    }
}
