bundle-saving = { $image } 저장 중
bundle-writing = { $path } 쓰는 중
bundle-checking = { $path } 검사 중
bundle-loading = { $name } 불러오는 중
bundle-image = 이미지
bundle-size = { $size }MB
bundle-created = { $path } 파일을 만들었습니다. 같은 버전의 k8s-practice가 설치된 각 { $platform } 컴퓨터에서 다음을 실행하세요:
bundle-loaded = 번들을 불러왔습니다. 이제 네트워크 없이 다음과 같이 시작할 수 있습니다:
bundle-without-kind = 사용할 수 있는 컨테이너 엔진이 없어({ $detail }) 이 번들은 내장 클러스터용으로만 만들어집니다.
bundle-without-image = { $error } 번들에는 이 이미지가 빠집니다.
bundle-images-left = 사용할 수 있는 컨테이너 엔진이 없어({ $detail }) kind용 이미지를 불러오지 않았습니다. 엔진을 시작한 뒤 번들을 다시 불러오세요.

bundle-unreadable = { $path } 파일을 읽을 수 없습니다: { $detail }. 경로를 확인하세요.
bundle-not-one = { $path } 파일은 번들이 아닙니다. `k8s-practice bundle create` 명령이 만든 파일을 풀거나 압축하지 말고 그대로 지정하세요.
bundle-in-the-way = { $path } 경로가 이미 있고 번들이 아니므로 그대로 둡니다. 다른 이름을 고르세요.
bundle-damaged = { $path } 파일이 { $part } 부분에서 손상되었거나 잘려 아무것도 불러오지 않았습니다. 다시 복사하세요.
bundle-other-platform = { $path } 번들은 { $made_on }용인데 이 컴퓨터는 { $here }입니다. 이 컴퓨터와 같은 종류에서 번들을 만드세요.
bundle-other-release = { $path } 번들에 이 버전의 k8s-practice가 쓰지 않는 { $package } 패키지가 들어 있습니다. 같은 버전으로 번들을 만들고 불러오세요.

cli-bundle = 한 컴퓨터에서 수업을 준비하고 나머지에서는 네트워크 없이 시작합니다
cli-bundle-create = 과정에 필요한 프로그램과 이미지를 파일 하나에 담습니다
cli-bundle-load = 번들을 검사한 뒤 프로그램은 캐시에, 이미지는 엔진에 넣습니다
cli-bundle-file = 번들 파일
cli-bundle-cluster = 이 클러스터용으로만 만듭니다. 기본값은 이 컴퓨터에서 만들 수 있는 모든 클러스터
