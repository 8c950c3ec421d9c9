doctor-status = { $status ->
        [not-checked] not checked
       *[other] { $status }
    }
doctor-subject = { $id }

## The machine

doctor-engine-answers = { $engine } answers, so tasks can run on kind.
doctor-engine-none = No container engine can be used ({ $detail }), so tasks run on the embedded cluster.
doctor-engine-fix = For real nodes and traffic, install, start or set up Docker or Podman.
doctor-kubectl-fix = Use `k8s-practice shell` or `k8s-practice kubectl`, which fetch a matching one.
doctor-kubectl-none = kubectl is not on PATH.
doctor-kubectl-silent = { $found } does not tell its version.
doctor-kubectl-alone = { $found } is { $own }. There is no cluster to compare it with.
doctor-kubectl-fits = { $found } is { $own }, which supports the cluster's { $server }.
doctor-kubectl-skewed = { $found } is { $own }, more than one minor version from the cluster's { $server }.
doctor-inotify-unseen = This machine does not show its inotify limits.
doctor-inotify-enough = The limits are high enough for kind.
doctor-inotify-limit = { $name } is { $found }
doctor-inotify-low = { $limits }. With less than kind recommends, its nodes can fail with "too many open files".
doctor-run = Run { $commands }.
doctor-memory-unseen = This machine does not show its free memory.
doctor-memory = { $free } MiB are free. A new cluster takes about { $embedded } MiB embedded, and { $kind } MiB on kind.
doctor-memory-fix = Close other programs, or raise the container's memory limit.
doctor-memory-fix-kind = Close other programs, or use `--cluster embedded`.

## The cluster

doctor-cluster-none = There is no cluster yet.
doctor-cluster-none-fix = `k8s-practice cluster up` makes one.
doctor-nodes-unseen = Context { $context } answers, with Kubernetes { $release }, but does not show its nodes.
    { $problem }
doctor-nodes-ready = Context { $context } answers, with Kubernetes { $release } and { $count } Ready { $count ->
        [one] node
       *[other] nodes
    }.
doctor-nodes-down = Context { $context } answers, with Kubernetes { $release }. Nodes that are not Ready: { $down } of
    { $total }.
doctor-nodes-fix = See `kubectl describe node { $node }`.

## RangeStream

doctor-stream-used = etcd RangeStream is in use: large lists are read in chunks bounded by bytes.
doctor-stream-unused = etcd RangeStream is not in use: lists are read with paged Range calls.
doctor-stream-unknown = Whether etcd RangeStream is in use cannot be told.
doctor-stream-gate = Gate
doctor-stream-count = { $count } since the API server started
doctor-stream-obstacle = In the way
doctor-stream-unseen = Not seen
doctor-stream-no-cluster = A running cluster, or its metrics saved for --metrics.
doctor-stream-no-metrics = The API server's metrics. { $problem }
