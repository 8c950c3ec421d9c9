## 가드와 과제 고유의 규칙.

reason-workload-replaced = { $workload } 리소스가 삭제된 뒤 다시 만들어졌습니다. 과제를 시작할 때 있던 것을 고쳐야 합니다. `k8s-practice reset`으로 되돌릴 수 있습니다.
reason-image-changed = { $workload }의 { $container } 컨테이너가 더 이상 { $image } 이미지를 쓰지 않습니다.
reason-program-changed = { $workload }에서 { $container } 컨테이너의 프로그램이 더 이상 원래의 명령과 인자로 실행되지 않습니다.
reason-probe-removed = { $workload }의 { $container } 컨테이너에서 { $probe } 프로브가 사라졌습니다.
reason-probe-always-passes = { $workload }의 { $container } 컨테이너에 있는 { $probe } 프로브는 프로그램이 응답하지 않아도 성공합니다.
reason-probe-too-slow = { $workload }의 { $container } 컨테이너에 있는 { $probe } 프로브는 { $seconds }초 뒤에야 반응합니다. { $limit }초 안에 반응해야 합니다.
reason-probe-not-judged = { $workload }의 { $container } 컨테이너에 새로 넣은 { $probe } 프로브가 실패할 수 있는지 판단할 수 없습니다. 파드 자신을 향한 httpGet이나 tcpSocket 프로브는 판단할 수 있습니다.
reason-next-pod-refused = { $workload }의 다음 파드는 거부됩니다: { $detail }
reason-bystander-changed = { $object } 오브젝트가 변경되었습니다. 원래대로 남아 있어야 합니다.
reason-rule-broken = { $sentence }
reason-start-unknown = 이 검사는 과제를 시작한 뒤에 추가되어 비교할 대상이 없습니다. `k8s-practice reset`을 실행하세요.
passed-holds = 클러스터가 과제의 요구대로 되어 있습니다.
passed-guards = 남아 있어야 할 것이 삭제되거나 약해지지 않았습니다.
symptom-guards = 워크로드가 아직 과제의 요구대로 실행되지 않습니다.
awaited-cluster = 클러스터의 변경 반영
note-lasting = { $seconds }초 동안 이 상태가 유지되는지 확인하는 중
detail-none = 없음
detail-hidden = (숨김)
