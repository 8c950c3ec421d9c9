version: 1
steps:
  publish:
    solution:
    - &create kubectl create service nodeport kiosk-public --tcp 80:9090 --node-port 30010
    - &select kubectl set selector service kiosk-public app=kiosk
    right:
    - name: exposed, and then given its node port
      run:
      - kubectl expose deployment kiosk --name kiosk-public --type NodePort --port 80 --target-port 9090
      - kubectl patch service kiosk-public -p '{"spec":{"ports":[{"port":80,"nodePort":30010}]}}'
    - {name: a manifest that names the container's port, run: [kubectl apply -f fixes/by-name.yaml]}
    wrong:
    - {name: the selector that kubectl made up, code: selector-value-mismatch, run: [*create]}
    - name: the Service's port as the target
      code: wrong-target-port
      run: ["kubectl create service nodeport kiosk-public --tcp 80:80 --node-port 30010", *select]
    - name: the container's port for clients too
      code: port-changed
      run: ["kubectl create service nodeport kiosk-public --tcp 9090:9090 --node-port 30010", *select]
    - name: only inside the cluster
      code: wrong-type
      run: [kubectl expose deployment kiosk --name kiosk-public --port 80 --target-port 9090]
    - name: another node port
      code: wrong-node-port
      run: ["kubectl create service nodeport kiosk-public --tcp 80:9090 --node-port 30079", *select]
    - name: a second port
      code: more-ports
      run:
      - *create
      - *select
      - kubectl patch service kiosk-public -p '{"spec":{"ports":[{"name":"direct","port":9090}]}}'
    - name: only nodes with a pod answer
      code: some-nodes-only
      run:
      - *create
      - *select
      - kubectl patch service kiosk-public -p '{"spec":{"externalTrafficPolicy":"Local"}}'
    - name: a policy that admits only the namespace
      code: policy-added
      run: [*create, *select, kubectl apply -f fixes/inside-only.yaml]
