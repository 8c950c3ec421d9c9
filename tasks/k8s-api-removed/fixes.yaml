version: 1
steps:
  migrate:
    solution:
    - &ingress kubectl apply -f fixes/ingress.yaml
    - &cronjob kubectl apply -f fixes/cronjob.yaml
    - &budget kubectl apply -f fixes/budget.yaml
    right:
    - name: by commands, with a prefix and a label that no pod has
      run:
      - kubectl create ingress shop --default-backend web:http --rule 'shop.example.com/api*=api:80'
      - *cronjob
      - kubectl create pdb freeze --max-unavailable 0 --selector frozen=true
    - name: the budget mended afterwards, with an expression
      run:
      - *ingress
      - *cronjob
      - &renamed kubectl apply -f fixes/budget-renamed.yaml
      - kubectl patch pdb freeze --type=merge -p '{"spec":{"selector":{"matchExpressions":[{"key":"frozen","operator":"Exists"}]}}}'
    - name: a prefix with a slash at its end
      run:
      - kubectl create ingress shop --default-backend web:80 --rule 'shop.example.com/api/*=api:http'
      - *cronjob
      - *budget
    wrong:
    - name: only the Ingress's apiVersion changed
      code: object-missing
      rejected: true
      run: [*cronjob, *budget, kubectl apply -f fixes/ingress-renamed.yaml]
    - {name: only the budget's apiVersion changed, code: covers-other-pods, run: [*ingress, *cronjob, *renamed]}
    - {name: the budget dropped, code: object-missing, run: [*ingress, *cronjob]}
    - name: validation switched off
      code: no-default-backend
      run: [kubectl apply --validate=false -f fixes/ingress-old-key.yaml, *cronjob, *budget]
    - name: an exact path
      code: other-routes
      run: [kubectl create ingress shop --default-backend web:80 --rule shop.example.com/api=api:http, *cronjob, *budget]
    - name: the budget over all pods, but loosened
      code: other-limit
      run:
      - *ingress
      - *cronjob
      - *renamed
      - kubectl patch pdb freeze --type=merge -p '{"spec":{"maxUnavailable":"100%"}}'
    - name: a CronJob with only the schedule
      code: other-schedule
      run:
      - *ingress
      - *budget
      - kubectl create cronjob invoices --image busybox:1.37 --schedule '30 2 1 * *' -- echo 'invoices sent'
    - name: the schedule read in another zone
      code: other-schedule
      run:
      - *ingress
      - *cronjob
      - *budget
      - kubectl patch cronjob invoices -p '{"spec":{"timeZone":"Asia/Tokyo"}}'
    - name: each Job made suspended
      code: other-runs
      run:
      - *ingress
      - *cronjob
      - *budget
      - kubectl patch cronjob invoices -p '{"spec":{"jobTemplate":{"spec":{"suspend":true}}}}'
    - name: the budget over the pods of Jobs
      code: covers-other-pods
      run: [*ingress, *cronjob, kubectl create pdb freeze --max-unavailable 0 --selector job-name]
