version: 1
steps:
  drain:
    # What `kubectl drain` does: it cordons the node, and evicts each pod as soon as the budget allows.
    solution:
    - &mend kubectl patch pdb tickets -p '{"spec":{"minAvailable":null,"maxUnavailable":1}}'
    - &cordon kubectl cordon ${node:3}
    - evict: pod/${pod:deployment/receipts:1}
    - &allowed kubectl wait pdb/tickets --for=jsonpath={.status.disruptionsAllowed}=1 --timeout 60s
    - evict: pod/${pod:deployment/tickets:1}
    - kubectl wait pod/${pod:deployment/tickets:1} --for=delete --timeout 60s
    - *allowed
    - evict: pod/${pod:deployment/tickets:2}
    right:
    - name: the third replica back, and the pods moved by a rollout
      run:
      - *cordon
      - kubectl scale deploy tickets --replicas 3
      - kubectl rollout restart deploy tickets receipts
    - name: a new budget under another name, over the whole team
      run:
      - kubectl create pdb box-office --selector team=box-office --min-available 2
      - kubectl delete pdb tickets
      - *cordon
      - &move kubectl delete pods -l team=box-office
    wrong:
    - name: the pods deleted past the budget
      code: no-eviction-allowed
      run: [*cordon, *move]
    - name: a minimum of all the replicas
      code: no-eviction-allowed
      run:
      - kubectl patch pdb tickets -p '{"spec":{"minAvailable":2}}'
    - name: a minimum of none
      code: all-may-go
      run:
      - kubectl patch pdb tickets -p '{"spec":{"minAvailable":0}}'
    - name: the same share as a maximum, which rounds up too
      code: all-may-go
      run:
      - kubectl patch pdb tickets -p '{"spec":{"minAvailable":null,"maxUnavailable":"51%"}}'
    - name: the budget deleted
      code: no-budget
      run: [kubectl delete pdb tickets, *cordon, *move]
    - name: a milder budget beside it
      code: two-budgets
      run: [kubectl create pdb milder --selector app=tickets --min-available 1]
    - name: only the budget mended
      code: not-cordoned
      run: [*mend]
    - name: only tickets moved
      code: pods-remain
      run: [*mend, *cordon, kubectl delete pods -l app=tickets]
  reopen:
    solution:
    - &uncordon kubectl uncordon ${node:3}
    right:
    - name: by its field
      run:
      - kubectl patch node ${node:3} -p '{"spec":{"unschedulable":false}}'
    - name: with the pods spread again
      run: [*uncordon, kubectl rollout restart deploy tickets]
    wrong:
    - name: a taint in place of the cordon
      code: node-unusable
      run: ["kubectl taint node ${node:3} example.com/kernel=new:NoSchedule", *uncordon]
