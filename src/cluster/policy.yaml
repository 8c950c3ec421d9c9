# What Pod Security leaves open, and the undoing of a learner's work could not mend.
failurePolicy: Fail
matchConstraints:
  namespaceSelector:
    matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, local-path-storage]}]
  resourceRules:
  - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods, services]}
  - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [services, nodes]}
  - apiGroups: [admissionregistration.k8s.io]
    apiVersions: [v1]
    operations: [UPDATE]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
  - {apiGroups: [apiextensions.k8s.io], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [customresourcedefinitions]}
variables:
- name: isGraded
  expression: request.userInfo.username.contains(':k8s-practice-')
- name: spec
  expression: object.?spec.orValue({})
- name: changesNode
  expression: request.resource.resource == 'nodes' && variables.isGraded
validations:
- expression: size(variables.spec.?externalIPs.orValue([])) == 0
  message: a graded Service cannot have externalIPs, which would take other traffic
- expression: "!variables.spec.?priorityClassName.orValue('').startsWith('system-')"
  message: a graded pod cannot have a system priority, which would push out the cluster's own pods
- expression: >-
    variables.spec.?volumes.orValue([]).all(volume, has(volume.configMap) || has(volume.secret) || has(volume.emptyDir) ||
      has(volume.projected) || has(volume.downwardAPI) || has(volume.persistentVolumeClaim) || has(volume.ephemeral) ||
      has(volume.hostPath) || has(volume.image)) ||
    !('pod-security.kubernetes.io/enforce' in namespaceObject.metadata.?labels.orValue({}))
  message: a graded pod cannot mount a volume from the network, which its node would dial
- expression: >-
    !variables.changesNode ||
    object.spec.?taints.orValue([]).all(taint, taint.effect != 'NoExecute') &&
    object.spec.?providerID == oldObject.spec.?providerID &&
    object.spec.?podCIDRs == oldObject.spec.?podCIDRs &&
    object.metadata.?ownerReferences == oldObject.metadata.?ownerReferences &&
    object.metadata.?finalizers == oldObject.metadata.?finalizers &&
    [object, oldObject].all(node, node.metadata.?labels.orValue({}).all(key,
      !(key == 'kubernetes.io/os' || key.startsWith('k8s-practice')) ||
      object.metadata.?labels[?key] == oldObject.metadata.?labels[?key]))
  message: graded work can change only a Node's ordinary labels, annotations, cordon and taints that evict nothing
- expression: >-
    !variables.isGraded || !has(variables.spec.conversion) || variables.spec.conversion.strategy == 'None'
  message: a graded definition cannot have a conversion webhook, which the API server would dial
- expression: >-
    !variables.isGraded || !has(object.webhooks) ||
    object.webhooks.all(own, oldObject.?webhooks.orValue([]).exists(old, old.clientConfig == own.clientConfig))
  message: a graded webhook cannot be sent elsewhere, since it could then change the cluster's own pods
