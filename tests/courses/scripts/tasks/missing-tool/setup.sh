#!/bin/bash
set -e
kubectl create namespace missing-tool
kubectl -n missing-tool create configmap settings --from-literal=flour=wheat
