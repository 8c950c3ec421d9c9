//! What stands around the Services of one namespace: entrances, policies, settings and operators.

use std::collections::{BTreeSet, HashMap};

use k8s_openapi::api::networking::v1::NetworkPolicy;

use super::postings::Postings;
use crate::snapshot::{Backend, Bearing, Labels, Neighbour, Object, or_empty};

pub type Entrance<'a> = (&'a Neighbour, &'a Backend);

#[derive(Default)]
pub struct Surroundings<'a> {
    /// By the Service that they name.
    pub entrances: HashMap<&'a str, Vec<Entrance<'a>>>,
    /// By the ConfigMap's name.
    pub settings: HashMap<&'a str, &'a BTreeSet<u16>>,
    /// By the workload's kind and name, as are `refusals`.
    pub scalers: HashMap<(&'a str, &'a str), &'a Neighbour>,
    pub refusals: HashMap<(&'a str, &'a str), &'a str>,
    /// By each word that the labels of their pods may hold.
    pub operated: HashMap<&'a str, &'a Neighbour>,
    pub policies: Vec<&'a NetworkPolicy>,
    by_selector: Postings<'a, &'a NetworkPolicy>,
    /// Those whose selector asks for no pair.
    wide: Vec<&'a NetworkPolicy>,
}

impl<'a> Surroundings<'a> {
    /// Entrances are added by the namespace of their Service instead.
    pub(super) fn add(&mut self, neighbour: &'a Neighbour) {
        match &neighbour.role {
            Bearing::Settings(numbers) => self.settings.extend([(neighbour.name(), numbers)]),
            Bearing::Scaler { kind, name } => {
                self.scalers.extend([((kind.as_str(), name.as_str()), neighbour)]);
            }
            // An event's name ends in its time, so the newest comes last.
            Bearing::Refusal { kind, name, message } => {
                self.refusals.insert((kind, name), message);
            }
            Bearing::Operated(words) => {
                self.operated.extend(words.iter().map(|word| (word.as_str(), neighbour)));
            }
            Bearing::Entrance(_) | Bearing::PluginPolicy => {}
        }
    }

    pub(super) fn arrange(&mut self) {
        let pairs = |policy: &'a NetworkPolicy| {
            or_empty(policy.spec.as_ref().and_then(|spec| spec.pod_selector.as_ref()?.match_labels.as_ref()))
        };
        self.by_selector =
            Postings::by_rarest_pair(self.policies.iter().map(|policy| (pairs(policy), *policy)).collect());
        for policy in self.policies.iter().copied().filter(|policy| pairs(policy).is_empty()) {
            let terms =
                policy.spec.as_ref().and_then(|spec| spec.pod_selector.as_ref()?.match_expressions.as_ref());
            match terms.into_iter().flatten().find(|term| term.operator == "In") {
                Some(term) => {
                    for value in term.values.iter().flatten().collect::<BTreeSet<_>>() {
                        self.by_selector.under(&term.key, value).push(policy);
                    }
                }
                None => self.wide.push(policy),
            }
        }
    }

    /// Those that might select a pod with these labels, in the order of their names.
    pub fn policies_near(&self, labels: &Labels) -> Vec<&'a NetworkPolicy> {
        let mut near: Vec<_> = self.by_selector.asking(labels).chain(&self.wide).copied().collect();
        near.sort_by_key(|policy| policy.name());
        near
    }
}
