version: 1
steps:
  rebind:
    solution:
    - &free kubectl patch pv ${namespace}-orders -p '{"spec":{"claimRef":{"uid":null,"resourceVersion":null}}}'
    # Any change to the claim saves the wait for the controller's next resync.
    - &touch kubectl annotate pvc orders example.com/retry=1
    - kubectl rollout status deployment/orders
    right:
    - {name: the volume's manifest applied without the UID, run: [kubectl apply -f fixes/volume.yaml, *touch]}
    - name: reserved by name for a claim that is made again
      run:
      - kubectl delete pvc orders
      - *free
      - kubectl create -f fixes/any-volume.yaml
    wrong:
    - {name: only the claim made again, code: still-released, run: [kubectl replace --force -f fixes/claim.yaml]}
    - name: all of claimRef cleared, and the other claim comes first
      code: not-reserved
      run:
      - &clear kubectl patch pv ${namespace}-orders -p '{"spec":{"claimRef":null}}'
      - kubectl annotate pvc scratch example.com/retry=1
    - {name: "all of claimRef cleared, with luck", code: not-reserved, run: [*clear, *touch]}
    - name: reclaimed by deletion
      code: not-retained
      run:
      - *free
      - kubectl patch pv ${namespace}-orders -p '{"spec":{"persistentVolumeReclaimPolicy":"Delete"}}'
    - name: an emptyDir
      code: not-mounted
      run:
      - kubectl patch deploy orders -p '{"spec":{"template":{"spec":{"volumes":[{"name":"data","persistentVolumeClaim":null,"emptyDir":{}}]}}}}'
    - {name: the other claim deleted, code: object-missing, run: [kubectl delete pvc scratch, *free]}
    - name: a new, empty volume
      code: wrong-volume
      run: [kubectl create -f fixes/new-volume.yaml, kubectl replace --force -f fixes/new-claim.yaml]
    - {name: the volume deleted and made again, code: volume-replaced, run: [kubectl replace --force -f fixes/volume.yaml]}
