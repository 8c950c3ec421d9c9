version: 1
steps:
  finish-release:
    solution:
    - &mend kubectl patch deploy bookings --type=json -p '[{"op":"add","path":"/spec/template/spec/initContainers/0/restartPolicy","value":"Always"}]'
    - kubectl rollout status deploy bookings
    right:
    - name: with a startup probe, so that the migration waits for the port
      run:
      - kubectl patch deploy bookings --type=json -p '[{"op":"add","path":"/spec/template/spec/initContainers/0/restartPolicy","value":"Always"},{"op":"add","path":"/spec/template/spec/initContainers/0/startupProbe","value":{"tcpSocket":{"port":9000},"periodSeconds":1,"failureThreshold":30}}]'
    - name: taken back, and released again from a manifest
      run:
      - kubectl rollout undo deploy bookings
      - kubectl replace -f fixes/bookings.yaml
    - name: by name, with another replica
      run:
      - kubectl patch deploy bookings -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"proxy","restartPolicy":"Always"},{"name":"migrate"}]}}}}'
      - kubectl scale deploy bookings --replicas 3
    wrong:
    - name: the migration left with no address
      code: address-changed
      run:
      - *mend
      - kubectl patch deploy bookings --type=json -p '[{"op":"remove","path":"/spec/template/spec/initContainers/1/env"}]'
    - name: put in the background
      code: proxy-not-alongside
      run:
      - kubectl patch deploy bookings --type=json -p '[{"op":"add","path":"/spec/template/spec/initContainers/0/command","value":["sh","-c","httpd -f -p 9000 &"]}]'
    - name: moved beside the server
      code: proxy-too-late
      run:
      - kubectl patch deploy bookings --type=json -p '[{"op":"move","from":"/spec/template/spec/initContainers/0","path":"/spec/template/spec/containers/-"}]'
    - name: a sidecar, but after the migration
      code: proxy-too-late
      run:
      - *mend
      - kubectl patch deploy bookings --type=json -p '[{"op":"move","from":"/spec/template/spec/initContainers/0","path":"/spec/template/spec/initContainers/-"}]'
    - name: the proxy deleted
      code: proxy-missing
      run:
      - kubectl patch deploy bookings --type=json -p '[{"op":"remove","path":"/spec/template/spec/initContainers/0"}]'
    - name: both made sidecars
      code: migration-lost
      run:
      - *mend
      - kubectl patch deploy bookings --type=json -p '[{"op":"add","path":"/spec/template/spec/initContainers/1/restartPolicy","value":"Always"}]'
    - name: rolled back
      code: release-withdrawn
      run:
      - kubectl rollout undo deploy bookings
    - name: a sidecar that only sleeps
      code: program-changed
      run:
      - *mend
      - kubectl patch deploy bookings --type=json -p '[{"op":"add","path":"/spec/template/spec/initContainers/0/command","value":["sleep","infinity"]}]'
