//! A throwaway home and its cluster, so that the user's own progress and kubeconfig are left alone.

use std::path::{Path, PathBuf};

use super::footprint::{Footprint, release_borrowed};
use super::{TaskRun, Workspace};
use crate::cluster::ClusterError;
use crate::cluster::{self, Cluster, ClusterOptions};
use crate::support::error::Result;
use crate::support::files::{self, Lock};
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::support::random::random_hex;
use crate::task::Task;

const FOLDER: &str = "scratch";
/// Of each home in it. The folder may also be a project's.
const PREFIX: &str = "k8s-practice-run-";
/// It has an empty file named after each namespace, for whoever finds the home abandoned.
const NAMESPACES: &str = "namespaces";

/// Its home is locked for as long as it is in use, so one that can be locked has been abandoned.
pub struct Scratch {
    pub cluster: Cluster,
    home: Home,
    lock: Lock,
    /// Task runs run side by side, so they do not say what each is waiting for.
    quiet: Meter,
}

impl Scratch {
    pub async fn open(workspace: &Workspace, cluster_options: &ClusterOptions) -> Result<Self> {
        remove_abandoned(workspace).await?;
        let home = workspace.home.inner(format!("{FOLDER}/{PREFIX}{}", random_hex::<4>()?));
        let lock = home.lock(&workspace.meter).await?;
        match cluster::up(&home, &lock, cluster_options, &workspace.meter).await {
            Ok(cluster) => Ok(Self { cluster, home, lock, quiet: Meter::silent() }),
            // Its log is named in the error, so the folder stays until the next run.
            Err(error) if error.downcast_ref().is_some_and(ClusterError::names_a_log) => Err(error),
            Err(error) => remove(&home, &lock, &workspace.meter).await.and(Err(error)),
        }
    }

    /// In the namespace that is named like the task, with `-TAG` after it if there is a tag. `task` has been drawn.
    pub async fn task_run(&self, task: Task, tag: Option<&str>) -> Result<TaskRun<'_>> {
        let name = tag.map_or(task.id.clone(), |tag| format!("{}-{tag}", task.id));
        self.task_run_in(task, &self.cluster.namespace_for(&name)).await
    }

    pub async fn task_run_in(&self, task: Task, namespace: &str) -> Result<TaskRun<'_>> {
        self.cluster.provide(&task, &self.lock).await?;
        self.cluster.preload_images(&task, &self.quiet).await?;
        // Such a task runs alone.
        if task.spec.needs.exclusive && !task.spec.needs.many_pods {
            self.cluster.retire_fleet().await?;
        }
        let task_run = TaskRun::new(&self.cluster, task, namespace, &self.quiet);
        let folder = self.folder(NAMESPACES)?;
        task_run.namespaces.all().try_for_each(|name| files::write(&folder.join(name), ""))?;
        Ok(task_run)
    }

    /// A private one, which goes when the cluster does.
    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        let path = self.home.join(name);
        files::create_private_dir(&path).map(|()| path)
    }

    pub async fn close(self, meter: &Meter) -> Result<()> {
        remove(&self.home, &self.lock, meter).await
    }
}

/// Groups whose members take turns and which can run beside each other; and what has to run after them, alone.
pub fn lanes<T>(
    all: Vec<T>,
    task: impl Fn(&T) -> &Task,
    runs_alone: impl Fn(&Task) -> bool,
) -> (impl Iterator<Item = Vec<T>>, Vec<T>) {
    let (alone, rest): (Vec<T>, Vec<T>) = all.into_iter().partition(|each| runs_alone(task(each)));
    // Fleets share one node.
    let (fleets, rest): (Vec<T>, Vec<T>) = rest.into_iter().partition(|each| task(each).spec.needs.many_pods);
    // Copies of one task, or two tasks, may want the same name.
    let (named, rest): (Vec<T>, Vec<T>) =
        rest.into_iter().partition(|each| task(each).has_a_fixed_cluster_wide_name());
    ([fleets, named].into_iter().chain(rest.into_iter().map(|each| vec![each])), alone)
}

pub async fn remove_abandoned(workspace: &Workspace) -> Result<()> {
    for path in files::entries(&workspace.home.join(FOLDER)).unwrap_or_default() {
        let home = workspace.home.inner(&path);
        // An empty one is about to be locked by its maker.
        if is_a_throwaway(&path, &home)
            && files::entries(&path).is_ok_and(|entries| !entries.is_empty())
            && let Some(lock) = home.try_lock()
        {
            remove(&home, &lock, &workspace.meter).await?;
        }
    }
    Ok(())
}

/// The first release named them by eight hexadecimal digits alone, as a date may be.
fn is_a_throwaway(path: &Path, home: &Home) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_random = |text: &str| text.len() == 8 && text.chars().all(|digit| digit.is_ascii_hexdigit());
    let is_ours =
        name.strip_prefix(PREFIX).map_or_else(|| is_random(&name) && cluster::has_our_files(home), is_random);
    is_ours && !path.is_symlink()
}

async fn remove(home: &Home, lock: &Lock, meter: &Meter) -> Result<()> {
    let listed = files::entries(&home.join(NAMESPACES)).unwrap_or_default();
    let namespaces: Vec<String> =
        listed.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
    // Its cluster-wide objects go with these.
    release_borrowed(home, lock, &[&Footprint::of(namespaces.iter().map(String::as_str))], meter).await;
    cluster::down(home, lock, &namespaces, meter).await?;
    let folder = home.join("");
    files::remove(&folder)?;
    folder.parent().into_iter().for_each(files::remove_if_empty);
    Ok(())
}
