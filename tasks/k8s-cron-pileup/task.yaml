version: 1
about: {difficulty: medium, minutes: 12, domains: [ckad-design]}
restricted: true
permissions:
- {resources: [pods, events], verbs: [get, list, watch]}
- {resources: [pods/log], verbs: [get]}
- {resources: [resourcequotas], verbs: [get, list]}
- {resources: [cronjobs.batch], verbs: [get, list, watch, update, patch]}
- {resources: [jobs.batch], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: start/old-runs.yaml
- apply: start/thumbnails.yaml
- wait: settled
symptom: runs-overlap
steps:
- id: make-room
  points: 10
  checks:
  - id: one-at-a-time
    expect:
      holds:
        observe:
          cron: {object: cronjob/thumbnails}
        rules:
        - that: cron.spec.schedule == start.cron.spec.schedule && !has(cron.spec.timeZone)
          else: schedule-changed
        - that: "!cron.spec.suspend && (!has(cron.spec.startingDeadlineSeconds) || cron.spec.startingDeadlineSeconds >= 10)"
          else: never-runs
        - {that: "!has(cron.spec.jobTemplate.spec.ttlSecondsAfterFinished)", else: failure-not-kept}
        - that: cron.spec.jobTemplate.spec == start.cron.spec.jobTemplate.spec
          else: work-changed
        - {that: "cron.spec.concurrencyPolicy != 'Allow'", else: runs-overlap}
        - {that: "cron.spec.concurrencyPolicy != 'Replace'", else: runs-cut-short}
  - id: history-fits
    expect:
      holds:
        observe:
          cron: {object: cronjob/thumbnails}
          jobs: {objects: {kind: job}}
        rules:
        - {that: cron.spec.failedJobsHistoryLimit >= 1, else: failure-not-kept}
        - that: >-
            size(jobs.filter(j, !has(j.metadata.ownerReferences))) +
              cron.spec.successfulJobsHistoryLimit + cron.spec.failedJobsHistoryLimit + 1 <= 5
          else: quota-fills
          with:
            count: >-
              size(jobs.filter(j, !has(j.metadata.ownerReferences))) +
              cron.spec.successfulJobsHistoryLimit + cron.spec.failedJobsHistoryLimit + 1
          within: 10
          hopelessIf: "!jobs.exists(j, has(j.spec.ttlSecondsAfterFinished))"
guards:
  bystanders: [resourcequota/batch, job/thumbnails-29450010]
