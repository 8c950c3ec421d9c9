version: 1
about: {difficulty: easy, minutes: 6, domains: [ckad-design]}
restricted: true
permissions:
- {resources: [pods, jobs.batch, events], verbs: [get, list, watch]}
- {resources: [cronjobs.batch], verbs: [get, list, watch, update, patch]}
start:
- apply: start/all.yaml
symptom: other-zone
guards:
  bystanders: [cronjob/rotate-logs]
steps:
- id: local-time
  points: 10
  checks:
  - id: on-time
    expect:
      holds:
        observe:
          cron: {object: cronjob/sales-report}
        rules:
        - {that: "cron.spec.timeZone == 'Europe/Berlin'", else: other-zone}
        - that: cron.spec.schedule.matches('^ *0*30(-30)? +0*7(-0*7)? ')
          else: other-time
          with: {schedule: cron.spec.schedule}
        # A day of the month that is no star adds its days to the weekdays, even if it is 1-31.
        - that: >-
            [cron.spec.schedule.lowerAscii().split(' ').filter(field, field != '')].all(fields,
              fields[2] in ['*', '?', '*/1'] &&
              fields[3] in ['*', '?', '*/1', '1-12', 'jan-dec', '1,2,3,4,5,6,7,8,9,10,11,12'] &&
              [fields[4].replace('mon', '1').replace('tue', '2').replace('wed', '3').replace('thu', '4')
                .replace('fri', '5').replace('/1', '').split(',')].all(parts,
                parts.all(part, part.matches('^0?[1-5](-0?[1-5])?$')) && !fields[4].matches('(^|,)[^-,]+/') &&
                [1, 2, 3, 4, 5].all(day, parts.map(part, part.split('-')).exists(ends,
                  int(ends[0]) <= day && day <= int(ends[size(ends) - 1])))))
          else: other-days
          with: {schedule: cron.spec.schedule}
        - that: "!cron.spec.suspend && (!has(cron.spec.startingDeadlineSeconds) || cron.spec.startingDeadlineSeconds >= 10)"
          else: never-runs
        - that: cron.spec.jobTemplate.spec == start.cron.spec.jobTemplate.spec
          else: work-changed
