//! An HTTP proxy on loopback that spoils requests by a rule, in front of a real API server.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// 429.
    Busy,
    /// 500.
    Broken,
    /// The connection ends before the server hears of the request.
    Dropped,
    /// The server acts, and no reply arrives.
    Unanswered,
    /// The server acts, and the reply ends early.
    Cut,
    Stalled,
    /// 410: as an event to a watch, and as a status to anything else.
    Expired,
}

pub struct Request {
    pub method: String,
    pub target: String,
    headers: Vec<String>,
    body: Vec<u8>,
}

impl Request {
    fn read(client: &TcpStream) -> io::Result<Self> {
        let mut reader = BufReader::new(client);
        let head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let mut headers: Vec<String> = head.collect();
        let first = headers.drain(..headers.len().min(1)).next().unwrap_or_default();
        let [method, target, _] = first.split(' ').collect::<Vec<_>>()[..] else {
            return Err(io::ErrorKind::UnexpectedEof.into());
        };
        let mut request = Self { method: method.into(), target: target.into(), headers, body: Vec::new() };
        request.body = vec![0; request.header("content-length").map_or(0, |length| length.parse().unwrap())];
        reader.read_exact(&mut request.body)?;
        Ok(request)
    }

    fn header(&self, name: &str) -> Option<&str> {
        let mut pairs = self.headers.iter().filter_map(|line| line.split_once(':'));
        pairs.find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }

    pub fn is_watch(&self) -> bool {
        self.target.contains("watch=true")
    }

    pub fn is_list(&self) -> bool {
        self.target.contains("limit=")
    }

    pub fn is_later_page(&self) -> bool {
        self.target.contains("continue=")
    }

    pub fn is_from_kubectl(&self) -> bool {
        self.header("user-agent").is_some_and(|agent| agent.starts_with("kubectl"))
    }

    /// With small pages, so that a task's few pods take several, and on a connection of its own.
    fn send(&self, port: u16) -> io::Result<TcpStream> {
        let target = self.target.replace("limit=125", "limit=3");
        let head = format!("{} {target} HTTP/1.1\r\n{}", self.method, self.headers.join("\r\n"));
        let mut server = TcpStream::connect(("127.0.0.1", port))?;
        server.write_all(&[head.as_bytes(), b"\r\nConnection: close\r\n\r\n", &self.body].concat())?;
        Ok(server)
    }
}

type Rule = Box<dyn FnMut(&Request) -> Option<Fault> + Send>;

#[derive(Default)]
struct Shared {
    rule: Mutex<Option<Rule>>,
    requests: AtomicUsize,
    faults: AtomicUsize,
    is_closed: AtomicBool,
}

pub struct Proxy {
    pub port: u16,
    shared: Arc<Shared>,
}

impl Proxy {
    pub fn before(server: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { port: listener.local_addr().unwrap().port(), shared: Arc::default() };
        let shared = proxy.shared.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten().take_while(|_| !shared.is_closed.load(SeqCst)) {
                let shared = shared.clone();
                std::thread::spawn(move || {
                    // A client may hang up at any moment.
                    let _ = serve(&client, server, &shared);
                    let _ = client.shutdown(Shutdown::Both);
                });
            }
        });
        proxy
    }

    /// The rule holds while `work` runs.
    pub fn with<T>(
        &self,
        rule: impl FnMut(&Request) -> Option<Fault> + Send + 'static,
        work: impl FnOnce() -> T,
    ) -> T {
        *self.shared.rule.lock().unwrap() = Some(Box::new(rule));
        let outcome = work();
        *self.shared.rule.lock().unwrap() = None;
        outcome
    }

    pub fn requests(&self) -> usize {
        self.shared.requests.load(SeqCst)
    }

    pub fn faults(&self) -> usize {
        self.shared.faults.load(SeqCst)
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.shared.is_closed.store(true, SeqCst);
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}

fn serve(mut client: &TcpStream, port: u16, shared: &Shared) -> io::Result<()> {
    let request = Request::read(client)?;
    let fault = shared.rule.lock().unwrap().as_mut().and_then(|rule| rule(&request));
    shared.requests.fetch_add(1, SeqCst);
    shared.faults.fetch_add(fault.is_some().into(), SeqCst);
    match fault {
        None => relay(client, &request.send(port)?),
        Some(Fault::Busy) => answer(client, 429, &status(429, "TooManyRequests")),
        Some(Fault::Broken) => answer(client, 500, &status(500, "InternalError")),
        Some(Fault::Expired) if request.is_watch() => {
            answer(client, 200, &json!({"type": "ERROR", "object": status(410, "Expired")}))
        }
        Some(Fault::Expired) => answer(client, 410, &status(410, "Expired")),
        Some(Fault::Dropped) => Ok(()),
        Some(Fault::Unanswered) => request.send(port)?.read_exact(&mut [0]),
        Some(Fault::Cut) => {
            // A watch has no end, so it is cut within its first event.
            let (most, mut reply) = (if request.is_watch() { 600 } else { u64::MAX }, Vec::new());
            let server = request.send(port)?;
            server.set_read_timeout(request.is_watch().then_some(std::time::Duration::from_millis(200)))?;
            let _ = server.take(most).read_to_end(&mut reply);
            client.write_all(&reply[..reply.len() * 9 / 10])
        }
        Some(Fault::Stalled) => io::copy(&mut client, &mut io::sink()).map(drop),
    }
}

/// Until either side hangs up.
fn relay(mut client: &TcpStream, mut server: &TcpStream) -> io::Result<()> {
    client.set_nodelay(true)?;
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let _ = io::copy(&mut client, &mut io::sink());
            let _ = server.shutdown(Shutdown::Both);
        });
        // Not `io::copy`, whose splice would hold the socket that the other thread reads.
        let mut bytes = [0; 8192];
        while let Ok(length @ 1..) = server.read(&mut bytes)
            && client.write_all(&bytes[..length]).is_ok()
        {}
        client.shutdown(Shutdown::Both)
    })
}

fn status(code: u16, reason: &str) -> Value {
    json!({"kind": "Status", "apiVersion": "v1", "metadata": {}, "status": "Failure",
           "message": format!("injected {code}"), "reason": reason, "code": code})
}

fn answer(mut client: &TcpStream, code: u16, body: &Value) -> io::Result<()> {
    let body = format!("{body}\n");
    let head = format!("HTTP/1.1 {code} Injected\r\nContent-Type: application/json\r\nConnection: close");
    client.write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes())
}
