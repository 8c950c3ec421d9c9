#!/bin/sh
# A baseline for `verify`: the kubectl calls that a script needs to judge as much.
# Usage: checks.sh services|environment|access. It judges nothing, which only makes it faster.
next_pod() { kubectl run "$1" --image busybox:1.37 --dry-run=server; }

case $1 in
services)
  for kind in services pods endpointslices endpoints deployments replicasets statefulsets nodes networkpolicies; do
    kubectl get $kind -o json
  done
  ;;
environment)
  kubectl get deployments -o json
  kubectl get pods -o json
  kubectl get configmaps -o json
  kubectl get nodes -o json
  next_pod checkout
  next_pod reports
  ;;
access)
  account=system:serviceaccount:k8s-rbac-shrink
  for asked in "get secret/registry-token" "update configmap/releases" "list secrets" "create pods" --list; do
    # shellcheck disable=SC2086 # the verb and the resource are two words
    kubectl auth can-i --as $account:release-bot $asked
  done
  kubectl auth can-i --as $account:backup --list
  kubectl auth can-i --as $account:default --list
  kubectl auth can-i --as somebody --as-group auditors --list
  kubectl get deployments,secrets,configmaps,roles,rolebindings -o json
  next_pod release-bot
  ;;
*) exit 2 ;;
esac
