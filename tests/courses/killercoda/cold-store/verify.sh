#!/bin/bash
[ "$(kubectl get node node01 -o jsonpath='{.metadata.labels.climate}')" = cold ]
