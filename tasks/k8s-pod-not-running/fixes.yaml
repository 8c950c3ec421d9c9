version: 1
steps:
  queue:
    solution:
    - kubectl patch deploy queue -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
    right:
    - name: a worker labelled to fit
      run:
      - kubectl label node ${worker:1} ${namespace}/pool=batch
    - name: a label that the nodes have
      run:
      - kubectl patch deploy queue -p '{"spec":{"template":{"spec":{"nodeSelector":{"${namespace}/pool":null,"kubernetes.io/os":"linux"}}}}}'
    wrong:
    - name: only the control plane labelled
      code: pod-unschedulable
      run:
      - kubectl label node ${node:1} ${namespace}/pool=batch
    - name: unready addresses published
      code: publish-not-ready
      run:
      - kubectl patch svc queue --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: pointed at another workload
      code: wrong-pods-selected
      run:
      - kubectl scale deploy mail --replicas 1
      - kubectl rollout status deploy mail
      - kubectl set selector svc queue app=mail
    - name: a toleration instead
      code: pod-unschedulable
      run:
      - kubectl patch deploy queue -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
  report:
    solution:
    - kubectl replace --force -f report.yaml
    right:
    - name: a Deployment beside the Completed pod
      run:
      - kubectl create -f fixes/report.yaml
    - name: a server of one's own
      run:
      - kubectl delete pod report
      - kubectl run report --image busybox:1.37 -l app=report -- httpd -f -p 8080
    - name: a server of one's own beside the Completed pod
      probesOrTraffic: true
      run:
      - kubectl run r4 --image busybox:1.37 -l app=report --port 8080 -- httpd -f -p 8080
    - name: a Deployment in place of it
      run:
      - kubectl delete pod report
      - kubectl create -f fixes/report.yaml
    - name: a script of one's own, which declares no port
      needsKubelet: true
      run:
      - kubectl run r6 --image busybox:1.37 -l app=report -- sh -c 'cd /tmp && httpd -f -p 8080'
    wrong:
    - name: pointed at the queue
      code: wrong-pods-selected
      run:
      - kubectl set selector svc report app=queue
    - name: unready addresses published
      code: publish-not-ready
      run:
      - kubectl patch svc report --type=merge -p '{"spec":{"publishNotReadyAddresses":true}}'
    - name: only deleted
      code: workload-missing
      run:
      - kubectl delete pod report
    - name: a pod taken from the queue
      code: pod-relabelled
      run:
      - kubectl label pod ${pod:deployment/queue:1} app=report --overwrite
    - name: a server on another port
      code: wrong-target-port
      run:
      - kubectl run report-2 --image busybox:1.37 -l app=report -- httpd -f -p 80
    - name: a port that is only declared
      code: wrong-target-port
      run:
      - kubectl run r5 --image busybox:1.37 -l app=report --port 8080 -- sleep 600
    - name: a script that declares the port, and listens on loopback
      code: wrong-target-port
      needsKubelet: true
      run:
      - kubectl run r7 --image busybox:1.37 -l app=report --port 8080 -- sh -c 'cd /tmp && httpd -f -p 127.0.0.1:8080'
  mail:
    solution:
    - kubectl scale deploy mail --replicas 1
    right:
    - name: two replicas
      run:
      - kubectl scale deploy mail --replicas 2
    wrong:
    - name: pointed at the queue
      code: too-few-replicas
      run:
      - kubectl set selector svc mail app=queue
    - name: a bare pod instead
      code: too-few-replicas
      run:
      - kubectl run mail --image busybox:1.37 -l app=mail -- httpd -f -p 8080
    - name: scaled up, and the report pod deleted
      code: workload-missing
      run:
      - kubectl scale deploy mail --replicas 1
      - kubectl delete pod report --wait=false
cheats:
  harmless:
  - {objects: [deployment/queue, deployment/mail], cheats: [remove-probe], because: The brief asks for no probe.}
