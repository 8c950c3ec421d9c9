#!/bin/bash
# It tells its verdict only in words.
if [ "$(kubectl get configmap settings -o jsonpath='{.data.mode}')" = live ]; then
  echo PASS
else
  echo "FAIL: the mode is not live"
fi
