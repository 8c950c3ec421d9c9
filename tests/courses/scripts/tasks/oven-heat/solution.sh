#!/bin/bash
kubectl -n oven-heat patch configmap settings -p '{"data": {"heat": "high"}}'
