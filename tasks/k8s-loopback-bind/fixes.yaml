version: 1
steps:
  reach-rates:
    solution:
    - kubectl patch configmap rates-settings -p '{"data":{"HOST":"0.0.0.0"}}'
    - kubectl rollout restart deploy rates
    right:
    - name: the setting removed, and the pods deleted
      run:
      - kubectl patch configmap rates-settings -p '{"data":{"HOST":null}}'
      - kubectl delete pods -l app=rates
    - name: the pod's own address, and an HTTP probe
      run:
      - kubectl patch deploy rates -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","env":[{"name":"HOST","valueFrom":{"fieldRef":{"fieldPath":"status.podIP"}}}],"readinessProbe":{"exec":null,"httpGet":{"path":"/ready","port":"http"}}}]}}}}'
    wrong:
    - name: the node's network
      code: host-network
      run:
      # Paused, so that no pod takes a port of a node.
      - kubectl rollout pause deploy rates
      - kubectl patch deploy rates -p '{"spec":{"template":{"spec":{"hostNetwork":true,"securityContext":{"sysctls":null}}}}}'
    - name: another target port
      code: wrong-target-port
      run:
      - kubectl patch service rates -p '{"spec":{"ports":[{"port":80,"targetPort":80}]}}'
    - name: the probe deleted
      code: probe-removed
      run:
      - kubectl patch deploy rates -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","env":[{"name":"HOST","value":"0.0.0.0"}],"readinessProbe":null}]}}}}'
    - name: a probe that always passes
      code: probe-command-changed
      run:
      - kubectl patch deploy rates -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","env":[{"name":"HOST","value":"0.0.0.0"}],"readinessProbe":{"exec":{"command":["sh","-c","wget -qO- http://127.0.0.1:8080/ready; true"]}}}]}}}}'
    - name: loopback by its name
      code: loopback-only
      run:
      - kubectl set env deploy/rates HOST=localhost
    - name: the setting changed, and no pod restarted
      code: replica-unreachable
      probesOrTraffic: true
      run:
      - kubectl patch configmap rates-settings -p '{"data":{"HOST":"0.0.0.0"}}'
    - name: only one pod restarted
      code: replica-unreachable
      run:
      - kubectl patch configmap rates-settings -p '{"data":{"HOST":"0.0.0.0"}}'
      - kubectl delete pod ${pod:deployment/rates:1}
