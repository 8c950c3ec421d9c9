//! Kubeconfigs, proxies and credential plugins, with kubectl as the judge of what works.

mod proxy;
mod server;
mod table;
mod user;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::time::Duration;

use k8s_openapi::jiff::Timestamp;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use serde_json::{Value, json};

use self::proxy::{LOGIN_IN_A_URL, Proxy};
use self::server::Server;
use self::user::{answer, kubeconfig, plugin, take_runs, user_of};
use crate::world::{BINARY, FIX, Run, START, TASK, World, eventually, words};

const EXPLAIN: &str = "explain -n kube-public";

#[test]
fn what_works_for_kubectl_works() {
    let mut server = Server::start();
    table::each_case_goes_as_for_kubectl(&mut server);
    the_same_user_is_impersonated(&server);
    a_kubeconfig_may_be_a_pipe(&server);
    a_plugin_gets_the_terminal_if_it_may(&server);
    a_plugin_runs_once_for_a_command_and_again_when_watch_outlasts_its_certificate(&server);
}

fn the_same_user_is_impersonated(server: &Server) {
    let world = user_of(server);
    for (program, line, name) in [("kubectl", "version", "один"), (BINARY, EXPLAIN, "два")] {
        let (groups, extra) = (json!(["a", "system:authenticated"]), json!({"a.test/why": ["b", "c"]}));
        let user = json!({"token": "secret-a", "as": name, "as-uid": "7", "as-groups": groups, "as-user-extra": extra});
        world.write("keys/config", kubeconfig(server, Value::Null, &user));
        world.program(program, line).exits(0);
        eventually("the request is logged", || server.impersonated()["username"] == name);
        assert_eq!(
            server.impersonated(),
            json!({"username": name, "uid": "7", "groups": groups, "extra": extra})
        );
    }
}

fn a_kubeconfig_may_be_a_pipe(server: &Server) {
    let mut world = user_of(server);
    world.set("KUBECONFIG", "/dev/stdin");
    let cluster = json!({"certificate-authority": world.path("keys/ca.crt")});
    world.feed(BINARY, &words(EXPLAIN), &kubeconfig(server, cluster, &json!({"token": "secret-a"}))).exits(0);
}

fn a_plugin_gets_the_terminal_if_it_may(server: &Server) {
    let world = user_of(server);
    world.write("keys/answer", answer(&json!({"token": "secret-b"})));
    for (mode, is_interactive) in [("Always", true), ("IfAvailable", true), ("Never", false)] {
        let user = json!({"exec": plugin(json!({"interactiveMode": mode}))});
        world.write("keys/config", kubeconfig(server, Value::Null, &user));
        for (program, line) in [("kubectl", "version"), (BINARY, EXPLAIN)] {
            let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
            grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
            let terminal = File::open(ptsname(&master, Vec::new()).unwrap().into_string().unwrap()).unwrap();
            let mut keyboard = File::from(master);
            keyboard.write_all(b"1234\n").unwrap();
            world.write("typed", "");
            let output = world.command(program, &words(line)).stdin(terminal).output().unwrap();
            Run::of(format!("{program} with {mode}"), &output).exits(0);
            assert_eq!(take_runs(&world)[0][2]["spec"]["interactive"], is_interactive);
            assert_eq!(world.read("typed") == "1234\n", is_interactive);
        }
    }
}

fn a_plugin_runs_once_for_a_command_and_again_when_watch_outlasts_its_certificate(server: &Server) {
    let world = user_of(server);
    world.write("keys/config", kubeconfig(server, Value::Null, &json!({"exec": plugin(Value::Null)})));
    let certificate = |name: &str, expires: Option<Timestamp>| {
        let [chain, key] = ["crt", "key"].map(|part| world.read(&format!("keys/{name}.{part}")));
        answer(&json!({"clientCertificateData": chain, "clientKeyData": key, "expirationTimestamp": expires}))
    };
    world.write("keys/answer", certificate("v1", None));
    for (line, code) in [(&*format!("{START} --context work"), 0), ("verify", 1), ("cluster status", 0)] {
        world.run(line).exits(code);
        assert_eq!(take_runs(&world).len(), 1, "{line}");
    }

    // It had kept one that the server no longer takes.
    world.write("keys/next", world.read("keys/answer"));
    world.write("keys/answer", answer(&json!({"token": "secret-x"})));
    world.run("verify").exits(1);
    assert_eq!(take_runs(&world).len(), 2);

    let end = Timestamp::now() + Duration::from_secs(4);
    world.write("keys/answer", certificate("v1", Some(end)));
    world.write("keys/next", certificate("sec1", None));
    let before = server.senders().len();
    let watch = world.spawn("watch");
    eventually("the certificate has expired", || Timestamp::now() > end);
    server.host.kubectl(&format!("-n {TASK} {FIX}"));
    Run::wait(watch).exits(0);
    let mut senders = server.senders().split_off(before);
    senders.dedup();
    assert_eq!([senders.first(), senders.last()].map(|name| name.unwrap().as_str()), ["v1", "sec1"]);
    assert_eq!(take_runs(&world).len(), 2);
}

#[test]
fn a_download_takes_a_proxy_by_the_same_rule() {
    let mirror = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = mirror.local_addr().unwrap().port();
    std::thread::spawn(move || {
        for mut client in mirror.incoming().flatten() {
            BufReader::new(&client).lines().map_while(Result::ok).find(String::is_empty);
            let _ = client.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
        }
    });
    let proxy = Proxy::start(port, true, None);
    for (host, variable, scheme, exempt, is_proxied) in [
        ("LOCALHOST", "HTTP_PROXY", "", "<local>, 169.254/16, a b,", true),
        ("LOCALHOST", "all_proxy", "socks5://", "", true),
        ("LOCALHOST", "HTTP_PROXY", "http://", "<local>, localhost ", false),
        ("0.0.0.0", "HTTP_PROXY", "http://", "0.0.0.0/8", false),
        ("127.0.0.1", "HTTP_PROXY", "http://", "", false),
    ] {
        let mut world = World::bare();
        world.set("K8S_PRACTICE_MIRROR", format!("http://{host}:{port}"));
        world.set(variable, format!("{scheme}{LOGIN_IN_A_URL}@127.0.0.1:{}", proxy.port));
        world.set("NO_PROXY", exempt);
        world.run("cluster up --cluster embedded").exits(3).says("404").omits("secret");
        assert_eq!(proxy.take_asked().is_some(), is_proxied, "{host} with {variable} and {exempt}");
    }
}

#[test]
fn a_kubeconfig_fails_in_the_readers_language() {
    let world = World::bare();
    let exec = plugin(json!({"command": "none"}));
    let config = json!({
        "clusters": [{"name": "c", "cluster": {"server": "https://127.0.0.1:1"}}],
        "users": [{"name": "u", "user": {"exec": exec}}],
        "contexts": [{"name": "work", "context": {"cluster": "c", "user": "u"}}],
    });
    world.write("kubeconfig", config.to_string());
    world.run("explain --context work --lang ru").exits(3).says("недоступен: плагин учётных данных none не");
    world.run("explain --context wor --lang ko").exits(2).says("`work` 컨텍스트를 찾으셨나요?");
}
