## Service 자체. 변수 바로 뒤에는 형태가 변하지 않는 조사(에, 의, 에서, 도)만 붙입니다.

reason-service-missing = 클라이언트가 호출하는 Service { $service } 오브젝트가 없습니다.
reason-external-name = Service { $service }의 타입은 DNS 별칭인 ExternalName이므로 엔드포인트가 없습니다.
reason-selector-removed = Service { $service }에 셀렉터가 없어 어떤 컨트롤러도 엔드포인트를 갱신하지 않습니다.
reason-hand-written-endpoints = Service { $service }의 Endpoints는 직접 작성한 것이므로 파드의 변화를 반영하지
    않습니다.
reason-hand-written-slice = EndpointSlice { $slice }의 내용은 직접 작성한 것이므로 파드의 변화를 반영하지 않습니다.
reason-publish-not-ready = Service { $service }에 publishNotReadyAddresses가 설정되어 있어, 응답할 수 없는 파드로도
    클라이언트를 보냅니다.
reason-headless = Service { $service }에는 클라이언트가 호출할 자체 주소가 없습니다. 헤드리스이기 때문입니다.
reason-not-headless = Service { $service }에 클러스터 IP가 있어 이름이 파드의 주소로 해석되지 않습니다.
reason-no-service = { $workload }의 네임스페이스에 Service가 없습니다. Service는 자신이 속한 네임스페이스에서만 파드를
    선택합니다.
reason-unready-not-published = Service { $service }에서 준비되지 않은 파드가 그 상태 그대로 게시되므로, DNS에 해당
    파드의 레코드가 없습니다.
reason-single-stack = Service { $service }의 IP 패밀리는 { $family }뿐입니다.
reason-not-an-alias = Service { $service }에 별칭이 설정되어 있지 않으며, 셀렉터로는 다른 네임스페이스에 있는 { $workload }에 닿을 수 없습니다.
reason-alias-unresolved = Service { $service }의 별칭 대상은 { $name }인데, 이 이름은 파드와 같은 네임스페이스에 있는 Service의 전체 DNS 이름이
    아닙니다.

## 워크로드

reason-workload-missing = { $workload } 오브젝트가 없어졌습니다. 이 오브젝트는 남아 있어야 합니다.
reason-labels-changed = { $workload }의 파드 레이블이 변경되었습니다. 원래 레이블이 올바르므로 그대로 두어야 합니다.
reason-too-few-replicas = { $workload }의 레플리카는 { $replicas }개인데, 이 과제에는 { $needed }개 이상이 필요합니다.

## 선택되는 파드

reason-selector-value-mismatch = { $workload }에는 셀렉터 { $selector }에 맞는 파드가 없습니다. 파드의 `{ $key }`
    레이블 값이 다릅니다.
reason-selector-key-missing = { $workload }에는 셀렉터 { $selector }에 맞는 파드가 없습니다. 파드에 `{ $key }` 레이블이
    없습니다.
reason-selector-too-narrow = { $workload }의 파드 { $pod }에는 셀렉터 { $selector }의 조건이 맞지 않습니다.
reason-selector-not-in-template = { $selector } 셀렉터는 { $workload }의 현재 파드에는 맞지만 파드 템플릿에는 맞지
    않으므로, 다음 롤아웃 때 Service가 비게 됩니다.
reason-selector-too-broad = { $selector } 셀렉터가 이 Service에 연결되면 안 되는 { $other }도 선택합니다.
reason-stranger-hidden = { $selector } 셀렉터는 { $other }의 파드에도 맞습니다. 지금은 실행 중인 파드가 없지만, 다시
    생기는 즉시 Service에 포함됩니다.
