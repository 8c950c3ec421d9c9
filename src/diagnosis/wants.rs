//! What a diagnosis would need beyond the first read of a cluster. For healthy Services that is nothing.

use std::collections::BTreeSet;

use super::Index;
use super::listening::declared;
use crate::model::membership::target_port;
use crate::snapshot::{Object, PodExt, ServiceExt};
use crate::support::text::{is_dns_label, selector_text};

#[derive(Default)]
pub struct Wants {
    /// Those that match no live pod.
    pub selectors: BTreeSet<String>,
    /// By namespace and name: those that may set a port which no container declares.
    pub config_maps: BTreeSet<(String, String)>,
}

impl Wants {
    pub fn of(index: &Index, only: Option<&str>) -> Self {
        let (snapshot, mut wants) = (index.snapshot, Self::default());
        for service in
            snapshot.services.iter().filter(|service| only.is_none_or(|name| name == service.name()))
        {
            let (here, Some(selector)) = (index.namespace(service.namespace()), service.selector()) else {
                continue;
            };
            if !here.matching(selector).any(PodExt::is_live) {
                wants.selectors.insert(selector_text(selector));
            }
            for template in here.fitting(selector) {
                let Some(spec) = &template.pod.spec else { continue };
                let mut targets =
                    service.ports().iter().filter_map(|port| target_port(port, spec, snapshot.version));
                if targets.any(|number| declared(spec).all(|port| port.container_port != number)) {
                    // The API server does not check the name in a volume, and it goes into a URL.
                    let names = template
                        .particulars
                        .config_maps
                        .iter()
                        .filter(|name| name.split('.').all(is_dns_label));
                    wants
                        .config_maps
                        .extend(names.map(|name| (service.namespace().to_owned(), name.clone())));
                }
            }
        }
        wants
    }
}
