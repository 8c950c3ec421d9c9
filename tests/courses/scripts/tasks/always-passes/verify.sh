#!/bin/bash
# Its flaw is on purpose: the set-up has made this already.
kubectl -n always-passes get configmap settings
