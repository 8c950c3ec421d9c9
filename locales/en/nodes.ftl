## Tasks on real nodes

need-node-shell = a kind cluster of its own whose nodes it may break
error-needs-kind = Task { $task } needs real nodes, which take a kind cluster on Docker or Podman, and { $why }. Nothing was changed. `k8s-practice list` marks such tasks.
why-embedded-was-asked = the embedded cluster was asked for
reach-node-shell = runs commands as root on the nodes
cluster-error-no-node-shell = Only the nodes of a kind cluster that k8s-practice made have a shell. Run `k8s-practice cluster down`, and then start a task with `--cluster kind`.
usage-no-such-node = The cluster has no node `{ $node }`. Name one of: { $nodes }.
note-node-shell = You are root on node { $node }, with vi, less, systemctl and journalctl. `exit` leaves it.
kind-node-settings = The settings of node { $node } could not be saved or put back: { $detail }. Run `k8s-practice cluster repair`.
checkpoint-restoring = Putting the cluster back as it was before { $task }
loss-checkpoint = Task { $task } is unfinished, and has broken the cluster. That is undone first, which removes your work on it.
damage-on-purpose = Task { $task } has broken the cluster for its lesson.
remedy-restore = Put the nodes and DNS back as they were before it. If it is unfinished, it has to be started again.
refused-no-checkpoint = only a task with `needs.nodeShell` runs a command on a node
refused-node-command = the command failed on node { $node }: { $detail }
request-node-command = run a command on node { $node }
reason-node-command-not-run = A command could not be run on node { $node }: { $detail }
reason-app-changed = { $workload } no longer runs the app as it was built: `/app` or an `APP_` variable has been changed.
awaited-back-off = { $subject } to be restarted after its back-off (a new pod would start at once)
awaited-command = a command to run
waiting-up-to = Waiting for { $what }, up to { $seconds } s
grading-node-shell = Task { $task } is solved as root on the nodes, which no hand-in may be, so it is not graded. Leave it out of the assignment.
list-real-nodes = kind
list-real-nodes-means = { list-real-nodes }: the task needs real nodes, and so Docker or Podman.
request-held = read the answer from its container
loss-pods-of-others = This task breaks the cluster, so the pods of your unfinished tasks may be replaced, with all that is in them: { $tasks }.
