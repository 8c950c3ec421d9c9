## Where a pod may go, and what its containers get.

reason-next-pod-unschedulable = The next pod of { $workload } could go on no node: { $detail }
reason-no-node-in-service = The cluster has no node in service for the next pod of { $workload }: { $detail }
reason-not-modelled = This cannot be worked out for { $workload }: { $detail }
detail-no-named-node = no node has the name in its nodeName.
detail-no-affine-node = no node that it may use meets its required node affinity.
detail-tainted = each node that would suit it has a taint that it does not tolerate: { $taints }.
detail-cordoned = the nodes that it could use are cordoned.
detail-unmodelled = where its pods can go also depends on { $fields }, which only the scheduler can judge.
detail-unread = { $kind } { $name } may not be read.
detail-value-unknown = a value that the step is about is known only inside the running container.
