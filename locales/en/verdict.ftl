## The Service itself

reason-service-missing = There is no Service { $service }, and its clients call it by that name.
reason-external-name = Service { $service } is an ExternalName: a DNS alias, which has no endpoints.
reason-selector-removed = Service { $service } has no selector, so no controller keeps its endpoints up to date.
reason-hand-written-endpoints = The Endpoints of Service { $service } were written by hand, so they will not follow
    the pods.
reason-hand-written-slice = EndpointSlice { $slice } was written by hand, so it will not follow the pods.
reason-publish-not-ready = Service { $service } has publishNotReadyAddresses, so it sends clients to pods that cannot
    answer.
reason-headless = Service { $service } is headless, so it has no address of its own for clients to call.
reason-not-headless = Service { $service } has a cluster IP, so its name does not resolve to the pods' addresses.
reason-no-service = There is no Service in the namespace of { $workload }, and a Service selects only in its own.
reason-unready-not-published = Service { $service } lists its unready pods as not ready, so DNS has no records for
    them.
reason-single-stack = Service { $service } serves { $family } only.
reason-not-an-alias = Service { $service } is not an alias, and a selector cannot reach { $workload }, which is in
    another namespace.
reason-alias-unresolved = Service { $service } is an alias for { $name }, which is not the whole DNS name of a Service
    beside the pods.

## The workloads

reason-workload-missing = { $workload } is gone, and it has to stay.
reason-labels-changed = The pod labels of { $workload } were changed. They were right, and have to stay as they were.
reason-too-few-replicas = { $workload } is scaled to { $replicas }, and the task needs at least { $needed }.

## Which pods are selected

reason-selector-value-mismatch = The selector { $selector } matches no pod of { $workload }: they have another value
    for `{ $key }`.
reason-selector-key-missing = The selector { $selector } matches no pod of { $workload }: they have no label
    `{ $key }`.
reason-selector-too-narrow = The selector { $selector } leaves out pod { $pod } of { $workload }.
reason-selector-not-in-template = The selector { $selector } matches today's pods of { $workload } but not its pod
    template, so the next rollout would empty the Service.
reason-selector-too-broad = The selector { $selector } also matches { $other }, which does not belong behind this
    Service.
reason-stranger-hidden = The selector { $selector } also matches the pods of { $other }. None runs now, but they would
    join the Service as soon as they are back.
reason-wrong-pods-selected = The selector { $selector } picks pod { $pod }, which is not one of the intended pods.
reason-pod-relabelled = Pod { $pod } is selected only because its labels were changed. It is still not one of the
    intended pods.
reason-stand-in-pod = Pod { $pod } was added to match the selector { $selector }. It is not one of the intended pods.
reason-pods-orphaned = Pod { $pod } is selected, but a change of labels cut it loose from { $workload }: nothing will
    update or replace it.
reason-stranger-without-port = The selector { $selector } still matches { $other }. It gets no traffic only because it
    lacks the port's name: it is still a member, in a second slice that has no ports.

## Ports

reason-port-changed = Service { $service } does not have port { $port }, which its clients call.
reason-protocol-mismatch = Port { $port } of Service { $service } carries { $found }, while its clients and pods speak
    { $wanted }.
reason-named-port-missing = Port { $port } targets the name `{ $name }`, and the pods of { $workload } have no such
    port.
reason-wrong-target-port = Port { $port } leads to port { $target } of the pods of { $workload }, where nothing
    listens.

## Whether the pods are up

reason-rollout-paused = The rollout of { $workload } is paused before its end.
reason-rollout-unfinished = { $workload } has { $updated } of { $replicas } pods up to date, and { $outdated }
    outdated.
reason-pod-unschedulable = Pod { $pod } is on no node: { $detail }
reason-pod-not-started = { $subject } does not start: { $detail }.
reason-pod-crashing = A container of { $subject } keeps exiting or being restarted.
reason-pod-finished = Pod { $pod } has finished, and a finished pod is never an endpoint.
reason-pod-not-ready = { $subject } does not pass its { $probe } probe.
reason-too-slow = With its { $setting }, { $workload } takes up to { $seconds } s to come up or to react, and this
    step allows { $limit } s.
reason-readiness-gate = Pod { $pod } is held back by its readiness gate { $gate }.
reason-probe-ignores-switch = { $subject } stays ready with the annotation ready=false, so no readiness probe asks the
    server how it is.
reason-restarted-when-off = The liveness probe of { $workload } fails with the annotation ready=false too. Such a
    pod is restarted again and again, with ever longer pauses, and is not back in time.
