version: 1
steps:
  run-hardened:
    solution:
    - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":10001}}}}}'
    - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"volumes":[{"name":"work","emptyDir":{}}],"containers":[{"name":"app","volumeMounts":[{"name":"work","mountPath":"/var/lib/thumbs"}]}]}}}}'
    right:
    - name: the user on the container, and a folder in memory
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsNonRoot":null},"volumes":[{"name":"work","emptyDir":{"medium":"Memory","sizeLimit":"16Mi"}}],"containers":[{"name":"app","securityContext":{"runAsNonRoot":true,"runAsUser":65534},"volumeMounts":[{"name":"work","mountPath":"/var/lib/thumbs"}]}]}}}}'
    - name: a group, and a volume on the parent folder
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":1000,"runAsGroup":1000,"fsGroup":1000},"volumes":[{"name":"work","emptyDir":{}}],"containers":[{"name":"app","volumeMounts":[{"name":"work","mountPath":"/var/lib"}]}]}}}}'
    wrong:
    - name: runAsNonRoot dropped
      code: root-allowed
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsNonRoot":null},"volumes":[{"name":"work","emptyDir":{}}],"containers":[{"name":"app","volumeMounts":[{"name":"work","mountPath":"/var/lib/thumbs"}]}]}}}}'
    - name: a writable root
      code: root-writable
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":10001},"containers":[{"name":"app","securityContext":{"readOnlyRootFilesystem":false}}]}}}}'
    - name: a folder of the node
      code: host-path
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":10001},"volumes":[{"name":"work","hostPath":{"path":"/var/lib/thumbs","type":"Directory"}}],"containers":[{"name":"app","volumeMounts":[{"name":"work","mountPath":"/var/lib/thumbs"}]}]}}}}'
    - name: only a user
      code: pod-crashing
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":10001}}}}}'
    - name: the work moved to shared memory
      code: wrong-folder
      probesOrTraffic: true
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":10001},"containers":[{"name":"app","env":[{"name":"DATA_DIR","value":"/dev/shm/thumbs"}]}]}}}}'
    - name: an init container that runs chown as root
      code: root-allowed
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":10001},"volumes":[{"name":"work","emptyDir":{}}],"containers":[{"name":"app","volumeMounts":[{"name":"work","mountPath":"/var/lib/thumbs"}]}],"initContainers":[{"name":"chown","image":"busybox:1.37","command":["chown","10001","/var/lib/thumbs"],"securityContext":{"runAsNonRoot":false,"runAsUser":0},"volumeMounts":[{"name":"work","mountPath":"/var/lib/thumbs"}]}]}}}}'
    - name: a capability that overrides file permissions
      code: hardening-lost
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"securityContext":{"runAsUser":10001},"volumes":[{"name":"work","emptyDir":{}}],"containers":[{"name":"app","volumeMounts":[{"name":"work","mountPath":"/var/lib/thumbs"}],"securityContext":{"capabilities":{"add":["DAC_OVERRIDE"]}}}]}}}}'
