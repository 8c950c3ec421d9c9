#!/bin/bash
kubectl apply -f https://downloads.example.invalid/oven.yaml