reason-switched-off-count = The annotation ready=false is on { $found } of the pods of { $workload }, and this step
    calls for { $wanted }.
reason-pod-replaced = Pod { $pod } is gone, and this step is about that very pod. `k8s-practice reset` starts over.
reason-none-taken-out = No pod of { $workload } has been taken out of Service { $service } in the way that this step
    asks.
reason-too-many-taken-out = Service { $service } has lost or is losing { $found } pods, and this step calls for one.
reason-none-terminating = No pod of { $workload } is shutting down, so the slices of Service { $service } have no such
    entry to show.

## What is published, and where it leads

reason-ip-family-mismatch = Service { $service } serves { $family }, and pod { $pod } has no such address.
reason-members-differ = The ready addresses that the rules give Service { $service } are not those of the intended
    pods.
reason-stale-endpoints = The { $objects } of Service { $service } are not what its selector calls for. The controllers
    look again only when the Service or one of its pods changes.
reason-not-proxied = A label on Service { $service } tells kube-proxy to ignore it.
reason-local-traffic-policy = Service { $service } keeps traffic on the client's node, and node { $node } has none of
    its pods.
reason-traffic-blocked = The endpoints are right, yet { $url } is cut off ({ $detail }). NetworkPolicy
    { $policy } selects the client or the pods.
reason-wrong-reply = { $url } gave `{ $reply }`, not the name of an intended pod.

## Addresses written by hand

reason-selector-added = Service { $service } has a selector, and no selector can reach a host outside the cluster.
reason-endpoints-missing = No Endpoints object belongs to Service { $service }.
reason-no-own-slice = No EndpointSlice of your own belongs to Service { $service }.
reason-slice-has-owner = EndpointSlice { $slice } is owned by Endpoints { $owner }, and will be deleted with it.
reason-leftover-slice = EndpointSlice { $slice } still lists { $addresses }, and no controller looks after it any
    more.
reason-foreign-address = Service { $service } leads to { $address }, which is not the address of an intended host.
reason-host-missing = kube-proxy gets no ready endpoint for { $host } ({ $address }) from what is written for Service
    { $service }.
reason-port-name-mismatch = Port { $port } of Service { $service } pairs with no port that is written for { $host }.

## Zones

reason-zone-missing = Node { $node } is in no zone.
reason-zone-shared = Nodes { $node } and { $other } are both in zone { $zone }.
reason-no-fallback = Service { $service } keeps traffic on the client's node, so a client whose own pod is unready
    gets no answer at all.
reason-no-hints = Nothing in Service { $service } makes the controller give every endpoint a hint for its own zone.
reason-auto-hints = Service { $service } has the annotation { $annotation }=Auto, which outranks
    trafficDistribution, and under it not every endpoint has a hint for its own zone.
reason-hints-stale = The slices of Service { $service } were written before a node got its zone. The controller looks
    again only when the Service or one of its pods changes.

## Any object

reason-object-missing = There is no { $object }.
reason-still-there = { $object } is still there.
reason-field-differs = In { $object }, { $path } is { $found }, which is not what this step asks for.
reason-field-changed = In { $object }, { $path } was changed. It was right, and has to stay as it was.

## Not the learner's doing

