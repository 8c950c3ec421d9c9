version: 1
steps:
  build:
    solution:
    - &quota kubectl create quota team-budget --hard=pods=12,requests.cpu=900m,limits.memory=2Gi
    - &defaults kubectl apply -f fixes/defaults.yaml
    right:
    - name: the other spellings
      run:
      - *defaults
      - kubectl create quota team-budget --hard count/pods=12,cpu=900m,limits.memory=2Gi
    - {name: "manifests, with a LimitRange for each resource", run: [kubectl create -f fixes/split.yaml]}
    wrong:
    - {name: only the quota, code: no-defaults, run: [*quota]}
    - name: memory requests in place of limits
      code: other-bounds
      run: [*defaults, "kubectl create quota team-budget --hard pods=12,cpu=900m,memory=2Gi"]
    - name: a scope
      code: some-pods-only
      run: [*defaults, "kubectl create quota team-budget --hard pods=12,cpu=900m,limits.memory=2Gi --scopes NotTerminating"]
    - {name: both as limits, code: more-bounds, run: [*quota, kubectl create -f fixes/limits.yaml]}
    - {name: both as requests, code: other-defaults, run: [*quota, kubectl create -f fixes/requests.yaml]}
    - {name: a maximum for a default, code: more-bounds, run: [*quota, kubectl create -f fixes/maximum.yaml]}
    - name: an earlier quota left behind
      code: bare-refused
      run:
      - *quota
      - *defaults
      - kubectl create quota first-try --hard limits.cpu=1
      - kubectl wait quota first-try --for jsonpath={.status.used}
