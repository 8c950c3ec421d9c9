doctor-status = { $status ->
        [ok] 정상
        [note] 참고
        [warning] 경고
        [problem] 문제
       *[not-checked] 확인 못 함
    }
doctor-subject = { $id ->
        [engine] 엔진
        [memory] 메모리
        [proxy] 프록시
        [cache] 캐시
        [cluster] 클러스터
       *[other] { $id }
    }

## The machine

doctor-engine-answers = { $engine } 엔진이 응답하므로 과제를 kind에서 실행할 수 있습니다.
doctor-engine-none = 사용할 수 있는 컨테이너 엔진이 없어({ $detail }) 과제는 내장 클러스터에서 실행됩니다.
doctor-engine-fix = 실제 노드와 트래픽을 쓰려면 Docker나 Podman을 설치, 시작 또는 설정하세요.
doctor-kubectl-fix = 알맞은 버전을 내려받는 `k8s-practice shell` 또는 `k8s-practice kubectl` 명령을 사용하세요.
doctor-kubectl-none = PATH에 kubectl이 없습니다.
doctor-kubectl-silent = { $found }의 버전을 알 수 없습니다.
doctor-kubectl-alone = { $found }의 버전은 { $own }입니다. 비교할 클러스터가 없습니다.
doctor-kubectl-fits = { $found }의 버전은 { $own }이며, 클러스터의 { $server } 버전을 지원합니다.
doctor-kubectl-skewed = { $found }의 버전은 { $own }이며, 클러스터의 { $server } 버전과 마이너 버전이 둘 이상 차이 납니다.
doctor-inotify-unseen = 이 컴퓨터의 inotify 한도를 확인할 수 없습니다.
doctor-inotify-enough = kind를 쓰기에 충분한 한도입니다.
doctor-inotify-limit = { $name } = { $found }
doctor-inotify-low = { $limits }. kind의 권장값보다 낮으면 노드에서 "too many open files" 오류가 날 수 있습니다.
doctor-run = { $commands } 명령을 실행하세요.
doctor-memory-unseen = 이 컴퓨터의 여유 메모리를 확인할 수 없습니다.
doctor-memory = 여유 메모리는 { $free }MiB입니다. 새 클러스터에는 내장 방식이면 약 { $embedded }MiB, kind면 약 { $kind }MiB가 필요합니다.
doctor-memory-fix = 다른 프로그램을 닫거나 컨테이너의 메모리 한도를 높이세요.
doctor-memory-fix-kind = 다른 프로그램을 닫거나 `--cluster embedded` 옵션을 사용하세요.

## The cluster

doctor-cluster-none = 아직 클러스터가 없습니다.
doctor-cluster-none-fix = `k8s-practice cluster up` 명령으로 만들 수 있습니다.
doctor-nodes-unseen = { $context } 컨텍스트가 응답하지만(Kubernetes { $release }) 노드를 보여 주지 않습니다. { $problem }
doctor-nodes-ready = { $context } 컨텍스트가 응답합니다. Kubernetes { $release }, Ready 노드 { $count }개.
doctor-nodes-down = { $context } 컨텍스트가 응답합니다(Kubernetes { $release }). 노드 { $total }개 중 { $down }개가 Ready가 아닙니다.
doctor-nodes-fix = `kubectl describe node { $node }` 명령으로 확인하세요.

## RangeStream

doctor-stream-used = etcd RangeStream을 사용 중입니다. 큰 목록을 바이트 수로 제한된 조각으로 읽습니다.
doctor-stream-unused = etcd RangeStream을 사용하지 않습니다. 목록을 페이지 단위의 Range 호출로 읽습니다.
doctor-stream-unknown = etcd RangeStream의 사용 여부를 알 수 없습니다.
doctor-stream-gate = 기능 게이트
doctor-stream-count = API 서버 시작 이후 { $count }회
doctor-stream-obstacle = 걸림돌
doctor-stream-unseen = 보지 못함
doctor-stream-no-cluster = 실행 중인 클러스터, 또는 --metrics 옵션에 쓸 저장된 메트릭.
doctor-stream-no-metrics = API 서버의 메트릭. { $problem }
