## Errors that several modules share

error-command-failed = `{ $command }` 명령이 실패했습니다: { $detail }. 자세한 내용은 직접 실행해서 확인하세요.
error-cluster-unavailable = 클러스터에서 { $action }에 실패했습니다: { $detail }. `k8s-practice cluster status` 명령으로
    확인하세요.
error-forbidden = 권한이 없습니다: { $detail }. 클러스터 관리자에게 문의하세요.
error-timeout = 대기 시간이 초과되었습니다: { $what }. { $advice }
error-file = { $path } { $action }에 실패했습니다: { $cause }. 권한과 남은 공간을 확인하세요.
error-newer-format = { $path } 파일의 형식은 버전 { $version }이며, 이 k8s-practice가 아는 것보다 새롭습니다. 프로그램을 업그레이드하세요.
error-foreign-file = { $path } 항목은 k8s-practice가 만든 것이 아니므로 그대로 둡니다. K8S_PRACTICE_HOME 변수에 전용 폴더를 지정하거나 이
    항목을 다른 곳으로 옮기세요.
error-no-home = 상태를 저장할 홈 폴더가 없습니다. HOME 변수를 설정하세요.
error-interrupted = 중단되었습니다. 계속하려면 명령을 다시 실행하세요.

## Tasks

error-empty-course = { $folder } 폴더에 과제가 없습니다. 과제는 task.yaml 파일이 있는 폴더이며, 그 상위 폴더를 지정해야 합니다.
task-unreadable = 읽을 수 없습니다: { $cause }
error-foreign-namespace = { $namespace } 네임스페이스가 이미 있고 이 k8s-practice가 만든 것이 아니므로 그대로 둡니다. 본인의 것이고 중요한
    내용이 없다면 `kubectl delete namespace { $namespace }` 명령을 실행하세요. 공유 클러스터에서는 `k8s-practice cluster down`
    명령을 실행한 뒤 자신만의 --namespace-prefix 값으로 다시 시작하세요.
error-foreign-object = { $kind } { $name } 오브젝트가 이미 있고 이 과제용으로 만든 것이 아니므로 그대로 둡니다. 본인의 것이고 필요 없다면
    `kubectl delete { $kind } { $name }` 명령을 실행하세요. 다른 과제의 것이라면 `k8s-practice clean` 명령으로 그 과제를 제거하세요.
error-no-solution = 이 배포본의 { $task } 과제에는 풀이가 없어, 통과하지 못한 단계 이후는 검사할 수 없습니다. 그 단계를 고친 뒤 다시 채점하세요. 강사의
    과제본은 단계마다 따로 채점합니다.
error-reset-meanwhile = 검사하는 동안 { $task } 과제가 초기화되었습니다. `k8s-practice verify` 명령을 다시 실행하세요.
error-solution-outdated = 풀이에 필요한 대상이 없어졌습니다: { $problem }. `k8s-practice reset` 명령으로 복원할 수 있습니다.
usage-long-namespace = `{ $long }` 이름은 네임스페이스로 쓰기에 너무 깁니다. 더 짧은 --namespace-prefix 값을 쓰세요.

error-needs-consent = { $task } 과제는 자신의 네임스페이스 밖에도 영향을 줍니다: { $reach }. 과제를 읽어 보았고 신뢰한다면 --trust-tasks
    옵션을 붙이세요.
reach-pod = { $field } 설정이 있는 파드를 실행합니다
reach-fix = { $field } 설정이 있는 파드를 실행하는 수정안이 있습니다
reach-pod-security = 네임스페이스의 Pod Security 수준을 baseline 아래로 낮춥니다
reach-tool = 어떤 오브젝트든 만들 수 있는 Helm 또는 kustomization을 실행합니다
reach-labels = 노드에 레이블을 붙입니다
reach-taints = 노드에 테인트를 설정합니다
reach-rights = 클러스터 전체의 { $resource }에 대한 { $verbs } 권한을 요청합니다
reach-object = 클러스터 범위의 { $kind } { $name } 오브젝트를 적용합니다

error-unmet-need = 이 클러스터는 { $task } 과제에 필요한 조건을 갖추지 못했습니다: { $need }. k8s-practice가 기본 설정으로 만드는 클러스터를
    사용하세요.
