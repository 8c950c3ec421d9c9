#!/bin/bash
[ "$(kubectl get configmap door -o jsonpath='{.data.sign}')" = open ]
