#!/bin/bash
kubectl create configmap example --from-literal=mode=live
