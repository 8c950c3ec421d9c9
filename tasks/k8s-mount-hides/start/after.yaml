apiVersion: v1
kind: ConfigMap
metadata: {name: robots}
data:
  robots.txt: |
    User-agent: *
    Disallow: /drafts/
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: site
  annotations: {kubernetes.io/change-cause: "keep search engines out of the drafts"}
spec:
  replicas: 1
  selector: {matchLabels: {app: site}}
  template:
    metadata: {labels: {app: site}}
    spec:
      $workload: app
      initContainers:
      - name: unpack
        image: busybox:1.37
        command:
        - sh
        - -ec
        - |
          mkdir -p /srv/www
          for page in index about contact; do
            echo "<h1>$page</h1><p>Served by $HOSTNAME</p>" >/srv/www/$page.html
            echo "unpacked /srv/www/$page.html"
          done
        volumeMounts: [{name: release, mountPath: /srv}]
      containers:
      - name: app
        env: [{name: APP_FILES, value: /srv/www}]
        volumeMounts:
        - {name: release, mountPath: /srv}
        - {name: robots, mountPath: /srv/www}
      volumes:
      - {name: release, emptyDir: {}}
      - {name: robots, configMap: {name: robots}}
