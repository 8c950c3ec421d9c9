## The guards, and a task's own rules.

reason-workload-replaced = { $workload } was deleted and made again. Mend the one that the task began with; `k8s-practice reset` brings it back.
reason-image-changed = Container { $container } of { $workload } no longer runs the image { $image }.
reason-program-changed = { $workload } no longer runs the program of its container { $container }, with its command and arguments.
reason-probe-removed = Container { $container } of { $workload } has lost its { $probe } probe.
reason-probe-always-passes = The { $probe } probe of container { $container } in { $workload } passes even when its program does not answer.
reason-probe-too-slow = The { $probe } probe of container { $container } in { $workload } would act after { $seconds } s, and has to within { $limit } s.
reason-probe-not-judged = It cannot be told whether the new { $probe } probe of container { $container } in { $workload } can fail. One with httpGet or tcpSocket on the pod itself can be judged.
reason-next-pod-refused = The next pod of { $workload } would be refused: { $detail }
reason-bystander-changed = { $object } has been changed, and has to stay as it was.
reason-rule-broken = { $sentence }
reason-start-unknown = This check is newer than the task's start, so there is nothing to compare with. Run `k8s-practice reset`.
passed-holds = The cluster is as the brief asks.
passed-guards = Nothing that has to stay was removed or weakened.
symptom-guards = The workloads do not yet run as the brief asks.
awaited-cluster = the cluster to follow the change
note-lasting = Watching for { $seconds } s that it stays so
detail-none = none
detail-hidden = (hidden)
