version: 1
steps:
  sort-failures:
    solution:
    - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]},{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}}]}}}}}'
    right:
    - name: the exit code first, for the named container
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"FailJob","onExitCodes":{"containerName":"job","operator":"In","values":[42]}},{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]}]}}}}}'
    - name: the other codes counted in so many words
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]},{"action":"Count","onExitCodes":{"operator":"NotIn","values":[42]}},{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}}]}}}}}'
    wrong:
    - name: the restart policy left as it is
      code: bad-input-retried
      rejected: true
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"podFailurePolicy":{"rules":[{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]},{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}}]}}}}}'
    - name: no retries at all
      code: retries-changed
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"backoffLimit":0}}}}'
    - name: any code fails the Job
      code: others-not-retried
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]},{"action":"FailJob","onExitCodes":{"operator":"NotIn","values":[0]}}]}}}}}'
    - name: every other failure ignored
      code: others-not-retried
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}},{"action":"Ignore","onExitCodes":{"operator":"NotIn","values":[42]}}]}}}}}'
    - name: every unready pod ignored
      code: others-not-retried
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}},{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]},{"action":"Ignore","onPodConditions":[{"type":"Ready","status":"False"}]}]}}}}}'
    - name: evictions told by their exit codes
      code: others-not-retried
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}},{"action":"Ignore","onExitCodes":{"operator":"In","values":[137,143]}}]}}}}}'
    - name: the eviction rule behind one that takes its code
      code: eviction-counted
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}},{"action":"Count","onExitCodes":{"operator":"NotIn","values":[42]}},{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]}]}}}}}'
    - name: only the exit code
      code: eviction-counted
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}}]}}}}}'
    - name: every unready pod counted first
      code: bad-input-retried
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never"}},"podFailurePolicy":{"rules":[{"action":"Count","onPodConditions":[{"type":"Ready","status":"False"}]},{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]},{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}}]}}}}}'
    - name: a field of the pod dropped on the way
      code: work-changed
      run:
      - kubectl patch cronjob import -p '{"spec":{"jobTemplate":{"spec":{"template":{"spec":{"restartPolicy":"Never","automountServiceAccountToken":null}},"podFailurePolicy":{"rules":[{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget"}]},{"action":"FailJob","onExitCodes":{"operator":"In","values":[42]}}]}}}}}'
cheats:
  harmless:
  - objects: [job/import-last-night]
    because: It only shows the symptom, and the brief lets it go.
