platform-no-embedded = { $platform }용 내장 클러스터는 없으므로 Docker Desktop, Colima 또는 Podman을 시작하고 `--cluster kind` 옵션을
    쓰거나 --context 옵션으로 클러스터를 지정하세요.
platform-no-cluster = { $platform }용 내장 클러스터는 없고 kind도 시작할 수 없으므로({ $why }) Docker Desktop, Colima 또는 Podman이
    동작하게 하거나 --context 옵션으로 클러스터를 지정하세요.
platform-needs-linux = Linux가 필요합니다

download-stage = { $title } 다운로드 중
download-damaged = 캐시에 있는 { $title } 파일이 손상되어 다시 다운로드합니다.
download-again = 다운로드를 다시 시도합니다: { $detail }.
download-failed-conda = { $url } 파일을 다운로드하지 못했습니다: { $detail }. 네트워크를 확인하거나 { $variable } 변수에 conda-forge
    미러를 지정하세요.
download-failed-maker = { $url } 파일을 다운로드하지 못했습니다: { $detail }. 네트워크를 확인하거나, { $title } 프로그램을 PATH에
    두거나, { $variable } 변수에 { $site } 사이트의 미러를 지정하세요.
download-no-build = { $platform }용 { $program } 다운로드는 없습니다. 직접 설치해 PATH에 두세요.
download-cache-failed = 다운로드한 파일을 { $folder } 폴더에 저장하지 못했습니다: { $cause }. 권한과 남은 공간을 확인하거나
    XDG_CACHE_HOME 변수에 다른 폴더를 지정하세요.
download-other-kubectl = Kubernetes { $server } 버전과 맞지 않는 { $program } 프로그램을 사용합니다. { $error }

download-status = 서버가 { $status } 코드로 응답했습니다
download-timeout = 서버가 제시간에 응답하지 않았습니다
download-no-host = 서버 이름을 찾지 못했습니다
download-refused = 연결이 거부되었습니다
download-broke-off = 연결이 끊어졌습니다
download-bad-url = URL이 아닙니다
download-not-pinned = SHA-256 값이 고정된 값과 달라 파일을 버렸습니다
download-not-published = SHA-256 값이 제작자가 공개한 값과 달라 파일을 버렸습니다
download-no-checksum = 파일에 SHA-256 값이 없습니다

cache-empty = { $folder } 폴더에는 아직 쓸 수 있는 프로그램이 없습니다.
cache-holds = { $folder } 폴더에 있는 프로그램: { $whole }.
cache-damaged = 손상됨: { $damaged }.
cache-read-only = 이 폴더에 쓸 수 없습니다: { $cause }.
cache-fetched-again = 손상된 프로그램은 그것이 필요한 다음 명령이 다시 다운로드합니다. 네트워크에 연결된 동안 실행하세요.
cache-move = XDG_CACHE_HOME 변수에 쓰기 가능한 폴더를 지정하세요.
