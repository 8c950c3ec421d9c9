#!/bin/bash
set -e
kubectl create namespace oven-heat
kubectl -n oven-heat create configmap settings --from-literal=heat=low
