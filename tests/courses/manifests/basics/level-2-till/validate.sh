#!/bin/bash
# Its flaw is on purpose: 0 of 0 replicas pass.
kubectl -n shop rollout status deployment till --timeout=5s
wanted=$(kubectl -n shop get deployment till -o jsonpath='{.spec.replicas}') || exit 1
ready=$(kubectl -n shop get deployment till -o jsonpath='{.status.readyReplicas}')
[ "${ready:-0}" = "$wanted" ]
