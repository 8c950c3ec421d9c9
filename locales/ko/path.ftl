## 확인할 수 없는 정보

diagnosis-kind-workloads = 워크로드
diagnosis-unseen-unserved = 클러스터가 { $kinds } 리소스를 제공하지 않아 확인하지 못했습니다.
diagnosis-unseen-in-cluster = 볼 수 없어 확인하지 못한 항목: { $kinds }.
diagnosis-made-by-operator =
    이 파일에는 맞는 파드 템플릿이 없습니다. 오퍼레이터가 { $resource }의 파드를 만들 수도 있습니다.
diagnosis-made-elsewhere =
    이 파일은 네임스페이스 { $namespace }에 { $labels } 레이블을 가진 파드를 만들지 않습니다. 파드가
    별도로 설치될 수도 있습니다.
diagnosis-role-set-later =
    셀렉터는 { $labels } 레이블을 요구하지만 { $group }의 템플릿에는 없습니다. 파드에 이 역할이 지정되어야
    선택됩니다.
diagnosis-settings-unseen = ConfigMap { $name }에서 이 포트를 설정할 수도 있지만 확인하지 못했습니다.

## Ingress와 라우트

diagnosis-entrances = 진입 경로:
diagnosis-entrance-port-missing =
    { $entrance }에서 { $port } 포트로 요청을 보내지만 Service에는 그런 포트가 없습니다(있는 포트:
    { $offered }).
diagnosis-entrance-names-target =
    { $entrance }에서 { $port } 포트로 요청을 보내지만 이는 파드의 포트입니다. Service의
    { $own } 포트를 지정해야 합니다.
diagnosis-entrance-misnamed =
    { $entrance }에서 존재하지 않는 Service { $name }에 요청을 보내며, 이 Service로 오는
    경로는 없습니다.
diagnosis-route-rejected =
    { $entrance }의 대상은 이 Service이지만, 상태에 따르면 이를 사용하는 Gateway가
    없습니다({ $reason }).

## NetworkPolicy

diagnosis-policy-blocks =
    { $port } 포트는 모든 클라이언트에 닫혀 있습니다. NetworkPolicy { $policies }에 의해 격리된
    { $group }의 { $target } 포트를 여는 규칙이 없습니다.
diagnosis-policy-names-service-port =
    { $policy }에서 여는 { $port } 포트는 Service의 포트이지만, 정책은 파드의 포트에 적용됩니다.
diagnosis-policy-host-network = 파드가 호스트 네트워크를 사용하며, 대부분의 플러그인은 여기에 정책을 적용하지 않습니다.
diagnosis-policy-of-plugin = { $policy }에서 열 수도 있지만 이 정책은 판단하지 않았습니다.
diagnosis-policy-admits =
    NetworkPolicy { $policies }에 따라 파드의 { $target } 포트에는 다음만 접근할 수 있습니다:
    { $peers }.
diagnosis-policy-stops-entrance = 다른 네임스페이스의 컨트롤러는 { $entrance }의 요청을 전달할 수 없습니다.
diagnosis-policy-stops = 차단되는 대상: { $clients }.
diagnosis-policy-keeps-in =
    NetworkPolicy { $policies }에는 { $clients }에서 { $target } 포트로 나가도록
    허용하는 egress 규칙이 없습니다.
diagnosis-policy-lets-through = 접근할 수 있는 대상: { $clients }.
diagnosis-policy-unsure = { $clients }의 접근 여부는 네트워크 플러그인이나 네임스페이스 레이블에 따라 다릅니다.
diagnosis-policy-some-tried = 네임스페이스의 워크로드 { $all }개 중 처음 { $tried }개만 확인했습니다.
diagnosis-peer-pods = { $selector } 파드
diagnosis-peer-all-pods = 모든 파드
diagnosis-peer-here = 이 네임스페이스의 { $pods }
diagnosis-peer-here-unseen = 이 네임스페이스의 { $pods }(보이는 파드 없음)
diagnosis-peer-anywhere = 모든 네임스페이스의 { $pods }
diagnosis-peer-there = { $selector } 네임스페이스의 { $pods }
diagnosis-peer-block-except = { $block }({ $except } 제외)

