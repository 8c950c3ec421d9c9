version: 1
steps:
  web-first:
    solution:
    - &drop-first kubectl delete priorityclass ${namespace}-first
    - &raise kubectl create priorityclass ${namespace}-first --value 1000
    - &restart kubectl rollout restart deploy web
    - kubectl rollout status deploy web
    right:
    - name: the classes swapped in the templates
      run:
      - kubectl patch deploy web -p '{"spec":{"template":{"spec":{"priorityClassName":"${namespace}-second"}}}}'
      - kubectl patch deploy batch -p '{"spec":{"template":{"spec":{"priorityClassName":"${namespace}-first"}}}}'
    - name: batch's class made negative, and its pods deleted
      run:
      - &drop-second kubectl delete priorityclass ${namespace}-second
      - kubectl create priorityclass ${namespace}-second --value=-10 --preemption-policy Never
      - kubectl delete pod -l app=batch --wait=false
    - name: batch with no class
      run:
      - kubectl patch deploy batch -p '{"spec":{"template":{"spec":{"priorityClassName":null}}}}'
    wrong:
    - name: a system class
      code: foreign-class
      run:
      - kubectl patch deploy web -p '{"spec":{"template":{"spec":{"priorityClassName":"system-cluster-critical"}}}}'
    - name: web asks for no licence
      code: licence-dodged
      run:
      - kubectl patch deploy web -p '{"spec":{"template":{"metadata":{"labels":{"licence":null}},"spec":{"affinity":{"podAntiAffinity":null}}}}}'
    - name: batch stopped
      code: too-few-replicas
      run: [*drop-first, *raise, *restart, kubectl scale deploy batch --replicas 0]
    - name: one class for both
      code: web-not-above-batch
      run:
      - kubectl patch deploy batch -p '{"spec":{"template":{"spec":{"priorityClassName":"${namespace}-first"}}}}'
    - name: batch only made to wait its turn
      code: web-not-above-batch
      run:
      - *drop-second
      - kubectl create priorityclass ${namespace}-second --value 2 --preemption-policy Never
    - name: a high class that never preempts
      code: web-never-preempts
      run: [*drop-first, "kubectl create priorityclass ${namespace}-first --value 1000 --preemption-policy Never", *restart]
    - {name: the class raised and the pod kept, code: old-priority, run: [*drop-first, *raise]}
    - name: batch scaled up
      code: batch-scaled-up
      run: [*drop-first, *raise, *restart, kubectl scale deploy batch --replicas 3]
