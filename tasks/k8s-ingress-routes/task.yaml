version: 1
about: {difficulty: medium, minutes: 15, domains: [ckad-networking, cka-networking]}
restricted: true
needs: {realNodes: true}
permissions:
- resources: [pods, pods/log, services, endpointslices.discovery.k8s.io, deployments.apps, ingresses.networking.k8s.io, events]
  verbs: [get, list, watch]
- {resources: [ingressclasses.networking.k8s.io], verbs: [get, list], clusterWide: true}
- {resources: [ingresses.networking.k8s.io], verbs: [create, update, patch, delete]}
- {resources: [pods/exec], verbs: [get, create]}
start:
- apply: start/controller.yaml
- apply: start/shop.yaml
- wait: {ready: deployment/web}
- wait: {ready: deployment/api}
- wait: {ready: deployment/traefik}
# Traefik is ready before it has read the Ingresses.
- wait:
    holds:
      observe:
        home: {exec: {in: pod/client, command: [wget, -T, "3", -Y, "off", -qO-, --header, "Host: shop.example.com", "http://traefik/"]}}
      rules:
      - that: home.all(r, r.exit == 0)
symptom: wrong-route
guards:
  bystanders:
  - ingressclass/${namespace}
  - deployment/traefik
  - service/traefik
  - role/traefik
  - rolebinding/traefik
  - deployment/web
  - service/web
  - deployment/api
  - service/api
steps:
- id: route-api
  points: 10
  checks:
  - id: routes
    expect:
      holds:
        observe:
          ingresses: {objects: {kind: ingress}}
          # A line for each request that ends in the wrong place.
          strays:
            exec:
              in: pod/client
              command:
              - sh
              - -c
              - |
                ask() {
                  case $(wget -T 3 -Y off -qO- --header "Host: $1" "http://traefik$2" 2>&1) in
                    web-*) got=web ;;
                    api-*) got=api ;;
                    *" 404 "*) got=404 ;;
                    *) echo "$1$2 -> ?" && exit ;;
                  esac
                  [ "$got" = "$3" ] || echo "$1$2 -> $got"
                }
                for path in /api/v1 /api /api/v2/orders; do ask shop.example.com "$path" api; done
                for path in / /cart /apix; do ask shop.example.com "$path" web; done
                ask other.example.com /api/v1 404
        rules:
        - {that: "!ingresses.exists(i, has(i.spec.defaultBackend))", else: default-backend}
        - that: "!ingresses.exists(i, i.spec.rules.exists(r, !has(r.host) || r.host != 'shop.example.com'))"
          else: other-hosts
        - that: >-
            !ingresses.exists(i, i.spec.rules.exists(r, has(r.http) && r.http.paths.exists(p,
              !has(p.backend.service) || !(p.backend.service.name in ['web', 'api']))))
          else: other-backend
        - that: strays.all(s, s.exit == 0 && s.output == '')
          else: wrong-route
          with: {found: "strays[0].output.split('\\n')"}
          within: 12
          hopelessIf: >-
            !ingresses.exists(i, i.spec.rules.exists(r, r.http.paths.exists(p, p.pathType != 'Exact' && p.backend.service.name == 'api')))
        # The requests are only samples. This rule is as patient as the last, so that the last speaks first.
        - that: >-
            [['/', ''], ['/api', '/api/']].all(spellings, ingresses.exists(i, i.spec.rules.exists(r, has(r.http) && r.http.paths.exists(p,
              p.pathType != 'Exact' && (has(p.path) ? p.path : '') in spellings))))
          else: paths-listed
          within: 12
        - that: >-
            !ingresses.exists(i, i.spec.rules.exists(r, has(r.http) && r.http.paths.exists(p,
              (has(p.path) && (p.path + '/').startsWith('/api/')) != (p.backend.service.name == 'api'))))
          else: stray-rule
          within: 12
        # Traefik follows a change a moment later, so the first answers may be those of the earlier rules.
        for: 2