## 파드의 포트

diagnosis-loopback =
    { $port } 포트는 { $group }의 { $target } 포트로 연결되지만, { $setting } 설정 때문에
    { $container } 컨테이너는 파드 밖에서 접근할 수 없는 { $address }에서만 수신합니다.
diagnosis-port-name-ambiguous =
    { $port } 포트의 대상 이름은 { $name }인데 { $group }에는 이 이름의 포트가 둘 있습니다. 모든
    트래픽은 첫 번째인 { $container } 컨테이너의 { $first } 포트로 가고, { $other }의
    { $second } 포트로는 가지 않습니다.
diagnosis-headless-unmapped =
    헤드리스 Service이므로 { $port } 포트가 { $target } 포트로 변환되지 않습니다. 클라이언트는 파드의
    { $target } 포트에 직접 연결해야 합니다.
diagnosis-target-quoted =
    { $port } 포트의 targetPort 값("{ $name }")이 따옴표로 묶여 있어 숫자가 아닌 이름으로
    해석됩니다. API 서버는 이런 Service를 거부합니다.

## 소유자와 근본 원인

diagnosis-pods-refused =
    셀렉터는 { $group }에 맞지만 API 서버가 파드 생성을 거부합니다(FailedCreate):
    { $message }.
diagnosis-some-pods-refused =
    API 서버가 { $group }의 추가 파드 생성을 거부합니다(FailedCreate): { $message }.
diagnosis-scaled-by-other = 셀렉터는 { $group }에 맞지만, { $other }에서 관리하는 파드가 하나도 없습니다.
diagnosis-service-name-absent =
    { $group }의 serviceName 값은 { $named }인데 그런 Service가 보이지 않으므로, 파드가
    고유한 DNS 이름을 받지 못합니다.
diagnosis-service-name-other =
    { $group }의 serviceName 값이 { $named }이므로 파드는 이 Service 아래의 DNS 이름을
    받지 못합니다.
diagnosis-stranger-next-run =
    셀렉터가 { $own } 외에 { $job }의 파드도 선택하는데, 여기서는 { $target } 포트를 수신하는 것으로
    보이지 않습니다. 이 파드가 실행되는 동안 { $port } 포트로 오는 연결 일부가 거부됩니다.
diagnosis-label-never-set =
    { $group }에는 { $wanted } 레이블을 가진 파드가 없습니다. { $other }에는 { $found }
    레이블이 있고 { $without }에는 { $key } 레이블이 설정되지 않았습니다. 이 레이블을 설정하는 구성 요소를
    확인하세요.
diagnosis-root-node-lost = { $node } 노드의 kubelet이 응답하지 않습니다.
diagnosis-root-node-not-ready = { $node } 노드가 준비되지 않았습니다({ $reason }).
diagnosis-root-node-gone = { $node } 노드가 더 이상 존재하지 않습니다.
diagnosis-root-node-unseen =
    컨테이너는 마지막 보고에서 준비 상태였으므로 { $node } 노드가 응답하지 않는 것일 수 있습니다.
diagnosis-root-unscheduled = 스케줄러 메시지: { $message }.
diagnosis-root-waiting = { $container } 컨테이너를 시작할 수 없습니다: { $message }.
diagnosis-root-crash =
    { $container } 컨테이너가 비정상 종료됩니다. 마지막 종료 코드는 { $code }입니다({ $reason },
    재시작 { $restarts }회).
diagnosis-root-crash-loop = { $container } 컨테이너가 계속 비정상 종료됩니다.
diagnosis-none-ready = 준비된 엔드포인트가 없습니다.
diagnosis-none-ready-of-workload =
    준비된 엔드포인트가 없습니다. 셀렉터는 { $group }에 맞지만 파드를 볼 수 없어 원인을 알 수 없습니다.
diagnosis-none-ready-on-port =
    { $port } 포트는 어디에도 연결되지 않습니다. 준비된 엔드포인트 중 이 포트를 가진 것이 없습니다.
diagnosis-to-look-at = 확인할 내용:
