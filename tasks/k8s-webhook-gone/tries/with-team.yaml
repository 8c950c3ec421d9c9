apiVersion: v1
kind: Pod
metadata: {name: with-a-team, labels: {team: research}}
spec: {$workload: client}
