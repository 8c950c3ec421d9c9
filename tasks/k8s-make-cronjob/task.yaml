version: 1
about: {difficulty: easy, minutes: 7, domains: [ckad-design]}
restricted: true
permissions:
- {resources: [pods, jobs.batch, events], verbs: [get, list, watch]}
- {resources: [cronjobs.batch], verbs: [get, list, watch, create, update, patch, delete]}
start: []
symptom: no-cronjob
guards: {}
steps:
- id: build
  points: 10
  checks:
  - id: exists
    expect:
      holds:
        observe:
          crons: {objects: {kind: cronjob, name: stock-sync}}
        rules:
        - {that: size(crons) == 1, else: no-cronjob}
  - id: as-ordered
    expect:
      holds:
        observe:
          cron: {object: cronjob/stock-sync}
        rules:
        - that: >-
            size(cron.spec.jobTemplate.spec.template.spec.containers) == 1 &&
            cron.spec.jobTemplate.spec.template.spec.containers.all(c,
              c.image.matches('^(docker[.]io/)?(library/)?busybox:1[.]37$') &&
              [(has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])].all(words,
                words.join('|').replace('"', '').replace("'", '').matches(
                  '^((/bin/)?echo[|]synced|(/bin/)?sh[|]-c[|] *(exec +)?echo +synced;?[[:space:]]*)$')))
          else: other-program
        # Each field is expanded to the values that it stands for: a part's `ends` begin with its first and its last.
        # Where neither day field has a star, a day has to fit only one of them.
        - that: >-
            [cron.spec.schedule.lowerAscii().split(' ').filter(field, field != '')].all(fields,
              [[{'at': 0, 'low': 0, 'high': 59, 'only': [35]},
                {'at': 1, 'low': 0, 'high': 23, 'only': [0, 6, 12, 18]},
                {'at': 2, 'low': 1, 'high': 31},
                {'at': 3, 'low': 1, 'high': 12, 'names': '...janfebmaraprmayjunjulaugsepoctnovdec'},
                {'at': 4, 'low': 0, 'high': 6, 'names': 'sunmontuewedthufrisat'}].map(f,
                [fields[f.at].split(',').map(part, part.split('/')).map(part, {
                  'step': size(part) > 1 ? int(part[1]) : 1,
                  'ends': part[0] in ['*', '?'] ? [f.low, f.high] :
                    [part[0].split('-').map(e, e.matches('^[a-z]') ? f.names.indexOf(e) / 3 : int(e))].map(ends,
                      ends + (size(part) > 1 ? [f.high] : ends))[0]})].all(parts,
                  [0, 1, 2, 3, 4, 5].all(tens, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(ones, 10 * tens + ones).all(n,
                    n < f.low || n > f.high || (!has(f.only) || n in f.only) ==
                      parts.exists(p, p.ends[0] <= n && n <= p.ends[1] && (n - p.ends[0]) % p.step == 0)))))].all(fits,
                fits[0] && fits[1] && fits[3] &&
                ((fields[2] + ',' + fields[4]).matches('[*?](/0*1)?(,|$)') ? fits[2] && fits[4] : fits[2] || fits[4])))
          else: other-times
          with: {schedule: cron.spec.schedule}
        - that: "!has(cron.spec.timeZone) || cron.spec.timeZone.matches('^(Etc/)?(UTC|UCT|GMT|GMT[+-]?0|Universal|Zulu)$')"
          else: other-zone
          with: {zone: cron.spec.timeZone}
        - that: cron.spec.concurrencyPolicy == 'Forbid'
          else: not-skipped
          with: {policy: cron.spec.concurrencyPolicy}
        - that: cron.spec.successfulJobsHistoryLimit == 2 && cron.spec.failedJobsHistoryLimit == 4
          else: other-history
          with: {good: cron.spec.successfulJobsHistoryLimit, bad: cron.spec.failedJobsHistoryLimit}
        - {that: "!has(cron.spec.jobTemplate.spec.ttlSecondsAfterFinished)", else: history-expires}
        - that: >-
            [cron.spec.jobTemplate.spec].all(run, run.activeDeadlineSeconds == 28800 &&
              (!has(run.template.spec.activeDeadlineSeconds) || run.template.spec.activeDeadlineSeconds >= 28800))
          else: other-deadline
        - that: >-
            !cron.spec.suspend && (!has(cron.spec.startingDeadlineSeconds) || cron.spec.startingDeadlineSeconds >= 10) &&
            [cron.spec.jobTemplate.spec].all(run, !(has(run.suspend) && run.suspend) &&
              ['parallelism', 'completions'].all(key, !(key in run) || run[key] == 1))
          else: never-runs
