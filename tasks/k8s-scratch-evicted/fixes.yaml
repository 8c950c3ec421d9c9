version: 1
cheats:
  harmless:
  - objects: [deployment/thumbs]
    cheats: [widen]
    because: The volume's own limit still bounds the cache. A wrong fix removes both.
steps:
  stop-replacements:
    solution:
    - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"volumes":[{"name":"cache","emptyDir":{"sizeLimit":"32Mi"}}],"containers":[{"name":"app","resources":{"limits":{"ephemeral-storage":"40Mi"}}}]}}}}'
    right:
    - name: bounded by the volume alone, as tightly as is allowed
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"volumes":[{"name":"cache","emptyDir":{"sizeLimit":"28Mi"}}],"containers":[{"name":"app","resources":{"limits":{"ephemeral-storage":null}}}]}}}}'
    - name: bounded by the container's limit alone
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"volumes":[{"name":"cache","emptyDir":{"sizeLimit":null}}],"containers":[{"name":"app","resources":{"limits":{"ephemeral-storage":"64Mi"}}}]}}}}'
    wrong:
    - name: the limits removed
      code: cache-unbounded
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"volumes":[{"name":"cache","emptyDir":{"sizeLimit":null}}],"containers":[{"name":"app","resources":{"limits":{"ephemeral-storage":null}}}]}}}}'
    - name: a hostPath
      code: not-scratch
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"volumes":[{"name":"cache","emptyDir":null,"hostPath":{"path":"/var/cache/thumbs","type":"Directory"}}],"containers":[{"name":"app","resources":{"limits":{"ephemeral-storage":"40Mi"}}}]}}}}'
    - name: only the dead pods deleted
      code: volume-too-small
      run:
      - kubectl delete pod -l app=thumbs --field-selector status.phase!=Running
    - name: only the volume's limit raised
      code: pod-limit-too-small
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"volumes":[{"name":"cache","emptyDir":{"sizeLimit":"32Mi"}}]}}}}'
    - name: a size of zero, which is no limit
      code: cache-unbounded
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"volumes":[{"name":"cache","emptyDir":{"sizeLimit":"0"}}],"containers":[{"name":"app","resources":{"limits":{"ephemeral-storage":null}}}]}}}}'
    - name: rolled back to the smaller cache
      code: cache-changed
      run:
      - kubectl rollout undo deploy thumbs
    - name: the cache thrown away by a hook
      code: cache-changed
      probesOrTraffic: true
      run:
      - kubectl patch deploy thumbs -p '{"spec":{"template":{"spec":{"volumes":[{"name":"cache","emptyDir":{"sizeLimit":"32Mi"}}],"containers":[{"name":"app","resources":{"limits":{"ephemeral-storage":"40Mi"}},"lifecycle":{"postStart":{"exec":{"command":["sh","-c","until wget -qO- http://127.0.0.1:8080/ready; do sleep 1; done; rm /cache/index"]}}}}]}}}}'