reason-wrong-pods-selected = 셀렉터 { $selector }의 조건이 대상 파드가 아닌 파드 { $pod }에 맞습니다.
reason-pod-relabelled = 파드 { $pod }의 경우 레이블이 변경되어 선택되었을 뿐, 여전히 대상 파드가 아닙니다.
reason-stand-in-pod = 파드 { $pod }의 경우 셀렉터 { $selector }에 맞추려고 추가된 것으로, 대상 파드가 아닙니다.
reason-pods-orphaned = 파드 { $pod }도 선택되었지만 레이블이 바뀌어 { $workload }의 관리에서 벗어났습니다. 앞으로 갱신되거나 교체되지 않습니다.
reason-stranger-without-port = { $selector } 셀렉터가 여전히 { $other }도 선택합니다. 해당 이름의 포트가 없어 트래픽을
    받지 않을 뿐, 포트가 없는 두 번째 슬라이스에 그대로 들어 있습니다.

## 포트

reason-port-changed = 클라이언트가 호출하는 { $port } 포트가 Service { $service }에서 없어졌습니다.
reason-protocol-mismatch = Service { $service }의 { $port } 포트는 프로토콜이 { $found }인데, 클라이언트와 파드의
    프로토콜은 { $wanted }입니다.
reason-named-port-missing = { $port } 포트의 대상 포트 이름은 `{ $name }`인데, { $workload }의 파드에는 그런 포트가
    없습니다.
reason-wrong-target-port = { $port } 포트는 { $workload } 파드의 { $target } 포트로 연결되는데, 그 포트에서 수신하는
    프로세스가 없습니다.

## 파드의 실행 여부

reason-rollout-paused = { $workload }의 롤아웃이 끝나기 전에 일시 중지되었습니다.
reason-rollout-unfinished = { $workload }의 파드 { $replicas }개 중 { $updated }개가 최신이고, 이전 버전 파드는
    { $outdated }개입니다.
reason-pod-unschedulable = 파드 { $pod }에 할당된 노드가 없습니다: { $detail }
reason-pod-not-started = { $subject }의 컨테이너가 시작되지 않습니다: { $detail }.
reason-pod-crashing = { $subject }의 컨테이너가 계속 종료되거나 재시작됩니다.
reason-pod-finished = 파드 { $pod }의 실행이 끝났습니다. 실행이 끝난 파드는 엔드포인트가 되지 않습니다.
reason-pod-not-ready = { $subject }의 { $probe ->
        [startup] 시작
       *[readiness] 준비성
    } 프로브가 실패합니다.
reason-too-slow = { $workload }의 { $setting } 설정으로는 시작하거나 반응하는 데 최대 { $seconds }초가 걸리는데, 이 단계에서는 { $limit }초까지만
    허용됩니다.
reason-readiness-gate = 파드 { $pod }의 준비가 준비성 게이트 { $gate } 때문에 보류되고 있습니다.
reason-probe-ignores-switch = ready=false 어노테이션이 있어도 { $subject }의 준비 상태가 유지됩니다. 서버의 상태를 묻는
    준비성 프로브가 없다는 뜻입니다.
reason-restarted-when-off = { $workload }의 활성 프로브도 ready=false 어노테이션이 있으면 실패합니다. 이런 파드는 점점 긴 간격으로 계속 재시작되어 제때 돌아오지
    못합니다.
reason-switched-off-count = { $workload }에서 ready=false 어노테이션이 붙은 파드는 { $found }개인데, 이 단계에서는
    { $wanted }개여야 합니다.
reason-pod-replaced = 이 단계에 꼭 필요한 파드 { $pod } 오브젝트가 없어졌습니다. `k8s-practice reset` 명령으로 처음부터 다시 시작할 수 있습니다.
reason-none-taken-out = { $workload }의 파드 중 이 단계가 요구하는 방식으로 Service { $service }에서 제외된 것이
    없습니다.
reason-too-many-taken-out = Service { $service }에서 빠졌거나 빠지고 있는 파드가 { $found }개인데, 이 단계에서는
    하나여야 합니다.
reason-none-terminating = { $workload }에 종료 중인 파드가 없어 Service { $service }의 슬라이스에도 그런 항목이
    없습니다.

## 게시된 내용과 연결되는 곳

