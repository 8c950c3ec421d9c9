#!/bin/bash
set -e
kubectl create namespace node-shell
ssh node01 systemctl stop kubelet
