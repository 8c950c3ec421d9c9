$workload: server
containers:
- name: server
  envFrom: [{configMapRef: {name: web-settings}}]