need-change-nodes = 노드 변경
need-node-labels = { $node } 노드의 레이블 변경
need-node-taints = { $node } 노드의 테인트 변경
need-release = Kubernetes { $oldest } 이상
need-nodes = 노드 { $count }개
need-workers = 테인트가 없는 노드 { $count }개
need-dual-stack = IPv4와 IPv6 모두 지원
need-kubelet = { $target }에서 명령을 실행할 실제 kubelet

## act and shell

usage-no-action = 올바른 동작이 아닙니다: { $problem }.
usage-action-file = 파일은 `kubectl apply -f` 명령으로 적용하세요.
note-not-done = 동작을 수행하지 못했습니다: { $why }
refused-absent = { $workload } 오브젝트가 없습니다
refused-paused = { $workload } 오브젝트가 일시 중지되어 있습니다
refused-no-pod = { $workload }에 파드가 없습니다
refused-command = { $pod } 파드에서 명령이 실패했습니다: { $detail }
note-shell = 셸의 시작 파일이 KUBECONFIG 변수를 설정하지 않는 한, 이 셸의 kubectl에는 실습 클러스터만 보입니다. 나가려면 `exit` 명령을 입력하세요.

## The choice of a cluster

usage-release-on-kind = kind에서는 노드 이미지가 버전을 결정합니다. --kubernetes 대신 --node-image 옵션을 쓰세요.
note-fallback = 내장 클러스터를 사용합니다. { $why }.
fallback-no-engine = 쓸 수 있는 컨테이너 엔진이 없습니다({ $detail })
fallback-no-image = kind의 { $image } 노드 이미지를 가져올 수 없습니다({ $detail })
note-other-image = 클러스터가 { $image } 대신 { $running } 이미지로 실행 중입니다. 바꾸려면 먼저 `k8s-practice cluster down` 명령을
    실행하세요.
usage-home-in-use = 이 홈은 이미 { $has } 사용하고 있습니다. 먼저 `k8s-practice cluster down` 명령을 실행하거나, 둘 다 쓰려면
    K8S_PRACTICE_HOME 변수에 다른 폴더를 지정하세요.
home-has-context = { $context } 컨텍스트를
home-has-kind = kind 클러스터를
home-has-embedded = Kubernetes { $kubernetes } 내장 클러스터를
home-has-prefix = { $prefix } 네임스페이스 접두사를
home-has-no-prefix = 접두사 없는 네임스페이스를
usage-colon-in-home = { $folder } 경로에는 콜론이 있어 KUBECONFIG 변수에 쓸 수 없습니다. K8S_PRACTICE_HOME 또는
    XDG_CACHE_HOME 변수에 콜론이 없는 경로를 지정하세요.

## The action of error-cluster-unavailable

request-reach = 연결 수립
request-version = 버전 조회
request-discover = 오브젝트 종류 조회
request-families = IP 패밀리 조회
request-domain = DNS 도메인 조회
request-give = { $path } 조회
request-list = { $resource } 목록 조회
request-watch = 변경 사항 감시
request-read = { $kind } { $name } 조회
request-create = { $kind } { $name } 생성
request-update = { $kind } { $name } 업데이트
request-patch = { $kind } { $name } 패치
request-change = { $kind } { $name } 변경
request-restore = { $kind } { $name } 복원
request-delete = { $kind } { $name } 삭제
request-scale = { $workload } 스케일 조정
request-evict = { $pod } 파드 축출
request-exec = { $pod } 파드의 명령 실행
request-read-pod = 파드 조회
request-read-referred = 파드가 참조하는 오브젝트 조회
request-read-namespace = 과제 네임스페이스 조회
request-create-namespace = 과제 네임스페이스 생성
request-change-namespace = 과제 네임스페이스 변경
request-read-quota = 과제 쿼터 조회
request-lift-quota = 과제 쿼터 해제
request-delete-event = Event 삭제
request-prepare-drill = 훈련 준비
request-undo-drill = 훈련 되돌리기
request-try-create = { $kind } 시험 생성
request-try-change = { $kind } { $name } 시험 변경
request-try-evict = 시험 축출
request-try-probe = 파드의 준비성 프로브 시험
request-review = 주체의 접근 권한 검토
request-own-rights = 사용자 권한 조회
request-grant = 과제 권한 부여
request-revoke = 학습자 권한 회수
request-enforce = 학습자 규칙 적용

