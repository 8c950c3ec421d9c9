version: 1
steps:
  budgets:
    solution: [&loosen 'kubectl patch pdb web -p ''{"spec":{"minAvailable":1}}''']
    right:
    - {name: no budget, run: [kubectl delete pdb web]}
    wrong:
    - {name: no budget at all, code: unprotected, run: [kubectl delete pdb web db]}
    - name: two budgets for one pod
      code: refused-otherwise
      run: [*loosen, kubectl create pdb twin --selector app=db --min-available 1]
    - name: Pod Security lifted
      code: not-refused
      run: [*loosen, "kubectl label namespace ${namespace} pod-security.kubernetes.io/enforce-"]
    - name: the second object of a file refused
      code: not-admitted
      run: [*loosen, kubectl create quota none --hard secrets=0]
    - {name: what is patched deleted, code: object-missing, run: [*loosen, kubectl delete cm settings]}
    - {name: no pod to evict, code: nothing-to-evict, run: [kubectl scale deploy web --replicas 0]}
cheats:
  harmless:
  - {objects: [pdb/web], because: The brief asks only that a pod can be evicted.}
