version: 1
steps:
  read-reports:
    solution:
    - kubectl get configmaps -l report=made-up -o yaml
    answer: "alpha=etcd bravo=streams charlie=kubernetes delta=gate"
    right:
    - name: in order
      answer: "etcd, streams, k8s, gate"
    - name: with their kind, and in the words of each brief
      answer: "configmap/alpha: etcd, bravo: потоком, charlie: 쿠버네티스, delta: feature gate"
    wrong:
    - name: a mistyped key
      code: answer-unreadable
      answer: "alpha=etcd bravo=streams charly=kubernetes delta=gate"
    - name: two words for one cluster
      code: wrong-answer
      answer: "alpha=etcd,gate bravo=streams charlie=kubernetes delta=gate"
    - name: by Kubernetes' version alone
      code: wrong-answer
      answer: "streams streams kubernetes streams"
    - name: by etcd's version alone
      code: wrong-answer
      answer: "etcd streams streams streams"
    - name: by the count of plain lists
      code: wrong-answer
      answer: "streams streams streams streams"
    - name: only the one that streams
      code: answer-unreadable
      answer: "bravo"
  own-versions:
    solution:
    - kubectl version
    - kubectl get pods -n kube-system -l component=etcd -o jsonpath='{..containers[0].image}'
    answer: "${truth}"
    right:
    - name: with a v
      answer: "v${truth:kubernetes} v${truth:etcd}"
    - name: as kubectl prints them
      answer: "Server Version: v${truth:kubernetes}\nregistry.k8s.io/etcd:${truth:etcd}-0"
    wrong:
    - name: another kubectl's version
      code: wrong-answer
      answer: "1.29 ${truth:etcd}"
    - name: one version
      code: answer-unreadable
      answer: "${truth:kubernetes}"
  # The fixes below are for a cluster that does not stream, as none before 1.37 does.
  own-streaming:
    solution:
    - kubectl get --raw /metrics
    answer: "${truth}"
    right:
    - name: in English
      answer: "streams=No gate=${truth:gate} old=${truth:old}"
    - name: in Russian
      answer: "${truth:old}, ${truth:gate}, нет"
    - name: in Korean
      answer: "${truth:old} ${truth:gate} 아니요"
    wrong:
    - name: by the count of plain lists
      code: wrong-answer
      answer: "old=${truth:old} gate=${truth:gate} streams=yes"
    - name: a missing gate taken for one that is off
      code: wrong-answer
      answer: "old=${truth:old} gate=off streams=no"
    - name: a bare guess
      code: answer-unreadable
      answer: "no"
    - name: one part at a time
      code: answer-incomplete
      answer: "streams=no"
    - name: the fallback taken for an error
      code: answer-unreadable
      answer: "old=${truth:old} gate=${truth:gate} streams=error"
cheats: {}
