//! A second, real API server on an embedded cluster's etcd. It takes client certificates, has a certificate for each of
//! several names, and logs who asked.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::world::{World, eventually, words};

const NAMES: &str = "named expired chained too-deep of-client-ca of-expired-ca of-no-ca self self-expired self-client sub-ca p521 misnamed v1";

pub struct Server {
    pub port: u16,
    children: Vec<Child>,
    pub host: World,
}

impl Server {
    pub fn start() -> Self {
        let host = World::embedded();
        let path = std::env::var_os("PATH").unwrap();
        let openssl =
            std::env::split_paths(&path).map(|folder| folder.join("openssl")).find(|own| own.exists());
        assert!(openssl.is_some(), "these tests need openssl");
        host.write("keys/make", include_str!("keys.sh"));
        host.program("/bin/sh", &format!("-c 'cd keys && . ./make' sh {}", openssl.unwrap().display()))
            .exits(0);
        assert!(host.read("keys/v1-described.crt").contains("Version: 1 "));
        host.write("keys/users", "secret-a,ann,1\nsecret-b,bob,2\nsecret-f,front,3\n");
        let rules = json!([{"level": "None", "users": ["system:apiserver"]}, {"level": "Metadata"}]);
        let policy = json!({"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": rules});
        host.write("keys/policy", policy.to_string());
        host.run("cluster up").exits(0);

        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let first = std::fs::read_to_string(format!("/proc/{}/cmdline", host.pid("kube-apiserver"))).unwrap();
        let (program, flags) = first.split_once('\0').unwrap();
        let keys = host.path("keys").display().to_string();
        let mut flags: Vec<String> =
            flags.split_terminator('\0').map(|flag| flag.replace("=RBAC", "=AlwaysAllow")).collect();
        flags.extend(words(&format!(
            "--secure-port={port} --client-ca-file={keys}/ca.crt --token-auth-file={keys}/users \
             --tls-cert-file={keys}/server.crt --tls-private-key-file={keys}/server.key \
             --audit-policy-file={keys}/policy --audit-log-path={keys}/audit"
        )));
        let by_name = |name| format!("--tls-sni-cert-key={keys}/{name}.crt,{keys}/{name}.key:{name}.test");
        flags.extend(NAMES.split(' ').map(by_name));
        let mut second = host.command(program, &flags);
        let second =
            second.current_dir(host.path("state/cluster")).stdout(Stdio::null()).stderr(Stdio::null());
        let server = Self { port, children: vec![second.spawn().unwrap()], host };
        let ready = format!("{} get --raw /readyz", server.flags());
        eventually("the second API server is ready", || {
            server.host.program("kubectl", &ready).code == Some(0)
        });
        server
    }

    /// The port of a `kubectl proxy`: plain HTTP, below this path. A request with no credential is user `front`'s.
    pub fn front(&mut self, prefix: &str) -> u16 {
        let line = format!("{} proxy --port 0 --api-prefix {prefix} --accept-hosts .", self.flags());
        let mut front = self.host.command("kubectl", &words(&line)).stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(front.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        self.children.push(front);
        greeting.trim().rsplit(':').next().unwrap().parse().unwrap()
    }

    /// For each request so far that signed in: as whom.
    pub fn senders(&self) -> Vec<String> {
        let log = self.host.read("keys/audit");
        let received = log.lines().filter(|line| line.contains(r#""stage":"RequestReceived""#));
        let events = received.filter_map(|line| serde_json::from_str::<Value>(line).ok());
        events.map(|event| event["user"]["username"].as_str().unwrap().to_owned()).collect()
    }

    /// Whom the last finished request for the version impersonated.
    pub fn impersonated(&self) -> Value {
        let log = self.host.read("keys/audit");
        let is_it =
            |line: &&str| line.contains(r#""requestURI":"/version"#) && line.contains("ResponseComplete");
        serde_json::from_str::<Value>(log.lines().rfind(is_it).unwrap()).unwrap()["impersonatedUser"].take()
    }

    fn flags(&self) -> String {
        let rest = "--kubeconfig /dev/null --certificate-authority keys/ca.crt --token secret-f";
        format!("--server https://127.0.0.1:{} {rest}", self.port)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        for child in &mut self.children {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}
