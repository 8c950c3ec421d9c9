engine-waking = Ожидание, пока проснётся контейнерный движок
engine-asked-for = { $variable } требует { $reason }
engine-unknown = В { $variable } задано `{ $value }`. Укажите docker или podman либо уберите эту переменную.
engine-is-another = это не { $engine }: программа называет себя `{ $version }`
engine-rootless-needs-v2 = он работает без root, а в этом случае kind нужна cgroup v2
engine-rootless-needs-delegation = он работает без root, а в этом случае kind нужен параметр `Delegate=yes` в user@.service у systemd

kind-making = Создаётся кластер kind { $name } в { $engine }. Это делается один раз и занимает около минуты.
kind-stage-nodes = kind: подготовка узлов
kind-stage-control-plane = kind: запуск управляющего слоя
kind-stage-workers = kind: подключение рабочих узлов
kind-waiting = Ожидание узлов, kube-proxy и DNS
kind-restarting = Повторный запуск кластера { $name }
kind-stopping = Остановка кластера { $name }
kind-deleting = Удаление кластера kind { $name }
kind-engine-gone = { $engine } нет в PATH, поэтому контейнеры кластера { $name }, если они ещё есть, не удалены.
kind-ipv4-only = { $engine } не может выдать узлам IPv6, поэтому в кластере будет только IPv4.
kind-again-slow = kind не дождался узлов: так бывает на загруженной машине. Пробуем ещё раз ({ $tries } из { $most }).
kind-again-port = Порт, который выбрал kind, заняла другая программа. Пробуем ещё раз ({ $tries } из { $most }).
kind-action-kindnet = снять лимиты с kindnet

# A cause stands inside a longer message, so it has no full stop.
kind-cause-busy = узлы каждый раз не успевали, как бывает на загруженной машине. Закройте другие программы или выделите виртуальной машине движка больше процессоров и повторите
kind-cause-journal = он не увидел загрузки узлов. Podman пишет логи в журнал systemd, который kind может не прочитать: задайте `log_driver = "k8s-file"` в разделе `[containers]` файла ~/.config/containers/containers.conf, а если есть виртуальная машина, то в ней. Если это не поможет, машина слишком загружена
kind-cause-port-taken = все порты, которые он выбирал на 127.0.0.1, были заняты. Перезапустите движок и повторите
kind-cause-cgroup-v1 = этот kubelet не работает с cgroup v1. Переведите машину движка на cgroup v2 или возьмите образ узла с Kubernetes 1.34 или старее
kind-cause-node-ended = узел завершился при загрузке с сообщением `{ $words }`
kind-cause-command = одна из команд завершилась с ошибкой
kind-cause-none = причину он не назвал
kind-too-long = работа не завершилась за { $minutes } мин
kind-short-of-inotify = на машине движка исчерпаны лимиты inotify. Выполните на ней `sudo sysctl fs.inotify.max_user_instances=512` и `sudo sysctl fs.inotify.max_user_watches=524288` (в виртуальную машину ведёт `colima ssh` или `podman machine ssh`) либо остановите другие кластеры
kind-short-of-disk = на диске нет места. Освободите около 5 ГБ здесь и в виртуальной машине движка, если она есть; `{ $program } system df` покажет, что хранит движок
kind-said-and-advice = { $said }. То есть { $advice }
pull-limited = исчерпан лимит реестра на скачивание. Войдите командой `{ $program } login`, настройте в движке зеркало или загрузите комплект командой `k8s-practice bundle load FILE`
pull-denied = в реестре нет такого образа или у вас нет к нему доступа. Проверьте имя и войдите командой `{ $program } login`
pull-untrusted = движок не доверяет сертификату. Если прокси расшифровывает TLS, добавьте в движок его корневой сертификат
pull-unreachable = реестр недоступен. Проверьте сеть и настройки прокси самого движка или загрузите комплект командой `k8s-practice bundle load FILE`
pull-only-local = в { $engine } нет такого образа
kind-because-no-image = не удалось получить образ курса { $image } ({ $detail })

kind-pulling = Скачивание { $image } (один раз)
kind-loading = Загрузка { $image } в узлы
kind-no-image = Не удалось получить образ { $image }: { $detail }.
kind-image-not-copied = Не удалось скопировать образ { $image }: { $detail }.
kind-cgroup-v1 = { $engine } работает с cgroup v1, а с ней kubelet из Kubernetes { $release } не запускается. Возьмите образ узла версии 1.34 или старее либо переведите машину на cgroup v2: в WSL командой `wsl --update`, в остальных случаях параметром загрузки `systemd.unified_cgroup_hierarchy=1`.
kind-not-walled = Не удалось закрыть узел { $node } от подов учащихся: { $detail }. См. `k8s-practice cluster status`.

kind-not-ready = Время ожидания вышло: не готов { $what }. { $advice }
kind-late-server = API-сервер
kind-late-node = узел { $name }
kind-late-pod = под { $name } в пространстве имён { $namespace }
kind-start-over = Выполните `k8s-practice cluster down` и начните заново.
kind-likely = Судя по логам узлов, { $cause }.
kind-slow = Это длится дольше обычного. { $advice }
