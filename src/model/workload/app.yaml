# The course's application, whose program is app.sh. Its volume and mount are added after a task's own.
terminationGracePeriodSeconds: 1
automountServiceAccountToken: false
enableServiceLinks: false
containers:
- name: app
  image: busybox:1.37
  command: [/app/server]
  ports: [{name: http, containerPort: 8080}]
  readinessProbe: {httpGet: {path: /ready, port: 8080}, periodSeconds: 1, failureThreshold: 2, timeoutSeconds: 3}
  securityContext: {readOnlyRootFilesystem: true}
