#!/bin/bash
kubectl delete namespace missing-tool
