version: 1
needs: {realNodes: true}
permissions:
- {resources: [pods, pods/exec], verbs: [get, create]}
start:
- apply: start.yaml
- wait: settled
steps:
- id: furnish
  points: 1
  checks:
  - id: read-only
    expect:
      exec:
        in: deployment/web
        container: client
        command: [touch, /note]
        exits: 1
        else: root-writable
        control: {command: [touch, /tmp/work/note], else: no-work-folder}
  - id: mode
    expect:
      exec: {in: deployment/web, container: client, command: [cat, /tmp/work/mode], prints: live, else: wrong-mode}
