$workload: server
enableServiceLinks: false
containers:
- name: server
  envFrom: [{configMapRef: {name: web-settings}}]
