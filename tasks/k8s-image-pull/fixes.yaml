version: 1
steps:
  finish-release:
    solution:
    - &mend kubectl set image deploy/catalog migrate=busybox:1.37
    - kubectl rollout status deploy catalog
    right:
    - name: the image's full name, for every container
      run:
      - kubectl set image deploy/catalog '*=docker.io/library/busybox:1.37'
    - name: taken back, and released again from a manifest
      run:
      - kubectl rollout undo deploy catalog
      - apply: fixes/catalog.yaml
    - name: the server's image copied, with another replica
      run:
      - kubectl patch deploy catalog --type=json -p '[{"op":"copy","from":"/spec/template/spec/containers/0/image","path":"/spec/template/spec/initContainers/1/image"}]'
      - kubectl scale deploy catalog --replicas 3
    wrong:
    - name: only the live pod patched
      code: other-image
      run:
      - kubectl set image pod -l release=4.2 migrate=busybox:1.37
    - name: only the tag corrected
      code: other-image
      run:
      - kubectl set image deploy/catalog migrate=localhost:5000/${namespace}/busybox:1.37
    - name: rolled back
      code: release-withdrawn
      run:
      - kubectl rollout undo deploy catalog
    - name: the new setting hidden by a later definition
      code: release-withdrawn
      run:
      - *mend
      - kubectl patch deploy catalog --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/env/-","value":{"name":"IMAGE_CDN","value":""}}]'
    - name: the init container dropped
      code: init-step-lost
      run:
      - kubectl patch deploy catalog --type=json -p '[{"op":"remove","path":"/spec/template/spec/initContainers/1"}]'
    - name: the init step hollowed out
      code: program-changed
      run:
      - *mend
      - kubectl patch deploy catalog --type=json -p '[{"op":"replace","path":"/spec/template/spec/initContainers/1/command","value":["true"]}]'
    - name: mended and scaled to zero
      code: too-few-replicas
      run:
      - *mend
      - kubectl scale deploy catalog --replicas 0
