version: 1
steps:
  route:
    solution:
    - kubectl create ingress storefront --class edge --rule 'books.example.com/search*=finder:8000' --rule 'books.example.com/ping=monitor:9000'
    right:
    - {name: a manifest with a rule for each path and ports by name, run: [kubectl apply -f fixes/two-rules.yaml]}
    - name: the older annotation for the class, and a closing slash
      run:
      - kubectl create ingress storefront --annotation kubernetes.io/ingress.class=edge --rule 'books.example.com/search/*=finder:8000' --rule 'books.example.com/ping=monitor:9000'
    wrong:
    - name: no class
      code: wrong-class
      run:
      - kubectl create ingress storefront --rule 'books.example.com/search*=finder:8000' --rule 'books.example.com/ping=monitor:9000'
    - name: both paths exact
      code: subtree-not-covered
      run:
      - kubectl create ingress storefront --class edge --rule 'books.example.com/search=finder:8000' --rule 'books.example.com/ping=monitor:9000'
    - name: both paths prefixes
      code: no-exact-path
      run:
      - kubectl create ingress storefront --class edge --rule 'books.example.com/search*=finder:8000' --rule 'books.example.com/ping*=monitor:9000'
    - name: one path for any host
      code: wrong-host
      run:
      - kubectl create ingress storefront --class edge --rule 'books.example.com/search*=finder:8000' --rule '/ping=monitor:9000'
    - name: the container's port
      code: no-such-port
      run:
      - kubectl create ingress storefront --class edge --rule 'books.example.com/search*=finder:8000' --rule 'books.example.com/ping=monitor:8080'
    - name: the Services swapped
      code: wrong-service
      run:
      - kubectl create ingress storefront --class edge --rule 'books.example.com/search*=monitor:9000' --rule 'books.example.com/ping=finder:8000'
    - name: a default back end
      code: default-backend
      run:
      - kubectl create ingress storefront --class edge --rule 'books.example.com/search*=finder:8000' --rule 'books.example.com/ping=monitor:9000' --default-backend finder:8000
    - name: a rule for all the rest
      code: other-paths
      run:
      - kubectl create ingress storefront --class edge --rule 'books.example.com/search*=finder:8000' --rule 'books.example.com/ping=monitor:9000' --rule 'books.example.com/*=finder:8000'
