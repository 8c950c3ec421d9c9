## 결과

explain-nothing-here = 여기에는 Service가 없습니다.
explain-no-faults = Service { $count }개에서 문제를 찾지 못했습니다.
explain-no-faults-some-unknown =
    Service { $count }개에서 문제를 찾지 못했으며, 그중 { $unknown }개는 판단할 수 없었습니다.
explain-faults =
    Service { $count }개 중 { $faulty }개에서 문제를 찾았습니다. 이름을 지정하면 해당 파드와 슬라이스를 볼 수
    있습니다.
explain-faults-some-unknown =
    Service { $count }개 중 { $faulty }개에서 문제를 찾았으며, { $unknown }개는 판단할 수 없었습니다. 이름을
    지정하면 해당 파드와 슬라이스를 볼 수 있습니다.
explain-to-try = 내용을 확인한 뒤 실행해 보십시오:
explain-mend-manifest = 매니페스트를 수정하십시오. 클러스터에서는 다음 명령이 같은 변경에 해당합니다:

## 파드 표. 머리글 두 개는 두 줄을 차지합니다. 80칸 안에 들어가야 합니다.

explain-pods-title = 셀렉터 { $selector } 기준 파드 검사
explain-column-pod = 파드
explain-column-namespace-above = 같은
explain-column-namespace = NS
explain-column-labels = 레이블
explain-column-running = 실행
explain-column-ready = 준비
explain-column-not-deleted-above = 삭제
explain-column-not-deleted = 안 됨
explain-column-why = 이유
explain-pod-count = 파드 { $count }개
explain-more-pods = 그 외 파드 { $count }개. 전체 목록은 -o json으로 볼 수 있습니다.

## 슬라이스

explain-slice-mirrored = { $name }(미러링됨)
explain-slice-hand-written = { $name }(직접 작성)
explain-slice-count = 슬라이스 { $count }개
explain-none = 없음
explain-endpoints-agree = Endpoints의 내용도 같습니다.
explain-no-addresses = 주소가 없습니다.
explain-column-address = 주소
explain-column-ports = 포트
explain-column-zone = 영역
explain-column-hints = 힌트
explain-address-count = 주소 { $count }개
explain-zone-count = { $count }개
explain-place-count = { $count }곳
explain-more-addresses = 그 외 주소 { $count }개. 전체 목록은 -o json으로 볼 수 있습니다.

## kube-proxy가 각 포트의 트래픽을 보낼 곳

explain-headless = 사용되지 않습니다. 헤드리스 Service이므로 DNS가 클라이언트에 준비된 주소를 알려 줍니다.
explain-routes-title = kube-proxy가 트래픽을 보낼 곳
explain-routes-title-on-node = 노드 { $node }에서 kube-proxy가 트래픽을 보낼 곳
explain-port-over-family = { $family } { $port }
explain-route-to = { $port } 포트: { $targets }
explain-route-nowhere = { $port } 포트: 없음
explain-route-refused = { $port } 포트: 없음(연결이 거부됩니다)
explain-route-dropped = { $port } 포트: 이 노드에서는 없음(연결 시간이 초과됩니다)
explain-route-not-proxied = { $port } 포트: 없음(이 Service에 대한 규칙이 없습니다)
explain-more-routes = 그 외 경로 { $count }개. 전체 목록은 -o json으로 볼 수 있습니다.

## 요청한 대상이 없는 경우. $place는 네 가지 in 메시지 중 하나입니다.

explain-in-namespace = 네임스페이스 { $namespace }에
explain-in-namespace-of-files = 이 파일의 네임스페이스 { $namespace }에
explain-in-files = 이 파일에
explain-in-cluster = 이 클러스터에
explain-unknown-service = { $place } 이름이 `{ $name }`인 Service가 없습니다. { $advice }
explain-none-at-all = Service가 하나도 없으니 -n 값을 확인하십시오.
explain-did-you-mean = 찾는 이름이 `{ $name }`입니까?
explain-no-service-in-files = { $place } Service가 없습니다. `{ $command }` 명령으로 저장하십시오.
explain-unknown-node = 이름이 `{ $name }`인 노드가 없습니다.
explain-bad-namespace = `{ $namespace }` 값은 올바른 네임스페이스 이름이 아닙니다. -n 값을 확인하십시오.

## kubectl이 가리키는 곳

pointing-here = 이제 kubectl의 대상은 { $target }입니다({ $file }에 설정됨).
pointing-here-instead =
    이제 kubectl의 대상은 { $target }입니다({ $file }에 설정됨). `k8s-practice cluster down` 명령을 실행하면
    이전 컨텍스트({ $earlier })로 돌아갑니다.
pointing-elsewhere =
    kubectl이 이 과제가 아닌 다른 곳을 가리킵니다: { $why }. `k8s-practice shell` 명령을 실행하면 kubectl이
    실습 클러스터만 보는 셸이 열립니다.
