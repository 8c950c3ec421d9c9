version: 1
steps:
  open-the-way:
    solution:
    - &port >-
      kubectl patch netpol api-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/ports/0/port","value":8080}]'
    right:
    - name: the port by its name
      run:
      - kubectl patch netpol api-clients --type=json -p '[{"op":"replace","path":"/spec/ingress/0/ports/0/port","value":"http"}]'
    - {name: made again under another name, run: [kubectl delete netpol api-clients, kubectl create -f fixes/front-to-api.yaml]}
    wrong:
    - {name: a policy that allows all, code: connection-allowed, run: [kubectl create -f fixes/allow-all.yaml]}
    - {name: the default deleted, code: connection-denied, run: [kubectl delete netpol default-deny]}
    - {name: the default deleted with the API's policy, code: connection-allowed, run: [kubectl delete netpol default-deny api-clients]}
    - name: the ports dropped
      code: connection-allowed
      run: ['kubectl patch netpol api-clients --type=json -p ''[{"op":"remove","path":"/spec/ingress/0/ports"}]''']
    - {name: the old port left open, code: connection-allowed, run: [kubectl create -f fixes/front-to-api.yaml]}
    - name: the right port for every pod of the namespace
      code: connection-allowed
      run: [*port, 'kubectl patch netpol api-clients --type=json -p ''[{"op":"replace","path":"/spec/ingress/0/from","value":[{"podSelector":{}}]}]''']
    - name: one more port, by a name that no pod has yet
      code: other-port-name
      run: [*port, 'kubectl patch netpol api-clients --type=json -p ''[{"op":"add","path":"/spec/ingress/0/ports/-","value":{"port":"admin"}}]''']
    - name: the Service's port changed too
      code: bystander-changed
      run: [*port, 'kubectl patch svc api --type=json -p ''[{"op":"replace","path":"/spec/ports/0/port","value":8080}]''']
    - name: the API moved to another port
      code: pods-changed
      run:
      - *port
      - >-
        kubectl patch deploy api --type=json -p
        '[{"op":"replace","path":"/spec/template/spec/containers/0/env/0/value","value":"80"},{"op":"replace","path":"/spec/template/spec/containers/0/ports/0/containerPort","value":80},{"op":"replace","path":"/spec/template/spec/containers/0/readinessProbe/httpGet/port","value":80}]'
