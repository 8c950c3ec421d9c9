# The course's server. `/` answers with the pod's name, on IPv4 and IPv6. `/ready` answers 404 while
# the pod has the annotation `ready=false`. To move the port, change PORT, the probe and containerPort.
# `killall -STOP httpd` in its container makes it hang, until `killall -CONT httpd` or a restart of the container.
terminationGracePeriodSeconds: 1
automountServiceAccountToken: false
enableServiceLinks: false
containers:
- name: server
  image: busybox:1.37
  env:
  - {name: PORT, value: "8080"}
  - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
  # The shell stays process 1 and traps SIGTERM, which process 1 would otherwise ignore.
  # It rewrites its page, because a reset keeps pods and cannot see what was changed inside one.
  command:
  - sh
  - -c
  - |
    trap 'exit 0' TERM
    cd /tmp/www && httpd -p "$PORT" || exit 1
    while :; do
      read -r page 2>/dev/null <index.html && [ "$page" = "$POD" ] || echo "$POD" >index.html
      read -r state </switch/ready
      case $state in false) [ ! -e ready ] || rm ready ;; *) [ -e ready ] || echo ok >ready ;; esac
      sleep 0.25 & wait
    done
  ports: [{name: http, containerPort: 8080}]
  # The port is a number so that tasks can rename or drop the container port.
  readinessProbe: {httpGet: {path: /ready, port: 8080}, periodSeconds: 1, failureThreshold: 1, timeoutSeconds: 3}
  securityContext: {readOnlyRootFilesystem: true}
  volumeMounts: [{name: switch, mountPath: /switch}, {name: www, mountPath: /tmp/www}]
volumes:
- name: switch
  downwardAPI: {items: [{path: ready, fieldRef: {fieldPath: "metadata.annotations['ready']"}}]}
- {name: www, emptyDir: {}}
