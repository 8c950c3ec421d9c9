engine-waking = 컨테이너 엔진이 깨어나기를 기다리는 중
engine-asked-for = { $variable } 변수가 지정한 { $reason }
engine-unknown = { $variable } 값이 `{ $value }`입니다. docker 또는 podman으로 설정하거나 변수를 해제하세요.
engine-is-another = { $engine } 엔진이 아니며 `{ $version }`(으)로 응답합니다
engine-rootless-needs-v2 = 루트리스로 실행 중이며, 이 경우 kind에는 cgroup v2가 필요합니다
engine-rootless-needs-delegation = 루트리스로 실행 중이며, 이 경우 kind에는 systemd의 user@.service에 `Delegate=yes` 설정이 필요합니다

kind-making = { $engine }에 kind 클러스터 { $name } 생성 중입니다. 처음 한 번만 1분쯤 걸립니다.
kind-stage-nodes = kind: 노드 준비 중
kind-stage-control-plane = kind: 컨트롤 플레인 시작 중
kind-stage-workers = kind: 워커 노드 연결 중
kind-waiting = 노드, kube-proxy, DNS를 기다리는 중
kind-restarting = { $name } 클러스터를 다시 시작하는 중
kind-stopping = { $name } 클러스터를 중지하는 중
kind-deleting = kind 클러스터 { $name } 삭제 중
kind-engine-gone = PATH에 { $engine } 엔진이 없어 { $name } 클러스터의 컨테이너가 남아 있다면 그대로 둡니다.
kind-ipv4-only = { $engine } 엔진이 노드에 IPv6를 제공할 수 없어 클러스터는 IPv4만 사용합니다.
kind-again-slow = 노드가 kind의 제한 시간 안에 응답하지 않았습니다. 컴퓨터가 바쁠 때 생기는 일입니다. 다시 시도합니다({ $tries }/{ $most }).
kind-again-port = kind가 고른 포트를 다른 프로그램이 차지했습니다. 다시 시도합니다({ $tries }/{ $most }).
kind-action-kindnet = kindnet의 리소스 제한 해제

# A cause stands inside a longer message, so it has no full stop.
kind-cause-busy = 노드가 매번 너무 느렸습니다. 컴퓨터가 바쁠 때 생기는 일입니다. 다른 프로그램을 닫거나 엔진의 가상 머신에 CPU를 더 할당한 뒤 다시 시도하세요
kind-cause-journal = 노드의 부팅을 확인하지 못했습니다. Podman이 저널에 로그를 기록하는데 kind가 이를 읽지 못할 수 있습니다. ~/.config/containers/containers.conf 파일(가상 머신이 있다면 그 안의 파일)의 `[containers]` 아래에 `log_driver = "k8s-file"` 설정을 넣으세요. 그래도 안 되면 컴퓨터가 너무 바쁜 것입니다
kind-cause-port-taken = 127.0.0.1에서 고른 포트가 매번 사용 중이었습니다. 엔진을 재시작한 뒤 다시 시도하세요
kind-cause-cgroup-v1 = 이 kubelet은 cgroup v1에서 실행되지 않습니다. 엔진이 실행되는 머신을 cgroup v2로 바꾸거나 Kubernetes 1.34 이하의 노드 이미지를 사용하세요
kind-cause-node-ended = 노드가 부팅 중에 다음 메시지를 남기고 종료되었습니다: `{ $words }`
kind-cause-command = 명령이 실패했습니다
kind-cause-none = 이유를 알려 주지 않았습니다
kind-too-long = { $minutes }분 안에 끝나지 않았습니다
kind-short-of-inotify = 엔진이 실행되는 머신의 inotify 한도가 바닥났습니다. 그 머신에서 `sudo sysctl fs.inotify.max_user_instances=512` 및 `sudo sysctl fs.inotify.max_user_watches=524288` 명령을 실행하거나(가상 머신에는 `colima ssh` 또는 `podman machine ssh` 명령으로 들어갑니다) 다른 클러스터를 중지하세요
kind-short-of-disk = 디스크가 가득 찼습니다. 이 컴퓨터와 엔진의 가상 머신(있는 경우)에서 5GB쯤 비우세요. 엔진이 보관 중인 내용은 `{ $program } system df` 명령으로 볼 수 있습니다
kind-said-and-advice = { $said }. 즉, { $advice }
pull-limited = 레지스트리의 다운로드 한도에 도달했습니다. `{ $program } login` 명령으로 로그인하거나, 엔진에 미러를 설정하거나, `k8s-practice bundle load FILE` 명령으로 번들을 불러오세요
pull-denied = 레지스트리에 이미지가 없거나 접근 권한이 없습니다. 이름을 확인하고 `{ $program } login` 명령으로 로그인하세요
pull-untrusted = 엔진이 인증서를 신뢰하지 않습니다. TLS를 검사하는 프록시를 쓴다면 그 프록시의 CA 인증서를 엔진에 추가하세요
pull-unreachable = 레지스트리에 연결할 수 없습니다. 네트워크와 엔진 자체의 프록시 설정을 확인하거나 `k8s-practice bundle load FILE` 명령으로 번들을 불러오세요
pull-only-local = { $engine }에 해당 이미지가 없습니다
kind-because-no-image = 과정의 이미지 { $image } 가져오기에 실패했습니다({ $detail })

kind-pulling = { $image } 내려받는 중(한 번만)
kind-loading = { $image } 이미지를 노드에 넣는 중
kind-no-image = { $image } 이미지를 가져올 수 없습니다: { $detail }.
kind-image-not-copied = { $image } 이미지를 복사하지 못했습니다: { $detail }.
kind-cgroup-v1 = { $engine } 엔진이 cgroup v1에서 실행 중인데, Kubernetes { $release }의 kubelet은 여기서 시작되지 않습니다. 1.34 이하의 노드 이미지를 사용하거나 머신을 cgroup v2로 바꾸세요. WSL에서는 `wsl --update` 명령을, 그 밖에는 부팅 옵션 `systemd.unified_cgroup_hierarchy=1` 설정을 사용합니다.
kind-not-walled = 학습자의 파드가 { $node } 노드에 접근하지 못하게 막을 수 없었습니다: { $detail }. `k8s-practice cluster status` 명령으로 확인하세요.

kind-not-ready = 대기 시간이 지났습니다. 준비되지 않은 대상: { $what }. { $advice }
kind-late-server = API 서버
kind-late-node = { $name } 노드
kind-late-pod = { $namespace } 네임스페이스의 { $name } 파드
kind-start-over = `k8s-practice cluster down` 명령을 실행한 뒤 다시 시작하세요.
kind-likely = 노드의 로그에 따르면 { $cause }.
kind-slow = 평소보다 오래 걸리고 있습니다. { $advice }
