## What is wrong

damage-deleted = 클러스터의 데이터나 컨트롤 플레인이 삭제되었습니다.
damage-stopped = { $part }: 중지되어 있습니다.
damage-frozen = { $part } 프로세스가 시그널로 일시 정지되었습니다.
damage-frozen-on = { $node } 노드의 { $part } 프로세스가 시그널로 일시 정지되었습니다.
damage-not-running = { $node } 노드에서 { $part } 프로세스가 실행되고 있지 않습니다.
damage-unanswered = API 서버가 응답하지 않습니다: { $detail }.
damage-database = etcd 데이터베이스가 손상되어 클러스터의 오브젝트를 읽을 수 없습니다. 로그는 { $log }에 있습니다.
damage-cannot-start = 클러스터가 시작되지 않습니다({ $detail }).
damage-node-missing = { $node } 노드가 삭제되었습니다.
damage-node-held = { $node } 노드가 삭제되었지만 파이널라이저 때문에 남아 있습니다.
damage-node-not-ready = { $node } 노드가 Ready 상태가 아닙니다.
damage-cordoned = { $node } 노드가 cordon 상태입니다.
damage-tainted = { $node } 노드에 { $key }:{ $effect } 테인트가 있습니다.
damage-webhook = { $name } { $kind }의 { $webhook } 웹훅이 응답하지 않거나 과제에 필요한 쓰기를 거부합니다.
damage-policy = { $policy } ValidatingAdmissionPolicy가 { $binding } 바인딩을 통해 과제에 필요한 쓰기를 거부합니다.
damage-quota = { $name } ResourceQuota 때문에 { $namespace } 네임스페이스에 파드를 더 만들 수 없습니다.
damage-api-service = { $name } APIService를 사용할 수 없어 어떤 네임스페이스도 삭제되지 않습니다.
damage-namespace-held = { $namespace } 네임스페이스가 삭제되었지만 { $finalizers } 파이널라이저 때문에 남아 있습니다.
damage-addon = kube-system의 { $name } 구성 요소가 삭제되었거나 꺼졌거나 고장 났습니다.

## What undoes it

remedy-remake = 클러스터를 다시 만듭니다.
remedy-restart = 클러스터를 중지했다가 다시 시작합니다.
remedy-start = { $part }: 시작합니다.
remedy-resume = { $part } 프로세스를 재개합니다.
remedy-start-on = { $node } 노드에서 { $part } 프로세스를 다시 시작합니다.
remedy-register = { $node } 노드를 다시 등록합니다. 그 노드의 파드는 사라질 수 있습니다.
remedy-uncordon = { $node } 노드의 cordon을 해제합니다.
remedy-untaint = { $node } 노드에서 { $key }:{ $effect } 테인트를 제거합니다.
remedy-delete = { $name } { $kind } 오브젝트를 삭제합니다.
remedy-release = { $namespace } 네임스페이스와 그 안의 모든 오브젝트에서 파이널라이저를 제거합니다.
remedy-install = { $name } 구성 요소를 처음 설정으로 다시 설치합니다.

## The command

repair-advice = `k8s-practice cluster repair` 명령을 실행하세요.
repair-advice-borrowed = k8s-practice는 직접 만든 클러스터만 복구합니다. 이 클러스터의 관리자에게 문의하세요.
repair-node-back = 삭제되었던 { $node } 노드를 복구했습니다.
repair-ask-undo = 위 항목을 되돌립니다. 진행 상황과 클러스터의 다른 작업은 보존됩니다.
repair-ask-remake = 되돌릴 수 없어 클러스터를 빈 상태로 다시 만듭니다. 완료한 과제는 완료 상태로 남습니다.
repair-ask-loss = 다음 과제는 다시 시작해야 합니다: { $tasks }.
repair-needs-yes = 확인을 받을 터미널이 없어 아무것도 바꾸지 않았습니다. 계속하려면 `k8s-practice cluster repair --yes` 명령을 실행하세요.
repair-working = 클러스터 복구 중
repair-nothing = { $name } 클러스터에서 손상을 찾지 못했습니다. 과제의 오브젝트를 되돌리려면 `k8s-practice reset` 명령을 실행하세요.
repair-done = { $name } 클러스터를 복구했습니다. `k8s-practice verify` 명령으로 계속하세요. 과제 시작이 중단되었다면 `k8s-practice reset` 명령을 실행하세요.
repair-remade = { $name } 클러스터를 다시 만들었습니다. `k8s-practice start` 명령으로 계속하세요.
