## What is wrong

damage-deleted = The cluster's data or its control plane has been deleted.
damage-stopped = { $part } is stopped.
damage-frozen = { $part } has been suspended by a signal.
damage-frozen-on = { $part } on node { $node } has been suspended by a signal.
damage-not-running = { $part } is not running on node { $node }.
damage-unanswered = The API server does not answer: { $detail }.
damage-database = etcd's database is damaged, so the cluster's objects cannot be read. Its log is { $log }.
damage-cannot-start = The cluster does not start ({ $detail }).
damage-node-missing = Node { $node } has been deleted.
damage-node-held = Node { $node } has been deleted, and a finalizer holds it.
damage-node-not-ready = Node { $node } is not Ready.
damage-cordoned = Node { $node } is cordoned.
damage-tainted = Node { $node } has the taint { $key }:{ $effect }.
damage-webhook = Webhook { $webhook } of { $kind } { $name } fails or refuses the writes that tasks need.
damage-policy = ValidatingAdmissionPolicy { $policy }, through binding { $binding }, refuses the writes that tasks need.
damage-quota = ResourceQuota { $name } lets no more pods into namespace { $namespace }.
damage-api-service = APIService { $name } is not available, so no namespace can be deleted.
damage-namespace-held = Namespace { $namespace } has been deleted, and is held by { $finalizers }.
damage-addon = { $name } in kube-system has been removed, turned off or broken.

## What undoes it

remedy-remake = Make the cluster again.
remedy-restart = Stop the cluster and start it again.
remedy-start = Start { $part }.
remedy-resume = Let { $part } go on.
remedy-start-on = Start { $part } on { $node } again.
remedy-register = Register { $node } again; the pods on it may be lost.
remedy-uncordon = Uncordon { $node }.
remedy-untaint = Remove { $key }:{ $effect } from { $node }.
remedy-delete = Delete { $kind } { $name }.
remedy-release = Remove the finalizers of { $namespace } and of all in it.
remedy-install = Install { $name } again, with its first settings.

## The command

repair-advice = Run `k8s-practice cluster repair`.
repair-advice-borrowed = k8s-practice repairs only a cluster that it made. Ask this one's administrator.
repair-node-back = Node { $node } had been deleted, and is back.
repair-ask-undo = This will be undone. Your progress, and your other work on the cluster, stay.
repair-ask-remake = That cannot be undone, so the cluster will be made again, empty. Finished tasks stay finished.
repair-ask-loss = These will have to be started again: { $tasks }.
repair-needs-yes = There is no terminal to ask in, so nothing was changed. To go on, run `k8s-practice cluster repair
    --yes`.
repair-working = Repairing the cluster
repair-nothing = No damage was found on cluster { $name }. For a task's own objects, run `k8s-practice reset`.
repair-done = Cluster { $name } is repaired. Go on with `k8s-practice verify`, or `k8s-practice reset` if a start was
    cut short.
repair-remade = Cluster { $name } has been made again. Go on with `k8s-practice start`.
