#!/bin/bash
set -e
kubectl create namespace always-passes
kubectl -n always-passes create configmap settings --from-literal=light=dim
