//! The `access` check. The authorizer answers from a cache, so an answer counts once the stored roles and bindings
//! say the same. It is then final, either way.

use super::kind::CheckKind;
use super::objection::{Judged, SYNC};
use super::{Decision, DryRun, Evidence, Facts, Read, Reason, Status};
use crate::model::rbac::{Granted, Identity, Request, granted};
use crate::support::language::t;
use crate::task::{Access, Rights, Subject, Task};

const KINDS: [&str; 4] = ["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"];

impl CheckKind for &Access {
    fn reads(&self) -> Vec<Read> {
        let account = matches!(self.subject, Subject::ServiceAccount(_)).then_some("ServiceAccount");
        KINDS.into_iter().chain(account).map(Read::kind).collect()
    }

    fn dry_runs(&self, _id: &str, evidence: Evidence) -> Vec<DryRun> {
        let review = Review::of(self, evidence);
        review.questions().into_iter().map(|request| review.dry_run(request)).collect()
    }

    fn rights(&self, _task: &Task) -> Vec<(&'static str, String)> {
        vec![("create", "localsubjectaccessreviews.authorization.k8s.io".to_owned())]
    }

    fn remember_start(&self, _id: &str, evidence: Evidence, facts: &mut Facts) {
        if self.nothing_more {
            let all =
                granted(&Identity::of_any_account(), evidence.snapshot).into_iter().map(|own| own.right);
            // A binding in the task's namespaces is a part of the task.
            facts.common_rights = Some(all.filter(|right| right.target.namespace().is_none()).collect());
        }
    }

    fn judge(&self, id: &str, evidence: Evidence) -> Status {
        if self.nothing_more && evidence.facts.common_rights.is_none() {
            return Status::Objected(Reason::StartUnknown {}.into());
        }
        let subject = match &self.subject {
            Subject::ServiceAccount(name) => {
                if evidence.snapshot.json_object("ServiceAccount", evidence.namespace, name).is_none() {
                    return Status::Objected(
                        Reason::ObjectMissing { object: format!("serviceaccount/{name}") }.into(),
                    );
                }
                t!("access-account", name, namespace = evidence.namespace)
            }
            Subject::User(name) => t!("access-user", name),
            Subject::Group(name) => t!("access-group", name),
        };
        let review = Review::of(self, evidence);
        let mut answers = Vec::new();
        for request in review.questions() {
            let Some(decision) = evidence.decision(&review.dry_run(request.clone())) else {
                return Status::NotSent;
            };
            answers.push((request, *decision == Decision::Allowed));
        }
        review.judge(&subject, &answers).map(|()| evidence.passed(id, t!("passed-access", subject))).into()
    }
}

/// What is wanted of a subject, beside what the stored objects give it.
struct Review {
    identity: Identity,
    granted: Vec<Granted>,
    needed: Vec<Request>,
    /// Those that are needed, and those that do no harm.
    tolerated: Vec<Request>,
    forbidden: Vec<Request>,
    /// What every account may. `None` if it may have any right that is not forbidden.
    common: Option<Vec<Request>>,
}

impl Review {
    fn of(wanted: &Access, evidence: Evidence) -> Self {
        let identity = match &wanted.subject {
            Subject::ServiceAccount(name) => Identity::of_account(evidence.namespace, name),
            Subject::User(name) => Identity::signed_in(Some(name.clone()), &wanted.groups),
            Subject::Group(name) => {
                Identity::signed_in(None, &[std::slice::from_ref(name), &wanted.groups].concat())
            }
        };
        let all = |list: &[Rights]| -> Vec<Request> {
            list.iter().flat_map(|own| own.requests(evidence.namespaces, evidence.namespace)).collect()
        };
        Self {
            granted: granted(&identity, evidence.snapshot),
            identity,
            needed: all(&wanted.may),
            tolerated: [all(&wanted.may), all(&wanted.may_also)].concat(),
            forbidden: all(&wanted.may_not),
            common: evidence.facts.common_rights.clone().filter(|_| wanted.nothing_more),
        }
    }

    fn dry_run(&self, request: Request) -> DryRun {
        DryRun::Authorize { identity: self.identity.clone(), request }
    }

    fn allows(&self, request: &Request) -> bool {
        self.granted.iter().any(|own| own.right.covers(request))
    }

    fn lack(&self) -> Option<&Request> {
        self.needed.iter().find(|request| !self.allows(request))
    }

