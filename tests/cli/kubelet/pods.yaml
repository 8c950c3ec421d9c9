# The course's server, changed. What a real kubelet makes of each, and the verdict on kind.
#   pod, server   are merged into the pod's spec and into its container, whose lists grow
#   set           replaces fields of the container
#   job, ends     are merged into the course's job, as an init container; its termination message
#   objects       are made before the pod
#   shows         as `kubectl get pods` would; Ready by default
#   event         a part of one of its events
#   code, says    of the refusal; none for a pass
#   doubt         simulated nodes give exit 3 instead, and name this field

# Harmless.
unchanged: {}
labelled: {metadata: {labels: {team: shop}, annotations: {example.com/owner: me}}}
variable: {server: {env: [{name: MODE, value: live}, {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]}}
requests: {server: {resources: {requests: {cpu: 10m, memory: 16Mi}}}}
least-limits: {server: {resources: {limits: {cpu: 50m, memory: 16Mi}}}}
toleration: {pod: {tolerations: [{key: example.com/spot, operator: Exists}], nodeSelector: {kubernetes.io/os: linux}}}
token: {pod: {automountServiceAccountToken: true, enableServiceLinks: true, hostname: web}}
whole-image-name: {set: {image: "docker.io/library/busybox:1.37"}}
restricted:
  pod: {securityContext: {runAsNonRoot: true, runAsUser: 1000, fsGroup: 1000, seccompProfile: {type: RuntimeDefault}}}
  server: {securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}
low-port-as-a-user:
  pod: {securityContext: {runAsUser: 65534, sysctls: [{name: net.ipv4.ip_unprivileged_port_start, value: "0"}]}}
  server:
    env: [{name: PORT, value: "80"}]
    readinessProbe: {httpGet: {port: 80}}
    securityContext: {capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}
  code: wrong-target-port
pre-stop: {server: {lifecycle: {preStop: {exec: {command: [sleep, "1"]}}}}}

# ConfigMaps and Secrets.
from-config:
  server:
    envFrom: [{configMapRef: {name: settings}}]
    env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: login, key: password}}}]
optional-config:
  server:
    envFrom: [{secretRef: {name: none, optional: true}}]
    env: [{name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: none, optional: true}}}]
mounted-config:
  pod: {volumes: [{name: a, configMap: {name: settings}}, {name: b, secret: {secretName: login}}]}
  server: {volumeMounts: [{name: a, mountPath: /etc/shop}, {name: b, mountPath: /login, readOnly: true}]}
unmounted-config: {pod: {volumes: [{name: a, configMap: {name: none}}]}}
no-secret:
  server: {env: [{name: KEY, valueFrom: {secretKeyRef: {name: none, key: key}}}]}
  shows: CreateContainerConfigError
  event: 'Error: secret "none" not found'
  code: pod-not-started
  says: Secret none
no-config-map:
  server: {envFrom: [{configMapRef: {name: none}}]}
  shows: CreateContainerConfigError
  event: 'Error: configmap "none" not found'
  code: pod-not-started
  says: ConfigMap none
no-key:
  server: {env: [{name: KEY, valueFrom: {configMapKeyRef: {name: settings, key: none}}}]}
  shows: CreateContainerConfigError
  event: couldn't find key none in ConfigMap any-pod/settings
  code: pod-not-started
  says: the key `none`
no-secret-key:
  server: {env: [{name: KEY, valueFrom: {secretKeyRef: {name: login, key: none}}}]}
  shows: CreateContainerConfigError
  event: couldn't find key none in Secret any-pod/login
  code: pod-not-started
no-volume:
  pod: {volumes: [{name: a, configMap: {name: none}}]}
  server: {volumeMounts: [{name: a, mountPath: /etc/shop}]}
  shows: ContainerCreating
  event: 'MountVolume.SetUp failed for volume "a" : configmap "none" not found'
  code: pod-not-started
no-volume-key:
  pod: {volumes: [{name: a, secret: {secretName: login, items: [{key: none, path: none}]}}]}
  server: {volumeMounts: [{name: a, mountPath: /login}]}
  shows: ContainerCreating
  event: "references non-existent secret key: none"
  code: pod-not-started
no-projected:
  pod: {volumes: [{name: a, projected: {sources: [{secret: {name: none}}]}}]}
  server: {volumeMounts: [{name: a, mountPath: /login}]}
  shows: ContainerCreating
  event: secret "none" not found
  code: pod-not-started

