#!/bin/bash
# No machine has this program.
kubectl -n missing-tool get configmap settings -o yaml | flour-inspector spelt
