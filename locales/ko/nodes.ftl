## Tasks on real nodes

need-node-shell = 노드를 고장 내도 되는 전용 kind 클러스터
error-needs-kind = { $task } 과제에는 실제 노드, 곧 Docker나 Podman의 kind 클러스터가 필요합니다({ $why }). 바뀐 것은 없습니다. `k8s-practice list`가 이런 과제를 표시합니다.
why-embedded-was-asked = 내장 클러스터를 요청함
reach-node-shell = 노드에서 root로 명령을 실행합니다
cluster-error-no-node-shell = k8s-practice가 만든 kind 클러스터의 노드에서만 셸을 열 수 있습니다. `k8s-practice cluster down`을 실행한 뒤 `--cluster kind`로 과제를 시작하세요.
usage-no-such-node = 클러스터에 `{ $node }` 노드가 없습니다. 다음 중 하나를 지정하세요: { $nodes }.
note-node-shell = { $node } 노드에 root로 접속했습니다. vi, less, systemctl, journalctl을 쓸 수 있고 `exit`로 나갑니다.
kind-node-settings = { $node } 노드의 설정을 저장하거나 되돌리지 못했습니다: { $detail }. `k8s-practice cluster repair` 명령을 실행하세요.
checkpoint-restoring = 클러스터를 { $task } 과제 이전 상태로 되돌리는 중
loss-checkpoint = { $task } 과제가 끝나지 않았고 클러스터를 고장 낸 상태입니다. 이를 먼저 되돌리므로 그 과제의 작업 내용이 사라집니다.
damage-on-purpose = { $task } 과제가 학습을 위해 클러스터를 고장 냈습니다.
remedy-restore = 노드와 DNS를 그 이전 상태로 되돌립니다. 끝내지 않은 과제는 다시 시작해야 합니다.
refused-no-checkpoint = `needs.nodeShell`이 있는 과제만 노드에서 명령을 실행합니다
refused-node-command = { $node } 노드에서 명령이 실패했습니다: { $detail }
request-node-command = { $node } 노드에서 명령 실행
reason-node-command-not-run = { $node } 노드에서 명령을 실행하지 못했습니다: { $detail }
reason-app-changed = { $workload }의 앱이 원래 빌드된 것과 다릅니다. `/app` 또는 `APP_` 변수가 바뀌었습니다.
awaited-back-off = { $subject }의 백오프 후 재시작(새 파드는 바로 시작됩니다)
awaited-command = 명령 실행
waiting-up-to = { $what } 대기 중(최대 { $seconds }초)
grading-node-shell = { $task } 과제는 노드에서 root로 풀어야 하는데 제출물에는 그런 권한을 줄 수 없으므로 채점하지 않습니다. 과제 목록에서 빼세요.
list-real-nodes = kind
list-real-nodes-means = { list-real-nodes }: 실제 노드, 곧 Docker나 Podman이 필요한 과제입니다.
request-held = 컨테이너에서 답 읽기
loss-pods-of-others = 이 과제는 클러스터를 고장 내므로, 끝내지 않은 다음 과제의 파드가 그 안의 내용과 함께 교체될 수 있습니다: { $tasks }.
