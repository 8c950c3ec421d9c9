#!/bin/bash
kubectl -n missing-tool patch configmap settings -p '{"data": {"flour": "spelt"}}'
