#!/bin/bash
[ "$(kubectl -n oven-heat get configmap settings -o jsonpath='{.data.heat}')" = high ]
