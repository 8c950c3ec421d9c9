## 접근 권한과 어드미션 검사.

access-account = ServiceAccount { $namespace }/{ $name }
access-user = 사용자 { $name }
access-group = 그룹 { $name }
access-in-namespace = { $namespace } 네임스페이스에서
access-cluster-wide = 클러스터 전체에서
reason-access-denied = { $subject }에게 { $place } `{ $request }` 권한이 필요하지만 없습니다.
reason-access-too-wide = { $subject }에게 { $binding } 바인딩을 통해 { $place } `{ $request }` 권한이 있습니다. 허용된 범위를 넘습니다.
reason-authorizer-differs = { $subject }: { $place } `{ $request }` 요청에 대한 인가 결과가 저장된 롤과 다릅니다. 클러스터가 RBAC만으로 이를 결정해야 합니다.
passed-access = { $subject }의 권한이 과제의 요구대로 되어 있습니다.

admission-create = { $namespace } 네임스페이스의 { $kind } { $name } 생성
admission-next-pod = { $workload }의 다음 파드 생성
admission-changed-pod = { $workload }의 다음 파드를 변형한 사본 생성
admission-patch = { $object } 시험 변경
admission-evict = 파드 { $pod } 축출
reason-not-admitted = API 서버가 { $what } 요청을 거부합니다: { $detail }
reason-not-refused = API 서버가 { $what } 요청을 허용합니다. 거부해야 합니다.
reason-refused-otherwise = API 서버가 { $what } 요청을 거부하지만, 과제가 의도한 이유가 아닙니다: { $detail }
reason-nothing-to-evict = { $workload }에 축출을 시험할 파드가 없습니다.
reason-dry-run-not-made = 드라이 런을 실행하지 못했습니다: { $detail }
passed-admission = API 서버가 과제의 요구대로 허용하고 거부합니다.
