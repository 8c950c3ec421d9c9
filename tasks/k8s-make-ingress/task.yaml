version: 1
about: {difficulty: easy, minutes: 5, domains: [ckad-networking, cka-networking]}
restricted: true
permissions:
- resources: [pods, services, endpoints, endpointslices.discovery.k8s.io, deployments.apps, replicasets.apps, events]
  verbs: [get, list, watch]
- resources: [ingresses.networking.k8s.io]
  verbs: [get, list, watch, create, update, patch, delete]
start:
- apply: start/all.yaml
- wait: settled
symptom: no-ingress
guards:
  bystanders: [service/finder, service/monitor, deployment/finder, deployment/monitor]
steps:
- id: route
  points: 10
  checks:
  - id: routes
    expect:
      holds:
        observe:
          made: {objects: {kind: ingress}}
        rules:
        - {that: "made.exists(i, i.metadata.name == 'storefront')", else: no-ingress}
        - {that: size(made) == 1, else: more-ingresses, with: {names: "made.map(i, i.metadata.name)"}}
        # Controllers still read the annotation that came before the field.
        - that: >-
            made.all(i, ((has(i.spec.ingressClassName) ? [i.spec.ingressClassName] : []) +
              ('kubernetes.io/ingress.class' in i.metadata.annotations ? [i.metadata.annotations['kubernetes.io/ingress.class']] : []))
              .all(c, c == 'edge'))
          else: wrong-class
        - {that: "!made.exists(i, has(i.spec.defaultBackend))", else: default-backend}
        - that: "!made.exists(i, i.spec.rules.exists(r, !has(r.host) || r.host != 'books.example.com'))"
          else: wrong-host
        - that: >-
            !made.exists(i, i.spec.rules.exists(r, has(r.http) && r.http.paths.exists(p, p.pathType == 'ImplementationSpecific')))
          else: up-to-the-controller
        - that: >-
            made.exists(i, i.spec.rules.exists(r, has(r.http) && r.http.paths.exists(p,
              p.pathType == 'Prefix' && p.path in ['/search', '/search/'])))
          else: subtree-not-covered
        - that: >-
            made.exists(i, i.spec.rules.exists(r, has(r.http) && r.http.paths.exists(p, p.pathType == 'Exact' && p.path == '/ping')))
          else: no-exact-path
        - that: >-
            !made.exists(i, i.spec.rules.exists(r, has(r.http) && r.http.paths.exists(p,
              !(p.path + '/').startsWith('/search/') && !(p.pathType == 'Exact' && p.path == '/ping'))))
          else: other-paths
        - that: >-
            !made.exists(i, i.spec.rules.exists(r, has(r.http) && r.http.paths.exists(p,
              !has(p.backend.service) || p.backend.service.name != (p.path == '/ping' ? 'monitor' : 'finder'))))
          else: wrong-service
        - that: >-
            !made.exists(i, i.spec.rules.exists(r, has(r.http) && r.http.paths.exists(p,
              has(p.backend.service.port.name) ? p.backend.service.port.name != 'web' :
                p.backend.service.port.number != (p.path == '/ping' ? 9000 : 8000))))
          else: no-such-port
