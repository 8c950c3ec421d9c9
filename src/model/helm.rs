//! A release of Helm, which keeps each revision in a Secret.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::{Decompress, FlushDecompress};
use serde_json::{Value, json};

use crate::support::yaml;

const LARGEST: usize = 4 << 20;
const GZIP_WINDOW_BITS: u8 = 15;

/// From the first to the latest. Helm passes over a Secret that it cannot read, too.
pub fn revisions(release: &str, secrets: impl Iterator<Item = Value>) -> Vec<Value> {
    let is_its = |secret: &Value| {
        let labels = &secret["metadata"]["labels"];
        labels["owner"] == "helm" && labels["name"] == release
    };
    let mut all: Vec<Value> = secrets.filter(is_its).filter_map(|secret| revision(&secret)).collect();
    all.sort_by_key(|own| own["revision"].as_u64());
    all
}

fn revision(secret: &Value) -> Option<Value> {
    let stored = BASE64_STANDARD.decode(secret["data"]["release"].as_str()?).ok()?;
    let (packed, mut text) = (BASE64_STANDARD.decode(stored).ok()?, Vec::with_capacity(LARGEST));
    Decompress::new_gzip(GZIP_WINDOW_BITS)
        .decompress_vec(&packed, &mut text, FlushDecompress::Finish)
        .ok()?;
    let release: Value = serde_json::from_slice(&text).ok()?;
    Some(json!({
        "revision": release["version"],
        "uid": secret["metadata"]["uid"],
        "state": release["info"]["status"],
        "values": release["config"].as_object().cloned().unwrap_or_default(),
        "objects": yaml::documents_as_kubectl(release["manifest"].as_str().unwrap_or_default()).unwrap_or_default(),
    }))
}

#[cfg(test)]
mod tests {
    use flate2::{Compress, Compression, FlushCompress};

    use super::*;

    fn secret(name: &str, release: &Value) -> Value {
        let mut packed = Vec::with_capacity(1000);
        Compress::new_gzip(Compression::best(), GZIP_WINDOW_BITS)
            .compress_vec(release.to_string().as_bytes(), &mut packed, FlushCompress::Finish)
            .unwrap();
        let data = json!({"release": BASE64_STANDARD.encode(BASE64_STANDARD.encode(packed))});
        json!({"metadata": {"uid": "u", "labels": {"owner": "helm", "name": name}}, "data": data})
    }

    #[test]
    fn a_release_has_its_own_readable_revisions_in_order() {
        let latest = json!({"version": 10, "info": {"status": "deployed"}, "config": {"a": 1}, "manifest": "---\nkind: Pod\n"});
        let mut damaged = secret("web", &latest);
        damaged["data"]["release"] = "AAAA".into();
        let secrets =
            [secret("web", &latest), damaged, secret("db", &latest), secret("web", &json!({"version": 9}))];
        assert_eq!(
            revisions("web", secrets.into_iter()),
            [
                json!({"revision": 9, "uid": "u", "state": null, "values": {}, "objects": []}),
                json!({"revision": 10, "uid": "u", "state": "deployed", "values": {"a": 1}, "objects": [{"kind": "Pod"}]}),
            ]
        );
    }
}
