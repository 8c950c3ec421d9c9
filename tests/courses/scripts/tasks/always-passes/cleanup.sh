#!/bin/bash
kubectl delete namespace always-passes