# Claims.
bound-claim:
  objects:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: any-pod-made, labels: {table: pods}}
    spec: {storageClassName: made, accessModes: [ReadWriteOnce], capacity: {storage: 1Mi}, hostPath: {path: /var/tmp/any-pod, type: DirectoryOrCreate}}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: made, labels: {table: pods}}
    spec: {storageClassName: made, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}
  pod: {volumes: [{name: a, persistentVolumeClaim: {claimName: made}}]}
  server: {volumeMounts: [{name: a, mountPath: /data}]}
other-claim:
  objects:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: any-pod-found, labels: {table: pods}}
    spec: {storageClassName: found, accessModes: [ReadWriteOnce], capacity: {storage: 1Mi}, hostPath: {path: /tmp, type: Directory}}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: found, labels: {table: pods}}
    spec: {storageClassName: found, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}
  pod: {volumes: [{name: a, persistentVolumeClaim: {claimName: found}}]}
  server: {volumeMounts: [{name: a, mountPath: /data}]}
  doubt: volumes[a].persistentVolumeClaim
no-claim:
  pod: {volumes: [{name: a, persistentVolumeClaim: {claimName: none}}]}
  server: {volumeMounts: [{name: a, mountPath: /data}]}
  shows: Pending
  code: pod-not-started
  says: PersistentVolumeClaim none

# The course's job.
job-done: {job: {args: [--from=a, --to=b], env: [{name: WORK_SECONDS, value: "2"}]}, ends: done --from=a --to=b}
job-shard: {job: {env: [{name: JOB_COMPLETION_INDEX, value: "3"}], securityContext: {runAsUser: 65534}}, ends: done shard 3}
job-rejects:
  job: {args: [--to=b, --form=a]}
  ends: "unknown argument: --form=a"
  shows: Init:CrashLoopBackOff
  code: pod-crashing
job-fails:
  job: {env: [{name: EXIT_CODE, value: "42"}]}
  ends: failed with code 42
  shows: Init:CrashLoopBackOff
  code: pod-crashing
job-configured: {job: {envFrom: [{configMapRef: {name: settings}}]}, ends: done, doubt: "initContainers[job].env"}

# Users and memory.
non-root:
  pod: {securityContext: {runAsNonRoot: true}}
  shows: CreateContainerConfigError
  event: container has runAsNonRoot and image will run as root
  code: pod-not-started
  says: runAsNonRoot
root-by-number:
  server: {securityContext: {runAsNonRoot: true, runAsUser: 0}}
  shows: CreateContainerConfigError
  event: runAsUser breaks non-root policy
  code: pod-not-started
non-root-overruled: {pod: {securityContext: {runAsNonRoot: true}}, server: {securityContext: {runAsNonRoot: false}}}
no-memory:
  server: {resources: {limits: {memory: 1Ki}}}
  shows: ContainerCreating
  event: Failed to create pod sandbox
  code: pod-not-started
  says: 1Ki

# Init containers and sidecars.
init: {pod: {initContainers: [{name: a, image: "busybox:1.37", command: [sleep, "2"]}, {name: b, image: "busybox:1.37", command: [echo, done]}]}}
init-fails:
  pod: {initContainers: [{name: a, image: "busybox:1.37", command: ["false"]}]}
  shows: Init:CrashLoopBackOff
  event: Back-off restarting failed container a
  code: pod-crashing
init-endless:
  pod: {initContainers: [{name: a, image: "busybox:1.37", command: [tail, -f, /dev/null]}]}
  shows: PodInitializing
  code: pod-not-started
  says: never ends
init-slow:
  pod: {initContainers: [{name: a, image: "busybox:1.37", command: [sleep, 1h]}]}
  shows: PodInitializing
  code: too-slow
  says: initContainers
sidecar: {pod: {initContainers: [{name: a, image: "busybox:1.37", restartPolicy: Always, command: [httpd, -f, -p, "9090"], startupProbe: {tcpSocket: {port: 9090}, periodSeconds: 1, failureThreshold: 60}}]}}
sidecar-unready:
  pod: {initContainers: [{name: a, image: "busybox:1.37", restartPolicy: Always, command: [sleep, infinity], readinessProbe: {tcpSocket: {port: 9090}}}]}
  shows: Running
  event: "Readiness probe failed: dial tcp"
  code: pod-not-ready
second-container: {pod: {containers: [{name: a, image: "busybox:1.37", command: [sleep, "3600"]}]}}
second-exits:
  pod: {containers: [{name: a, image: "busybox:1.37"}]}
  shows: CrashLoopBackOff
  code: pod-crashing

# Probes.
delayed: {server: {readinessProbe: {initialDelaySeconds: 4, successThreshold: 2}}}
all-probes:
  server:
    startupProbe: {httpGet: {path: /, port: http}, periodSeconds: 2, failureThreshold: 30}
    livenessProbe: {tcpSocket: {port: 8080}}
