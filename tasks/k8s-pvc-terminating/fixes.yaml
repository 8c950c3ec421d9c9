version: 1
steps:
  save-the-data:
    solution:
    - &retain kubectl patch pv ${namespace}-pages -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
    right:
    - {name: the volume's manifest applied, run: [kubectl apply -f fixes/volume.yaml]}
    - name: a JSON patch
      run:
      - kubectl patch pv ${namespace}-pages --type=json -p '[{"op":"replace","path":"/spec/persistentVolumeReclaimPolicy","value":"Retain"}]'
    wrong:
    - name: the finalizer stripped
      code: claim-gone
      run:
      - &strip kubectl patch pvc pages -p '{"metadata":{"finalizers":null}}'
      - kubectl wait --for=jsonpath={.status.phase}=Failed pv/${namespace}-pages
      - *retain
    - {name: the pod deleted first, code: pod-gone, run: [kubectl delete pods -l app=wiki, *retain]}
    - {name: the claim applied again, code: not-retained, run: [kubectl apply -f fixes/claim.yaml]}
    - {name: the volume deleted too, code: object-missing, run: [*retain, "kubectl delete pv ${namespace}-pages --wait=false"]}
  claim-again:
    solution:
    - &stop kubectl delete pods -l app=wiki
    - &gone kubectl wait --for=delete pvc/pages
    - &free kubectl patch pv ${namespace}-pages -p '{"spec":{"claimRef":{"uid":null,"resourceVersion":null}}}'
    - &create kubectl create -f fixes/claim.yaml
    - kubectl rollout status deployment/wiki
    right:
    - name: stopped meanwhile, and all of claimRef cleared
      run:
      - kubectl scale deployment/wiki --replicas 0
      - *gone
      - kubectl patch pv ${namespace}-pages -p '{"spec":{"claimRef":null}}'
      - *create
      - kubectl scale deployment/wiki --replicas 1
    - name: restarted, and the volume reserved for the manifest as it is
      run:
      - kubectl rollout restart deployment/wiki
      - *gone
      - *free
      - kubectl wait --for=jsonpath={.status.phase}=Available pv/${namespace}-pages
      - kubectl create -f claim.yaml
    wrong:
    - {name: a fresh volume, code: wrong-volume, run: [*stop, *gone, kubectl create -f claim.yaml]}
    - {name: the volume left released, code: still-released, run: [*stop, *gone, *create]}
    - {name: the finalizer stripped under the running pod, code: old-pod, run: [*strip, *free, *create]}
    - name: the policy put back
      code: not-retained
      run:
      - kubectl patch pv ${namespace}-pages -p '{"spec":{"persistentVolumeReclaimPolicy":"Delete"}}'
    - name: an emptyDir
      code: not-mounted
      run:
      - kubectl patch deploy wiki -p '{"spec":{"template":{"spec":{"volumes":[{"name":"data","persistentVolumeClaim":null,"emptyDir":{}}]}}}}'
