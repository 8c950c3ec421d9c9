version: 1
steps:
  serve-all:
    solution:
    - kubectl patch deploy site -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/www","$patch":"delete"},{"name":"robots","mountPath":"/srv/www/robots.txt","subPath":"robots.txt"}]}]}}}}'
    right:
    - name: copied in by a second init container
      run:
      - kubectl patch deploy site -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"add-robots","image":"busybox:1.37","command":["sh","-c","mkdir -p /srv/www && cp /robots/robots.txt /srv/www/"],"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"volumeMounts":[{"name":"release","mountPath":"/srv"},{"name":"robots","mountPath":"/robots"}]}],"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/www","$patch":"delete"}]}]}}}}'
    - name: mounted aside, and linked by a hook
      run:
      - kubectl patch deploy site -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/www","$patch":"delete"},{"name":"robots","mountPath":"/etc/robots"}],"lifecycle":{"postStart":{"exec":{"command":["ln","-sf","/etc/robots/robots.txt","/srv/www/robots.txt"]}}}}]}}}}'
    wrong:
    - name: the mount removed
      code: robots-not-used
      run:
      - kubectl rollout undo deploy site
    - name: mounted where nothing reads it
      code: robots-not-served
      probesOrTraffic: true
      run:
      - kubectl patch deploy site -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/www","$patch":"delete"},{"name":"robots","mountPath":"/etc/robots"}]}]}}}}'
    - name: mounted at the file's path, as a folder
      code: robots-not-served
      run:
      - kubectl patch deploy site -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/www","$patch":"delete"},{"name":"robots","mountPath":"/srv/www/robots.txt"}]}]}}}}'
    - name: copied by exec
      code: lost-with-pod
      run:
      - kubectl patch deploy site -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/www","$patch":"delete"},{"name":"robots","mountPath":"/etc/robots"}]}]}}}}'
      - kubectl rollout status deploy site
      - exec: {in: deployment/site, container: app, command: [cp, /etc/robots/robots.txt, /srv/www/]}
    - name: the file's text written by a hook
      code: robots-not-used
      run:
      - >-
        kubectl patch deploy site -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","volumeMounts":[{"mountPath":"/srv/www","$patch":"delete"},{"name":"robots","mountPath":"/etc/robots"}],
        "lifecycle":{"postStart":{"exec":{"command":["sh","-c","(echo \"User-agent: *\"; echo Disallow: /drafts/) >/srv/www/robots.txt"]}}}}]}}}}'
    - name: copies of the pages in a ConfigMap
      code: pages-missing
      run:
      - kubectl create configmap pages --from-literal index.html=Welcome --from-literal about.html=About --from-literal contact.html=Contact
      - kubectl patch deploy site -p '{"spec":{"template":{"spec":{"volumes":[{"name":"robots","configMap":null,"projected":{"sources":[{"configMap":{"name":"robots"}},{"configMap":{"name":"pages"}}]}}]}}}}'
