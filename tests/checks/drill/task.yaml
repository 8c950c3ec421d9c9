version: 1
permissions:
- {resources: [configmaps], verbs: [get, patch]}
start:
- apply: start.yaml
- wait: settled
steps:
- id: prepare
  points: 1
  checks:
  - id: open
    expect:
      field: {object: cm/settings, path: data.mode, is: {oneOf: [open, tolerant]}}
  - id: blink
    expect:
      drill:
        do:
        - apply: guest.yaml
        - evict: deployment/web
        - patch: {object: cm/lamp, merge: {data: {state: dark}}}
        - patch: {object: cm/lamp, merge: {data: {state: bright}}}
        observe:
          settings: {object: cm/settings}
          lamp: {object: cm/lamp}
          guests: {objects: {kind: cm, name: guest}}
          pods: {podsOf: deployment/web}
        throughout:
        - {that: "lamp.data.state != 'dark' || settings.data.mode == 'tolerant'", else: went-dark}
        eventually:
        - that: size(guests) == 1 && pods.all(p, p.metadata.uid != start.pods[0].metadata.uid)
          else: not-replaced
