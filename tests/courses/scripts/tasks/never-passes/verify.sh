#!/bin/bash
# Its flaw is on purpose: it wants another spelling than the prompt.
[ "$(kubectl -n never-passes get configmap settings -o jsonpath='{.data.colour}')" = gray ]
