version: 1
about: {difficulty: easy, minutes: 8, domains: [ckad-environment, cka-troubleshooting]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, deployments.apps, replicasets.apps, configmaps, events]
  verbs: [get, list, watch]
- {resources: [deployments.apps], verbs: [update, patch]}
- {resources: [pods], verbs: [delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/before.yaml
- wait: {ready: deployment/site}
- apply: start/after.yaml
- wait: {ready: deployment/site}
symptom: pages-missing
guards:
  bystanders: [configmap/robots]
steps:
- id: serve-all
  points: 10
  checks:
  - id: source
    expect:
      holds:
        observe:
          site: {object: deployment/site}
          views: {filesOf: deployment/site}
          settings: {environmentOf: deployment/site}
        rules:
        - that: site.spec.template.spec.containers.exists(c, c.name == 'app')
          else: container-renamed
        - that: >-
            views.exists(c, c.pod == '' && c.files.exists(path, c.files[path].from == 'configmap/robots')) ||
            settings.exists(c, c.pod == '' && c.env.exists(name, c.env[name].from == 'configmap/robots'))
          else: robots-not-used
  - id: served
    expect:
      holds:
        observe:
          wanted: &wanted {object: configmap/robots}
          # Only the page that `unpack` wrote for this pod has its name.
          missing: &missing
            exec:
              in: deployment/site
              container: app
              command:
              - sh
              - -c
              - |
                for page in index about contact; do
                  wget -T 3 -qO- "http://127.0.0.1:8080/files/$page.html" |
                    grep -qxF "<h1>$page</h1><p>Served by $HOSTNAME</p>" || echo "$page.html"
                done
          robots: &robots {exec: {in: deployment/site, container: app, command: [wget, -T, "3", -qO-, "http://127.0.0.1:8080/files/robots.txt"]}}
        rules:
        - that: missing.all(r, r.exit == 0 && r.output == '')
          else: pages-missing
          with: {pages: "missing.filter(r, r.output != '')[0].output.split('\\n')"}
          within: 3
        - that: robots.all(r, r.output == wanted.data['robots.txt'].trim())
          else: robots-not-served
          within: 3
  - id: new-pod
    expect:
      drill:
        do:
        - patch: {object: configmap/robots, merge: {data: {robots.txt: "# test after ${pod:deployment/site:1}\n"}}}
        - delete: pod/${pod:deployment/site:1}
        # The pod that has read the test's file may never read it again.
        undo:
        - evict: deployment/site
        observe:
          wanted: *wanted
          missing: *missing
          robots: *robots
          # Exits 0 if a file is not there 10 s after the program has started, which leaves a sidecar time to bring it.
          absent:
            exec:
              in: deployment/site
              container: app
              command:
              - sh
              - -c
              - test $(($(date +%s) - $(stat -c %Y /dev/shm/app))) -ge 10 && ! (cd /srv/www && ls index.html about.html contact.html robots.txt) >/dev/null
        eventually:
        - that: "!robots.exists(r, r.exit == 0 && r.output != wanted.data['robots.txt'].trim())"
          else: robots-not-used
          hopelessIf: "true"
        - that: missing.all(r, r.exit == 0 && r.output == '') && robots.all(r, r.output == wanted.data['robots.txt'].trim())
          else: lost-with-pod
          hopelessIf: absent.exists(r, r.exit == 0)
        within: 60
