## NetworkPolicies.

reason-connection-allowed = A connection is open that has to be closed: { $connection }.
reason-connection-denied = A connection is closed that has to be open: { $connection }. NetworkPolicy { $policy } selects one end, and no rule allows it.
reason-packets-differ = The policies are right, and this cluster enforces some, yet a request { $is_allowed ->
        [true] that they allow got no reply
       *[false] that they deny was answered
    }: { $connection }. Look at the network plugin, and at policies of its own.
passed-connects = The policies allow the intended connections and no other.
grounds-model = This rests on the NetworkPolicy model: no packet has confirmed it.
grounds-not-enforced = This rests on the NetworkPolicy model: denied requests are answered here, so this cluster does not seem to enforce policies.
grounds-packets = Real requests between the task's pods agree, { $count } in all.
detail-no-rule = no rule allows a connection { $connection }

connection = from { $from } to { $to }, on { $protocol } port { $port }
end-pod = pod { $pod } { $place }
end-next-pod = the next pod of { $workload } { $place }
end-possible-pod = a new pod { $labels } { $place }
end-dns = the cluster's DNS server
end-address = the outside address { $address }
end-in-namespace = in namespace { $namespace }
end-in-another-namespace = in another namespace { $labels }
end-labels = labelled { $labels }
end-no-labels = without labels

doubt-connection = The connection { $connection } is in doubt: { $why }.
doubt-host-network = network plugins differ on pods with hostNetwork
doubt-pod-address = only some network plugins apply an ipBlock to pods
doubt-namespace-labels = the labels of the namespace could not be read
doubt-port-name = only some network plugins find a port's name in a sidecar
doubt-clients = Only some pods can reach Service { $service }, and the step does not say which are its clients.
doubt-too-many = The policies tell too many kinds of pod apart. Use fewer labels and ports.
