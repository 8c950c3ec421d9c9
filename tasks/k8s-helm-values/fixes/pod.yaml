$workload: server
hostname: shop
containers:
- name: server
  envFrom: [{configMapRef: {name: web-settings}}]
