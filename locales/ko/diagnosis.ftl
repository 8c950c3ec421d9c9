## 이름으로 끝나므로 뒤에는 형태가 변하지 않는 조사(에, 의, 에서, 도)만 붙입니다.

diagnosis-pods = 파드 { $names }
diagnosis-pods-of = { $workload }의 { $pods }
diagnosis-label-note = 참고

## 요약

diagnosis-unknown = 확인할 수 있는 정보가 부족하여 동작 여부를 판단할 수 없습니다.
diagnosis-fits-templates = 셀렉터와 포트가 { $groups }에 맞게 설정되어 있습니다.
diagnosis-healthy = 문제가 없습니다. 준비된 엔드포인트가 { $count }개 있습니다.
diagnosis-healthy-from = 문제가 없습니다. { $groups }에서 준비된 엔드포인트 { $count }개를 제공합니다.

## 확인할 수 없는 정보

diagnosis-kind-pods = 파드
diagnosis-kind-nodes = 노드
diagnosis-kind-other-namespaces = 다른 네임스페이스
diagnosis-unseen-in-files = 파일에 { $kinds } 정보가 없습니다.
diagnosis-unseen-forbidden = 권한이 없어 { $kinds } 정보를 볼 수 없습니다.
diagnosis-unseen-pods = 파드 대신 파드 템플릿으로 판단합니다.
diagnosis-unseen-nodes = 모든 파드의 노드가 존재한다고 가정하며, 영역은 비교하지 않습니다.
diagnosis-unseen-slices = kube-proxy가 읽는 내용은 직접 확인한 것이 아니라 계산한 결과입니다.

## ExternalName

diagnosis-alias = { $target }의 DNS 별칭인 ExternalName 타입이므로 엔드포인트가 없습니다.
diagnosis-alias-with-selector =
    { $target }의 DNS 별칭인 ExternalName 타입이므로, 셀렉터가 { $group }에 맞더라도 무시됩니다.
diagnosis-alias-is-address =
    externalName 값({ $target })은 주소가 아니라 DNS 이름으로 해석되므로 조회에 실패합니다.
diagnosis-alias-is-short =
    externalName 값({ $target })은 조회에 실패합니다. 별칭에는 검색 도메인이 적용되지 않으므로 전체 이름이
    필요합니다.

## 셀렉터

diagnosis-miss-label = { $found }(셀렉터는 { $wanted })
diagnosis-miss-no-label = { $key } 없음(셀렉터는 { $wanted })
diagnosis-mismatch-pods = 셀렉터와 일치하는 파드가 없습니다. { $group }의 레이블이 다릅니다: { $misses }.
diagnosis-mismatch-workload =
    셀렉터와 일치하는 파드가 없습니다. { $group }의 파드는 레이블이 다릅니다: { $misses }.
diagnosis-scaled-to-zero = 셀렉터는 { $group }에 맞지만 레플리카 수가 0입니다.
diagnosis-no-such-ordinal =
    셀렉터는 { $ordinal }번 파드를 찾지만 { $group }의 번호는 { $first }부터 { $last }까지입니다.
diagnosis-probe-without-port =
    { $group }의 { $container } 컨테이너에서 준비성 프로브가 { $name } 포트를 검사하지만, 그 컨테이너에는
    이 포트가 선언되어 있지 않아 어떤 파드도 준비되지 않습니다.
diagnosis-made-no-pod = 셀렉터는 { $group }에 맞지만 해당하는 파드가 생성되지 않았습니다.
diagnosis-no-pods =
    네임스페이스 { $namespace }에는 { $labels } 또는 이와 비슷한 레이블을 가진 파드가 없습니다{ $others }.
diagnosis-no-templates =
    이 파일의 네임스페이스 { $namespace }에는 { $labels } 또는 이와 비슷한 레이블을 가진 파드 템플릿이
    없습니다{ $others }.
diagnosis-other-labels = 현재 있는 레이블: { $labels }
diagnosis-none-ready-pods-unseen = 준비된 엔드포인트가 없으며, 파드를 볼 수 없어 원인을 알 수 없습니다.
diagnosis-no-endpoints-pods-unseen = 엔드포인트가 없으며, 파드를 볼 수 없어 원인을 알 수 없습니다.
diagnosis-other-namespace =
    셀렉터는 네임스페이스 { $there }에 있는 { $pods }에 맞지만, Service는 자신이 속한 네임스페이스
    { $here }에서만 파드를 선택합니다.
diagnosis-not-in-template =
    셀렉터는 { $key } 레이블을 요구하지만, 따로 설정하지 않으면 { $group }의 새 파드에는 이 레이블이 없습니다.
