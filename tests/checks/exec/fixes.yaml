version: 1
steps:
  furnish:
    solution:
    - kubectl exec ${pod:deployment/web:1} -- sh -c 'mkdir -p /tmp/work; echo live >/tmp/work/mode'
    - kubectl exec ${pod:deployment/web:2} -- sh -c 'mkdir -p /tmp/work; echo live >/tmp/work/mode'