reason-ip-family-mismatch = Service { $service }의 IP 패밀리는 { $family }인데, 파드 { $pod }에는 그런 주소가 없습니다.
reason-members-differ = 규칙에 따라 Service { $service }에 등록되는 준비된 주소가 대상 파드의 주소와 다릅니다.
reason-stale-endpoints = Service { $service }의 { $objects } 내용이 셀렉터와 맞지 않습니다. 컨트롤러는 Service나 그
    파드가 변경될 때만 다시 확인합니다.
reason-not-proxied = Service { $service }에 붙은 레이블 때문에 kube-proxy가 이 Service를 무시합니다.
reason-local-traffic-policy = Service { $service }의 트래픽은 클라이언트의 노드 안에서만 전달되는데, 노드 { $node }에는 이 Service의 파드가 없습니다.
reason-traffic-blocked = 엔드포인트는 올바르지만 { $url }에 접근할 수 없습니다({ $detail }). NetworkPolicy { $policy }에서 클라이언트나 파드를
    선택합니다.
reason-wrong-reply = { $url }의 응답은 대상 파드의 이름이 아니라 `{ $reply }`입니다.

## 직접 작성한 주소

reason-selector-added = Service { $service }에 셀렉터가 있는데, 셀렉터로는 클러스터 밖의 호스트를 선택할 수 없습니다.
reason-endpoints-missing = Service { $service }에 속한 Endpoints 오브젝트가 없습니다.
reason-no-own-slice = 직접 작성한 EndpointSlice 중 Service { $service }에 속한 것이 없습니다.
reason-slice-has-owner = EndpointSlice { $slice }의 소유자는 Endpoints { $owner }이므로, 소유자가 삭제되면 함께
    삭제됩니다.
reason-leftover-slice = EndpointSlice { $slice }에 { $addresses } 주소가 아직 남아 있으며, 이 슬라이스는 더 이상 어떤
    컨트롤러도 관리하지 않습니다.
reason-foreign-address = Service { $service }의 트래픽이 대상 호스트의 주소가 아닌 { $address }에 연결됩니다.
reason-host-missing = Service { $service }용으로 작성된 내용에서는 kube-proxy가 { $host }({ $address })의 준비된
    엔드포인트를 얻지 못합니다.
reason-port-name-mismatch = { $host }용으로 작성된 포트 중 Service { $service }의 { $port } 포트와 짝이 되는 것이
    없습니다.

## 영역

reason-zone-missing = 노드 { $node }에 영역이 지정되어 있지 않습니다.
reason-zone-shared = 노드 { $node }, { $other }의 영역이 모두 { $zone }입니다.
reason-no-fallback = Service { $service }의 트래픽은 클라이언트의 노드 안에서만 전달되므로, 그 노드의 파드가 준비되지 않으면 클라이언트는 응답을 전혀 받지 못합니다.
reason-no-hints = Service { $service }에는 컨트롤러가 모든 엔드포인트에 자기 영역의 힌트를 붙이게 하는 설정이 없습니다.
reason-auto-hints = Service { $service }에 trafficDistribution보다 우선하는 { $annotation }=Auto 어노테이션이 있고, 이 설정에서는 일부
    엔드포인트에 자기 영역의 힌트가 없습니다.
reason-hints-stale = Service { $service }의 슬라이스는 노드에 영역이 지정되기 전에 기록되었습니다. 컨트롤러는 Service나
    그 파드가 변경될 때만 다시 확인합니다.

## 모든 오브젝트

reason-object-missing = { $object } 오브젝트가 없습니다.
reason-still-there = { $object } 오브젝트가 아직 남아 있습니다.
reason-field-differs = { $object }의 { $path } 값은 { $found }인데, 이 단계의 요구와 다릅니다.
reason-field-changed = { $object }의 { $path } 값이 변경되었습니다. 원래 값이 올바르므로 그대로 두어야 합니다.

## 학습자의 잘못이 아닌 경우

reason-controllers-down = 클러스터의 컨트롤러가 변경에 반응하지 않습니다. `kubectl get pods -n kube-system` 명령으로
    확인하세요.
reason-node-down = 노드 { $node }의 상태가 Ready가 아니거나 노드가 없습니다. `kubectl describe node { $node }` 명령으로 확인하세요.
reason-cluster-cannot-start-pod = 클러스터가 파드 { $pod }의 실행을 시작하지 못했습니다: { $detail }. `kubectl describe pod { $pod }`
    명령으로 확인하세요.
