//! Copies an image from the engine into the nodes, so that none of them pulls it.

use std::time::Duration;

use futures_util::future::join_all;

use super::engine::Engine;
use super::error::KindError;
use super::image::Image;
use crate::support::error::Result;
use crate::support::language::t;
use crate::support::meter::Meter;

const LIST_LIMIT: Duration = Duration::from_mins(3);
/// A node image may hold one that it does not load at every boot.
const LIST: &str = r#"spare=/kind/spare/$(echo "$1" | tr /: __).tar
[ ! -e "$spare" ] || ctr -n k8s.io images list -q | grep -qxF "$1" || ctr -n k8s.io images import "$spare" >/dev/null
ctr -n k8s.io images list -q"#;
/// `kind load` asks for every platform of the image's index, and so fails on what Docker's containerd store saves.
const IMPORT: &str = r#"set -e
snapshotter=$(containerd config dump 2>/dev/null | sed -n "s/^ *snapshotter = [\"']\(..*\)[\"']$/\1/p" | head -n 1)
ctr -n k8s.io images import --platform "linux/$(uname -m)" ${snapshotter:+--snapshotter "$snapshotter"} -
[ "$1" = "$2" ] || ctr -n k8s.io images tag --force "$1" "$2""#;

impl Engine {
    /// The engine is not asked for an image that every node has.
    pub async fn preload(self, image: &Image, nodes: &[&str], meter: &Meter) -> Result<()> {
        let name = &[image.as_str()];
        let lists = join_all(nodes.iter().map(|node| self.on_node(node, LIST, name, LIST_LIMIT))).await;
        let has_it = |list: &String| list.lines().any(|name| name == image.as_str());
        let lacking = nodes.iter().zip(lists).filter(|(_, list)| !list.as_ref().is_ok_and(has_it));
        let lacking: Vec<&str> = lacking.map(|(node, _)| *node).collect();
        if lacking.is_empty() {
            return Ok(());
        }
        let (archive, saved) = (self.save(image, meter).await?, image.in_archive());
        meter.stage(&t!("kind-loading", image));
        for node in lacking {
            let import = ["exec", "-i", node, "sh", "-c", IMPORT, "sh", saved.as_str(), image.as_str()];
            let imported = self.transfer(&import, Some(&archive), None).await;
            imported.map_err(|detail| KindError::ImageNotCopied { image: image.clone(), detail })?;
        }
        Ok(())
    }
}
