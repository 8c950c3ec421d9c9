#!/bin/bash
kubectl delete namespace never-passes
