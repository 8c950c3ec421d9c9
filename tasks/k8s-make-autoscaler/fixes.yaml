version: 1
steps:
  follow-the-load:
    solution:
    - kubectl set resources deployment thumbs --requests cpu=80m
    - &scale kubectl autoscale deployment thumbs --min 3 --max 8 --cpu-percent 65
    right:
    - name: the older API, and a limit that the request copies
      run:
      - kubectl apply -f fixes/first-version.yaml
      - kubectl set resources deployment thumbs --limits cpu=80m
    - name: the container's own utilization
      run:
      - kubectl apply -f fixes/by-container.yaml
      - kubectl set resources deployment thumbs -c server --requests cpu=80m,memory=32Mi
    wrong:
    - name: only the autoscaler
      code: no-cpu-request
      run:
      - *scale
    - name: the amount as the limit, over a smaller request
      code: other-cpu-request
      run:
      - *scale
      - kubectl set resources deployment thumbs --requests cpu=10m --limits cpu=80m
    - name: no minimum
      code: wrong-range
      run:
      - kubectl autoscale deployment thumbs --max 8 --cpu-percent 65
    - name: the default target
      code: wrong-metric
      run:
      - kubectl autoscale deployment thumbs --min 3 --max 8
    - name: memory in place of CPU
      code: wrong-metric
      run:
      - *scale
      - kubectl patch hpa thumbs --type=json -p '[{"op":"replace","path":"/spec/metrics/0/resource/name","value":"memory"}]'
    - name: another kind as the target
      code: wrong-target
      run:
      - *scale
      - kubectl patch hpa thumbs -p '{"spec":{"scaleTargetRef":{"kind":"StatefulSet"}}}'
    - name: a second autoscaler
      code: more-autoscalers
      run:
      - *scale
      - kubectl autoscale deployment thumbs --name second --min 3 --max 8 --cpu-percent 65
    - name: never down again
      code: scaling-disabled
      run:
      - *scale
      - kubectl patch hpa thumbs -p '{"spec":{"behavior":{"scaleDown":{"selectPolicy":"Disabled"}}}}'
    - name: a pod that the autoscaler would measure too
      code: other-pod
      run:
      - *scale
      - kubectl set resources deployment thumbs --requests cpu=80m
      - kubectl run stray --image busybox:1.37 -l app=thumbs -- sleep 600
