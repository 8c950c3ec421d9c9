version: 1
about: {difficulty: hard, minutes: 20, domains: [cka-architecture]}
restricted: true
needs: {manyPods: true}
permissions:
- {resources: [pods, deployments.apps, replicasets.apps, events], verbs: [get, list, watch]}
- {resources: [configmaps], verbs: [get, list, watch, create, update, patch, delete]}
- {resources: [/metrics], verbs: [get], clusterWide: true}
- {resources: [pods], verbs: [get, list], clusterWide: true, optional: true}
start:
- apply: start/inventory.yaml
- apply: start/backlog.yaml
- wait:
    holds:
      observe:
        bake: {object: deployment/bake}
        render: {object: deployment/render}
        pods: {objects: {kind: pod}}
      rules:
      - that: size(pods) == bake.spec.replicas + render.spec.replicas
symptom: one-response
guards:
  # The pods wait at a gate, so no kubelet writes their status and their size is the same on every cluster.
  lift: {deployment/bake: [rollout, nextPod], deployment/render: [rollout, nextPod]}
  bystanders: [deployment/bake, deployment/render, configmap/inventory-script]
steps:
- id: from-etcd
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
            kubernetes: [k8s, kube-apiserver, apiserver, API server, кубернетес, 쿠버네티스]
            both: [kubernetes etcd, etcd kubernetes, kubernetes and etcd, etcd and kubernetes, оба, 둘 다]
            neither: [none, nothing, ничего, 없음]
        - name: gate
          called: [feature-gate, feature gate, EtcdRangeStream, гейт, 게이트, 기능 게이트]
          truth: streamGate
          also:
            "on": [enabled, "true", "1", включён, включен, 켜짐]
            "off": [disabled, "false", "0", выключен, 꺼짐]
            absent: [missing, отсутствует, 없음]
        - {name: streams, called: [streaming, stream], reads: yesNo, truth: streamsLists}
- id: count-pages
  points: 2
  checks:
  - id: pages
    expect:
      answer:
        parts:
        - name: requests
          called: [request, pages, запросов, запроса, запросы, страниц, 요청, 페이지]
          reads: number
          truth:
            computed:
              observe: &pods
                pods: {objects: {kind: pod}}
              value: (size(pods) + 39) / 40
          mistakes:
            full-pages: {computed: {observe: *pods, value: size(pods) / 40}}
        - name: remaining
          called: [remainingItemCount, left, осталось, остаток, 남은]
          reads: number
          truth: {computed: {observe: *pods, value: "size(pods) > 40 ? size(pods) - 40 : 0"}}
          mistakes:
            all-pods: {computed: {observe: *pods, value: size(pods)}}
# CEL cannot write JSON. As the server sends it, a pod here takes 4600 bytes, and an annotation 54 more than its value.
- id: weigh-pages
  points: 2
  checks:
  - id: sizes
    expect:
      answer:
        parts:
        - name: whole
          called: [all, total, list, весь, целиком, список, 전체, 목록]
          reads: bytes
          truth:
            computed:
              observe: &backlog
                bake: {object: deployment/bake}
                render: {object: deployment/render}
              value: >-
                [bake.spec.template.metadata.annotations].map(notes,
                  (bake.spec.replicas + render.spec.replicas) * 4600
                    + bake.spec.replicas * notes.map(key, size(notes[key]) + 54).sum())
        - name: page
          called: [first, largest, первая, страница, 첫, 페이지]
          reads: bytes
          truth:
            computed:
              observe: *backlog
              value: >-
                [bake.spec.template.metadata.annotations].map(notes,
                  10 * 4600 + (bake.spec.replicas < 10 ? bake.spec.replicas : 10) * notes.map(key, size(notes[key]) + 54).sum())
          mistakes:
            average:
              computed:
                observe: *backlog
                value: >-
                  [bake.spec.template.metadata.annotations].map(notes,
                    10 * 4600 + 10 * bake.spec.replicas * notes.map(key, size(notes[key]) + 54).sum()
                      / (bake.spec.replicas + render.spec.replicas))
- id: page-report
  points: 4
  checks:
  - id: paged
    expect:
      holds:
        observe:
          config: {object: configmap/inventory}
          bake: {object: deployment/bake}
          render: {object: deployment/render}
        rules:
        - {that: "'query' in config.data", else: no-query}
        - that: config.data.query.matches('^((limit=[0-9]{1,18}|chunk-size=[0-9]*)?(&|\\n*$))*$')
          else: other-parameter
        # Of a repeated parameter, the server takes the first.
        - that: >-
            [int((config.data.query.trim().split('&').filter(p, p.startsWith('limit=')) + ['limit=0'])[0].substring(6))]
              .all(limit, 0 < limit && limit < bake.spec.replicas + render.spec.replicas)
          else: one-response
        # The pods of `bake` come first and fill more than a page. 1 MiB is 20.5 of them, so the estimate may be 2% off.
        - that: >-
            [bake.spec.template.metadata.annotations].all(notes,
              int(config.data.query.trim().split('&').filter(p, p.startsWith('limit='))[0].substring(6))
                * ([4600] + notes.map(key, size(notes[key]) + 54)).sum() <= 1024 * 1024)
          else: page-too-large
          with:
            limit: &limit int(config.data.query.trim().split('&').filter(p, p.startsWith('limit='))[0].substring(6))
        - that: >-
            int(config.data.query.trim().split('&').filter(p, p.startsWith('limit='))[0].substring(6)) * 40
              >= bake.spec.replicas + render.spec.replicas
          else: too-many-requests
          with: {limit: *limit}
