version: 1
about: {difficulty: medium, minutes: 10, domains: [ckad-design]}
restricted: true
handouts: [reindex.yaml]
permissions:
- {resources: [pods, events], verbs: [get, list, watch]}
- {resources: [pods/log], verbs: [get]}
- {resources: [jobs.batch], verbs: [get, list, watch, create, update, patch, delete]}
start:
- apply: reindex.yaml
- wait: settled
symptom: no-shards
guards: {}
steps:
- id: every-shard
  points: 10
  checks:
  - id: shards-done
    expect:
      holds:
        observe:
          job: {object: job/reindex}
          pods: {objects: {kind: pod, labels: {batch.kubernetes.io/job-name: reindex}}}
        rules:
        - that: >-
            job.spec.template.spec.containers.exists(c, start.job.spec.template.spec.containers.exists(was,
              was.name == 'job' && ['image', 'command', 'args', 'env'].all(key, key in c && c[key] == was[key])))
          else: work-changed
        - {that: "job.spec.completionMode == 'Indexed'", else: no-shards}
        - that: job.spec.completions == 6
          else: other-shards
          with: {count: job.spec.completions}
        - {that: job.spec.parallelism <= 2, else: too-many-at-once}
        - {that: "!has(job.spec.ttlSecondsAfterFinished)", else: will-be-removed}
        # `parallelism` can be lowered afterwards, so the pods' own times are asked too.
        - that: >-
            [pods.filter(p, p.status.phase == 'Succeeded' &&
              p.metadata.labels['batch.kubernetes.io/controller-uid'] == job.metadata.uid)].all(done,
              !done.exists(p, size(done.filter(other,
                other.metadata.creationTimestamp <= p.metadata.creationTimestamp &&
                other.status.containerStatuses.exists(c,
                  p.metadata.creationTimestamp < c.state.terminated.finishedAt))) > 2))
          else: too-many-at-once
          within: 0
        - that: >-
            has(job.status.completedIndexes) && job.status.completedIndexes == '0-5' &&
            has(job.status.conditions) && job.status.conditions.exists(c, c.type == 'Complete' && c.status == 'True')
          else: shards-missing
          within: 90
          hopelessIf: job.spec.suspend || job.spec.parallelism == 0
        - that: >-
            !has(job.status.succeeded) || job.status.succeeded < 6 ||
            size(pods.filter(p, p.metadata.labels['batch.kubernetes.io/controller-uid'] == job.metadata.uid)) >= 6
          else: pods-gone
          within: 0