    /// A request that it should not be allowed, and is. No list of questions could find one under every name.
    fn excess(&self) -> Option<Granted> {
        let is_in = |all: &[Request], request: &Request| all.iter().any(|own| own.covers(request));
        let counts = |own: &Granted| !own.right.is_void() && !is_in(&self.tolerated, &own.right);
        let overlaps = self.forbidden.iter().flat_map(|forbidden| {
            let part = |own: &Granted| {
                Some(Granted { right: own.right.overlap(forbidden)?, binding: own.binding.clone() })
            };
            self.granted.iter().filter_map(part)
        });
        let is_uncommon =
            |own: &&Granted| self.common.as_ref().is_some_and(|common| !is_in(common, &own.right));
        overlaps.chain(self.granted.iter().filter(is_uncommon).cloned()).find(counts)
    }

    /// For the authorizer: the one that shows a fault, or else all that the check lists.
    fn questions(&self) -> Vec<Request> {
        match self.lack().cloned().or_else(|| self.excess().map(|own| own.right)) {
            Some(fault) => vec![fault],
            None => [&self.needed[..], &self.forbidden].concat(),
        }
    }

    fn judge(&self, subject: &str, answers: &[(Request, bool)]) -> Judged {
        let subject = subject.to_owned();
        let place = |request: &Request| match request.target.namespace() {
            Some(namespace) => t!("access-in-namespace", namespace),
            None => t!("access-cluster-wide"),
        };
        if let Some((asked, _)) = answers.iter().find(|(asked, is_allowed)| self.allows(asked) != *is_allowed)
        {
            return Err(Reason::AuthorizerDiffers {
                subject,
                request: asked.to_string(),
                place: place(asked),
            }
            .after(SYNC));
        }
        if let Some(lack) = self.lack() {
            return Err(
                Reason::AccessDenied { subject, request: lack.to_string(), place: place(lack) }.into()
            );
        }
        self.excess().map_or(Ok(()), |Granted { right, binding }| {
            Err(Reason::AccessTooWide { subject, request: right.to_string(), place: place(&right), binding }
                .into())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Granted, Identity, Request, Review};
    use crate::check::Patience;
    use crate::model::rbac::request;

    /// Of an account that needs one Secret, may watch it, and may read no other.
    fn review(granted: &[&str], nothing_more: bool) -> Review {
        let all = |texts: &[&str]| texts.iter().copied().map(request).collect::<Vec<Request>>();
        Review {
            identity: Identity::of_account("a", "bot"),
            granted: all(granted)
                .into_iter()
                .map(|right| Granted { right, binding: String::new() })
                .collect(),
            needed: all(&[NEEDED]),
            tolerated: all(&[NEEDED, "watch secrets =key @a"]),
            forbidden: all(&["get secrets @a", "watch secrets @a"]),
            common: nothing_more.then(|| all(&["get /api/*"])),
        }
    }

    const NEEDED: &str = "get secrets =key @a";

    #[test]
    fn a_right_beyond_the_intended_is_found_under_any_name() {
        for (extra, nothing_more, excess) in [
            ("watch secrets =key @a", true, None),
            ("get /api/v1", true, None),
            ("get deployments @a", true, None),
            ("get pods @a", false, None),
            ("get pods @a", true, Some("get pods @a")),
            ("get secrets =other @a", false, Some("get secrets =other @a")),
            ("get secrets =key", true, Some("get secrets =key")),
            ("* secrets =key @a", true, Some("* secrets =key @a")),
            ("* *", false, Some("get secrets @a")),
        ] {
            let found = review(&[NEEDED, extra], nothing_more).excess();
            assert_eq!(found.map(|own| own.right), excess.map(request), "{extra}");
        }
    }

    #[test]
    fn an_answer_is_final_only_once_the_authorizer_has_caught_up() {
        let (right, wide) = (&[NEEDED][..], &["get secrets @a"][..]);
        for (stored, cached, verdict) in [
            (right, right, None),
            (wide, wide, Some(("access-too-wide", true))),
            (&[], &[], Some(("access-denied", true))),
            (right, &[], Some(("authorizer-differs", false))),
            (right, wide, Some(("authorizer-differs", false))),
            (wide, right, Some(("authorizer-differs", false))),
            (&[], right, Some(("authorizer-differs", false))),
        ] {
            let (stored, cached) = (review(stored, true), review(cached, true));
            let answers: Vec<_> =
                stored.questions().into_iter().map(|own| (own.clone(), cached.allows(&own))).collect();
            let objection = stored.judge("bot", &answers).err();
            assert_eq!(
                objection.as_ref().map(|own| (own.reason.code(), own.patience == Patience::None)),
                verdict
            );
        }
    }
}
