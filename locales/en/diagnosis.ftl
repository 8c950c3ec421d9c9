## Pods and workloads. $group, $pods and their like are made of these, or are a kind and a name.

diagnosis-pods =
    { $count ->
        [1] pod { $names }
       *[other] pods { $names }
    }
diagnosis-pods-of = { $pods } of { $workload }
diagnosis-label-note = note

## Summaries

diagnosis-unknown = Too little can be seen to tell whether it works.
diagnosis-fits-templates = Its selector and ports fit { $groups }.
diagnosis-healthy =
    { $count ->
        [one] Nothing is wrong: it has { $count } ready endpoint.
       *[other] Nothing is wrong: it has { $count } ready endpoints.
    }
diagnosis-healthy-from =
    { $count ->
        [one] Nothing is wrong: it has { $count } ready endpoint, from { $groups }.
       *[other] Nothing is wrong: it has { $count } ready endpoints, from { $groups }.
    }

## What is out of view

diagnosis-kind-pods = Pods
diagnosis-kind-nodes = Nodes
diagnosis-kind-other-namespaces = other namespaces
diagnosis-unseen-in-files = The files do not show its { $kinds }.
diagnosis-unseen-forbidden = Your permissions do not let you see its { $kinds }.
diagnosis-unseen-pods = Pod templates stand in for the pods.
diagnosis-unseen-nodes = Every pod's Node is taken to exist, and zones are not compared.
diagnosis-unseen-slices = What kube-proxy reads is worked out, not seen.

## ExternalName

diagnosis-alias = It is an ExternalName, a DNS alias for { $target }, and so has no endpoints.
diagnosis-alias-with-selector =
    It is an ExternalName, a DNS alias for { $target }, so its selector is ignored although it matches
    { $group }.
diagnosis-alias-is-address =
    Its externalName, { $target }, is taken as a DNS name and not as an address, so it does not resolve.
diagnosis-alias-is-short =
    Its externalName, { $target }, does not resolve: an alias gets no search path, so it needs the whole name.

## The selector

diagnosis-miss-label = { $found } where it asks for { $wanted }
diagnosis-miss-no-label = no label { $key } where it asks for { $wanted }
diagnosis-mismatch-pods =
    { $count ->
        [1] The selector matches no pod: { $group } has { $misses }.
       *[other] The selector matches no pod: { $group } have { $misses }.
    }
diagnosis-mismatch-workload = The selector matches no pod: the pods of { $group } have { $misses }.
diagnosis-scaled-to-zero = The selector fits { $group }, which is scaled to 0.
diagnosis-no-such-ordinal =
    The selector asks for pod number { $ordinal }, but { $group } has the numbers { $first } to { $last }.
diagnosis-probe-without-port =
    The readiness probe of container { $container } in { $group } goes to port { $name }, which that container
    does not declare, so no pod becomes ready.
diagnosis-made-no-pod = The selector fits { $group }, which has made no such pod.
diagnosis-no-pods =
    No pod in namespace { $namespace } has the labels { $labels }, or any like them{ $others }.
diagnosis-no-templates =
    No pod template in these files in namespace { $namespace } has the labels { $labels }, or any like
    them{ $others }.
diagnosis-other-labels = there are { $labels }
diagnosis-none-ready-pods-unseen = None of its endpoints is ready, and its pods cannot be seen to tell why.
diagnosis-no-endpoints-pods-unseen = It has no endpoints, and its pods cannot be seen to tell why.
diagnosis-other-namespace =
    The selector matches { $pods } in namespace { $there }, but a Service selects only in its own namespace,
    { $here }.
diagnosis-not-in-template =
    The selector asks for { $key }, which the next pods of { $group } will not have unless something sets it.
diagnosis-left-out = The selector leaves out { $pods }, named like its members, by one label.
diagnosis-stranger-not-listening =
    The selector also matches { $stranger }, with no sign of listening on { $target } as { $own } does, so
    some connections to port { $port } are refused.
diagnosis-stranger-other-application =
    The selector matches { $own }, and also { $stranger }, whose { $key } is { $value }.
diagnosis-stranger-without-name = No port leads to { $pods }, for lack of the port names of { $ports }.

## Ports

diagnosis-named-port-missing =
    Port { $port } leads nowhere: it targets the name { $name }, and { $group } has no port of that name (it
    declares { $declared }).
diagnosis-named-port-none-declared =
    Port { $port } leads nowhere: it targets the name { $name }, and { $group } has no port of that name (it
    declares no ports).
diagnosis-named-port-in-sidecar =
    Port { $port } leads nowhere: it targets the name { $name }, which only a sidecar of { $group } declares,
    and before Kubernetes 1.33 the slices do not look there.
diagnosis-target-not-declared =
    Port { $port } sends to port { $target }, but { $group } declares { $declared }, not { $target }.
