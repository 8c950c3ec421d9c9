## The verdict

explain-nothing-here = There is no Service here.
explain-no-faults =
    { $count ->
        [one] No fault was found in { $count } Service.
       *[other] No fault was found in { $count } Services.
    }
explain-no-faults-some-unknown =
    { $count ->
        [one] No fault was found in { $count } Service, and { $unknown } could not be judged.
       *[other] No fault was found in { $count } Services, and { $unknown } could not be judged.
    }
explain-faults =
    { $count ->
        [one] Faults were found in { $faulty } of { $count } Service. Name one to see its pods and slices.
       *[other] Faults were found in { $faulty } of { $count } Services. Name one to see its pods and slices.
    }
explain-faults-some-unknown =
    Faults were found in { $faulty } of { $count } Services, and { $unknown } could not be judged. Name one to
    see its pods and slices.
explain-to-try = To try, once you have read it:
explain-mend-manifest = Mend the manifest. On a cluster, the same change would be:

## The table of pods. Two of its headers take two lines. It has to fit 80 columns.

explain-pods-title = Pods against the selector { $selector }
explain-column-pod = POD
explain-column-namespace-above = SAME
explain-column-namespace = NS
explain-column-labels = LABELS
explain-column-running = RUNNING
explain-column-ready = READY
explain-column-not-deleted-above = NOT
explain-column-not-deleted = DELETED
explain-column-why = WHY
explain-pod-count = { $count } pods
explain-more-pods = and { $count } more pods; -o json lists every one

## The slices

explain-slice-mirrored = { $name } (mirrored)
explain-slice-hand-written = { $name } (hand-written)
explain-slice-count = { $count } slices
explain-none = none
explain-endpoints-agree = Endpoints says the same.
explain-no-addresses = No addresses.
explain-column-address = ADDRESS
explain-column-ports = PORTS
explain-column-zone = ZONE
explain-column-hints = HINTS
explain-address-count = { $count } addresses
explain-zone-count = { $count } zones
explain-place-count = { $count } places
explain-more-addresses = and { $count } more addresses; -o json lists every one

## Where kube-proxy would send each port

explain-headless = not used. The Service is headless, so DNS gives clients the ready addresses.
explain-routes-title = kube-proxy would send
explain-routes-title-on-node = On node { $node }, kube-proxy would send
explain-port-over-family = { $port } over { $family }
explain-route-to = port { $port } to { $targets }
explain-route-nowhere = port { $port } nowhere
explain-route-refused = port { $port } nowhere: connections are refused
explain-route-dropped = port { $port } nowhere from this node: connections time out
explain-route-not-proxied = port { $port } nowhere: it has no rule for this Service
explain-more-routes = and { $count } more routes; -o json lists every one

## What was asked for is not there. $place is one of the four "in" messages.

explain-in-namespace = in namespace { $namespace }
explain-in-namespace-of-files = in namespace { $namespace } of these files
explain-in-files = in these files
explain-in-cluster = in this cluster
explain-unknown-service = There is no Service `{ $name }` { $place }. { $advice }
explain-none-at-all = There is none at all; check -n.
explain-did-you-mean = Did you mean `{ $name }`?
explain-no-service-in-files = There is no Service { $place }. Save one with `{ $command }`.
explain-unknown-node = There is no Node `{ $name }`.
explain-bad-namespace = `{ $namespace }` is not a valid namespace name. Check -n.

## Where kubectl points

pointing-here = kubectl now uses { $target } (set in { $file }).
pointing-here-instead =
    kubectl now uses { $target } (set in { $file }). `k8s-practice cluster down` switches back to
    { $earlier }.
pointing-elsewhere =
    kubectl points elsewhere, not at this task: { $why }. Run `k8s-practice shell` for a shell in which it
    sees only the practice cluster.
