## Errors that several modules share

error-command-failed = `{ $command }` failed: { $detail }. Run it yourself to see more.
error-cluster-unavailable = The cluster could not { $action }: { $detail }. See `k8s-practice cluster status`.
error-forbidden = Permission is missing: { $detail }. Ask the cluster's administrator.
error-timeout = Gave up waiting for { $what }. { $advice }
error-file = Could not { $action } { $path }: { $cause }. Check the permissions and the free space.
error-newer-format = { $path } has format version { $version }, which is newer than this k8s-practice. Upgrade it.
error-foreign-file = { $path } was not made by k8s-practice, and is left as it is. Set K8S_PRACTICE_HOME to a folder of
    its own, or move that away.
error-no-home = There is no home folder to keep state in. Set HOME.
error-interrupted = Interrupted. Run the command again to go on.

## Tasks

error-empty-course = There is no task in { $folder }. A task is a folder that has a task.yaml; name the folder above it.
task-unreadable = it cannot be read: { $cause }
error-foreign-namespace = Namespace { $namespace } exists and was not made by this k8s-practice, so it is left alone. If
    it is yours and holds nothing of value, run `kubectl delete namespace { $namespace }`. On a shared cluster, run
    `k8s-practice cluster down` and start again with a --namespace-prefix of your own.
error-foreign-object = { $kind } { $name } exists and was not made for this task, so it is left alone. If it is yours
    and of no value, run `kubectl delete { $kind } { $name }`. If it is another task's, `k8s-practice clean` that task.
error-no-solution = This edition of { $task } has no solutions, so it cannot be checked past a lost step. Mend that
    step, and grade again. Your instructor's copy grades each step by itself.
error-reset-meanwhile = Task { $task } was reset while it was being checked. Run `k8s-practice verify` again.
error-solution-outdated = The solution names something that is gone: { $problem }. `k8s-practice reset` brings it back.
usage-long-namespace = `{ $long }` is too long for a namespace. Use a shorter --namespace-prefix.

error-needs-consent = Task { $task } reaches beyond its namespaces: it { $reach }. If you have read it and trust it, add
    --trust-tasks.
reach-pod = runs a pod with { $field }
reach-fix = has a fix that runs a pod with { $field }
reach-pod-security = lowers Pod Security in its namespace below baseline
reach-tool = runs Helm or applies a kustomization, which can make any object
reach-labels = labels Nodes
reach-taints = taints Nodes
reach-rights = asks to { $verbs } { $resource } in the whole cluster
reach-object = applies { $kind } { $name }, which is cluster-wide

error-unmet-need = Task { $task } needs { $need }, which this cluster does not offer. Use one that k8s-practice makes,
    with its default settings.
need-change-nodes = to change Nodes
need-node-labels = to change the labels of Node { $node }
need-node-taints = to change the taints of Node { $node }
need-release = Kubernetes { $oldest } or later
need-nodes = { $count ->
    [one] { $count } node
    *[other] { $count } nodes
    }
need-workers = { $count ->
    [one] { $count } untainted node
    *[other] { $count } untainted nodes
    }
need-dual-stack = both IPv4 and IPv6
need-kubelet = a real kubelet, to run a command in { $target }

## act and shell

usage-no-action = That is no action: { $problem }.
usage-action-file = Use `kubectl apply -f` for a file.
note-not-done = It was not done: { $why }
refused-absent = there is no { $workload }
refused-paused = { $workload } is paused
refused-no-pod = { $workload } has no pod
refused-command = the command failed in pod { $pod }: { $detail }
note-shell = In this shell kubectl sees only the practice cluster, unless your shell's start-up files set KUBECONFIG.
    Leave it with `exit`.

## The choice of a cluster

usage-release-on-kind = On kind, the node image decides the release. Use --node-image instead of --kubernetes.
note-fallback = Using the embedded cluster, because { $why }.
fallback-no-engine = no container engine can be used ({ $detail })
fallback-no-image = kind's node image { $image } cannot be had ({ $detail })
note-other-image = The cluster runs { $running }, not { $image }. Run `k8s-practice cluster down` first to change that.
usage-home-in-use = This home already uses { $has }. Run `k8s-practice cluster down` first, or set K8S_PRACTICE_HOME to
    another folder to have both.
home-has-context = context { $context }
home-has-kind = a kind cluster
home-has-embedded = an embedded cluster of Kubernetes { $kubernetes }
home-has-prefix = the namespace prefix { $prefix }
home-has-no-prefix = no namespace prefix
usage-colon-in-home = KUBECONFIG cannot name { $folder }, which has a colon. Set K8S_PRACTICE_HOME or XDG_CACHE_HOME to
    a path without one.