diagnosis-target-not-probed =
    Port { $port } sends to port { $target }, but { $group } declares and is probed on { $declared }, not
    { $target }.
diagnosis-other-protocol =
    Port { $port } carries { $protocol }, but { $group } declares { $declared } for { $theirs }.

## Readiness. $because is empty, or a space and Kubernetes' own reasons in brackets.

diagnosis-pod-finished =
    { $count ->
        [1] Pod { $names } has finished{ $because }, and a finished pod is not an endpoint.
       *[other] Pods { $names } have finished{ $because }, and a finished pod is not an endpoint.
    }
diagnosis-pod-terminating =
    { $count ->
        [1] Pod { $names } is being deleted, and so is not ready.
       *[other] Pods { $names } are being deleted, and so are not ready.
    }
diagnosis-pod-terminating-serves =
    { $count ->
        [1] Pod { $names } is being deleted, and so is not ready; with no ready pod left, kube-proxy still
            uses those that serve.
       *[other] Pods { $names } are being deleted, and so are not ready; with no ready pod left, kube-proxy
            still uses those that serve.
    }
diagnosis-pod-no-ip =
    { $count ->
        [1] Pod { $names } has no IP address yet{ $because }.
       *[other] Pods { $names } have no IP address yet{ $because }.
    }
diagnosis-pod-no-node =
    { $count ->
        [1] Pod { $names } is not bound to a Node, so the slices leave it out.
       *[other] Pods { $names } are not bound to a Node, so the slices leave them out.
    }
diagnosis-pod-node-missing =
    { $count ->
        [1] Pod { $names } is bound to Node { $node }, which does not exist, so the slices leave it out.
       *[other] Pods { $names } are bound to Node { $node }, which does not exist, so the slices leave them
            out.
    }
diagnosis-pod-other-family =
    { $count ->
        [1] Pod { $names } has only { $family } addresses, and the Service is { $families }.
       *[other] Pods { $names } have only { $family } addresses, and the Service is { $families }.
    }
diagnosis-pod-gate =
    { $count ->
        [1] Pod { $names } is held back by the readiness gate { $gate }, which nothing has set to True.
       *[other] Pods { $names } are held back by the readiness gate { $gate }, which nothing has set to True.
    }
diagnosis-pod-not-ready =
    { $count ->
        [1] Pod { $names } is not ready{ $because }.
       *[other] Pods { $names } are not ready{ $because }.
    }
diagnosis-pod-fails-probe =
    { $count ->
        [1] Pod { $names } is not ready: { $probe }.
       *[other] Pods { $names } are not ready: { $probe }.
    }
diagnosis-probe-turned-off = the annotation ready=false turns the probe off
diagnosis-probe-other-port =
    the readiness probe goes to port { $port }, while the container declares { $declared }
diagnosis-probe-not-passed = the readiness probe, GET { $path }, has not passed
diagnosis-published-not-ready = publishNotReadyAddresses lists { $pods } as ready, though not Ready.
diagnosis-second-family =
    The Service serves { $family } too, but no ready pod has such an address, so { $family } clients are
    refused.

## A Service without a selector

diagnosis-manual-other-family = The Service is { $families }, and its addresses, { $addresses }, are not.
diagnosis-manual-none-ready = Its addresses, { $addresses }, are all listed as not ready.
diagnosis-manual-unseen =
    Service { $name } has no selector, so its addresses are written by hand or by an operator, and they cannot
    be seen.
diagnosis-manual-nothing =
    Service { $name } has no selector, and no Endpoints or EndpointSlice gives it an address.
diagnosis-manual-nothing-in-files =
    Service { $name } has no selector, and no Endpoints or EndpointSlice in these files gives it an address.
diagnosis-endpoints-misnamed =
    Endpoints { $name } belongs to no Service: it has to be named { $service }, like the Service.
diagnosis-endpoints-not-mirrored =
    Its Endpoints carry { $key }, so no slice is made of them, and kube-proxy reads only slices.
diagnosis-slice-unlabelled =
    EndpointSlice { $name } lacks the label { $label }, and a slice belongs to a Service by that label alone.
diagnosis-slice-of-names = EndpointSlice { $name } holds names, not IP addresses, and kube-proxy ignores it.
diagnosis-extra-addresses =
    Only the first address of an endpoint gets traffic, so { $addresses } in EndpointSlice { $name } gets
    none.
diagnosis-manual-other-protocol =
    Port { $port } carries { $protocol }, but its hand-written port is { $theirs }.
diagnosis-unpaired-names-differ =
    Port { $port } leads nowhere: ports pair by name, and it is named { $name } while the hand-written port
    { $other } is named { $theirs }.
diagnosis-unpaired-theirs-unnamed =
    Port { $port } leads nowhere: ports pair by name, and it is named { $name } while the hand-written port
    { $other } has no name.
