version: 1
steps:
  make-it-count:
    solution:
    - &mend {copy: {from: fixes/production.yaml, to: &overlay shop/overlays/production/kustomization.yaml}}
    - &apply {kustomize: shop/overlays/production}
    right:
    - name: a count of replicas and a patch that names its object
      run: [{copy: {from: fixes/inline.yaml, to: *overlay}}, *apply]
    - name: a target by kind, and the old ConfigMap removed
      run: [{copy: {from: fixes/by-kind.yaml, to: *overlay}}, *apply, kubectl delete configmap web-settings]
    wrong:
    - name: the base edited
      code: base-changed
      run:
      - copy: {from: fixes/bigger-base.yaml, to: shop/base/deployment.yaml}
      - copy: {from: fixes/only-hash.yaml, to: *overlay}
      - *apply
    - name: the cluster patched
      code: not-production-size
      run:
      - kubectl scale deployment/web --replicas 3
      - kubectl set resources deployment/web --limits memory=128Mi
    - name: the rendered YAML pasted in
      code: not-on-the-base
      run:
      - copy: {from: fixes/bigger-base.yaml, to: shop/overlays/production/rendered.yaml}
      - copy: {from: fixes/pasted.yaml, to: *overlay}
      - *apply
    - name: a copy of the whole Deployment as the patch
      code: not-on-the-base
      run:
      - copy: {from: fixes/bigger-base.yaml, to: shop/overlays/production/whole.yaml}
      - copy: {from: fixes/whole-patch.yaml, to: *overlay}
      - *apply
    - name: only the target mended
      code: would-not-roll
      run: [{copy: {from: fixes/only-target.yaml, to: *overlay}}, *apply]
    - {name: mended and not applied, code: not-applied, run: [*mend]}
    - name: a setting overridden on the cluster
      code: not-applied
      run: [*mend, *apply, kubectl set env deployment/web CHECKOUT=classic]
    - name: a file that is not there
      code: does-not-build
      run: [{copy: {from: fixes/pasted.yaml, to: *overlay}}]