## The action of error-cluster-unavailable

request-reach = be reached
request-version = tell its version
request-discover = list its kinds of object
request-families = tell its IP families
request-domain = tell its DNS domain
request-give = give { $path }
request-list = list { $resource }
request-watch = watch for changes
request-read = read { $kind } { $name }
request-create = create { $kind } { $name }
request-update = update { $kind } { $name }
request-patch = patch { $kind } { $name }
request-change = change { $kind } { $name }
request-restore = restore { $kind } { $name }
request-delete = delete { $kind } { $name }
request-scale = scale { $workload }
request-evict = evict pod { $pod }
request-exec = run a command in pod { $pod }
request-read-pod = read a pod
request-read-referred = read what a pod refers to
request-read-namespace = read the task's namespace
request-create-namespace = create the task's namespace
request-change-namespace = change the task's namespace
request-read-quota = read the task's quota
request-lift-quota = lift the task's quota
request-delete-event = delete an Event
request-prepare-drill = prepare a drill
request-undo-drill = undo a drill
request-try-create = try a { $kind }
request-try-change = try a change to { $kind } { $name }
request-try-evict = try an eviction
request-try-probe = try a pod's readiness probe
request-review = review a subject's access
request-own-rights = tell your permissions
request-grant = grant the task's permissions
request-revoke = take back a learner's permissions
request-enforce = enforce the rules for learners

## The detail of an error

cause-no-answer = no answer in { $seconds } s
cause-not-installed = not installed
cause-no-status = it gave no status
cause-dropped = the connection was dropped
cause-no-wget = wget did not run
cause-still-deleted = an earlier one is still being deleted
cause-no-discovery = it offers no aggregated discovery. It is Kubernetes { $version }, and tasks need 1.30 or later
cause-not-direct = the cluster is reached through a proxy, or not by HTTPS
cause-rights-missing = for namespace { $namespace }, you may not { $rights }

## What error-timeout waited for, and its advice

awaited-rights = the task's permissions to take effect
awaited-rights-end = a learner's permissions to end
awaited-quota = the task's quota to take effect
awaited-rules = the rules for learners to take effect
advice-describe-namespace = See `kubectl describe namespace { $namespace }`.
advice-roles-return = Something keeps making roles or bindings in the task's namespace.
advice-quota-controller = The cluster has to run the ResourceQuota controller.
advice-rbac = The cluster has to authorize by RBAC.
advice-other-grants = Nothing else may give ServiceAccounts rights on this cluster.
advice-grading-release = Grading needs Kubernetes 1.30 or later.

## Files

waiting-for-lock = Waiting for another k8s-practice command to finish
note-damaged-file = { $path } is damaged ({ $problem }). It is kept as { $aside }.
input-too-large = it is larger than { $limit } MiB. Save only the part that matters.
input-unreadable = it cannot be read: { $cause }. Check the path.
input-not-utf8 = it is not UTF-8 text. Save it as UTF-8.
yaml-place = see line { $line }, column { $column }
yaml-no-place = `kubectl config view` may say why
yaml-many-documents = it holds more than one YAML document
yaml-too-deep = it is nested more than { $depth } deep, or its aliases expand to more than { $nodes } nodes
place-stdin = standard input
place-stdout = standard output
place-terminal = the terminal
place-random = the system's random numbers

## The action of error-file

file-copy-the-hand-ins-to = copy the hand-ins to
file-create = create
file-find = find
file-listen-to = listen to
file-lock = lock
file-make-keys-in = make keys in
file-open = open
file-pack = pack
file-read = read
file-remove = remove
file-run = run
file-set-aside = set aside
file-start = start
file-write = write
file-write-in = write in
file-write-to = write to

## What the system says

system-not-found = No such file or directory (os error { $number })
system-denied = Permission denied (os error { $number })
system-exists = File exists (os error { $number })
system-no-folder = Not a directory (os error { $number })
system-is-folder = Is a directory (os error { $number })
system-read-only = Read-only file system (os error { $number })
system-full = No space left on device (os error { $number })
system-refused = Connection refused (os error { $number })
system-reset = Connection reset by peer (os error { $number })
variable-without-value = { $variable } has no value in this cluster
metrics-cut-short = line { $number } is not a whole sample of { $name }. Was the file cut short?
metrics-none = it holds no metrics. Save them with `kubectl get --raw /metrics`.
