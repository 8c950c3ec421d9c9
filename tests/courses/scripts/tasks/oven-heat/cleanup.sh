#!/bin/bash
kubectl delete namespace oven-heat
