## Commands in pods, drills, and tasks that need real nodes.

error-needs-real-nodes = Task { $task } needs real nodes, and this cluster's are simulated. With Docker or Podman, run `k8s-practice cluster down` and then `k8s-practice start { $task } --cluster kind`.
reason-needs-real-nodes = This check runs a command in a pod, which simulated nodes cannot do. A kind cluster can: use `--cluster kind`.
reason-command-not-run = A command could not be run in pod { $pod }: { $detail }
reason-drill-spoiled = The drill could not be judged: { $detail }. Run `k8s-practice verify` to try again.
unchecked-exec = A command is run in the pods only once the other checks pass.
unchecked-drill = Once all other checks pass: { $what }
unchecked-drill-requests = The pods are on simulated nodes, so no request was sent during the drill.
passed-exec = The command gives what it should in every pod ({ $count }).
passed-drill = The drill went as the brief asks.
passed-drill-requests = Every request during the drill was answered ({ $count }).
note-drill = Running the drill, up to { $seconds } s
note-drill-undo = Undoing the drill
note-drill-left = A drill was cut short. Undoing it.
note-drill-not-undone = The drill could not be undone, and the next command will try again. { $problem }
detail-drill-disturbed = the task's objects were changed while it ran
detail-drill-late = its actions did not end in time
detail-drill-watch = the cluster did not report every change
detail-drill-no-requests = the client sent no request
detail-drill-bare-pod = nothing would bring pod { $pod } back
detail-drill-name-taken = it has to make { $object }, which exists already
