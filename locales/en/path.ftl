## What is out of view

diagnosis-kind-workloads = workloads
diagnosis-unseen-unserved = The cluster does not serve { $kinds }, so none was seen.
diagnosis-unseen-in-cluster = Not seen, and so not checked: { $kinds }.
diagnosis-made-by-operator =
    No pod template in these files fits it. An operator may make its pods for { $resource }.
diagnosis-made-elsewhere =
    These files make no pod with the labels { $labels } in namespace { $namespace }. Such pods may be
    installed elsewhere.
diagnosis-role-set-later =
    The selector asks for { $labels }, which the template of { $group } lacks. It gets pods only once
    something gives them that role.
diagnosis-settings-unseen = ConfigMap { $name } may set that port, and was not seen.

## Ingresses and routes

diagnosis-entrances = Reached through:
diagnosis-entrance-port-missing =
    { $entrance } sends requests to port { $port }, which the Service does not have (it has { $offered }).
diagnosis-entrance-names-target =
    { $entrance } sends requests to port { $port }, which is the pods' port. It has to name the Service's,
    { $own }.
diagnosis-entrance-misnamed =
    { $entrance } sends requests to Service { $name }, which is not there, and nothing leads to this one.
diagnosis-route-rejected =
    { $entrance } leads here, but its status says that no Gateway uses it for that ({ $reason }).

## NetworkPolicies

diagnosis-policy-blocks =
    Port { $port } is closed to every client: no rule opens port { $target } of { $group }, isolated by
    NetworkPolicy { $policies }.
diagnosis-policy-names-service-port =
    { $policy } opens { $port }, the Service's port, but a policy sees the pod's.
diagnosis-policy-host-network = The pods use the host's network, where most plugins apply no policy.
diagnosis-policy-of-plugin = { $policy } may open it, and was not judged.
diagnosis-policy-admits =
    Under NetworkPolicy { $policies }, port { $target } of its pods admits only { $peers }.
diagnosis-policy-stops-entrance =
    A controller in another namespace cannot bring it the requests of { $entrance }.
diagnosis-policy-stops = That stops { $clients }.
diagnosis-policy-keeps-in =
    No egress rule of NetworkPolicy { $policies } lets { $clients } out to port { $target }.
diagnosis-policy-lets-through = It can be reached by { $clients }.
diagnosis-policy-unsure = For { $clients }, it depends on the network plugin or on the namespace's labels.
diagnosis-policy-some-tried = Of the namespace's { $all } workloads, the first { $tried } were tried.
diagnosis-peer-pods = pods with { $selector }
diagnosis-peer-all-pods = all pods
diagnosis-peer-here = { $pods } in this namespace
diagnosis-peer-here-unseen = { $pods } in this namespace (none is in view)
diagnosis-peer-anywhere = { $pods } in any namespace
diagnosis-peer-there = { $pods } in namespaces with { $selector }
diagnosis-peer-block-except = { $block } except { $except }

## The pod's port

diagnosis-loopback =
    Port { $port } sends to port { $target } of { $group }, but by { $setting } its container { $container }
    listens only on { $address }, which nothing outside the pod can reach.
diagnosis-port-name-ambiguous =
    Port { $port } targets the name { $name }, which { $group } gives to two ports. All traffic goes to the
    first, { $first } of container { $container }, and none to { $second } of { $other }.
diagnosis-headless-unmapped =
    The Service is headless, so nothing maps port { $port } to { $target }: clients reach the pods directly,
    and have to dial { $target }.
diagnosis-target-quoted =
    Port { $port } has its targetPort in quotes, "{ $name }", which makes it a name and not a number. The API
    server refuses such a Service.

## Owners and roots

diagnosis-pods-refused =
    The selector fits { $group }, whose pods the API server refuses (FailedCreate): { $message }.
diagnosis-some-pods-refused =
    The API server refuses further pods of { $group } (FailedCreate): { $message }.
diagnosis-scaled-by-other =
    The selector fits { $group }, whose pods are up to { $other }, and there is none.
diagnosis-service-name-absent =
    The serviceName of { $group } is { $named }, and no such Service is in view, so its pods get no DNS names
    of their own.
diagnosis-service-name-other =
    The serviceName of { $group } is { $named }, so its pods get no DNS names under this Service.
diagnosis-stranger-next-run =
    The selector matches { $own }, and also the pods of { $job }, with no sign of listening on { $target }.
    While they run, some connections to port { $port } will be refused.
diagnosis-label-never-set =
    No pod of { $group } has { $wanted }: { $other } has { $found }, and nothing has set { $key } on
    { $without }. Look at what should set it.
diagnosis-root-node-lost = Node { $node } is lost: its kubelet has stopped reporting.
diagnosis-root-node-not-ready = Node { $node } is not ready ({ $reason }).
diagnosis-root-node-gone = Node { $node } no longer exists.
diagnosis-root-node-unseen = The containers were last reported ready, so Node { $node } may be lost.
diagnosis-root-unscheduled = The scheduler says: { $message }.
diagnosis-root-waiting = Container { $container } cannot start: { $message }.
diagnosis-root-crash =
    Container { $container } crashes: it last ended with exit code { $code } ({ $reason }; restarts:
    { $restarts }).
diagnosis-root-crash-loop = Container { $container } keeps crashing.
diagnosis-none-ready = It has no ready endpoint.
diagnosis-none-ready-of-workload =
    It has no ready endpoint. The selector fits { $group }, whose pods cannot be seen to tell why.
diagnosis-none-ready-on-port = Port { $port } leads nowhere: none of the ready endpoints has it.
diagnosis-to-look-at = To look at:
