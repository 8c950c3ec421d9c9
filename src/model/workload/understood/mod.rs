//! The list of what is understood of a pod. What is not on it, only a real kubelet can judge.

mod volumes;

use k8s_openapi::api::core::v1::{Container, EnvVar, PodSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde::Serialize;
use serde_json::json;

use super::conduct::sleep_before_stop;
use super::hindrance::user;
use super::program::PAGES;
use super::restricted::{LOW_PORTS, opens_low_ports};
use super::uses::{Use, environment_uses};
use super::{Conduct, Prediction, ProbeKind, Program, Schedule, probe_passes};
use crate::snapshot::{
    Config, Configs, MEBI, all_containers, amount, fits_variable, is_sidecar, serving_containers,
};

/// The real scheduler and API server act on these, or they change nothing that a verdict rests on.
const POD_FIELDS: [&str; 21] = [
    "affinity",
    "automountServiceAccountToken",
    "dnsPolicy",
    "enableServiceLinks",
    "ephemeralContainers",
    "hostname",
    "imagePullSecrets",
    "nodeSelector",
    "preemptionPolicy",
    "priority",
    "priorityClassName",
    "readinessGates",
    "restartPolicy",
    "schedulerName",
    "schedulingGates",
    "serviceAccount",
    "serviceAccountName",
    "subdomain",
    "terminationGracePeriodSeconds",
    "tolerations",
    "topologySpreadConstraints",
];
const CONTAINER_FIELDS: [&str; 8] =
    ["name", "args", "command", "resizePolicy", "stdin", "stdinOnce", "terminationMessagePolicy", "tty"];
const SECURITY_FIELDS: [&str; 8] = [
    "allowPrivilegeEscalation",
    "fsGroup",
    "fsGroupChangePolicy",
    "readOnlyRootFilesystem",
    "runAsGroup",
    "runAsNonRoot",
    "runAsUser",
    "supplementalGroups",
];
/// A kubelet or a network plugin acts on these.
const NODE_ANNOTATIONS: [&str; 3] =
    ["apparmor.security.beta.kubernetes.io/", "-bandwidth", "kubernetes.io/config."];
/// A shorter sleep ends, and so restarts its container, within a verdict's wait.
const LONG_SLEEP: u32 = 600;
/// A probe that may kill sooner races the program's start.
const SECONDS_TO_COME_UP: i64 = 2;
const FIRST_UNPRIVILEGED_PORT: i32 = 1024;

/// Requests that fit a laptop's cluster during a rollout too, and limits under which the course's programs run.
struct Sane {
    resource: &'static str,
    least_limit: f64,
    most_for_a_pod: f64,
    most_for_all: f64,
}

const SANE: [Sane; 3] = [
    Sane { resource: "cpu", least_limit: 0.05, most_for_a_pod: 0.5, most_for_all: 2.0 },
    Sane { resource: "memory", least_limit: 16.0 * MEBI, most_for_a_pod: GIBI, most_for_all: 2.0 * GIBI },
    Sane {
        resource: "ephemeral-storage",
        least_limit: 16.0 * MEBI,
        most_for_a_pod: GIBI,
        most_for_all: 4.0 * GIBI,
    },
];
const GIBI: f64 = 1024.0 * MEBI;

/// The path of the first field that is not understood.
type Understood = Result<(), String>;

/// A pod, or the template of several.
#[derive(Clone, Copy)]
pub struct Blueprint<'a> {
    pub metadata: &'a ObjectMeta,
    pub spec: &'a PodSpec,
    pub copies: usize,
    /// Its `nodeName` is the scheduler's choice.
    pub is_scheduled: bool,
    pub configs: &'a Configs,
}

impl Blueprint<'_> {
    /// The first field of which it is not known what a kubelet would make.
    pub fn doubtful_field(&self) -> Option<String> {
        self.pod().err()
    }

    fn pod(&self) -> Understood {
        let spec = self.spec;
        for key in self.metadata.annotations.iter().flat_map(|all| all.keys()) {
            require(
                NODE_ANNOTATIONS.iter().all(|known| !key.contains(known)),
                format!("annotations[{key}]"),
            )?;
        }
        fields(spec, |field| match field {
            "containers" => each(&spec.containers, |own| &own.name, |own| self.container(own, true)),
            "initContainers" => each(
                spec.init_containers.iter().flatten(),
                |own| &own.name,
                |own| self.container(own, is_sidecar(own)),
            ),
            "volumes" => each(spec.volumes.iter().flatten(), |own| &own.name, |own| self.volume(own)),
            "securityContext" => {
                // A runtime may refuse the pod's sandbox a group without a user.
                let own = spec.security_context.as_ref();
                require(
                    own.is_none_or(|own| own.run_as_group.is_none() || own.run_as_user.is_some()),
                    "runAsGroup",
                )?;
                security(&own)
            }
            // A kubelet turns away a pod that was put on it against these.
            "nodeName" => {
                holds(self.is_scheduled || (spec.node_selector.is_none() && spec.affinity.is_none()))
            }
            _ => holds(POD_FIELDS.contains(&field)),
        })
    }

    fn container(&self, container: &Container, is_lasting: bool) -> Understood {
        require(Program::is_course_image(container), "image")?;
        self.program(container, is_lasting)?;
        let is = |field: &Option<String>, values: &[&str]| {
            holds(values.contains(&field.as_deref().unwrap_or_default()))
        };
        fields(container, |field| match field {
            "image" => Ok(()),
            "imagePullPolicy" => is(&container.image_pull_policy, &["IfNotPresent"]),
            "workingDir" => is(&container.working_dir, &["/", "/tmp", PAGES]),
            "terminationMessagePath" => is(&container.termination_message_path, &["/dev/termination-log"]),
            "restartPolicy" => is(&container.restart_policy, &["Always"]),
            "ports" => container.ports.iter().flatten().try_for_each(|port| {
                fields(port, |field| holds(matches!(field, "name" | "containerPort" | "protocol")))
            }),
            "env" => each(container.env.iter().flatten(), |own| &own.name, variable)
                .and(self.environment(container)),
            "envFrom" => self.environment(container),
            "resources" => self.resources(container),
            "volumeMounts" => each(
                container.volume_mounts.iter().flatten(),
                |own| &own.name,
                |own| self.mount(own, container),
            ),
            "securityContext" => security(&container.security_context),
            "lifecycle" => fields(&container.lifecycle, |hook| {
                holds(hook == "preStop" && sleep_before_stop(container).is_some())
            }),
            _ => match ProbeKind::ALL.into_iter().find(|kind| field == format!("{kind}Probe")) {
                Some(kind) => self.probe(kind, container),
                None => holds(CONTAINER_FIELDS.contains(&field)),
            },
        })
    }

    fn program(&self, container: &Container, is_lasting: bool) -> Understood {
        let conduct = Conduct::of(container);
        let may_end = matches!(self.spec.restart_policy.as_deref(), Some("Never" | "OnFailure"));
        let is_lasting = is_lasting && (!may_end || is_sidecar(container));
        match conduct {
            Conduct::Unknown if Program::run_by(container) == Some(Program::Job) => require(false, "env")?,
            Conduct::Unknown => require(false, if container.command.is_some() { "command" } else { "args" })?,
            Conduct::Sleeps(seconds) => require(!is_lasting || seconds >= LONG_SLEEP, "command")?,
            Conduct::Works { seconds: 1.., .. } => require(!is_lasting, "command")?,
            Conduct::Serves(None) => require(false, "env[PORT]")?,
            Conduct::Serves(_) if let Some(part) = Program::missing_part(container, self.spec) => {
                let has_hook = container.lifecycle.as_ref().is_some_and(|hooks| hooks.post_start.is_some());
                require(false, if has_hook { "lifecycle.postStart" } else { part })?;
            }
            _ => {}
        }
        let Some(port) = conduct.port() else { return Ok(()) };
        let rivals = serving_containers(self.spec).filter(|other| Conduct::of(other).port() == Some(port));
        require(rivals.count() <= 1, "command")?;
        // Whether it may then take such a port is up to the runtime's settings.
        let is_restricted = user(container, self.spec).is_some_and(|user| user != 0)
            || container.security_context.as_ref().is_some_and(|own| own.capabilities.is_some());
        require(
            port >= FIRST_UNPRIVILEGED_PORT || !is_restricted || opens_low_ports(self.spec),
            "securityContext",
        )
    }

    fn probe(&self, kind: ProbeKind, container: &Container) -> Understood {
        let Some(probe) = kind.of(container) else { return Ok(()) };
        require(probe.http_get.as_ref().is_none_or(|get| get.http_headers.is_none()), "httpGet.httpHeaders")?;
        holds(
            [true, false]
                .iter()
                .all(|on| probe_passes(probe, container, self.spec, *on) != Prediction::Unknown),
        )?;
        let may_kill =
            kind != ProbeKind::Readiness && Schedule::started(container) == 0 || kind == ProbeKind::Startup;
        require(!may_kill || Schedule::of(probe).failed(0) >= SECONDS_TO_COME_UP, "failureThreshold")
    }

    fn environment(&self, container: &Container) -> Understood {
        // A prefix can make any name of a key.
        for from in container.env_from.iter().flatten() {
            let Some((prefix, used)) = from.prefix.as_ref().zip(Use::of_whole(from)) else { continue };
            let mut keys = used.found(self.configs).ok().flatten().into_iter().flat_map(Config::keys);
            holds(keys.all(|key| is_inert(&format!("{prefix}{key}"))))?;
        }
        environment_uses(container).try_for_each(|used| {
            let is_harmless = self.configs.get(&used.config).is_some_and(|found| {
                found.as_ref().is_none_or(|found| {
                    found.fits_environment() && (!used.keys.is_empty() || found.keys().all(is_inert))
                })
            });
            holds(is_harmless)
        })
    }

    fn resources(&self, container: &Container) -> Understood {
        let Some(resources) = &container.resources else { return Ok(()) };
        let sane = |name: &str| SANE.iter().find(|sane| sane.resource == name);
        let fits = |sane: &Sane| {
            // A limit is the request too, where there is none.
            let requested = |container: &Container| {
                let own = container.resources.as_ref()?;
                [&own.requests, &own.limits]
                    .into_iter()
                    .flatten()
                    .find_map(|all| amount(all.get(sane.resource)?))
            };
            let pod: f64 = all_containers(self.spec).filter_map(requested).sum();
            let copies = u32::try_from(self.copies).map_or(f64::MAX, f64::from);
            pod <= sane.most_for_a_pod && pod * copies <= sane.most_for_all
        };
        fields(resources, |field| match field {
            "requests" => fields(&resources.requests, |name| holds(sane(name).is_some_and(fits))),
            "limits" => fields(&resources.limits, |name| {
                let limit = resources.limits.as_ref().and_then(|all| amount(all.get(name)?));
                holds(
                    sane(name)
                        .zip(limit)
                        .is_some_and(|(sane, limit)| fits(sane) && limit >= sane.least_limit),
                )
            }),
            _ => holds(false),
        })
    }
}

