#!/bin/bash
kubectl -n never-passes patch configmap settings -p '{"data": {"colour": "grey"}}'
