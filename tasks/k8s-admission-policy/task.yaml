version: 1
about: {difficulty: hard, minutes: 15, domains: [ckad-environment, cka-architecture]}
restricted: true
handouts: [import.yaml]
permissions:
- {resources: [deployments.apps, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [pods], verbs: [get, list, watch, create]}
- resources:
  - validatingadmissionpolicies.admissionregistration.k8s.io
  - validatingadmissionpolicybindings.admissionregistration.k8s.io
  verbs: [get, list, watch, create, update, patch, delete]
  clusterWide: true
start:
- apply: start/shop.yaml
- apply: start/policy.yaml
- wait: {ready: deployment/shop}
symptom: not-refused
guards: {}
steps:
- id: enforce-limits
  points: 10
  checks:
  - id: only-here
    expect:
      holds:
        observe:
          policy: {object: "validatingadmissionpolicy/${namespace}-memory"}
          binding: {object: "validatingadmissionpolicybinding/${namespace}-memory"}
          bindings: {objects: {kind: validatingadmissionpolicybinding}}
        rules:
        - that: >-
            !bindings.exists(b, b.spec.policyName == policy.metadata.name && b.metadata.name != binding.metadata.name)
          else: second-binding
        # No dry run can try the namespaces that are made later.
        - that: >-
            ([policy.spec.matchConstraints] + (has(binding.spec.matchResources) ? [binding.spec.matchResources] : []))
            .map(m, m.namespaceSelector).exists(s,
              has(s.matchLabels) && 'kubernetes.io/metadata.name' in s.matchLabels &&
                s.matchLabels['kubernetes.io/metadata.name'] == '${namespace}' ||
              has(s.matchExpressions) && s.matchExpressions.exists(e,
                e.key == 'kubernetes.io/metadata.name' && e.operator == 'In' && e.values == ['${namespace}']))
          else: reaches-further
        # Nor can it try every label, name and sender that an exception may ask for.
        - that: >-
            !([policy.spec.matchConstraints] + (has(binding.spec.matchResources) ? [binding.spec.matchResources] : [])).exists(m,
              has(m.objectSelector.matchLabels) || has(m.objectSelector.matchExpressions) ||
              has(m.excludeResourceRules) && m.excludeResourceRules.exists(r, has(r.resourceNames))) &&
            !['matchConditions', 'variables', 'validations'].exists(part, part in policy.spec && policy.spec[part].exists(e,
              e.expression.matches('userInfo|authorizer|object[.]metadata[.](labels|annotations|owner|generateName|name([^s]|$))')))
          else: pods-exempt
  - id: limits-enforced
    expect:
      admission:
        accepts:
        - try: {create: tries/good.yaml}
        - try: {nextPodOf: deployment/shop}
        refuses:
        - try: {create: tries/bad.yaml}
          because: &by-the-policy ["ValidatingAdmissionPolicy '${namespace}-memory'"]
        - try: {nextPodOf: deployment/shop}
          merge: {spec: {containers: [{name: server, resources: null}]}}
          because: *by-the-policy
        within: 4
        for: 2
