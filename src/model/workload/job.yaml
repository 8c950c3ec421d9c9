# A program that ends. It works for WORK_SECONDS and exits with EXIT_CODE. It takes `--from=` and `--to=`, and exits 2 at
# any other argument. Its last words are in its log and in its termination message.
restartPolicy: Never
terminationGracePeriodSeconds: 1
automountServiceAccountToken: false
enableServiceLinks: false
containers:
- name: job
  image: busybox:1.37
  env:
  - {name: WORK_SECONDS, value: "0"}
  - {name: EXIT_CODE, value: "0"}
  command:
  - sh
  - -c
  - |
    trap 'exit 143' TERM
    end() { printf '%s\n' "$2"; printf %s "$2" >/dev/termination-log; exit "$1"; }
    for word; do case $word in --from=* | --to=*) ;; *) end 2 "unknown argument: $word" ;; esac; done
    sleep "$WORK_SECONDS" & wait
    [ "$EXIT_CODE" = 0 ] || end "$EXIT_CODE" "failed with code $EXIT_CODE"
    [ -z "$JOB_COMPLETION_INDEX" ] || set -- "$@" shard "$JOB_COMPLETION_INDEX"
    set -- done "$@"
    end 0 "$*"
  - job
  securityContext: {readOnlyRootFilesystem: true}
