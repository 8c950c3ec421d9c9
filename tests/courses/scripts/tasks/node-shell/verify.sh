#!/bin/bash
kubectl wait node node01 --for=condition=Ready --timeout=0
