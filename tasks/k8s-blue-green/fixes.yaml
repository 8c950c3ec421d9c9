version: 1
steps:
  prepare:
    solution:
    - kubectl patch deploy tickets-green -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"port":9090}}}]}}}}'
    - kubectl rollout status deployment/tickets-green
    right:
    - {name: the server moved back to the old port, run: [kubectl set env deployment/tickets-green PORT=8080]}
    - name: the probe and the Service by the port's name
      run:
      - kubectl patch deploy tickets-green -p '{"spec":{"template":{"spec":{"containers":[{"name":"server","readinessProbe":{"httpGet":{"port":"http"}}}]}}}}'
      - kubectl patch service tickets -p '{"spec":{"ports":[{"port":8080,"targetPort":"http"}]}}'
    wrong:
    - {name: switched first, code: wrong-pods-selected, run: ["kubectl set selector service tickets app=tickets,slot=green"]}
    - name: the probe removed
      code: probe-removed
      run:
      - patch: {object: deployment/tickets-green, json: [{op: remove, path: /spec/template/spec/containers/0/readinessProbe}]}
    - name: green given the old release's settings
      code: not-the-release
      run: [kubectl set env deployment/tickets-green PORT=8080 SEAT_MAP=off]
  switch:
    solution:
    - kubectl patch service tickets -p '{"spec":{"selector":{"slot":"green"},"ports":[{"port":8080,"targetPort":"http"}]}}'
    right:
    - name: by the release, and the port's number
      run:
      - kubectl patch service tickets -p '{"spec":{"selector":{"slot":null,"release":"6.0"},"ports":[{"port":8080,"targetPort":9090}]}}'
    wrong:
    - {name: only the selector, code: wrong-target-port, run: ["kubectl set selector service tickets app=tickets,slot=green"]}
    - name: both selected
      code: selector-too-broad
      run:
      - kubectl patch service tickets -p '{"spec":{"selector":{"slot":null},"ports":[{"port":8080,"targetPort":"http"}]}}'
    - name: blue's image changed
      code: blue-changed
      run: ["kubectl set image deployment/tickets-blue server=localhost:5000/tickets:6.0"]
    - name: switched, and blue scaled down
      code: too-few-replicas
      run:
      - kubectl patch service tickets -p '{"spec":{"selector":{"slot":"green"},"ports":[{"port":8080,"targetPort":"http"}]}}'
      - kubectl scale deployment/tickets-blue --replicas 1
