version: 1
about: {difficulty: easy, minutes: 5, domains: [ckad-design]}
restricted: true
permissions:
- {resources: [pods, events], verbs: [get, list, watch]}
- {resources: [jobs.batch], verbs: [get, list, watch, create, update, patch, delete]}
start: []
symptom: no-job
guards: {}
steps:
- id: build
  points: 10
  checks:
  - id: exists
    expect:
      holds:
        observe:
          jobs: {objects: {kind: job, name: thumbnails}}
        rules:
        - {that: size(jobs) == 1, else: no-job}
  - id: done
    expect:
      holds:
        observe:
          job: {object: job/thumbnails}
        rules:
        - that: >-
            size(job.spec.template.spec.containers) == 1 && job.spec.template.spec.containers.all(c,
              c.image.matches('^(docker[.]io/)?(library/)?busybox:1[.]37$') &&
              [(has(c.command) ? c.command : []) + (has(c.args) ? c.args : [])].all(words,
                words.join('|').replace('"', '').replace("'", '').matches(
                  '^((/bin/)?echo[|]resized|(/bin/)?sh[|]-c[|] *(exec +)?echo +resized;?[[:space:]]*)$')))
          else: other-program
        - {that: job.spec.completions == 6, else: other-count, with: {found: job.spec.completions}}
        - {that: job.spec.parallelism == 3, else: other-width, with: {found: job.spec.parallelism}}
        - that: job.spec.backoffLimit == 4 && !has(job.spec.backoffLimitPerIndex) && !has(job.spec.podFailurePolicy)
          else: other-retries
        - {that: "job.spec.template.spec.restartPolicy == 'Never'", else: restarts-in-place}
        - {that: "!has(job.spec.ttlSecondsAfterFinished)", else: will-be-removed}
        - that: job.status.succeeded >= 6 && job.status.conditions.exists(c, c.type == 'Complete' && c.status == 'True')
          else: unfinished
          within: 60
          hopelessIf: job.spec.suspend
