version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-design]}
restricted: true
handouts: [backup.yaml]
permissions:
- {resources: [pods, events], verbs: [get, list, watch]}
- {resources: [pods/log], verbs: [get]}
- {resources: [jobs.batch], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: backup.yaml
- wait: settled
symptom: never-ends
guards: {}
steps:
- id: let-it-end
  points: 10
  checks:
  - id: backed-up
    expect:
      holds:
        observe:
          job: {object: job/backup}
        rules:
        - that: >-
            job.spec.template.spec.containers.exists(c, start.job.spec.template.spec.containers.exists(was,
              was.name == 'job' && ['image', 'command', 'args', 'env'].all(key, key in c && c[key] == was[key]))) &&
            (!has(job.spec.completions) || job.spec.completions > 0)
          else: work-changed
        - that: >-
            [job.spec.template.spec].exists(pod,
              (pod.containers + (has(pod.initContainers) ? pod.initContainers : [])).exists(c,
                has(c.command) && c.command == ['httpd', '-f', '-p', '5432'] && !has(c.args) &&
                c.image == start.job.spec.template.spec.containers[0].image))
          else: proxy-changed
        - that: >-
            !(has(job.status.conditions) && job.status.conditions.exists(c, c.type == 'Failed' && c.status == 'True'))
          else: job-failed
          within: 0
        - that: >-
            !job.spec.template.spec.containers.exists(c, has(c.command) && c.command == ['httpd', '-f', '-p', '5432'])
          else: never-ends
        - that: >-
            !has(job.spec.template.spec.initContainers) || !job.spec.template.spec.initContainers.exists(c,
              has(c.command) && c.command == ['httpd', '-f', '-p', '5432'] && !(has(c.restartPolicy) && c.restartPolicy == 'Always'))
          else: never-begins
        - {that: "!has(job.spec.ttlSecondsAfterFinished)", else: will-be-removed}
        - that: has(job.status.conditions) && job.status.conditions.exists(c, c.type == 'Complete' && c.status == 'True')
          else: not-complete
          # The proxy ignores SIGTERM, so a pod with the default grace period takes over 30 s to end.
          within: 60
          hopelessIf: job.spec.suspend || job.spec.parallelism == 0
