apiVersion: v1
kind: ConfigMap
metadata:
  name: inventory
  annotations: {kubernetes.io/change-cause: "The report ran out of memory, so it asks for pages now"}
data:
  query: chunk-size=100
---
apiVersion: v1
kind: ConfigMap
metadata: {name: inventory-script}
data:
  script: |
    set -e
    query=$(kubectl get configmap inventory -n ${namespace} -o jsonpath='{.data.query}')
    page=$(mktemp)
    trap 'rm -f "$page"' EXIT
    requests=0 pods=0 largest=0 next=
    while :; do
      kubectl get --raw "/api/v1/namespaces/${namespace}/pods?$query&continue=$next" >"$page"
      requests=$((requests + 1))
      pods=$((pods + $(grep -o '"metadata":{"name":' "$page" | wc -l)))
      bytes=$(($(wc -c <"$page")))
      [ "$bytes" -le "$largest" ] || largest=$bytes
      next=$(head -c 1000 "$page" | sed -n 's/.*"continue":"\([^"]*\)".*/\1/p')
      [ -n "$next" ] || break
    done
    echo "pods: $pods, requests: $requests, largest response: $largest bytes"
