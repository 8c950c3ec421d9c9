#!/bin/bash
kubectl create configmap menu --from-literal=bread=rye
touch /tmp/ready