reason-cluster-cannot-make-pod = 클러스터가 { $workload }의 파드를 만들지 못합니다: { $detail }. `kubectl get
    validatingwebhookconfigurations,mutatingwebhookconfigurations` 명령으로 확인하세요.
reason-pod-misbehaves = 스펙대로라면 파드 { $pod }의 상태가 { $should_be_ready ->
        [true] 준비됨
       *[false] 준비되지 않음
    } 쪽으로 바뀌어야 하는데 그대로입니다. `kubectl describe pod { $pod }` 명령으로 확인하거나 파드를 다시 만드세요.
reason-request-not-sent = 파드 { $pod }에서 요청을 보내지 못했습니다: { $detail }. 다시 시도하거나 `k8s-practice reset`
    명령을 실행하세요.
reason-network-down = 엔드포인트는 올바르지만 { $url }에 보낸 요청이 도달하지 않습니다({ $detail }). kube-proxy나 파드
    네트워크의 문제로 보이니 `kubectl get pods -n kube-system` 명령으로 확인하세요.
reason-needs-kubelet = 시뮬레이션 노드로는 kubelet이 { $workload }의 `{ $field }` 필드를 어떻게 처리할지 알 수 없습니다. kind 클러스터에서는 판단할 수
    있습니다(`k8s-practice cluster down` 실행 후 `start --cluster kind`). 여기서는 이 설정 없이 해결하세요.
reason-policy-not-judged = NetworkPolicy { $policy }에서 어떤 트래픽을 허용하는지 여기서는 판단할 수 없습니다. { $detail }
reason-host-moved = Service { $service }의 호스트가 재시작되어 현재 주소는 다음과 같습니다: { $hosts }. 이전 주소 대신 이 주소를 적으세요.
reason-never-settled = 네임스페이스가 { $seconds }초 동안 계속 변경되었습니다. 안정된 뒤에 다시 시도하세요.
reason-truth-unknown = 클러스터에서 이 질문의 답을 확인할 수 없습니다. `k8s-practice reset` 명령을 실행하세요. 그래도
    안 되면 이 클러스터가 해당 정보를 공개하지 않는 것입니다.

## 위 메시지에 들어가는 세부 내용

detail-no-such-node = 사용할 수 있는 노드 중 nodeSelector의 레이블을 가진 노드가 없습니다.
detail-unschedulable = 스케줄링할 수 없습니다.
detail-other-scheduler = 파드에 지정된 스케줄러가 이 파드를 처리하지 않았습니다.
detail-scheduler-silent = 스케줄러가 아직 이 파드를 확인하지 않았습니다
detail-image = { $reason }(이미지 { $image })
detail-init-or-volume = 초기화 컨테이너나 볼륨을 기다리고 있습니다
detail-no-config = 필요한 { $kind } { $name } 오브젝트가 없습니다
detail-claim-deleted = 필요한 PersistentVolumeClaim({ $name })이 삭제되는 중입니다
detail-claim-unbound = 필요한 PersistentVolumeClaim({ $name })이 볼륨에 바인딩되지 않았습니다
detail-no-key = 필요한 `{ $key }` 키가 { $kind } { $name }에 없습니다
detail-root = 컨테이너 { $container }에 runAsNonRoot가 설정되어 있는데 root로 실행됩니다
detail-no-memory = 컨테이너 { $container }의 메모리 제한({ $limit })으로는 아무것도 시작할 수 없습니다
detail-endless-init = 초기화 컨테이너 { $container }의 실행이 끝나지 않습니다
detail-trial-unready = 준비성 프로브를 시험하려고 만든 복사본인데 준비 상태가 되지 않았습니다
detail-being-created = 컨테이너를 아직 생성하는 중입니다
detail-pod-answered = 파드 { $pod }에서 응답함
detail-records = DNS 레코드: { $records }
detail-not-set = 미설정 상태
detail-too-late = 제한 시간 안에 실행되지 않았습니다

