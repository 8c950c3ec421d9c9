## The checks on access and admission.

access-account = ServiceAccount { $namespace }/{ $name }
access-user = User { $name }
access-group = Group { $name }
access-in-namespace = in namespace { $namespace }
access-cluster-wide = cluster-wide
reason-access-denied = { $subject } may not `{ $request }` { $place }, and needs to.
reason-access-too-wide = { $subject } may `{ $request }` { $place }, through { $binding }. That is more than it should.
reason-authorizer-differs = { $subject }: the authorizer and the stored roles disagree on `{ $request }` { $place }. The cluster has to decide this by RBAC alone.
passed-access = { $subject } has the rights that the brief asks for.

admission-create = creating { $kind } { $name } in namespace { $namespace }
admission-next-pod = the next pod of { $workload }
admission-changed-pod = a changed copy of the next pod of { $workload }
admission-patch = a test change to { $object }
admission-evict = evicting pod { $pod }
reason-not-admitted = The API server refuses { $what }: { $detail }
reason-not-refused = The API server accepts { $what }, and has to refuse it.
reason-refused-otherwise = The API server refuses { $what }, but for another reason than the brief means: { $detail }
reason-nothing-to-evict = { $workload } has no pod whose eviction could be tried.
reason-dry-run-not-made = A dry run could not be made: { $detail }
passed-admission = The API server accepts and refuses what the brief says.
