#!/bin/bash
kubectl delete namespace node-shell
