# The test gives each container its image and command, and adds drawn ones.
- {apiVersion: v1, kind: ConfigMap, metadata: {name: one}, data: {A: a of one, B: "$(A)", dotted.key: "two\nlines\n"}, binaryData: {C: YmluYXJ5}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: two}, data: {A: a of two, C: "", P_A: prefixed}}
- {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {B: "made-up\n"}}
- apiVersion: v1
  kind: Pod
  metadata: {name: all, labels: {app: shop, tier: ""}, annotations: {note: "a \"quoted\" word"}}
  spec:
    terminationGracePeriodSeconds: 1
    automountServiceAccountToken: false
    containers:
    - name: variables
      envFrom:
      - configMapRef: {name: two}
      - configMapRef: {name: one}
      - {prefix: P_, secretRef: {name: login}}
      - configMapRef: {name: none, optional: true}
      env:
      - {name: EARLY, value: "$(LATE) $(A) $(B) $$(A) $$$(A) $A $() $(A $"}
      - {name: LATE, value: first}
      - {name: LATE, value: "$(LATE), then second"}
      - {name: P_A}
      - {name: ALIAS, value: "$(P_B)"}
      - {name: A, valueFrom: {configMapKeyRef: {name: two, key: NONE, optional: true}}}
      - {name: BINARY, valueFrom: {configMapKeyRef: {name: one, key: C, optional: true}}}
      - {name: SECRET, valueFrom: {secretKeyRef: {name: login, key: B}}}
      - {name: NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
      - {name: SPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
      - {name: UID, valueFrom: {fieldRef: {fieldPath: metadata.uid}}}
      - {name: LABEL, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
      - {name: NO_LABEL, valueFrom: {fieldRef: {fieldPath: "metadata.labels['none']"}}}
      - {name: NOTE, valueFrom: {fieldRef: {fieldPath: "metadata.annotations['note']"}}}
      - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
      - {name: ACCOUNT, valueFrom: {fieldRef: {fieldPath: spec.serviceAccountName}}}
      - {name: HOST_IP, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}
      - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
      - {name: API, value: "$(KUBERNETES_SERVICE_HOST)"}
      - {name: LIMIT, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
    - name: files
      env: [{name: WHICH, value: B}]
      volumeMounts:
      - {name: whole, mountPath: /m/whole/}
      - {name: items, mountPath: /m/items}
      - {name: login, mountPath: /m/login}
      - {name: optional, mountPath: /m/optional}
      - {name: projected, mountPath: /m/projected}
      - {name: fields, mountPath: /m/fields}
      - {name: whole, mountPath: /m/one-file, subPath: A}
      - {name: whole, mountPath: /m/by-variable, subPathExpr: "$(WHICH)"}
      - {name: items, mountPath: /m/one-folder, subPath: sub}
    - name: files-hidden
      volumeMounts:
      - {name: login, mountPath: /m/outer/A}
      - {name: empty, mountPath: /m/outer/sub/deep}
      - {name: outer, mountPath: /m/outer}
      - {name: login, mountPath: /m/scratch/in}
      - {name: scratch, mountPath: /m/scratch}
    - name: files-beside
      volumeMounts: [{name: outer, mountPath: /m}]
    volumes:
    - {name: whole, configMap: {name: one}}
    - name: items
      configMap: {name: one, optional: true, items: [{key: A, path: sub/a}, {key: C, path: c}, {key: NONE, path: none}]}
    - {name: login, secret: {secretName: login}}
    - {name: optional, configMap: {name: none, optional: true}}
    - name: projected
      projected:
        sources:
        - configMap: {name: two}
        - configMap: {name: one}
        - secret: {name: login, items: [{key: B, path: secret/b}]}
        - downwardAPI: {items: [{path: annotations, fieldRef: {fieldPath: metadata.annotations}}]}
    - name: fields
      downwardAPI:
        items:
        - {path: labels, fieldRef: {fieldPath: metadata.labels}}
        - {path: pod/name, fieldRef: {fieldPath: metadata.name}}
        - {path: note, fieldRef: {fieldPath: "metadata.annotations['note']"}}
    - name: outer
      configMap: {name: two, items: [{key: A, path: A}, {key: A, path: sub/a}, {key: P_A, path: stays}]}
    - {name: empty, emptyDir: {}}
    - {name: scratch, emptyDir: {}}
