## 파드 안의 명령, 훈련, 실제 노드가 필요한 과제.

error-needs-real-nodes = { $task } 과제에는 실제 노드가 필요한데 이 클러스터의 노드는 시뮬레이션입니다. Docker나 Podman이 있다면 `k8s-practice cluster down`을 실행한 뒤 `k8s-practice start { $task } --cluster kind`를 실행하세요.
reason-needs-real-nodes = 이 검사는 파드 안에서 명령을 실행하는데, 시뮬레이션 노드에서는 할 수 없습니다. `--cluster kind`로 kind 클러스터를 사용하세요.
reason-command-not-run = { $pod } 파드에서 명령을 실행하지 못했습니다: { $detail }
reason-drill-spoiled = 훈련 결과를 판정하지 못했습니다: { $detail }. 다시 시도하려면 `k8s-practice verify`를 실행하세요.
unchecked-exec = 다른 검사를 통과해야 파드에서 명령을 실행합니다.
unchecked-drill = 다른 검사를 모두 통과한 뒤: { $what }
unchecked-drill-requests = 파드가 시뮬레이션 노드에 있어 훈련 중에 요청을 보내지 않았습니다.
passed-exec = 모든 파드({ $count }개)에서 명령이 기대한 결과를 냅니다.
passed-drill = 훈련이 과제의 요구대로 진행되었습니다.
passed-drill-requests = 훈련 중에 보낸 요청({ $count }개)이 모두 응답을 받았습니다.
note-drill = 훈련 진행 중(최대 { $seconds }초)
note-drill-undo = 훈련 전 상태로 되돌리는 중
note-drill-left = 훈련이 중간에 끊겼습니다. 원래대로 되돌립니다.
note-drill-not-undone = 훈련을 되돌리지 못했습니다. 다음 명령이 다시 시도합니다. { $problem }
detail-drill-disturbed = 훈련 중에 과제의 오브젝트가 변경되었습니다
detail-drill-late = 동작이 제시간에 끝나지 않았습니다
detail-drill-watch = 클러스터가 일부 변경을 알려 주지 않았습니다
detail-drill-no-requests = 클라이언트가 요청을 보내지 못했습니다
detail-drill-bare-pod = { $pod } 파드를 다시 만들어 줄 것이 없습니다
detail-drill-name-taken = { $object } 오브젝트를 만들어야 하는데 이미 있습니다
