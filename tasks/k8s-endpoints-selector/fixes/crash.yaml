spec:
  template:
    spec:
      containers: [{name: server, command: [sh, -c, "cat /etc/api.conf && sleep 600"]}]
