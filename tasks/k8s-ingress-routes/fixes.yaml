version: 1
steps:
  route-api:
    solution:
    - >-
      kubectl patch ingress api --type=json -p '[{"op":"add","path":"/spec/ingressClassName","value":"${namespace}"},
      {"op":"replace","path":"/spec/rules/0/http/paths/0/pathType","value":"Prefix"},
      {"op":"replace","path":"/spec/rules/0/http/paths/0/backend/service/port/name","value":"rest"}]'
    right:
    - name: one Ingress for both, with port numbers
      run:
      - kubectl delete ingress web api
      - kubectl create ingress shop --class=${namespace} --rule='shop.example.com/*=web:80' --rule='shop.example.com/api*=api:80'
    - name: the older annotation for the class, and a closing slash
      run:
      - kubectl delete ingress api
      - kubectl create ingress api --annotation=kubernetes.io/ingress.class=${namespace} --rule='shop.example.com/api/*=api:rest'
    wrong:
    - name: the port's name left
      code: wrong-route
      run:
      - kubectl delete ingress api
      - kubectl create ingress api --class=${namespace} --rule='shop.example.com/api*=api:http'
    - name: everything sent to the API
      code: wrong-route
      run:
      - kubectl delete ingress web api
      - kubectl create ingress shop --class=${namespace} --rule='shop.example.com/*=api:80'
    - name: a default back end
      code: default-backend
      run:
      - kubectl create ingress rest --class=${namespace} --default-backend=api:80
    - name: the host dropped
      code: other-hosts
      run:
      - kubectl delete ingress api
      - kubectl create ingress api --class=${namespace} --rule='/api*=api:80'
    - name: a pattern that takes /apix too
      code: wrong-route
      run:
      - >-
        kubectl patch ingress api --type=merge -p '{"metadata":{"annotations":{"traefik.ingress.kubernetes.io/router.pathmatcher":"PathRegexp"}},
        "spec":{"ingressClassName":"${namespace}","rules":[{"host":"shop.example.com","http":{"paths":[{"path":"/api",
        "pathType":"ImplementationSpecific","backend":{"service":{"name":"api","port":{"number":80}}}}]}}]}}'
    - name: one more path to the API
      code: stray-rule
      run:
      - kubectl create ingress more --class=${namespace} --rule='shop.example.com/api*=api:80' --rule='shop.example.com/checkout=api:80'
    - name: today's paths, one by one
      code: paths-listed
      # Traefik ranks rules by the length of their text, so its rule for / would beat that for exactly /api.
      run:
      - >-
        kubectl create ingress listed --class=${namespace} --rule=shop.example.com/api=api:80 --rule=shop.example.com/api/=api:80
        --rule='shop.example.com/api/v1*=api:80' --rule='shop.example.com/api/v2*=api:80'
        --annotation=traefik.ingress.kubernetes.io/router.priority=100
