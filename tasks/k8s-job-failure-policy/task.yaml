version: 1
about: {difficulty: hard, minutes: 15, domains: [ckad-design]}
restricted: true
permissions:
- {resources: [pods, events], verbs: [get, list, watch]}
- {resources: [pods/log], verbs: [get]}
- {resources: [cronjobs.batch], verbs: [get, list, watch, update, patch]}
- {resources: [jobs.batch], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: start/all.yaml
- wait: settled
symptom: bad-input-retried
guards: {}
steps:
- id: sort-failures
  points: 10
  checks:
  - id: same-import
    expect:
      holds:
        observe:
          cron: {object: cronjob/import}
        rules:
        - that: cron.spec.schedule == start.cron.spec.schedule && !has(cron.spec.timeZone)
          else: schedule-changed
        - that: "!cron.spec.suspend && (!has(cron.spec.startingDeadlineSeconds) || cron.spec.startingDeadlineSeconds >= 10)"
          else: never-runs
        - {that: cron.spec.jobTemplate.spec.backoffLimit == 3, else: retries-changed}
        - that: >-
            [cron.spec.jobTemplate.spec].all(now, [start.cron.spec.jobTemplate.spec].all(was,
              now.all(key, key in was || key in ['podFailurePolicy', 'podReplacementPolicy']) &&
              was.all(key, key == 'template' || key in now && now[key] == was[key]) &&
              was.template.spec.all(key, key in now.template.spec) &&
              now.template.spec.all(key, key == 'restartPolicy' ||
                key in was.template.spec && now.template.spec[key] == was.template.spec[key])))
          else: work-changed
  # As in the Job controller, the first rule that matches decides, and a failure that none matches is counted.
  # The five listed conditions are those of any failed pod. The `status` in them is part of the spec, hence `within: 0`.
  - id: policy
    expect:
      holds:
        observe:
          cron: {object: cronjob/import}
        rules:
        - that: >-
            cron.spec.jobTemplate.spec.podFailurePolicy.rules.filter(r, has(r.onExitCodes) ?
                (!has(r.onExitCodes.containerName) || r.onExitCodes.containerName == 'job') &&
                (42 in r.onExitCodes.values) == (r.onExitCodes.operator == 'In') :
                r.onPodConditions.exists(c, c.type + '=' + c.status in ['PodScheduled=True', 'Initialized=True',
                  'Ready=False', 'ContainersReady=False', 'PodReadyToStartContainers=False']))[0].action == 'FailJob'
          else: bad-input-retried
          within: 0
        - that: >-
            !cron.spec.jobTemplate.spec.podFailurePolicy.rules.exists(r, has(r.onPodConditions) && r.action != 'Count' &&
              r.onPodConditions.exists(c, c.type + '=' + c.status in ['PodScheduled=True', 'Initialized=True',
                'Ready=False', 'ContainersReady=False', 'PodReadyToStartContainers=False']))
          else: others-not-retried
          within: 0
        - that: >-
            [cron.spec.jobTemplate.spec.podFailurePolicy.rules.filter(r, has(r.onExitCodes))].all(rules,
              (rules.map(r, r.onExitCodes.values).flatten() + [1, 99, 137, 254]).all(code, code in [0, 42] || (rules.filter(r,
                (!has(r.onExitCodes.containerName) || r.onExitCodes.containerName == 'job') &&
                (code in r.onExitCodes.values) == (r.onExitCodes.operator == 'In')).map(r, r.action) + ['Count'])[0] == 'Count'))
          else: others-not-retried
        # An evicted program ends by SIGTERM or by SIGKILL.
        - that: >-
            [143, 137].all(code, cron.spec.jobTemplate.spec.podFailurePolicy.rules.filter(r, has(r.onExitCodes) ?
                (!has(r.onExitCodes.containerName) || r.onExitCodes.containerName == 'job') &&
                (code in r.onExitCodes.values) == (r.onExitCodes.operator == 'In') :
                r.onPodConditions.exists(c, c.type + '=' + c.status in ['DisruptionTarget=True', 'PodScheduled=True', 'Initialized=True',
                  'Ready=False', 'ContainersReady=False', 'PodReadyToStartContainers=False']))[0].action == 'Ignore')
          else: eviction-counted
          within: 0