diagnosis-unpaired-own-unnamed =
    Port { $port } leads nowhere: ports pair by name, and it has no name while the hand-written port
    { $other } is named { $theirs }.
diagnosis-unpaired-named =
    Port { $port } leads nowhere: ports pair by name, and it is named { $name } while no hand-written port
    has that name.
diagnosis-unpaired-unnamed =
    Port { $port } leads nowhere: ports pair by name, and it has no name while every hand-written port
    has one.

## Published objects that are not what the rules give

diagnosis-slice-relabelled =
    The labels of EndpointSlice { $name } were changed, so the controller no longer updates this Service's
    slices.
diagnosis-endpoints-frozen =
    Its Endpoints are the ones that the controller last wrote before the selector was removed, and no longer
    follow the pods.
diagnosis-slice-before-alias =
    EndpointSlice { $names } still lists { $addresses }, from before it became an ExternalName.
diagnosis-slice-abandoned =
    EndpointSlice { $names } was left behind by the controller and is never updated, yet kube-proxy still
    sends traffic to { $addresses }.
diagnosis-endpoints-rejected =
    Its Endpoints cannot be written, because a selected pod has an address but no node.
diagnosis-objects-incomplete =
    Its { $objects } are missing or incomplete: they were edited, or a change did not wake the controllers, or
    the controllers are down.
diagnosis-objects-out-of-date =
    Its { $objects } are out of date about { $addresses }: they were edited, or a change did not wake the
    controllers, or the controllers are down.
diagnosis-slice-hand-written =
    EndpointSlice { $name } is not the controller's, and adds { $addresses } whatever the selector says.
diagnosis-endpoints-truncated =
    Its Endpoints are cut to 1,000 addresses. The slices, which kube-proxy reads, have them all.

## Where kube-proxy sends connections

diagnosis-not-proxied = A label leaves it to the proxy { $proxy }, so kube-proxy ignores it.
diagnosis-local-from-node =
    internalTrafficPolicy is Local, so connections time out from node { $node }, which has no ready endpoint.
diagnosis-local-from-any-node =
    internalTrafficPolicy is Local, so connections time out from any node that has no ready endpoint.
diagnosis-local-from-nodes =
    internalTrafficPolicy is Local, so connections time out from the nodes that have no ready endpoint:
    { $nodes }.
diagnosis-local-from-outside =
    externalTrafficPolicy is Local, so from outside only nodes with a ready endpoint answer.
diagnosis-hints-no-zone = Traffic is not kept within zones, because Node { $node } has no zone label.
diagnosis-hints-too-few =
    Traffic is not kept within zones, because topology-mode: Auto finds too few endpoints or zones to give
    hints.
diagnosis-hints-missing = Traffic is not kept within zones, because { $address } has no hint.

## The evidence. A "why" is a cell of a table, so it has to be short.

diagnosis-why-namespace = in { $namespace }
diagnosis-why-no-label = no { $key }
diagnosis-why-gate = gate
diagnosis-planned-port = port { $port } of { $group }
diagnosis-apart-absent = Not in Endpoints: { $addresses }.
diagnosis-apart-no-port = Not in Endpoints, which drops pods that have no port: { $addresses }.
diagnosis-apart-terminating = Not in Endpoints, which drops terminating pods: { $addresses }.
diagnosis-apart-hand-written = Not in Endpoints, which hand-written slices do not reach: { $addresses }.
diagnosis-apart-second-family = Not in Endpoints, which has the first family only: { $addresses }.
diagnosis-apart-truncated = Not in Endpoints, which is cut to 1,000: { $addresses }.
diagnosis-apart-only-in-endpoints = Only in Endpoints, which kube-proxy does not read: { $addresses }.
diagnosis-apart-readiness = Ready in one and not in the other: { $addresses }.

## etcd RangeStream

diagnosis-gate-on = on
diagnosis-gate-off = off
diagnosis-gate-absent = absent
diagnosis-gate-unknown = unknown
diagnosis-stream-too-old = { $program } is { $version }, and it takes { $oldest } or later.
diagnosis-stream-gate-off =
    The gate is switched off. Take { $gate }=false out of the API server's --feature-gates.
diagnosis-stream-none-yet =
    No list has been streamed since the API server started. After etcd has refused a stream, the server waits
    ten minutes before it tries again.
diagnosis-stream-none-old-etcd =
    No list has been streamed since the API server started. The likely cause is an etcd older than
    { $oldest }.
diagnosis-stream-unseen-kubernetes = The Kubernetes version. Run `kubectl version`.
diagnosis-stream-unseen-etcd =
    etcd's version, which the API server does not tell. Run `etcd --version` where it runs, or ask the
    cluster's provider.
diagnosis-stream-unseen-gate = The gate, which is in the metric kubernetes_feature_enabled.
diagnosis-stream-unseen-counter = The metric etcd_request_duration_seconds_count, which is the only proof.