## The detail of an error

cause-no-answer = { $seconds }초 동안 응답이 없습니다
cause-not-installed = 설치되어 있지 않습니다
cause-no-status = 실행 결과를 받지 못했습니다
cause-dropped = 연결이 끊어졌습니다
cause-no-wget = wget이 실행되지 않았습니다
cause-still-deleted = 이전 오브젝트가 아직 삭제되는 중입니다
cause-no-discovery = 통합 디스커버리를 지원하지 않습니다. 이 클러스터는 Kubernetes { $version }이며, 과제에는 1.30 이상이 필요합니다
cause-not-direct = 클러스터에 프록시를 거치거나 HTTPS가 아닌 방식으로 접속합니다
cause-rights-missing = { $namespace } 네임스페이스에서 허용되지 않은 작업은 { $rights }입니다

## What error-timeout waited for, and its advice

awaited-rights = 과제 권한 적용
awaited-rights-end = 학습자 권한 회수
awaited-quota = 과제 쿼터 적용
awaited-rules = 학습자 규칙 적용
advice-describe-namespace = `kubectl describe namespace { $namespace }` 명령으로 확인하세요.
advice-roles-return = 무언가가 과제 네임스페이스에 롤이나 바인딩을 계속 만들고 있습니다.
advice-quota-controller = 클러스터에서 ResourceQuota 컨트롤러가 실행되어야 합니다.
advice-rbac = 클러스터가 RBAC 인가를 사용해야 합니다.
advice-other-grants = 이 클러스터에서 다른 경로로 ServiceAccount에 권한을 주면 안 됩니다.
advice-grading-release = 채점에는 Kubernetes 1.30 이상이 필요합니다.

## Files

waiting-for-lock = 다른 k8s-practice 명령이 끝나기를 기다리는 중
note-damaged-file = { $path } 파일이 손상되었습니다({ $problem }). { $aside } 파일로 보관합니다.
input-too-large = 크기가 { $limit } MiB를 넘습니다. 필요한 부분만 저장하세요.
input-unreadable = 읽을 수 없습니다: { $cause }. 경로를 확인하세요.
input-not-utf8 = UTF-8 텍스트가 아닙니다. UTF-8로 저장하세요.
yaml-place = { $line }행 { $column }열을 확인하세요
yaml-no-place = `kubectl config view` 명령으로 원인을 찾아보세요
yaml-many-documents = YAML 문서가 두 개 이상 들어 있습니다
yaml-too-deep = 중첩이 { $depth }단계를 넘거나, 별칭을 펼친 요소가 { $nodes }개를 넘습니다
place-stdin = 표준 입력
place-stdout = 표준 출력
place-terminal = 터미널
place-random = 시스템 난수

## The action of error-file

file-copy-the-hand-ins-to = 경로로 제출물 복사
file-create = 생성
file-find = 찾기
file-listen-to = 감시
file-lock = 잠금
file-make-keys-in = 폴더의 키 생성
file-open = 열기
file-pack = 압축
file-read = 읽기
file-remove = 삭제
file-run = 실행
file-set-aside = 이름 변경
file-start = 시작
file-write = 쓰기
file-write-in = 폴더의 파일 쓰기
file-write-to = 쓰기

## What the system says

system-not-found = 그런 파일이나 폴더가 없습니다(OS 오류 { $number })
system-denied = 접근이 거부되었습니다(OS 오류 { $number })
system-exists = 파일이 이미 있습니다(OS 오류 { $number })
system-no-folder = 폴더가 아닙니다(OS 오류 { $number })
system-is-folder = 파일이 아니라 폴더입니다(OS 오류 { $number })
system-read-only = 읽기 전용 파일 시스템입니다(OS 오류 { $number })
system-full = 장치에 남은 공간이 없습니다(OS 오류 { $number })
system-refused = 연결이 거부되었습니다(OS 오류 { $number })
system-reset = 상대방이 연결을 끊었습니다(OS 오류 { $number })
variable-without-value = 이 클러스터에는 { $variable } 값이 없습니다
metrics-cut-short = { $number }행의 { $name } 샘플이 온전하지 않습니다. 파일이 잘렸나요?
metrics-none = 메트릭이 없습니다. `kubectl get --raw /metrics` 명령으로 저장하세요.
