#!/bin/bash
kubectl create namespace cold-store
kubectl create clusterrole stock-reader --verb=get --resource=configmaps
kubectl create priorityclass perishable --value=100
kubectl label node node01 climate=warm
