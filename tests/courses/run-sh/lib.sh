# expect OBJECT FIELD VALUE
expect() {
  found=$(kubectl get "$1" -o jsonpath="{$2}")
  if [ "$found" != "$3" ]; then
    echo "$1 has '$found' at $2"
    exit 1
  fi
}
