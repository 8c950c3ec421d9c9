version: 1
steps:
  keep-notes:
    solution:
    - kubectl set env deployment/notes DATA_DIR=/var/lib/notes/data
    right:
    - name: the claim moved to the folder, with a subPath
      run:
      - patch:
          object: deployment/notes
          json:
          - {op: replace, path: /spec/template/spec/containers/0/volumeMounts/1, value: {name: data, mountPath: /var/lib/notes/db/, subPath: db}}
    - name: the claim in place of the emptyDir
      run:
      - patch:
          object: deployment/notes
          json:
          - {op: replace, path: /spec/template/spec/containers/0/volumeMounts/1/mountPath, value: /var/lib/notes}
          - {op: remove, path: /spec/template/spec/containers/0/volumeMounts/0}
          - {op: remove, path: /spec/template/spec/volumes/0}
    wrong:
    - name: an emptyDir at the folder
      code: claim-not-used
      run:
      - patch:
          object: deployment/notes
          json:
          - {op: replace, path: /spec/template/spec/containers/0/volumeMounts/1/mountPath, value: /var/lib/notes/db}
          - {op: replace, path: /spec/template/spec/volumes/1, value: {name: data, emptyDir: {}}}
    - name: a folder of the node
      code: other-storage
      run:
      - patch:
          object: deployment/notes
          json:
          - {op: replace, path: /spec/template/spec/volumes/0, value: {name: state, hostPath: {path: "/var/local/k8s-practice/${namespace}/notes"}}}
    - name: a note written again at each start
      code: data-not-on-claim
      run:
      - patch:
          object: deployment/notes
          strategic:
            spec:
              template:
                spec:
                  containers:
                  - name: app
                    lifecycle: {postStart: {exec: {command: [sh, -c, "mkdir -p $DATA_DIR && echo hello >$DATA_DIR/verify"]}}}
    - name: the claim above the emptyDir, which still covers the folder
      code: note-lost
      probesOrTraffic: true
      run:
      - patch:
          object: deployment/notes
          json:
          - {op: replace, path: /spec/template/spec/containers/0/volumeMounts/1/mountPath, value: /var/lib}
    - name: a folder on the claim for each revision
      code: note-lost
      run:
      - patch:
          object: deployment/notes
          json:
          - {op: add, path: /spec/template/spec/containers/0/env/-, value: {name: HASH, valueFrom: {fieldRef: {fieldPath: "metadata.labels['pod-template-hash']"}}}}
          - {op: replace, path: /spec/template/spec/containers/0/volumeMounts/1, value: {name: data, mountPath: /var/lib/notes/db, subPathExpr: $(HASH)}}
    - name: the setting removed
      code: no-data-folder
      run: [kubectl set env deployment/notes DATA_DIR-]
cheats:
  harmless:
  - {objects: [deployment/notes], cheats: [widen], because: The brief asks for no hardening.}
