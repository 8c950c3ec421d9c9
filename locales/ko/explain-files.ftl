## kubectl이 거부할 내용. 각 메시지는 "파일:줄: " 뒤에 옵니다.

files-findings-title = 파일 자체의 문제
files-refusals = 파일 자체의 오류: { $count }개.
files-unknown-kind = `{ $kind }` 종류는 없으므로 kubectl이 거부합니다. `{ $meant }`(으)로 고치십시오.
files-wrong-api-version =
    { $kind } { $name }의 apiVersion `{ $version }` 값은 kubectl이 거부합니다.
    `{ $meant }`(으)로 고치십시오.
files-old-api-version =
    { $kind } { $name }의 apiVersion `{ $version }` 값은 오래된 클러스터만 제공합니다.
    `{ $meant }`(으)로 옮기십시오.
files-misspelt-field =
    { $kind } { $name }의 `{ $path }` 키는 알 수 없는 키이므로 kubectl이 거부합니다.
    `{ $meant }` 키를 쓰려던 것입니까?
files-misplaced-field = { $kind } { $name }의 `{ $path }` 키는 그 자리에 올 수 없으므로 kubectl이 거부합니다. 들여쓰기를 확인하십시오.
files-unknown-field =
    { $kind } { $name }의 `{ $path }` 키는 이 버전의 k8s-practice가 알지 못합니다. 클러스터도
    모르는 키라면 kubectl이 거부합니다.
files-wrong-value = { $kind } { $name }의 { $path } 값이 잘못되었습니다: { $problem }
files-wants-quotes = 문자열이어야 합니다. 따옴표로 감싸십시오.
files-wants-text = 문자열이어야 합니다.
files-wants-number = 따옴표 없는 정수여야 합니다.
files-wants-switch = 따옴표 없는 true 또는 false여야 합니다.
files-wants-list = 목록이어야 합니다. 각 항목을 대시로 시작하십시오.
files-wants-map = 키와 값의 쌍이어야 합니다.
files-pod-template-of = 파드 템플릿이 있는 { $kind }
files-no-name = Service에 metadata.name이 없습니다
files-placeholder = { $kind } { $name }에 템플릿 자리 표시자가 남아 있습니다

## 읽을 수 없는 내용

files-standard-input = 표준 입력
files-mend-or-save = { $problem }. 이를 고치거나 `kubectl get -o yaml` 명령으로 오브젝트를 다시 저장하십시오.
files-cut-short = JSON이 값 중간에서 끝납니다. 파일이 잘렸을 수 있으니 다시 저장하십시오.
files-too-deep = 중첩 깊이가 { $most }단계를 넘습니다. 이런 쿠버네티스 오브젝트는 없습니다.
files-table = kubectl의 표 출력이라 오브젝트 내용 대부분이 빠져 있습니다. 명령에 `-o yaml` 옵션을 추가하십시오.
files-display-table = 화면 표시용 표라서 오브젝트 내용 대부분이 빠져 있습니다
files-describe = `kubectl describe` 명령의 출력입니다. 대신 `kubectl get -o yaml` 명령을 사용하십시오.
files-not-text = 텍스트가 아닙니다. 압축을 풀거나 UTF-8로 저장하십시오.
files-bad-kustomization = 이 kustomization은 올바른 YAML이 아닙니다. 위치는 `kubectl kustomize` 명령으로 확인하십시오.

## 건너뛴 내용

files-passed-over-title = 건너뜀
files-more-passed-over = 같은 종류 { $count }개 더 있음. 전체 목록은 -o json
files-chart = Helm 차트이므로 먼저 렌더링해야 합니다.
files-template =
    렌더링되지 않은 템플릿입니다. `helm template CHART | k8s-practice explain -f -` 또는
    `envsubst` 명령으로 결과를 전달하십시오.
files-kustomization = 레이블, 네임스페이스, 그리고 이 파일들에 있는 리소스만 반영했습니다.
files-unlisted = 같은 폴더의 kustomization에 나열되어 있지 않습니다.
files-patch = kustomization의 패치입니다.
files-fragment = 패치처럼 오브젝트의 일부만 있습니다.
files-data = 쿠버네티스 오브젝트가 없습니다.
files-replaced = { $kind } { $name } 정의가 { $line }번째 줄에 다시 나오므로 그쪽을 적용합니다.
files-unbuilt = Service { $name } 항목은 판단하지 않았습니다. 지금 상태로는 동작하지 않지만 kustomize 빌드로 달라질 수 있습니다.
files-pods-unread = Service { $name } 항목은 판단하지 않았습니다. 읽지 못한 { $place } 문서에 해당 파드가 있을 수 있습니다.
files-pods-elsewhere =
    Service { $name } 항목은 판단하지 않았습니다. 폴더에 워크로드가 없고, 맞는 환경에도 해당 파드가 없습니다.
files-none-judged = 판단할 수 있는 Service가 없습니다.
files-no-service-but-unread = { $place } Service가 없지만 건너뛴 내용이 있습니다. { $problem }
files-run = `{ $command }` 명령을 실행하십시오.
