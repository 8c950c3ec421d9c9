version: 1
about: {difficulty: easy, minutes: 8, domains: [ckad-design]}
restricted: true
handouts: [export-orders.yaml]
permissions:
- {resources: [pods, events], verbs: [get, list, watch]}
- {resources: [pods/log], verbs: [get]}
- {resources: [jobs.batch], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: start/customers.yaml
- apply: export-orders.yaml
- wait: settled
symptom: job-failed
guards:
  bystanders: [job/export-customers]
steps:
- id: run-export
  points: 10
  checks:
  - id: exported
    expect:
      holds:
        observe:
          jobs: {objects: {kind: job, labels: {app: export-orders}}}
        rules:
        - {that: size(jobs) > 0, else: no-job}
        - that: >-
            jobs.all(j, j.spec.template.spec.containers.all(c, start.jobs[0].spec.template.spec.containers.exists(was,
              c.image == was.image && c.command == was.command && c.env == was.env)))
          else: work-changed
        - that: "!jobs.exists(j, has(j.spec.completions) && j.spec.completions == 0)"
          else: nothing-to-do
        - that: >-
            !jobs.all(j, has(j.status.conditions) && j.status.conditions.exists(c, c.type == 'Failed' && c.status == 'True'))
          else: job-failed
          within: 0
        - that: >-
            jobs.exists(j, j.spec.template.spec.containers.exists(c,
              has(c.args) && sets.equivalent(c.args, ['--from=orders', '--to=archive'])))
          else: other-export
        - that: >-
            jobs.exists(j, !has(j.spec.ttlSecondsAfterFinished) && j.spec.template.spec.containers.exists(c,
              has(c.args) && sets.equivalent(c.args, ['--from=orders', '--to=archive'])))
          else: will-be-removed
        - that: >-
            jobs.exists(j, !has(j.spec.ttlSecondsAfterFinished) &&
              j.spec.template.spec.containers.exists(c,
                has(c.args) && sets.equivalent(c.args, ['--from=orders', '--to=archive'])) &&
              has(j.status.conditions) && j.status.conditions.exists(c, c.type == 'Complete' && c.status == 'True'))
          else: not-complete
          hopelessIf: jobs.all(j, j.spec.suspend || j.spec.parallelism == 0)
