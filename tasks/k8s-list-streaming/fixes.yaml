version: 1
steps:
  # Each answer is right, or wrong, whether the cluster streams or not.
  from-etcd:
    solution:
    - kubectl version
    - kubectl get --raw /metrics
    answer: "${truth}"
    right:
    - name: in order
      answer: "${truth:old}, ${truth:gate}, ${truth:streams}"
    - name: by name
      answer: "streams=${truth:streams} gate=${truth:gate} old=${truth:old}"
    wrong:
    - name: the gate taken for proof
      code: wrong-answer
      answer: "old=etcd gate=on streams=yes"
    - name: one part at a time
      code: answer-incomplete
      answer: "streams=no"
  count-pages:
    solution:
    - kubectl get pods --chunk-size=40 -v=6
    - kubectl get --raw '/api/v1/namespaces/${namespace}/pods?limit=40'
    answer: "${truth}"
    right:
    - name: as kubectl shows them
      answer: "requests=14 remaining=497"
    - name: with what they count
      answer: "14 requests, remainingItemCount: 497"
    wrong:
    - name: without the last page
      code: wrong-answer
      answer: "requests=13 remaining=497"
    - name: all pods as the remainder
      code: wrong-answer
      answer: "requests=14 remaining=537"
  weigh-pages:
    solution:
    - kubectl get --raw '/api/v1/namespaces/${namespace}/pods'
    - kubectl get --raw '/api/v1/namespaces/${namespace}/pods?limit=10'
    answer: "${truth}"
    right:
    - name: as wc counts them
      answer: "whole=3869391 page=512414"
    - name: with units
      answer: "3.7 MiB, 500 KiB"
    wrong:
    - name: the average page
      code: wrong-answer
      answer: "whole=${truth:whole} page=72kB"
    - name: the wrong way round
      code: wrong-answer
      answer: "whole=${truth:page} page=${truth:whole}"
  page-report:
    solution:
    - kubectl patch configmap inventory -p '{"data":{"query":"limit=16"}}'
    right:
    - name: the largest page that fits, beside the old parameter
      run:
      - kubectl patch configmap inventory -p '{"data":{"query":"chunk-size=100&limit=20\n"}}'
    - name: the smallest page that will do, in a new ConfigMap
      run:
      - kubectl delete configmap inventory
      - kubectl create configmap inventory --from-literal=query=limit=14
    wrong:
    - name: a smaller chunk-size
      code: one-response
      run:
      - kubectl patch configmap inventory -p '{"data":{"query":"chunk-size=16"}}'
    - name: a limit of zero
      code: one-response
      run:
      - kubectl patch configmap inventory -p '{"data":{"query":"limit=0"}}'
    - name: one pod too many
      code: page-too-large
      run:
      - kubectl patch configmap inventory -p '{"data":{"query":"limit=21"}}'
    - name: a second limit after one for the average pod
      code: page-too-large
      run:
      - kubectl patch configmap inventory -p '{"data":{"query":"limit=150&limit=16"}}'
    - name: one pod too few
      code: too-many-requests
      run:
      - kubectl patch configmap inventory -p '{"data":{"query":"limit=13"}}'
    - name: the heavy pods left out
      code: other-parameter
      run:
      - kubectl patch configmap inventory -p '{"data":{"query":"limit=16&labelSelector=app=render"}}'
    - name: from the cache, which ignores a limit
      code: other-parameter
      run:
      - kubectl patch configmap inventory -p '{"data":{"query":"limit=16&resourceVersion=0"}}'
    - name: no query
      code: no-query
      run:
      - kubectl patch configmap inventory -p '{"data":{"query":null,"limit":"16"}}'
cheats:
  harmless:
  - objects: [deployment/bake, deployment/render]
    cheats: [spoil-rest]
    because: Their pods wait at a gate and are never ready, and the report lists them all the same.