fn variable(variable: &EnvVar) -> Understood {
    holds(
        is_inert(&variable.name)
            && variable.value.as_ref().is_none_or(|value| fits_variable(value.as_bytes())),
    )?;
    let known = |field: &str| holds(matches!(field, "fieldRef" | "configMapKeyRef" | "secretKeyRef"));
    fields(&variable.value_from, known)
}

/// Neither the loader, nor the shell, nor `wget` reads a variable of this name.
fn is_inert(name: &str) -> bool {
    !matches!(name, "PATH" | "IFS") && !name.starts_with("LD_") && !name.to_lowercase().ends_with("_proxy")
}

/// Of a pod or of a container.
fn security(context: &impl Serialize) -> Understood {
    let all = json!(context);
    fields(&all, |field| match field {
        "capabilities" => fields(&all[field], |change| {
            holds(change == "drop" || all[field][change] == json!(["NET_BIND_SERVICE"]))
        }),
        "sysctls" => holds(all[field] == json!([{"name": LOW_PORTS, "value": "0"}])),
        "seccompProfile" => holds(all[field]["type"] != "Localhost"),
        "privileged" => holds(all[field] == false),
        _ => holds(SECURITY_FIELDS.contains(&field)),
    })
}

/// Asks of each field that is set. So one that a later release adds is not understood.
fn fields(value: &impl Serialize, ask: impl Fn(&str) -> Understood) -> Understood {
    let all = json!(value);
    let mut set = all.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    set.try_for_each(|(field, _)| ask(field).map_err(|rest| path(field, &rest)))
}

fn each<'a, T: 'a>(
    all: impl IntoIterator<Item = &'a T>,
    name: fn(&T) -> &String,
    ask: impl Fn(&'a T) -> Understood,
) -> Understood {
    all.into_iter().try_for_each(|one| ask(one).map_err(|rest| path(&format!("[{}]", name(one)), &rest)))
}

fn path(first: &str, rest: &str) -> String {
    let dot = if rest.is_empty() || rest.starts_with('[') { "" } else { "." };
    format!("{first}{dot}{rest}")
}

/// Of the field at hand.
fn holds(is_understood: bool) -> Understood {
    require(is_understood, "")
}

fn require(is_understood: bool, field: impl Into<String>) -> Understood {
    if is_understood { Ok(()) } else { Err(field.into()) }
}