wget-probe: {set: {readinessProbe: {exec: {command: [wget, -q, --spider, "http://localhost:8080/ready"]}, timeoutSeconds: 5, periodSeconds: 2}}}
wrong-path:
  server: {readinessProbe: {httpGet: {path: /health}}}
  shows: Running
  event: "Readiness probe failed: HTTP probe failed with statuscode: 404"
  code: pod-not-ready
  says: readiness probe
https-probe:
  server: {readinessProbe: {httpGet: {scheme: HTTPS}}}
  shows: Running
  event: Readiness probe failed
  code: pod-not-ready
startup-fails:
  server: {startupProbe: {httpGet: {path: /up, port: 8080}, periodSeconds: 1, failureThreshold: 3}}
  shows: CrashLoopBackOff
  event: "Startup probe failed: HTTP probe failed with statuscode: 404"
  code: pod-not-ready
  says: startup probe
liveness-fails:
  server: {livenessProbe: {tcpSocket: {port: 81}, periodSeconds: 1, failureThreshold: 3}}
  shows: CrashLoopBackOff
  event: "Liveness probe failed: dial tcp"
  code: pod-crashing
liveness-fails-later:
  server: {livenessProbe: {httpGet: {path: /health, port: 8080}, initialDelaySeconds: 3600}}
  code: pod-crashing
hour-late:
  server: {readinessProbe: {initialDelaySeconds: 3600}}
  shows: Running
  code: too-slow
  says: readinessProbe.initialDelaySeconds
day-patient:
  server: {readinessProbe: {failureThreshold: 100000}}
  code: too-slow
  says: failureThreshold
switched-off: {metadata: {annotations: {ready: "false"}}, shows: Running, code: pod-not-ready}

# Programs.
other-port: {server: {env: [{name: PORT, value: "9000"}], readinessProbe: {httpGet: {port: 9000}}}, code: wrong-target-port}
asleep: {set: {command: [sleep, "3600"], readinessProbe: null}, code: wrong-target-port}

# Beyond simulated nodes.
no-image:
  set: {image: "localhost:5000/none:1"}
  shows: ImagePullBackOff
  code: pod-not-started
  doubt: containers[server].image
never-pulled: {set: {imagePullPolicy: Never}, doubt: "containers[server].imagePullPolicy"}
script:
  pod: {containers: [{name: a, image: "busybox:1.37", command: [sh, -c, "cat /etc/shop.conf && sleep 600"]}]}
  shows: CrashLoopBackOff
  code: pod-crashing
  doubt: containers[a].command
same-port:
  pod: {containers: [{name: a, image: "busybox:1.37", command: [httpd, -f, -p, "8080"]}]}
  shows: CrashLoopBackOff
  code: pod-crashing
  doubt: containers[server].command
no-path:
  server: {envFrom: [{configMapRef: {name: paths}}]}
  shows: CrashLoopBackOff
  code: pod-crashing
  doubt: containers[server].env
pages-read-only:
  set: {volumeMounts: [{name: switch, mountPath: /switch}]}
  shows: CrashLoopBackOff
  code: pod-crashing
  doubt: containers[server].volumeMounts
hides-programs:
  pod: {volumes: [{name: a, emptyDir: {}}]}
  server: {volumeMounts: [{name: a, mountPath: /bin}]}
  shows: CrashLoopBackOff
  code: pod-crashing
  doubt: volumeMounts[a].mountPath
post-start: {server: {lifecycle: {postStart: {exec: {command: ["true"]}}}}, doubt: lifecycle.postStart}
host-path: {pod: {volumes: [{name: a, hostPath: {path: /tmp}}]}, doubt: "volumes[a].hostPath"}
shared-processes: {pod: {shareProcessNamespace: true}, doubt: shareProcessNamespace}
overlapping-files:
  pod: {volumes: [{name: a, configMap: {name: settings, items: [{key: MODE, path: p}, {key: MODE, path: q/r}, {key: MODE, path: q/r}]}}]}
  server: {volumeMounts: [{name: a, mountPath: /etc/shop}]}
  doubt: volumes[a].items
tight-limit: {server: {resources: {limits: {memory: 12Mi}}}, doubt: resources.limits.memory}
opaque-probe: {set: {readinessProbe: {exec: {command: [pidof, httpd]}, timeoutSeconds: 5, periodSeconds: 2}}, doubt: readinessProbe}
no-port: {set: {env: [], readinessProbe: null}, code: wrong-target-port, doubt: "env[PORT]"}
no-pages:
  set: {command: [httpd, -f, -p, "8080"], readinessProbe: null}
  code: wrong-reply
  doubt: command
