# What a graded learner who has the whole cluster may not do. It names those whom it spares, since a learner can pass
# their rights on to any other name.
failurePolicy: Fail
matchConstraints:
  resourceRules: [{apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*/*"]}]
matchConditions:
- name: not-the-cluster-or-its-course
  expression: >-
    !request.userInfo.?groups.orValue([]).exists(group, group in ['system:masters', 'kubeadm:cluster-admins',
      'system:nodes', 'system:serviceaccounts:kube-system', 'system:serviceaccounts:local-path-storage']) &&
    !(request.userInfo.username in ['system:kube-controller-manager', 'system:kube-scheduler', 'system:apiserver'])
variables:
- name: place
  expression: "request.resource.resource == 'namespaces' ? request.?name.orValue('') : request.?namespace.orValue('')"
- name: name
  expression: "oldObject == null ? '' : oldObject.?metadata.?name.orValue('')"
- name: spec
  expression: "object == null ? {} : object.?spec.orValue({})"
- name: pod
  expression: >-
    variables.spec.?jobTemplate.?spec.?template.?spec.orValue(variables.spec.?template.?spec.orValue(variables.spec))
- name: containers
  expression: >-
    variables.pod.?containers.orValue([]) + variables.pod.?initContainers.orValue([]) +
    variables.pod.?ephemeralContainers.orValue([])
validations:
- expression: "!(variables.place in ['kube-system', 'kube-public', 'kube-node-lease', 'local-path-storage'])"
  message: graded work cannot change the cluster's own namespaces
- expression: >-
    !(request.resource.resource in ['clusterroles', 'clusterrolebindings']) ||
    !variables.name.matches('^(system:|kubeadm:|k8s-practice|local-path|(cluster-admin|admin|edit|view|kindnet)$)')
  message: graded work cannot change the cluster's own roles
- expression: >-
    request.resource.resource != 'customresourcedefinitions' ||
    variables.spec.?conversion.?strategy.orValue('None') == 'None'
  message: a graded definition cannot have a conversion webhook, which the API server would dial
- expression: >-
    !(request.resource.group in ['', 'apps', 'batch']) ||
    !variables.pod.?hostNetwork.orValue(false) && !variables.pod.?hostPID.orValue(false) &&
    !variables.pod.?hostIPC.orValue(false) &&
    variables.pod.?volumes.orValue([]).all(volume, has(volume.configMap) || has(volume.secret) || has(volume.emptyDir) ||
      has(volume.projected) || has(volume.downwardAPI) || has(volume.persistentVolumeClaim) || has(volume.ephemeral)) &&
    variables.containers.all(container, container.?ports.orValue([]).all(port, !has(port.hostPort))) &&
    (variables.containers + [variables.pod]).map(own, own.?securityContext.orValue({})).all(context,
      !context.?privileged.orValue(false) && context.?procMount.orValue('Default') == 'Default' &&
      !has(context.seLinuxOptions) && context.?seccompProfile.?type.orValue('') != 'Unconfined' &&
      context.?appArmorProfile.?type.orValue('') != 'Unconfined' &&
      context.?capabilities.?add.orValue([]).all(name, name in ['AUDIT_WRITE', 'CHOWN', 'DAC_OVERRIDE', 'FOWNER',
        'FSETID', 'KILL', 'MKNOD', 'NET_BIND_SERVICE', 'SETFCAP', 'SETGID', 'SETPCAP', 'SETUID', 'SYS_CHROOT']))
  message: a graded pod cannot reach its node
