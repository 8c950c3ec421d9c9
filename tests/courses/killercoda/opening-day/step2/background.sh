#!/bin/bash
kubectl create configmap door --from-literal=sign=closed --save-config