diagnosis-left-out = { $pods }의 이름은 선택된 파드와 비슷하지만, 레이블 하나가 달라 셀렉터에서 제외됩니다.
diagnosis-stranger-not-listening =
    셀렉터가 { $own } 외에 { $stranger }도 선택하는데, 여기서는 { $target } 포트를 수신하는 것으로 보이지
    않습니다. 따라서 { $port } 포트로 오는 연결 일부가 거부됩니다.
diagnosis-stranger-other-application =
    셀렉터가 { $own } 외에 { $key }={ $value } 레이블을 가진 { $stranger }도 선택합니다.
diagnosis-stranger-without-name =
    { $pods }에는 { $ports } 포트가 가리키는 포트 이름이 없어 어떤 포트도 연결되지 않습니다.

## 포트

diagnosis-named-port-missing =
    { $port } 포트는 어디에도 연결되지 않습니다. 대상 포트 이름은 { $name }인데 { $group }에는 그런 이름의
    포트가 없습니다(선언된 포트: { $declared }).
diagnosis-named-port-none-declared =
    { $port } 포트는 어디에도 연결되지 않습니다. 대상 포트 이름은 { $name }인데 { $group }에는 선언된 포트가
    없습니다.
diagnosis-named-port-in-sidecar =
    { $port } 포트는 어디에도 연결되지 않습니다. 대상 포트 이름은 { $name }인데 { $group }에서는 사이드카만 그
    포트를 선언합니다. Kubernetes 1.33 이전의 EndpointSlice는 사이드카의 포트를 이름으로 찾지 않습니다.
diagnosis-target-not-declared =
    { $port } 포트는 트래픽을 { $target } 포트로 보내지만, { $group }에 선언된 것은 { $target } 포트가 아니라
    { $declared } 포트입니다.
diagnosis-target-not-probed =
    { $port } 포트는 트래픽을 { $target } 포트로 보내지만, { $group }에 선언되어 프로브가 검사하는 것은
    { $target } 포트가 아니라 { $declared } 포트입니다.
diagnosis-other-protocol =
    { $port } 포트의 프로토콜은 { $protocol }인데, { $group }의 { $declared } 포트는 { $theirs }용으로
    선언되어 있습니다.

## 준비 상태. $because는 비어 있거나, 공백과 괄호로 묶은 Kubernetes의 사유입니다.

diagnosis-pod-finished =
    파드 { $names }의 실행이 끝났습니다{ $because }. 실행이 끝난 파드는 엔드포인트가 되지 않습니다.
diagnosis-pod-terminating = 파드 { $names }의 삭제가 진행 중이므로 준비 상태가 아닙니다.
diagnosis-pod-terminating-serves =
    파드 { $names }의 삭제가 진행 중이므로 준비 상태가 아닙니다. 준비된 파드가 남아 있지 않아 kube-proxy는
    아직 응답하는 파드를 계속 사용합니다.
diagnosis-pod-no-ip = 파드 { $names }에 아직 IP 주소가 없습니다{ $because }.
diagnosis-pod-no-node = 파드 { $names }에 할당된 노드가 없어 슬라이스에서 제외됩니다.
diagnosis-pod-node-missing =
    파드 { $names }에 할당된 노드({ $node })가 존재하지 않아 파드가 슬라이스에서 제외됩니다.
diagnosis-pod-other-family =
    파드 { $names }에는 { $family } 주소만 있는데, Service의 IP 패밀리는 { $families }입니다.
diagnosis-pod-gate =
    파드 { $names }의 준비성 게이트 { $gate } 조건이 True로 설정되지 않아 준비 상태가 되지 못합니다.
diagnosis-pod-not-ready = 파드 { $names }의 상태가 Ready가 아닙니다{ $because }.
diagnosis-pod-fails-probe = 파드 { $names }의 상태가 Ready가 아닙니다. { $probe }.
diagnosis-probe-turned-off = ready=false 어노테이션 때문에 프로브가 실패합니다
diagnosis-probe-other-port =
    준비성 프로브는 { $port } 포트를 검사하지만 컨테이너는 { $declared } 포트를 선언합니다
diagnosis-probe-not-passed = 준비성 프로브(GET { $path })를 통과하지 못했습니다
diagnosis-published-not-ready =
    { $pods }의 상태는 Ready가 아니지만 publishNotReadyAddresses 때문에 준비된 것으로 게시됩니다.
diagnosis-second-family =
    Service는 { $family }도 제공하지만 준비된 파드 중 그런 주소를 가진 파드가 없어 { $family } 클라이언트의
    연결이 거부됩니다.

## 셀렉터가 없는 Service

diagnosis-manual-other-family =
    Service의 IP 패밀리는 { $families }인데, 등록된 주소({ $addresses })는 다른 패밀리입니다.
