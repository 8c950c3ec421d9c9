version: 1
steps:
  follow-prices:
    solution:
    - kubectl patch deploy menu -p '{"spec":{"template":{"spec":{"volumes":[{"name":"menu","projected":{"sources":[{"configMap":{"name":"prices"}},{"configMap":{"name":"legal"}}]}}],"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/menu/prices.txt","$patch":"delete"},{"mountPath":"/srv/menu/terms.txt","$patch":"delete"},{"name":"menu","mountPath":"/srv/menu"}]}]}}}}'
    right:
    - name: a link into a whole mount
      run:
      - kubectl patch deploy menu -p '{"spec":{"template":{"spec":{"volumes":[{"name":"menu","emptyDir":{}}],"initContainers":[{"name":"link","image":"busybox:1.37","command":["ln","-sf","/etc/prices/prices.txt","/menu/prices.txt"],"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"volumeMounts":[{"name":"menu","mountPath":"/menu"}]}],"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/menu/prices.txt","$patch":"delete"},{"name":"menu","mountPath":"/srv/menu"},{"name":"prices","mountPath":"/etc/prices"}]}]}}}}'
    - name: a sidecar that goes on copying
      run:
      - kubectl patch deploy menu -p '{"spec":{"template":{"spec":{"volumes":[{"name":"menu","emptyDir":{}}],"initContainers":[{"name":"copy","image":"busybox:1.37","command":["sh","-c","while true; do cp /prices/prices.txt /menu/; sleep 2; done"],"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"volumeMounts":[{"name":"prices","mountPath":"/prices"},{"name":"menu","mountPath":"/menu"}],"restartPolicy":"Always"}],"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/menu/prices.txt","$patch":"delete"},{"name":"menu","mountPath":"/srv/menu"}]}]}}}}'
    wrong:
    - name: only restarted
      code: file-frozen
      run:
      - kubectl rollout restart deploy menu
    - name: copied by an init container
      code: read-only-at-start
      run:
      - kubectl patch deploy menu -p '{"spec":{"template":{"spec":{"volumes":[{"name":"menu","emptyDir":{}}],"initContainers":[{"name":"copy","image":"busybox:1.37","command":["cp","/prices/prices.txt","/menu/"],"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"volumeMounts":[{"name":"prices","mountPath":"/prices"},{"name":"menu","mountPath":"/menu"}]}],"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/menu/prices.txt","$patch":"delete"},{"name":"menu","mountPath":"/srv/menu"}]}]}}}}'
    - name: mounted over the whole folder
      code: file-missing
      probesOrTraffic: true
      run:
      - kubectl patch deploy menu -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/menu/prices.txt","$patch":"delete"},{"mountPath":"/srv/menu/terms.txt","$patch":"delete"},{"name":"prices","mountPath":"/srv/menu"}]}]}}}}'
    - name: copied at the start, and mounted where nothing reads it
      code: prices-not-followed
      run:
      - kubectl patch deploy menu -p '{"spec":{"template":{"spec":{"volumes":[{"name":"menu","emptyDir":{}}],"initContainers":[{"name":"copy","image":"busybox:1.37","command":["cp","/prices/prices.txt","/menu/"],"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"volumeMounts":[{"name":"prices","mountPath":"/prices"},{"name":"menu","mountPath":"/menu"}]}],"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/menu/prices.txt","$patch":"delete"},{"name":"menu","mountPath":"/srv/menu"},{"name":"prices","mountPath":"/etc/prices"}]}]}}}}'
    - name: a link made by hand
      code: lost-with-pod
      run:
      - kubectl patch deploy menu -p '{"spec":{"template":{"spec":{"volumes":[{"name":"menu","emptyDir":{}}],"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/menu/prices.txt","$patch":"delete"},{"name":"menu","mountPath":"/srv/menu"},{"name":"prices","mountPath":"/etc/prices"}]}]}}}}'
      - kubectl rollout status deploy menu
      - exec: {in: deployment/menu, container: app, command: [ln, -s, /etc/prices/prices.txt, /srv/menu/prices.txt]}
    - name: the terms moved into the prices' ConfigMap
      code: bystander-changed
      run:
      - kubectl patch configmap prices -p '{"data":{"terms.txt":"All prices include tax."}}'
      - kubectl patch deploy menu -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/menu/prices.txt","$patch":"delete"},{"mountPath":"/srv/menu/terms.txt","$patch":"delete"},{"name":"prices","mountPath":"/srv/menu"}]}]}}}}'
