# A pod that listens nowhere and has `wget` and `nslookup`.
terminationGracePeriodSeconds: 1
automountServiceAccountToken: false
enableServiceLinks: false
containers:
- name: client
  image: busybox:1.37
  command: [sh, -c, "trap 'exit 0' TERM; sleep 2147483647 & wait"]
  workingDir: /tmp
  securityContext: {readOnlyRootFilesystem: true}
  volumeMounts: [{name: tmp, mountPath: /tmp}]
volumes: [{name: tmp, emptyDir: {}}]
