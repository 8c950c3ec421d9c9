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
    - name: only restarted
      code: other-image
      run:
      - kubectl rollout restart deploy catalog
    - name: only the server's image set
      code: other-image
      run:
      - kubectl set image deploy/catalog server=docker.io/library/busybox:1.37
    - name: only the live pod patched
      code: other-image
      run:
      - kubectl set image pod -l release=4.2 migrate=busybox:1.37
    - name: only the tag corrected
      code: other-image
      run:
      - kubectl set image deploy/catalog migrate=localhost:5000/${namespace}/busybox:1.37
    - name: told never to pull
      code: other-image
      run:
      - kubectl patch deploy catalog --type=json -p '[{"op":"add","path":"/spec/template/spec/initContainers/1/imagePullPolicy","value":"Never"}]'
    - name: a pull secret
      code: other-image
      run:
      - kubectl patch deploy catalog -p '{"spec":{"template":{"spec":{"imagePullSecrets":[{"name":"registry"}]}}}}'
    - name: only scaled to zero
      code: other-image
      run:
      - kubectl scale deploy catalog --replicas 0
    - name: rolled back
      code: release-withdrawn
      run:
      - kubectl rollout undo deploy catalog
    - name: mended without the new setting
      code: release-withdrawn
      run:
      - *mend
      - kubectl set env deploy/catalog IMAGE_CDN-
    - name: the init container dropped
      code: init-step-lost
      run:
      - kubectl patch deploy catalog --type=json -p '[{"op":"remove","path":"/spec/template/spec/initContainers/1"}]'
    - name: all init containers dropped
      code: init-step-lost
      run:
      - kubectl patch deploy catalog --type=json -p '[{"op":"remove","path":"/spec/template/spec/initContainers"}]'
    - name: moved beside the server
      code: init-step-lost
      run:
      - *mend
      - kubectl patch deploy catalog --type=json -p '[{"op":"move","from":"/spec/template/spec/initContainers/1","path":"/spec/template/spec/containers/-"}]'
    - name: the init step hollowed out
      code: program-changed
      run:
      - *mend
      - kubectl patch deploy catalog --type=json -p '[{"op":"replace","path":"/spec/template/spec/initContainers/1/command","value":["true"]}]'
    - name: mended while paused
      code: rollout-paused
      run:
      - kubectl rollout pause deploy catalog
      - *mend
    - name: mended and scaled to zero
      code: too-few-replicas
      run:
      - *mend
      - kubectl scale deploy catalog --replicas 0
