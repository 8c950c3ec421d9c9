## 네트워크 정책.

reason-connection-allowed = 막혀 있어야 할 연결이 열려 있습니다: { $connection }.
reason-connection-denied = 열려 있어야 할 연결이 막혀 있습니다: { $connection }. NetworkPolicy { $policy }에서 한쪽 끝을 선택하는데, 이 연결을 허용하는 규칙이 없습니다.
reason-packets-differ = 정책은 올바르고 클러스터도 일부를 적용하고 있지만, { $is_allowed ->
        [true] 허용된 요청에 응답이 없었습니다
       *[false] 금지된 요청에 응답이 왔습니다
    }: { $connection }. 네트워크 플러그인과 플러그인 고유의 정책을 확인하세요.
passed-connects = 정책이 의도한 연결만 허용합니다.
grounds-model = 이 판정은 NetworkPolicy 모델에 근거하며, 패킷으로 확인하지는 않았습니다.
grounds-not-enforced = 이 판정은 NetworkPolicy 모델에 근거합니다. 금지된 요청에도 응답이 오는 것으로 보아 이 클러스터는 정책을 적용하지 않는 듯합니다.
grounds-packets = 과제의 파드 사이에서 보낸 실제 요청 { $count }건의 결과도 같습니다.
detail-no-rule = 다음 연결을 허용하는 규칙이 없음: { $connection }

connection = { $from }에서 { $to }의 { $protocol } { $port } 포트로
end-pod = { $place } 파드 { $pod }
end-next-pod = { $place } { $workload }의 다음 파드
end-possible-pod = { $place } { $labels } 새 파드
end-dns = 클러스터 DNS 서버
end-address = 외부 주소 { $address }
end-in-namespace = 네임스페이스 { $namespace }에 있는
end-in-another-namespace = { $labels } 다른 네임스페이스에 있는
end-labels = { $labels } 레이블이 붙은
end-no-labels = 레이블 없는

doubt-connection = { $connection } 가는 연결이 불확실합니다. { $why }.
doubt-host-network = hostNetwork 파드를 다루는 방식은 네트워크 플러그인마다 다릅니다
doubt-pod-address = 일부 네트워크 플러그인만 ipBlock을 파드에 적용합니다
doubt-namespace-labels = 네임스페이스의 레이블을 읽을 수 없었습니다
doubt-port-name = 일부 네트워크 플러그인만 사이드카에서 포트 이름을 찾습니다
doubt-clients = 일부 파드만 Service { $service }에 접근할 수 있는데, 이 단계에는 클라이언트가 누구인지 정해져 있지 않습니다.
doubt-too-many = 정책이 구분하는 파드의 종류가 너무 많습니다. 레이블과 포트의 수를 줄이세요.
