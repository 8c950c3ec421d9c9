//! Gives real nodes the images that a task needs, each pulled once on this machine.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Node;
use tokio::sync::Mutex;

use super::Cluster;
use super::kind::{Image, course_image};
use super::provider::Provider;
use crate::kube::Api;
use crate::snapshot::{Object, is_simulated};
use crate::support::error::Result;
use crate::support::meter::Meter;
use crate::task::Task;

/// Tasks that are graded side by side would each pull.
static TURN: Mutex<()> = Mutex::const_new(());

impl Cluster {
    /// Nothing runs without the course's image. One of the task's own may be missing on purpose, so it only warns.
    pub async fn preload_images(&self, task: &Task, meter: &Meter) -> Result<()> {
        let Provider::Kind(kind) = &self.record.provider else { return Ok(()) };
        let nodes: Vec<Node> = Api::list(self.api.all()).await?;
        let is_kinds = |node: &&Node| !is_simulated(node) && node.name().starts_with(self.name());
        for image in images_of(task)? {
            let lacking = nodes.iter().filter(is_kinds).filter(|node| !reports(node, &image));
            let lacking: Vec<&str> = lacking.map(Object::name).collect();
            let _turn = TURN.lock().await;
            match kind.engine.preload(&image, &lacking, meter).await {
                Err(error) if image != course_image() => meter.warn(&error.to_string()),
                other => other?,
            }
        }
        Ok(())
    }
}

pub(super) fn images_of(task: &Task) -> Result<BTreeSet<Image>> {
    let own = task.start_images()?;
    Ok(own.iter().filter_map(|name| Image::checked(name)).chain([course_image()]).collect())
}

/// A kubelet's list is late and holds only the largest images, but it saves asking the engine.
fn reports(node: &Node, image: &Image) -> bool {
    let listed = node.status.iter().flat_map(|status| status.images.iter().flatten());
    listed.flat_map(|listed| listed.names.iter().flatten()).any(|name| name == image.as_str())
}