## 기다리는 대상. 각 awaited 메시지는 "대기 중" 앞에 오는 명사구입니다.

waiting = { $what } 대기 중
still-waiting = 아직 { $what } 대기 중이었습니다.
note-trial = 프로브를 시험하려고 { $workload } 파드의 복사본을 끄는 중
awaited-rollout = { $workload } 롤아웃 완료({ $replicas }개 중 { $updated }개 최신)
awaited-start = 파드 { $pod } 시작
awaited-ready = { $subject } 준비 완료
awaited-unready = { $subject } 준비 상태 해제
awaited-running = { $subject } 실행
awaited-finished = { $subject } 실행 완료
awaited-controllers = 컨트롤러 처리
awaited-endpoints = Service { $service }의 엔드포인트 게시
awaited-pods = 과제의 파드
awaited-counted = { $what }({ $wanted }개 중 { $there }개)
awaited-namespace = 네임스페이스 { $namespace } 삭제 완료

## 통과한 검사가 확인한 내용

passed-backed = Service { $service }의 트래픽이 EndpointSlice와 Endpoints 모두에서 { $owners }의 준비된 파드 { $count }개에 연결됩니다.
passed-held = Service { $service }에 { $owners }의 파드가 등록되어 있습니다. { $ready }개는 준비된 것으로,
    { $unready }개는 준비되지 않은 것으로 표시됩니다.
passed-alias = Service { $service }의 별칭 대상은 { $name }이며, 이 이름은 대상 파드로 연결됩니다.
passed-manual = Service { $service }에는 { $hosts }의 주소만 있습니다.
passed-quarantined = 파드 { $pod }의 실행이 Service { $service } 밖에서 계속되고 있습니다.
passed-taken-out = 파드 { $pod }의 주소는 더 이상 Service { $service }의 준비된 엔드포인트가 아닙니다.
passed-terminating = Service { $service }의 슬라이스에 삭제 중인 파드 { $pod }의 항목이 있습니다.
passed-same-pods = { $workload }의 파드가 그대로 유지되고 있습니다.
passed-healthy = { $workload }의 파드가 실행 중이며 준비 상태입니다.
passed-zones = 모든 노드가 서로 다른 영역에 있습니다.
passed-hinted = Service { $service }의 모든 엔드포인트에 자기 영역의 힌트가 있습니다.
passed-absent = { $object } 오브젝트가 삭제되었습니다.
passed-field = { $object }의 { $path } 값은 { $found }입니다.
passed-unchanged = { $object }의 { $path } 값이 그대로입니다.
passed-request = 파드 { $client }에서 { $target }에 요청을 보냈고, 파드 { $pod }에서 응답했습니다.
passed-requests = 파드 { $client }에서 { $target }에 요청을 { $times }번 보냈고, { $pods }에서만 응답했습니다.
passed-lookup = 파드 { $client }에서 { $target }의 조회 결과는 { $records }입니다.

## 검사하지 않은 내용

unchecked-not-sent = 요청은 엔드포인트가 올바를 때만 보냅니다.
unchecked-simulated = 파드가 시뮬레이션 노드에 있어 요청을 보내지 않았습니다.
unchecked-forgotten = 과제를 시작한 뒤에 추가된 검사여서 비교할 대상이 없습니다. `k8s-practice reset` 명령을 실행하면 적용됩니다.

## 아직 손대지 않은 단계에서 보이는 증상

symptom-empty = Service { $service }에 준비된 엔드포인트가 없습니다.
symptom-members = Service { $service }의 준비된 엔드포인트가 대상 파드와 일치하지 않습니다.
symptom-service = Service { $service }의 동작이 아직 과제의 요구와 다릅니다.
symptom-workload = { $workload }의 상태가 아직 과제의 요구와 다릅니다.
symptom-cluster = 클러스터의 상태가 아직 과제의 요구와 다릅니다.
outcome-untouched-advice = kubectl로 살펴보고, 무언가를 바꾼 뒤 다시 검증하세요. `k8s-practice hint` 명령으로 힌트를
    볼 수 있습니다.
