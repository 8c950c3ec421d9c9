#!/bin/bash
set -e
kubectl create namespace never-passes
kubectl -n never-passes create configmap settings --from-literal=colour=red
