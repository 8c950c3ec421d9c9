//! The images that an engine keeps. It pulls them with its own login, mirror and proxy.

use std::fs::File;
use std::io::Seek;
use std::process::Stdio;
use std::time::Duration;

use super::engine::Engine;
use super::error::KindError;
use super::failure;
use super::image::Image;
use crate::snapshot::Version;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::home::cache_dir;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::process::try_run;

const LOOK_LIMIT: Duration = Duration::from_mins(2);
const TRANSFER_LIMIT: Duration = Duration::from_mins(30);
/// Only `just node-image` leaves the archives there.
const DESCRIBE: &str = r#"cat /kind/version; echo
for archive in /kind/images.tar /kind/spare/*.tar; do tar -xOf "$archive" manifest.json 2>/dev/null; done; true"#;

/// What a node image shows without being booted.
#[derive(Default)]
pub struct NodeImageContents {
    pub release: Option<Version>,
    pub images: Vec<Image>,
}

impl Engine {
    /// The name by which the engine knows it, which differs if it came from a bundle.
    pub(super) async fn find(self, image: &Image) -> Option<Image> {
        let mut names = vec![image.clone(), image.in_archive()];
        names.dedup();
        for name in names {
            let mut inspect = self.command(&["image", "inspect", "--format", "{{.Id}}", name.as_str()]);
            if try_run(&mut inspect, LOOK_LIMIT).await.is_ok() {
                return Some(name);
            }
        }
        None
    }

    /// Pulls it unless it is there, and gives the name of [`Self::find`].
    pub async fn obtain(self, image: &Image, meter: &Meter) -> std::result::Result<Image, KindError> {
        if let Some(name) = self.find(image).await {
            return Ok(name);
        }
        let missing = |detail| KindError::NoImage { image: image.clone(), detail };
        if image.is_local() {
            return Err(missing(t!("pull-only-local", engine = self)));
        }
        meter.stage(&t!("kind-pulling", image = image.as_str().split('@').next().unwrap_or_default()));
        self.transfer(&["pull", "--quiet", image.as_str()], None, None).await.map_err(missing)?;
        Ok(image.clone())
    }

    /// Gives a file without a name, so that nothing is left of it.
    pub async fn save(self, image: &Image, meter: &Meter) -> Result<File> {
        let (stored, name) = (self.obtain(image, meter).await?, image.in_archive());
        let failed = |detail| KindError::ImageNotCopied { image: image.clone(), detail };
        if stored != name {
            self.transfer(&["tag", stored.as_str(), name.as_str()], None, None).await.map_err(failed)?;
        }
        // Docker's containerd store has the index of every platform and the layers of one. From Docker 28 on
        // it can save that one alone.
        if self == Self::Docker
            && let Some(architecture) = self.info().await.architecture
        {
            let (archive, platform) = (scratch_file()?, format!("--platform=linux/{architecture}"));
            if self.transfer(&["save", &platform, name.as_str()], None, Some(&archive)).await.is_ok() {
                return Ok(archive);
            }
        }
        let archive = scratch_file()?;
        self.transfer(&["save", name.as_str()], None, Some(&archive)).await.map_err(failed)?;
        Ok(archive)
    }

    /// `archive` is one that [`Self::save`] gave, on either engine.
    pub async fn load(self, image: &Image, archive: &File) -> Result<()> {
        let failed = |detail| KindError::ImageNotCopied { image: image.clone(), detail };
        self.transfer(&["load", "--quiet"], Some(archive), None).await.map_err(failed)?;
        // Docker's containerd store reports a full disk and exits 0.
        self.find(image).await.map(drop).ok_or_else(|| failed(t!("pull-only-local", engine = self)).into())
    }

    /// `stored` is the name of [`Self::find`].
    pub async fn node_image_contents(self, stored: &Image) -> NodeImageContents {
        let mut run = self.command(&["run", "--rm", "--pull=never", "--network=none", "--entrypoint=sh"]);
        let printed =
            try_run(run.args([stored.as_str(), "-c", DESCRIBE]), LOOK_LIMIT).await.unwrap_or_default();
        let (release, manifests) = printed.split_once('\n').unwrap_or_default();
        let manifest: Vec<serde_json::Value> = manifests
            .lines()
            .flat_map(|line| serde_json::from_str::<Vec<_>>(line).unwrap_or_default())
            .collect();
        let images = manifest.iter().filter_map(|entry| entry["RepoTags"][0].as_str()).map(Image::new);
        NodeImageContents { release: release.parse().ok(), images: images.collect() }
    }

    /// Runs a command that moves an image. The error is the engine's own, with advice.
    pub(super) async fn transfer(
        self,
        arguments: &[&str],
        input: Option<&File>,
        output: Option<&File>,
    ) -> std::result::Result<(), String> {
        let stream = |file: Option<&File>| match file {
            Some(mut file) => file.rewind().and_then(|()| file.try_clone()).map(Stdio::from),
            None => Ok(Stdio::null()),
        };
        let run = async {
            let mut command = self.command(arguments);
            command.stdin(stream(input)?).stdout(stream(output)?).stderr(Stdio::piped());
            command.spawn()?.wait_with_output().await
        };
        let ended = tokio::time::timeout(TRANSFER_LIMIT, run)
            .await
            .map_err(|_| t!("kind-too-long", minutes = TRANSFER_LIMIT.as_secs() / 60))?
            .map_err(|error| error.to_string())?;
        if ended.status.success() {
            return Ok(());
        }
        let said = failure::of_engine(&String::from_utf8_lossy(&ended.stderr), self.program());
        Err(said.unwrap_or_else(|| ended.status.to_string()))
    }
}

/// In the cache, since `/tmp` is often memory.
pub fn scratch_file() -> Result<File> {
    let cache = cache_dir()?;
    files::create_private_dir(&cache)?;
    tempfile::tempfile_in(&cache).map_err(Error::file("write in", &cache))
}
