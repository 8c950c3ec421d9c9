## 파드가 갈 수 있는 노드와 컨테이너가 받는 값.

reason-next-pod-unschedulable = { $workload }의 다음 파드는 어느 노드에도 배치될 수 없습니다: { $detail }
reason-no-node-in-service = 클러스터에 { $workload }의 다음 파드를 받을 수 있는 정상 노드가 없습니다: { $detail }
reason-not-modelled = { $workload }에 대해서는 이를 계산할 수 없습니다: { $detail }
detail-no-named-node = nodeName에 적힌 이름의 노드가 없습니다.
detail-no-affine-node = 사용할 수 있는 노드 중 필수 노드 어피니티를 만족하는 노드가 없습니다.
detail-tainted = 조건에 맞는 모든 노드에 이 파드가 톨러레이션을 갖지 않은 테인트가 있습니다: { $taints }.
detail-cordoned = 사용할 수 있는 노드가 모두 cordon 상태입니다.
detail-unmodelled = 파드의 배치가 { $fields } 설정에도 달려 있는데, 이는 스케줄러만 판단할 수 있습니다.
detail-unread = { $kind } { $name } 오브젝트를 읽을 권한이 없습니다.
detail-value-unknown = 이 단계에서 다루는 값은 실행 중인 컨테이너 안에서만 알 수 있습니다.
