#!/bin/bash
[ "$(kubectl -n shop get service counter -o jsonpath='{.spec.ports[0].targetPort}')" = 8080 ]
