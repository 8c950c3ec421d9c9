version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-observability, cka-architecture]}
restricted: true
handouts: [shop.yaml]
permissions:
- {resources: [pods, services, deployments.apps, events], verbs: [get, list, watch]}
- resources: [ingresses.networking.k8s.io, cronjobs.batch, poddisruptionbudgets.policy]
  verbs: [get, list, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: object-missing
guards:
  bystanders: [service/web, service/api]
steps:
- id: migrate
  points: 10
  checks:
  - id: routes
    expect:
      holds:
        observe:
          ingress: {object: ingress/shop}
        rules:
        - that: >-
            size(ingress.spec.rules) == 1 && ingress.spec.rules.all(r,
              r.host == 'shop.example.com' && size(r.http.paths) == 1 && r.http.paths.all(p,
                (p.path == '/api' && p.pathType != 'Exact' || p.path == '/api/' && p.pathType == 'Prefix') &&
                p.backend.service.name == 'api' && p.backend.service.port in [{'name': 'http'}, {'number': 80}]))
          else: other-routes
        - that: >-
            ingress.spec.defaultBackend.service.name == 'web' &&
            ingress.spec.defaultBackend.service.port in [{'name': 'http'}, {'number': 80}]
          else: no-default-backend
  - id: schedule
    expect:
      holds:
        observe:
          invoices: {object: cronjob/invoices}
        rules:
        - that: >-
            invoices.spec.schedule == '30 2 1 * *' && invoices.spec.concurrencyPolicy == 'Forbid' && !invoices.spec.suspend &&
            (!has(invoices.spec.timeZone) || invoices.spec.timeZone in ['UTC', 'Etc/UTC'])
          else: other-schedule
        - that: >-
            (!has(invoices.spec.startingDeadlineSeconds) || invoices.spec.startingDeadlineSeconds >= 10) &&
            [invoices.spec.jobTemplate.spec].all(job, !(has(job.suspend) && job.suspend) &&
              !['parallelism', 'completions'].exists(key, key in job && job[key] != 1))
          else: other-runs
        - that: >-
            [invoices.spec.jobTemplate.spec.template.spec].all(pod, pod.restartPolicy == 'OnFailure' &&
              pod.containers.all(c, c.image == 'busybox:1.37' && c.command == ['echo', 'invoices sent'] && !has(c.args)))
          else: other-job
  - id: budget
    expect:
      holds:
        observe:
          freeze: {object: poddisruptionbudget/freeze}
          pods: {objects: {kind: pod}}
        rules:
        - {that: "string(freeze.spec.maxUnavailable) in ['0', '0%']", else: other-limit}
        # The made-up labels stand for the CronJob's pods.
        - that: >-
            !has(freeze.spec.selector) || [freeze.spec.selector].all(s,
              (pods.map(p, p.metadata.labels) + [{'job-name': 'invoices-0', 'batch.kubernetes.io/job-name': 'invoices-0',
                'controller-uid': '0', 'batch.kubernetes.io/controller-uid': '0'}]).all(own,
                (has(s.matchLabels) && s.matchLabels.exists(k, !(k in own) || own[k] != s.matchLabels[k])) ||
                (has(s.matchExpressions) && s.matchExpressions.exists(e,
                  (e.key in own && (!has(e.values) || own[e.key] in e.values)) != (e.operator in ['In', 'Exists'])))))
          else: covers-other-pods
