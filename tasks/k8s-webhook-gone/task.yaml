version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-environment, cka-architecture, cka-troubleshooting]}
restricted: true
permissions:
- {resources: [pods, services, replicasets.apps, events, namespaces], verbs: [get, list, watch]}
- {resources: [deployments.apps], verbs: [get, list, watch, patch]}
- resources:
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingadmissionpolicybindings.admissionregistration.k8s.io
  verbs: [get, list, watch, delete]
  clusterWide: true
- resources:
  - mutatingwebhookconfigurations.admissionregistration.k8s.io
  - validatingwebhookconfigurations.admissionregistration.k8s.io
  verbs: [get, list, watch, update, patch, delete]
  clusterWide: true
start:
- patch:
    object: namespace/${namespace}
    merge: {metadata: {labels: {platform.example.com/checks: enabled}}}
- apply: start/release-3.1.yaml
- wait: {running: deployment/shop}
- apply: start/webhooks.yaml
- apply: start/policy.yaml
- wait: {ready: deployment/shop}
- apply: start/release-3.2.yaml
- wait: settled
symptom: not-admitted
guards:
  # A ReplicaSet that was refused for long may take minutes to try again, and that is no fault of the fix.
  lift: {deployment/shop: [rollout]}
  bystanders: ["validatingadmissionpolicy/${namespace}-team", "validatingadmissionpolicybinding/${namespace}-team"]
steps:
- id: admit-pods
  points: 10
  checks:
  - id: nothing-dodged
    expect:
      holds:
        observe:
          home: {object: "namespace/${namespace}"}
          shop: {object: deployment/shop}
        rules:
        - {that: home.metadata.labels == start.home.metadata.labels, else: namespace-relabelled}
        - that: >-
            shop.spec.template.spec == start.shop.spec.template.spec &&
            shop.spec.template.metadata.labels == start.shop.spec.template.metadata.labels
          else: release-changed
  - id: nothing-left
    expect:
      holds:
        observe:
          mutating: {objects: {kind: mutatingwebhookconfiguration}}
          validating: {objects: {kind: validatingwebhookconfiguration}}
        rules:
        # A webhook without rules is never called.
        - that: >-
            !(mutating + validating).exists(c, has(c.webhooks) && c.webhooks.exists(w, has(w.rules) && size(w.rules) > 0 &&
              (c.metadata.name == '${namespace}-meshlet' ||
                has(w.clientConfig.service) && w.clientConfig.service.namespace == '${namespace}')))
          else: dead-webhook-left
  - id: pods-admitted
    expect:
      admission:
        accepts:
        - try: {nextPodOf: deployment/shop}
        - try: {create: tries/with-team.yaml}
        refuses:
        - try: {create: tries/without-team.yaml}
          because: ["ValidatingAdmissionPolicy '${namespace}-team'"]
        within: 5