diagnosis-manual-none-ready = 등록된 주소({ $addresses })가 모두 준비되지 않은 것으로 표시되어 있습니다.
diagnosis-manual-unseen =
    Service { $name }에는 셀렉터가 없으므로 주소를 사람이나 오퍼레이터가 직접 작성하는데, 그 주소를 확인할 수
    없습니다.
diagnosis-manual-nothing =
    Service { $name }에는 셀렉터가 없고, 주소를 제공하는 Endpoints나 EndpointSlice도 없습니다.
diagnosis-manual-nothing-in-files =
    Service { $name }에는 셀렉터가 없고, 이 파일에는 주소를 제공하는 Endpoints나 EndpointSlice도 없습니다.
diagnosis-endpoints-misnamed =
    Endpoints { $name } 오브젝트는 어떤 Service에도 속하지 않습니다. 이름이 Service 이름({ $service })과
    같아야 합니다.
diagnosis-endpoints-not-mirrored =
    Endpoints에 { $key } 키가 있어 슬라이스가 만들어지지 않는데, kube-proxy는 슬라이스만 읽습니다.
diagnosis-slice-unlabelled =
    EndpointSlice { $name }에 { $label } 레이블이 없습니다. 슬라이스는 이 레이블로만 Service에 연결됩니다.
diagnosis-slice-of-names =
    EndpointSlice { $name }에는 IP 주소가 아닌 이름이 들어 있어 kube-proxy가 무시합니다.
diagnosis-extra-addresses =
    엔드포인트의 첫 번째 주소만 트래픽을 받으므로 EndpointSlice { $name }의 { $addresses }에는 트래픽이 가지
    않습니다.
diagnosis-manual-other-protocol =
    { $port } 포트의 프로토콜은 { $protocol }인데, 직접 작성한 포트는 { $theirs }입니다.
diagnosis-unpaired-names-differ =
    { $port } 포트는 어디에도 연결되지 않습니다. 포트는 이름으로 짝을 짓는데, 이 포트의 이름은 { $name }이고
    직접 작성한 { $other } 포트의 이름은 { $theirs }입니다.
diagnosis-unpaired-theirs-unnamed =
    { $port } 포트는 어디에도 연결되지 않습니다. 포트는 이름으로 짝을 짓는데, 이 포트의 이름은 { $name }이고
    직접 작성한 { $other } 포트에는 이름이 없습니다.
diagnosis-unpaired-own-unnamed =
    { $port } 포트는 어디에도 연결되지 않습니다. 포트는 이름으로 짝을 짓는데, 이 포트에는 이름이 없고 직접
    작성한 { $other } 포트의 이름은 { $theirs }입니다.
diagnosis-unpaired-named =
    { $port } 포트는 어디에도 연결되지 않습니다. 포트는 이름으로 짝을 짓는데, 직접 작성한 포트 중 이름이
    { $name }인 것이 없습니다.
diagnosis-unpaired-unnamed =
    { $port } 포트는 어디에도 연결되지 않습니다. 포트는 이름으로 짝을 짓는데, 이 포트에는 이름이 없고 직접
    작성한 포트 중에는 이름 없는 것이 없습니다.

## 규칙과 다르게 게시된 오브젝트

diagnosis-slice-relabelled =
    EndpointSlice { $name }의 레이블이 변경되어 컨트롤러가 더 이상 이 Service의 슬라이스를 갱신하지 않습니다.
diagnosis-endpoints-frozen =
    Endpoints는 셀렉터가 제거되기 전에 컨트롤러가 마지막으로 기록한 그대로이며, 더 이상 파드의 변화를 반영하지
    않습니다.
diagnosis-slice-before-alias =
    EndpointSlice { $names }에 ExternalName으로 바뀌기 전의 주소({ $addresses })가 아직 남아 있습니다.
diagnosis-slice-abandoned =
    컨트롤러가 남겨 둔 EndpointSlice { $names }의 내용은 더 이상 갱신되지 않지만, kube-proxy는 여전히
    { $addresses }에 트래픽을 보냅니다.
diagnosis-endpoints-rejected =
    선택된 파드 중 주소는 있지만 노드가 없는 파드가 있어 Endpoints를 기록할 수 없습니다.
diagnosis-objects-incomplete =
    { $objects } 오브젝트가 없거나 불완전합니다. 직접 수정되었거나, 컨트롤러가 변경을 감지하지 못했거나,
    컨트롤러가 중단된 상태입니다.
diagnosis-objects-out-of-date =
    { $objects } 오브젝트에서 { $addresses }에 대한 정보가 최신이 아닙니다. 직접 수정되었거나, 컨트롤러가
    변경을 감지하지 못했거나, 컨트롤러가 중단된 상태입니다.
