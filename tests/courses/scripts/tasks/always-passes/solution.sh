#!/bin/bash
kubectl -n always-passes patch configmap settings -p '{"data": {"light": "bright"}}'
