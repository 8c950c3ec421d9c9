#!/bin/bash
set -e
kubectl apply -f service.yaml
