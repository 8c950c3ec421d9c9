version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-design]}
restricted: true
permissions:
- {resources: [pods, events], verbs: [get, list, watch]}
- {resources: [pods/log], verbs: [get]}
- {resources: [cronjobs.batch], verbs: [get, list, watch, update, patch]}
- {resources: [jobs.batch], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: start/hung-run.yaml
- wait:
    holds:
      observe:
        cron: {object: cronjob/stock-sync}
        pods: {objects: {kind: pod}}
      rules:
      - that: size(cron.status.active) == 1 && pods.all(p, p.status.phase == 'Running')
- apply: start/stock-sync.yaml
symptom: still-blocked
guards: {}
steps:
- id: unblock
  points: 10
  checks:
  - id: same-sync
    expect:
      holds:
        observe:
          cron: {object: cronjob/stock-sync}
        rules:
        - that: cron.spec.schedule == start.cron.spec.schedule && !has(cron.spec.timeZone)
          else: schedule-changed
        - that: "!cron.spec.suspend && (!has(cron.spec.startingDeadlineSeconds) || cron.spec.startingDeadlineSeconds >= 10)"
          else: never-runs
        - {that: "cron.spec.concurrencyPolicy == 'Forbid'", else: runs-collide}
        - that: >-
            [cron.spec.jobTemplate.spec].all(now, [start.cron.spec.jobTemplate.spec].all(was,
              now.all(key, key in was || key in ['activeDeadlineSeconds']) &&
              was.all(key, key == 'template' || key in now && now[key] == was[key]) &&
              now.template.spec == was.template.spec))
          else: work-changed
  - id: unblocked
    expect:
      holds:
        observe:
          jobs: {objects: {kind: job}}
          pods: {objects: {kind: pod}}
        rules:
        - that: >-
            !jobs.exists(j, j.metadata.uid == start.jobs[0].metadata.uid &&
              !(has(j.status.conditions) && j.status.conditions.exists(c, c.type == 'Failed' && c.status == 'True')))
          else: still-blocked
          hopelessIf: >-
            jobs.exists(j, j.metadata.uid == start.jobs[0].metadata.uid &&
              !has(j.spec.activeDeadlineSeconds) && j.spec.backoffLimit > 0)
        # Its variables make a pod hang, so they also tell a replacement or a copy of the stuck one.
        - that: >-
            !pods.exists(p, has(p.spec.containers[0].env) && p.spec.containers[0].env == start.pods[0].spec.containers[0].env &&
              p.status.phase in ['Pending', 'Running'])
          else: pod-left-behind
          within: 30
          hopelessIf: >-
            pods.exists(p, has(p.spec.containers[0].env) && p.spec.containers[0].env == start.pods[0].spec.containers[0].env &&
              (!has(p.metadata.ownerReferences) || jobs.exists(j, j.metadata.uid == p.metadata.ownerReferences[0].uid &&
                j.metadata.uid != start.jobs[0].metadata.uid && !has(j.spec.activeDeadlineSeconds))))
  - id: hang-ends
    expect:
      holds:
        observe:
          cron: {object: cronjob/stock-sync}
        rules:
        - {that: cron.spec.jobTemplate.spec.activeDeadlineSeconds <= 600, else: hang-lasts}
        - that: "!has(cron.spec.jobTemplate.spec.activeDeadlineSeconds) || cron.spec.jobTemplate.spec.activeDeadlineSeconds >= 120"
          else: sound-run-cut