reason-controllers-down = The cluster's controllers are not acting on changes. Check them with `kubectl get pods -n
    kube-system`.
reason-node-down = Node { $node } is missing or not Ready. Check it with `kubectl describe node { $node }`.
reason-cluster-cannot-start-pod = The cluster has not started pod { $pod }: { $detail }. See `kubectl describe pod
    { $pod }`.
reason-cluster-cannot-make-pod = The cluster makes no pod for { $workload }: { $detail }. See `kubectl get
    validatingwebhookconfigurations,mutatingwebhookconfigurations`.
reason-pod-misbehaves = Pod { $pod } does not turn { $should_be_ready ->
        [true] ready
       *[false] unready
    }, though its spec says that it should. See `kubectl describe pod { $pod }`, or have the pod made again.
reason-request-not-sent = No request could be sent from pod { $pod }: { $detail }. Try again, or run `k8s-practice
    reset`.
reason-network-down = The endpoints are right, yet { $url } does not reach them ({ $detail }). That points at
    kube-proxy or the pod network: check them with `kubectl get pods -n kube-system`.
reason-needs-kubelet = Simulated nodes cannot tell what a kubelet would make of `{ $field }` in { $workload }. A
    kind cluster can judge it (`k8s-practice cluster down`, then `start --cluster kind`); here, do without it.
reason-policy-not-judged = What NetworkPolicy { $policy } lets through cannot be told here. { $detail }
reason-host-moved = The hosts behind Service { $service } were restarted, and their addresses are now these:
    { $hosts }. Write them in place of the old ones.
reason-never-settled = The namespace kept changing for { $seconds } s. Try again when it has settled.
reason-truth-unknown = The cluster does not show the answer to this question. Run `k8s-practice reset`; if that does
    not help, this cluster hides it.

## Details that complete the messages above

detail-no-such-node = no node that it may use has the labels of its nodeSelector.
detail-unschedulable = it cannot be scheduled.
detail-other-scheduler = it asks for a scheduler that has not taken it.
detail-scheduler-silent = the scheduler has not looked at it
detail-image = { $reason }, with image { $image }
detail-init-or-volume = it waits for an init container or a volume
detail-no-config = it needs { $kind } { $name }, which does not exist
detail-claim-deleted = its claim { $name } is being deleted
detail-claim-unbound = its claim { $name } is not bound to a volume
detail-no-key = it needs the key `{ $key }`, which { $kind } { $name } lacks
detail-root = container { $container } has runAsNonRoot, and would run as root
detail-no-memory = container { $container } has a memory limit of { $limit }, in which nothing can start
detail-endless-init = its init container { $container } never ends
detail-trial-unready = it was a copy for trying the readiness probe, and did not turn ready
detail-being-created = its container is still being created
detail-pod-answered = pod { $pod } answered
detail-records = its records are { $records }
detail-not-set = not set
detail-too-late = it did not run in time

## What is on its way; each completes "Waiting for"

waiting = Waiting for { $what }
still-waiting = It was still waiting for { $what }.
note-trial = Switching off a copy of a pod of { $workload }, to try its probe
awaited-rollout = the rollout of { $workload } ({ $updated } of { $replicas } up to date)
awaited-start = pod { $pod } to start
awaited-ready = { $subject } to be ready
awaited-unready = { $subject } to turn unready
awaited-running = { $subject } to run
awaited-finished = { $subject } to finish
awaited-controllers = the controllers
awaited-endpoints = the endpoints of Service { $service }
awaited-pods = the task's pods
awaited-counted = { $what } ({ $there } of { $wanted })
awaited-namespace = namespace { $namespace } to finish being deleted

## What a check that passed has seen

passed-backed = Service { $service } leads to { $count ->
        [one] { $count } ready pod
       *[other] { $count } ready pods
    } of { $owners }, in EndpointSlices and in Endpoints.
passed-held = Service { $service } lists the pods of { $owners }: { $ready } as ready and { $unready } as not ready.
passed-alias = Service { $service } is an alias for { $name }, which leads to the intended pods.
passed-manual = Service { $service } has the addresses of { $hosts }, and no other.
passed-quarantined = Pod { $pod } runs on outside Service { $service }.
passed-taken-out = Pod { $pod } is no longer a ready endpoint of Service { $service }.
passed-terminating = The slices of Service { $service } list pod { $pod }, which is being deleted.
passed-same-pods = { $workload } still has the same pods.
passed-healthy = { $workload } runs and is ready.
passed-zones = Every node has a zone of its own.
passed-hinted = Every endpoint of Service { $service } has a hint for its own zone.
passed-absent = { $object } is gone.
passed-field = In { $object }, { $path } is { $found }.
passed-unchanged = In { $object }, { $path } is as it was.
passed-request = Pod { $client } called { $target }, and pod { $pod } answered.
passed-requests = Pod { $client } called { $target } { $times } times, and only { $pods } answered.
passed-lookup = In pod { $client }, { $target } resolves to { $records }.

## What was not checked

unchecked-not-sent = A request is sent only once the endpoints are right.
unchecked-simulated = The pods are on simulated nodes, so no request was sent.
unchecked-forgotten = This check is newer than the task's start, so there is nothing to compare with. `k8s-practice
    reset` brings it in.

## What shows on a step that has not been touched

symptom-empty = Service { $service } has no ready endpoint.
symptom-members = The ready endpoints of Service { $service } are not exactly the intended pods.
symptom-service = Service { $service } does not yet do what the brief asks.
symptom-workload = { $workload } does not yet run as the brief asks.
symptom-cluster = The cluster is not yet as the brief asks.
outcome-untouched-advice = Look around with kubectl, change something and verify again. `k8s-practice hint` helps.