diagnosis-slice-hand-written =
    EndpointSlice { $name } 오브젝트는 컨트롤러가 관리하지 않으며, 셀렉터와 관계없이 주소({ $addresses })를
    추가합니다.
diagnosis-endpoints-truncated =
    Endpoints는 주소 1,000개에서 잘렸습니다. kube-proxy가 읽는 슬라이스에는 모든 주소가 있습니다.

## kube-proxy의 트래픽 전달

diagnosis-not-proxied = 레이블에 따라 { $proxy } 프록시가 담당하므로 kube-proxy는 이 Service를 무시합니다.
diagnosis-local-from-node =
    internalTrafficPolicy가 Local이므로, 준비된 엔드포인트가 없는 노드 { $node }에서는 연결 시간이 초과됩니다.
diagnosis-local-from-any-node =
    internalTrafficPolicy가 Local이므로, 준비된 엔드포인트가 없는 모든 노드에서 연결 시간이 초과됩니다.
diagnosis-local-from-nodes =
    internalTrafficPolicy가 Local이므로, 준비된 엔드포인트가 없는 다음 노드에서는 연결 시간이 초과됩니다:
    { $nodes }.
diagnosis-local-from-outside =
    externalTrafficPolicy가 Local이므로, 외부 요청에는 준비된 엔드포인트가 있는 노드만 응답합니다.
diagnosis-hints-no-zone = 노드 { $node }에 영역 레이블이 없어 트래픽이 같은 영역 안에 머물지 않습니다.
diagnosis-hints-too-few =
    topology-mode: Auto가 힌트를 부여하기에는 엔드포인트나 영역이 너무 적어 트래픽이 같은 영역 안에 머물지
    않습니다.
diagnosis-hints-missing = { $address }에 힌트가 없어 트래픽이 같은 영역 안에 머물지 않습니다.

## 근거. why 메시지는 표의 칸에 들어가므로 짧아야 합니다.

diagnosis-why-namespace = { $namespace } 소속
diagnosis-why-no-label = { $key } 없음
diagnosis-why-gate = 게이트
diagnosis-planned-port = { $group }의 { $port } 포트
diagnosis-apart-absent = Endpoints에 없음: { $addresses }.
diagnosis-apart-no-port = Endpoints에 없음(포트가 없는 파드는 제외됨): { $addresses }.
diagnosis-apart-terminating = Endpoints에 없음(종료 중인 파드는 제외됨): { $addresses }.
diagnosis-apart-hand-written = Endpoints에 없음(직접 작성한 슬라이스는 반영되지 않음): { $addresses }.
diagnosis-apart-second-family = Endpoints에 없음(첫 번째 IP 패밀리만 포함됨): { $addresses }.
diagnosis-apart-truncated = Endpoints에 없음(1,000개에서 잘림): { $addresses }.
diagnosis-apart-only-in-endpoints = kube-proxy가 읽지 않는 Endpoints에만 있음: { $addresses }.
diagnosis-apart-readiness = Endpoints와 슬라이스의 준비 상태가 다름: { $addresses }.

## etcd RangeStream

diagnosis-gate-on = 켜짐
diagnosis-gate-off = 꺼짐
diagnosis-gate-absent = 없음
diagnosis-gate-unknown = 알 수 없음
diagnosis-stream-too-old = { $program } 버전이 { $version }인데, { $oldest } 이상이 필요합니다.
diagnosis-stream-gate-off =
    기능 게이트가 꺼져 있습니다. API 서버의 --feature-gates에서 { $gate }=false 항목을 제거하십시오.
diagnosis-stream-none-yet =
    API 서버가 시작된 후 스트리밍된 목록이 없습니다. etcd가 스트림을 거부하면 서버는 10분 뒤에 다시
    시도합니다.
diagnosis-stream-none-old-etcd =
    API 서버가 시작된 후 스트리밍된 목록이 없습니다. etcd 버전이 { $oldest }보다 낮기 때문일 가능성이 큽니다.
diagnosis-stream-unseen-kubernetes = Kubernetes 버전. `kubectl version` 명령을 실행하십시오.
diagnosis-stream-unseen-etcd =
    API 서버가 알려 주지 않는 etcd 버전. etcd가 실행 중인 곳에서 `etcd --version` 명령을 실행하거나 클러스터
    제공자에게 문의하십시오.
diagnosis-stream-unseen-gate = kubernetes_feature_enabled 메트릭에 있는 기능 게이트 상태.
diagnosis-stream-unseen-counter = 유일한 증거인 etcd_request_duration_seconds_count 메트릭.
