## Errors

cluster-error-none = 실습 클러스터가 없습니다. `k8s-practice start TASK` 또는 `k8s-practice cluster up` 명령을 실행하세요.
cluster-error-no-context = kubectl에 현재 컨텍스트가 없고 실습 클러스터도 없습니다. --context 옵션으로 클러스터를 지정하세요.
cluster-error-deleted = { $name } 실습 클러스터가 삭제되었습니다. 새로 만들려면 `k8s-practice start TASK` 명령을 실행하세요.
cluster-error-hung = 클러스터는 실행 중이지만 API 서버가 응답하지 않습니다: { $detail }. `k8s-practice cluster repair` 명령을 실행하세요.
cluster-error-part-exited = { $part } 프로세스가 시작하자마자 종료되었습니다: { $detail }. 로그는 { $log }에 있으며, `k8s-practice doctor` 명령으로
    이 컴퓨터를 점검할 수 있습니다. 전에는 잘 동작하던 클러스터라면 `k8s-practice cluster repair` 명령을 실행하세요.
cluster-error-no-engine = kind에는 Docker나 Podman이 필요하지만 둘 다 사용할 수 없습니다: { $detail }. 하나를 설치하거나 시작하세요.
cluster-error-engine-stopped = 실습 클러스터를 실행하는 { $engine } 엔진이 응답하지 않습니다: { $detail }. 엔진을 시작한 뒤 다시 시도하세요.
cluster-error-no-node-image = { $image } 노드 이미지를 가져올 수 없습니다: { $detail }. 레지스트리에 접근할 수 없다면 k8s-practice 소스에서 `just
    node-image` 명령으로 이미지를 빌드하고 --node-image 옵션으로 지정하세요.
cluster-error-kind-failed = kind가 클러스터를 만들지 못했습니다: { $detail }. 전체 출력은 { $log }에 있습니다.
cluster-error-or-embedded = { $message } `--cluster embedded`에는 컨테이너 엔진도 이미지도 필요 없습니다.
cluster-error-not-ours-to-stop = { $context } 컨텍스트의 클러스터는 k8s-practice가 중지할 수 없습니다. 사용을 그만두려면 `k8s-practice cluster
    down` 명령을 실행하세요.
cluster-error-not-pinned = Kubernetes { $release } 버전은 고정된 빌드가 없습니다. --kubernetes 옵션으로 다른 버전을 고르세요.
cluster-detail-no-output = 아무것도 출력하지 않았습니다
cluster-detail-no-port = 127.0.0.1에서 열 수 있는 포트가 없습니다
cluster-awaited-end = { $part } 종료
cluster-awaited-start = { $part } 시작
cluster-advice-elsewhere = 다른 컨테이너에서 또는 다른 사용자로 시작했다면 그곳에서 이 명령을 실행하세요.
cluster-advice-log = 클러스터 폴더에 있는 로그를 확인하세요.
cluster-advice-status = `k8s-practice cluster status` 명령으로 확인하세요.
cluster-wait-hopeless = 충족될 수 없는 `{ $code }` 조건을 기다립니다{ $why }
cluster-wait-unmet = `{ $code }` 조건이 충족되지 않았습니다{ $why }.

## Notes

cluster-note-replaced = { $name } 클러스터가 삭제되어 새 클러스터를 만듭니다.
cluster-note-left = 다음 네임스페이스가 클러스터에 남아 있을 수 있습니다: { $namespaces }. { $problem }
cluster-note-port-moved = 다른 프로그램이 클러스터의 포트를 사용하고 있어 { $port } 포트로 옮깁니다.
cluster-note-starting = Kubernetes { $release } 시작 중

## The results of `cluster`

cluster-target = { $context } 컨텍스트
cluster-label-name = 클러스터
cluster-label-kind = 종류
cluster-label-image = 노드 이미지
cluster-label-context = 컨텍스트
cluster-label-prefix = 접두사
cluster-label-families = IP 패밀리
cluster-label-server = 서버
cluster-state = { $state ->
        [running] 실행 중
        [damaged] 손상됨
        [stopped] 중지됨
        [deleted] 삭제됨
        [unfinished] 생성 중단됨
       *[absent] 없음
    }
cluster-on-engine = { $kind }({ $engine })
cluster-unknown = 알 수 없음
cluster-column-node = 노드
cluster-column-zone = 영역
cluster-column-ready = 준비
cluster-kubelet-simulated = 시뮬레이션
cluster-kubelet-real = 실제
cluster-next-absent = 실습 클러스터가 없습니다. `k8s-practice cluster up` 명령으로 만들 수 있습니다.
cluster-next-stopped = 작업 내용은 보존됩니다. `k8s-practice cluster up` 명령이나 클러스터가 필요한 다른 명령을 실행하면 다시 시작됩니다.
cluster-next-deleted = `k8s-practice cluster up` 명령으로 새로 만들 수 있습니다.
cluster-released = k8s-practice는 이제 { $context } 컨텍스트의 클러스터를 사용하지 않습니다.
cluster-removed = { $name } 클러스터와 그 컨텍스트를 삭제했습니다.
cluster-nothing-to-remove = 실습 클러스터가 없습니다.
cluster-context-restored = kubectl이 다시 { $context } 컨텍스트를 사용합니다.

## What the cluster could not do

request-start = 시작
request-heartbeat = 하트비트 기록
request-remove-fleet = 플릿 노드 삭제
request-register-node = 시뮬레이션 노드 등록
request-lease = 노드의 Lease 읽기
request-canary = 컨트롤러 동작 확인
request-repair = 복구
