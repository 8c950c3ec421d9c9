version: 1
about: {difficulty: hard, minutes: 15, domains: [cka-architecture]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, statefulsets.apps, configmaps, events]
  verbs: [get, list, watch]
- {resources: [/metrics], verbs: [get], clusterWide: true}
- {resources: [pods], verbs: [get, list], clusterWide: true, optional: true}
start:
- apply: start/all.yaml
steps:
- id: read-reports
  points: 5
  checks:
  - id: reports
    expect:
      answer:
        asOfStart: true
        parts:
        - name: alpha
          truth: {streamObstacle: alpha}
          also: &words
            streams: [streaming, stream, поток, потоком, 스트리밍]
            kubernetes: &kubernetes [k8s, kube-apiserver, apiserver, API server, кубернетес, 쿠버네티스]
            gate: &gate [feature-gate, feature gate, EtcdRangeStream, гейт, 게이트, 기능 게이트]
        - {name: bravo, truth: {streamObstacle: bravo}, also: *words}
        - {name: charlie, truth: {streamObstacle: charlie}, also: *words}
        - {name: delta, truth: {streamObstacle: delta}, also: *words}
- id: own-versions
  points: 3
  checks:
  - id: versions
    expect:
      answer:
        parts:
        - {name: kubernetes, called: *kubernetes, reads: version, truth: kubernetesVersion}
        - {name: etcd, reads: version, truth: etcdVersion}
- id: own-streaming
  points: 2
  checks:
  - id: streams
    expect:
      answer:
        parts:
        - name: old
          called: [too-old, too old]
          truth: tooOldToStream
          also:
            kubernetes: *kubernetes
            both: [kubernetes etcd, etcd kubernetes, kubernetes and etcd, etcd and kubernetes, оба, 둘 다]
            neither: [none, nothing, ничего, 없음]
        - name: gate
          called: *gate
          truth: streamGate
          also:
            "on": [enabled, "true", "1", включён, включен, 켜짐]
            "off": [disabled, "false", "0", выключен, 꺼짐]
            absent: [missing, отсутствует, 없음]
        - {name: streams, called: [streaming, stream], reads: yesNo, truth: streamsLists}
