//! What an API server's metrics say, read from Prometheus' text format.

use std::collections::BTreeMap;

use crate::support::language::t;

const REQUESTS: &str = "etcd_request_duration_seconds_count";
const GATES: &str = "kubernetes_feature_enabled";
const BUILD: &str = "kubernetes_build_info";
/// Only in etcd's own metrics, which may have been saved into the same file.
const ETCD_BUILD: &str = "etcd_server_version";

pub const GATE: &str = "EtcdRangeStream";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Metrics {
    pub kubernetes: Option<String>,
    pub etcd: Option<String>,
    pub lists_gates: bool,
    pub gate: Option<bool>,
    /// Summed over all series. A series appears on first use, so it is zero when only other
    /// operations are there, and `None` when no operation is.
    pub list_streams: Option<f64>,
}

struct Sample {
    labels: BTreeMap<String, String>,
    value: f64,
}

impl Metrics {
    /// Lines about anything else are passed over, such as a prompt that was pasted with them.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut metrics = Self::default();
        let mut is_metrics = false;
        for (number, line) in
            (1..).zip(text.lines().flat_map(|line| line.trim_end().split('\r')).map(str::trim))
        {
            let (name, rest) = line.split_at(
                line.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != ':').unwrap_or(line.len()),
            );
            if ![REQUESTS, GATES, BUILD, ETCD_BUILD].contains(&name) {
                is_metrics = is_metrics
                    || line.starts_with("# TYPE ")
                    || (name.contains('_') && sample(rest).is_some());
                continue;
            }
            let sample = sample(rest).ok_or_else(|| t!("metrics-cut-short", number, name))?;
            metrics.take(name, &sample);
            is_metrics = true;
        }
        if is_metrics { Ok(metrics) } else { Err(t!("metrics-none")) }
    }

    fn take(&mut self, name: &str, Sample { labels, value }: &Sample) {
        let label = |key: &str| labels.get(key).map(String::as_str);
        match name {
            REQUESTS => {
                *self.list_streams.get_or_insert(0.0) +=
                    if label("operation") == Some("listStream") { *value } else { 0.0 }
            }
            GATES => {
                self.lists_gates = true;
                self.gate = self.gate.or((label("name") == Some(GATE)).then_some(*value > 0.0));
            }
            BUILD => {
                let short = || Some(format!("v{}.{}", label("major")?, label("minor")?));
                self.kubernetes = label("git_version").map(str::to_owned).or_else(short);
            }
            _ => self.etcd = label("server_version").map(str::to_owned),
        }
    }
}

/// What follows a metric's name: labels, a value, and perhaps a timestamp.
fn sample(text: &str) -> Option<Sample> {
    let mut labels = BTreeMap::new();
    let mut rest = text.trim_start();
    if let Some(inside) = rest.strip_prefix('{') {
        rest = inside.trim_start();
        while !rest.starts_with('}') {
            let (key, after) = rest.split_once('=')?;
            let (value, after) = quoted(after.trim_start())?;
            labels.insert(key.trim().to_owned(), value);
            rest = after.trim_start_matches([',', ' ']);
        }
        rest = &rest[1..];
    }
    let value: f64 = rest.split_whitespace().next()?.parse().ok()?;
    (value.is_finite() && value >= 0.0).then_some(Sample { labels, value })
}

fn quoted(text: &str) -> Option<(String, &str)> {
    let mut characters = text.strip_prefix('"')?.chars();
    let mut value = String::new();
    loop {
        match characters.next()? {
            '"' => return Some((value, characters.as_str())),
            '\\' => value.push(characters.next()?),
            plain => value.push(plain),
        }
    }
}
