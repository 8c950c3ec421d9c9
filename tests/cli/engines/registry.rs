//! A registry on loopback. Like the large ones, it lists an image for several platforms.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

pub const REFUSAL: &str = "this class has no seat for you";

pub struct Registry {
    pub address: SocketAddr,
    /// That of the index.
    pub digest: String,
    requests: Arc<Mutex<Vec<String>>>,
}

type Contents = BTreeMap<String, (String, Vec<u8>)>;

impl Registry {
    /// Every repository has this image under every tag, but `private`, which is refused.
    pub fn serving(busybox: &[u8]) -> Self {
        let (mut contents, mut layer) = (Contents::new(), tar::Builder::new(Vec::new()));
        let mut header = tar::Header::new_gnu();
        header.set_size(busybox.len() as u64);
        header.set_mode(0o755);
        layer.append_data(&mut header, "busybox", busybox).unwrap();
        let layer = add(&mut contents, "layer.v1.tar", layer.into_inner().unwrap());
        let mut manifest = |architecture: &str| {
            let rootfs = json!({"type": "layers", "diff_ids": [layer["digest"]]});
            let config = json!({"os": "linux", "architecture": architecture, "rootfs": rootfs, "config": {}});
            let config = add(&mut contents, "config.v1+json", config.to_string().into());
            let mut listed =
                add_json(&mut contents, "manifest", json!({"config": config, "layers": [layer]}));
            listed["platform"] = json!({"os": "linux", "architecture": architecture});
            listed
        };
        let manifests = ["386", "amd64", "arm64"].map(&mut manifest);
        let index = add_json(&mut contents, "index", json!({"manifests": manifests}));
        let digest = index["digest"].as_str().unwrap().to_owned();

        let (listener, requests) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::default());
        let registry = Self { address: listener.local_addr().unwrap(), digest: digest.clone(), requests };
        let requests = Arc::clone(&registry.requests);
        std::thread::spawn(move || {
            for mut connection in listener.incoming().flatten() {
                let mut reader = BufReader::new(&connection);
                // An engine tries TLS first.
                if reader.fill_buf().is_ok_and(|start| start.first().is_some_and(u8::is_ascii_uppercase)) {
                    let mut head = reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
                    let request = head.next().unwrap_or_default();
                    head.for_each(drop);
                    requests.lock().unwrap().push(request.clone());
                    let _ = connection.write_all(&answer(&request, &contents, &digest));
                } else {
                    let _ = connection.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n");
                }
            }
        });
        registry
    }

    /// How many requests have named this repository.
    pub fn requests_for(&self, repository: &str) -> usize {
        let path = format!(" /v2/{repository}/");
        self.requests.lock().unwrap().iter().filter(|request| request.contains(&path)).count()
    }
}

fn answer(request: &str, contents: &Contents, index: &str) -> Vec<u8> {
    let path = request.split(' ').nth(1).unwrap();
    let named = path.rsplit('/').next().filter(|name| name.starts_with("sha256:"));
    let digest = named.or(path.contains("/manifests/").then_some(index)).unwrap_or_default();
    let refusal = json!({"errors": [{"code": "DENIED", "message": REFUSAL}]}).to_string();
    let (status, kind, body) = match contents.get(digest) {
        _ if path == "/v2/" => ("200 OK", "application/json", b"{}".as_slice()),
        _ if path.starts_with("/v2/private/") => ("403 Forbidden", "application/json", refusal.as_bytes()),
        Some((kind, body)) => ("200 OK", kind.as_str(), body.as_slice()),
        None => ("404 Not Found", "application/json", b"{}".as_slice()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nDocker-Content-Digest: {digest}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    [head.as_bytes(), if request.starts_with("HEAD") { &[] } else { body }].concat()
}

fn add_json(contents: &mut Contents, kind: &str, mut document: Value) -> Value {
    document["schemaVersion"] = 2.into();
    document["mediaType"] = format!("application/vnd.oci.image.{kind}.v1+json").into();
    add(contents, &format!("{kind}.v1+json"), document.to_string().into())
}

/// Gives its descriptor.
fn add(contents: &mut Contents, kind: &str, bytes: Vec<u8>) -> Value {
    let digest = format!("{:?}", ring::digest::digest(&ring::digest::SHA256, &bytes)).to_lowercase();
    let kind = format!("application/vnd.oci.image.{kind}");
    let descriptor = json!({"mediaType": kind, "digest": digest, "size": bytes.len()});
    contents.insert(digest, (kind, bytes));
    descriptor
}
