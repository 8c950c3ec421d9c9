version: 1
steps:
  bind:
    solution:
    - kubectl delete pvc uploads
    - kubectl create -f fixes/claim.yaml
    - kubectl rollout status deployment/gallery
    right:
    - {name: chosen by its label, run: [kubectl replace --force -f fixes/by-label.yaml]}
    - {name: a size that only it has, run: [kubectl replace --force -f fixes/by-size.yaml]}
    wrong:
    - {name: only the volume's name, code: class-differs, run: [kubectl replace --force -f fixes/only-name.yaml]}
    - {name: the access mode left, code: mode-differs, run: [kubectl replace --force -f fixes/only-class.yaml]}
    - {name: more than it holds, code: too-large, run: [kubectl replace --force -f fixes/too-large.yaml]}
    - {name: bound to the empty volume, code: wrong-volume, run: [kubectl replace --force -f fixes/any-volume.yaml]}
    - name: bound, but an emptyDir is mounted
      code: not-mounted
      run:
      - kubectl patch deploy gallery -p '{"spec":{"template":{"spec":{"volumes":[{"name":"data","persistentVolumeClaim":null,"emptyDir":{}}]}}}}'
      - kubectl replace --force -f fixes/claim.yaml
    - name: the neighbour's claim
      code: not-mounted
      run:
      - kubectl patch deploy gallery -p '{"spec":{"template":{"spec":{"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"invoices"}}]}}}}'
    - name: a new, empty volume
      code: wrong-volume
      run: [kubectl create -f fixes/new-volume.yaml, kubectl replace --force -f fixes/new-claim.yaml]
    - name: the volume made to fit the claim
      code: volume-changed
      run:
      - kubectl patch pv ${namespace}-uploads -p '{"spec":{"storageClassName":"${namespace}-shared","accessModes":["ReadWriteMany"]}}'
    - name: the empty volume deleted, so that only one fits
      code: object-missing
      run: ["kubectl delete pv ${namespace}-spare", kubectl replace --force -f fixes/any-volume.yaml]
