//! Downloads one file, with patience: it tries again, and goes on where the last try broke off.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;
use ureq::tls::{RootCerts, TlsConfig};

use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::proxy::Proxy;
use crate::support::secrets::hidden;

/// How long the first try waits for the name, the connection, the answer and each piece. Each later one waits twice as long.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// In a row, without getting any further.
const TRIES: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(200);
/// Whatever `Retry-After` asks for.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// What fails at once and mends at once is not worth a line.
const WORTH_A_NOTE: Duration = Duration::from_secs(2);

pub(super) enum Failure {
    /// It may pass. The server may have said when.
    Passing(String, Option<Duration>),
    Lasting(String),
    Disk(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Disk(error)
    }
}

pub(super) struct Transfer<'a> {
    pub url: &'a str,
    /// Reading stops here, whatever the server sends.
    pub most: u64,
    pub patience: Duration,
    pub bar: &'a ProgressBar,
    pub meter: &'a Meter,
}

impl Transfer<'_> {
    pub fn save_in(&self, mut file: &File) -> Result<(), Failure> {
        let (mut failures, mut furthest) = (0, 0);
        loop {
            let began = std::time::Instant::now();
            let (detail, asked) = match self.attempt(file, self.patience * (1 << failures)) {
                Err(Failure::Passing(detail, asked)) => (detail, asked),
                other => return other,
            };
            let reached = file.stream_position()?;
            if reached > furthest {
                (failures, furthest) = (0, reached);
            } else {
                failures += 1;
            }
            if failures == TRIES {
                return Err(Failure::Lasting(detail));
            }
            let pause = asked.unwrap_or(FIRST_PAUSE * failures.pow(2).max(1)).min(LONGEST_PAUSE);
            if began.elapsed() + pause > WORTH_A_NOTE {
                self.meter.note(&t!("download-again", detail));
            }
            std::thread::sleep(pause);
        }
    }

    fn attempt(&self, mut file: &File, patience: Duration) -> Result<(), Failure> {
        let mut had = file.stream_position()?;
        let proxy = Proxy::for_download(self.url).map_err(Failure::Lasting)?;
        let mut request = agent(patience, proxy).get(self.url);
        if had > 0 {
            request = request.header("Range", format!("bytes={had}-"));
        }
        let response = request.call().map_err(explain)?;
        let header = |name: &str| response.headers().get(name).and_then(|value| value.to_str().ok());
        let status = response.status().as_u16();
        let answered = || t!("download-status", status);
        match status {
            206 if header("Content-Range")
                .is_some_and(|range| range.starts_with(&format!("bytes {had}-"))) => {}
            200 => had = start_over(file)?,
            // It does not go on from there, so the next try asks for the whole.
            206 | 416 => {
                start_over(file)?;
                return Err(Failure::Passing(answered(), None));
            }
            408 | 429 | 500..600 => {
                let asked = header("Retry-After").and_then(|seconds| seconds.parse().ok());
                return Err(Failure::Passing(answered(), asked.map(Duration::from_secs)));
            }
            _ => return Err(Failure::Lasting(answered())),
        }
        if let Some(length) = response.body().content_length() {
            self.bar.set_length(had.saturating_add(length));
        }
        self.bar.set_position(had);
        let mut body = self.bar.wrap_read(response.into_body().into_reader().take(self.most - had));
        let mut buffer = vec![0; 1 << 16];
        loop {
            match body.read(&mut buffer).map_err(|error| explain(error.into()))? {
                0 => return Ok(()),
                length => file.write_all(&buffer[..length])?,
            }
        }
    }
}

fn start_over(mut file: &File) -> io::Result<u64> {
    file.set_len(0)?;
    file.rewind()?;
    Ok(0)
}

fn agent(patience: Duration, proxy: Option<ureq::Proxy>) -> ureq::Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(crate::support::tls::provider()));
    ureq::Agent::config_builder()
        .proxy(proxy)
        .tls_config(tls.build())
        .http_status_as_error(false)
        .timeout_resolve(Some(patience))
        .timeout_connect(Some(patience))
        .timeout_recv_response(Some(patience))
        .timeout_per_read(Some(patience * 2))
        .build()
        .new_agent()
}

fn explain(error: ureq::Error) -> Failure {
    use io::ErrorKind::{ConnectionRefused, ConnectionReset, UnexpectedEof};

    let passing = |detail| Failure::Passing(detail, None);
    match error {
        ureq::Error::Timeout(_) => passing(t!("download-timeout")),
        ureq::Error::HostNotFound => passing(t!("download-no-host")),
        ureq::Error::ConnectionFailed => passing(t!("download-refused")),
        ureq::Error::Io(error) => passing(match error.kind() {
            ConnectionRefused => t!("download-refused"),
            ConnectionReset | UnexpectedEof => t!("download-broke-off"),
            _ => hidden(&error.to_string()),
        }),
        ureq::Error::ConnectProxyFailed(_) | ureq::Error::Protocol(_) => passing(hidden(&error.to_string())),
        // These quote the address.
        ureq::Error::BadUri(_) | ureq::Error::Http(_) => Failure::Lasting(t!("download-bad-url")),
        other => Failure::Lasting(hidden(&other.to_string())),
    }
}
