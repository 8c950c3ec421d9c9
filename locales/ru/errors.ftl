## Errors that several modules share

error-command-failed = Команда `{ $command }` завершилась с ошибкой: { $detail }. Чтобы узнать больше, выполните её
    сами.
error-cluster-unavailable = Кластер не смог { $action }: { $detail }. Посмотрите `k8s-practice cluster status`.
error-forbidden = Не хватает прав: { $detail }. Обратитесь к администратору кластера.
error-timeout = Не удалось дождаться, пока { $what }. { $advice }
error-file = Не удалось { $action } { $path }: { $cause }. Проверьте права доступа и свободное место.
error-newer-format = Файл { $path } записан в формате версии { $version }, которого этот k8s-practice ещё не знает.
    Обновите программу.
error-foreign-file = Путь { $path } занят тем, что создал не k8s-practice, поэтому там ничего не изменено. Укажите в
    K8S_PRACTICE_HOME отдельный каталог или освободите этот путь.
error-no-home = Нет домашнего каталога, в котором можно хранить состояние. Задайте HOME.
error-interrupted = Прервано. Чтобы продолжить, повторите команду.

## Tasks

error-empty-course = В каталоге { $folder } нет заданий. Задание — это папка с файлом task.yaml; укажите каталог, в
    котором она лежит.
task-unreadable = не удалось прочитать: { $cause }
error-foreign-namespace = Namespace { $namespace } уже существует, и создал его не этот k8s-practice, поэтому он не
    тронут. Если он ваш и в нём нет ничего ценного, выполните `kubectl delete namespace { $namespace }`. В общем
    кластере выполните `k8s-practice cluster down` и начните заново со своим --namespace-prefix.
error-foreign-object = Объект { $kind } { $name } уже существует и создан не для этого задания, поэтому он не тронут.
    Если он ваш и не нужен, выполните `kubectl delete { $kind } { $name }`. Если он относится к другому заданию, уберите
    то задание командой `k8s-practice clean`.
error-no-solution = В этой версии задания { $task } нет решений, поэтому шаги после непройденного проверить нельзя.
    Исправьте этот шаг и повторите проверку. У преподавателя каждый шаг оценивается отдельно.
error-reset-meanwhile = Задание { $task } было сброшено во время проверки. Выполните `k8s-practice verify` ещё раз.
error-solution-outdated = Решение ссылается на то, чего больше нет: { $problem }. Команда `k8s-practice reset` всё
    восстановит.
usage-long-namespace = Имя `{ $long }` слишком длинное для namespace. Укажите более короткий --namespace-prefix.

error-needs-consent = Задание { $task } выходит за пределы своих namespace: оно { $reach }. Если вы прочитали его и
    доверяете ему, добавьте --trust-tasks.
reach-pod = запускает под с { $field }
reach-fix = содержит исправление, которое запускает под с { $field }
reach-pod-security = снижает уровень Pod Security в своём namespace ниже baseline
reach-tool = запускает Helm или применяет kustomization, а так можно создать любой объект
reach-labels = ставит метки на узлы
reach-taints = ставит taint на узлы
reach-rights = запрашивает права { $verbs } на { $resource } во всём кластере
reach-object = создаёт { $kind } { $name }, а это объект уровня кластера

error-unmet-need = Заданию { $task } требуется то, чего этот кластер не даёт: { $need }. Возьмите кластер, который
    k8s-practice создаёт с настройками по умолчанию.
need-change-nodes = возможность изменять узлы
need-node-labels = возможность изменять метки узла { $node }
need-node-taints = возможность изменять taint узла { $node }
need-release = Kubernetes { $oldest } или новее
need-nodes = { $count ->
    [one] { $count } узел
    [few] { $count } узла
    *[many] { $count } узлов
    }
need-workers = { $count ->
    [one] { $count } узел без taint
    [few] { $count } узла без taint
    *[many] { $count } узлов без taint
    }
need-dual-stack = IPv4 и IPv6 одновременно
need-kubelet = настоящий kubelet, чтобы выполнить команду в { $target }

## act and shell

usage-no-action = Это не действие: { $problem }.
usage-action-file = Чтобы применить файл, используйте `kubectl apply -f`.
note-not-done = Действие не выполнено: { $why }
refused-absent = { $workload } не существует
refused-paused = { $workload } на паузе
refused-no-pod = у { $workload } нет подов
refused-command = команда в поде { $pod } завершилась с ошибкой: { $detail }
note-shell = В этой оболочке kubectl видит только учебный кластер, если её стартовые файлы не задают KUBECONFIG. Чтобы
    выйти, введите `exit`.

## The choice of a cluster

usage-release-on-kind = В kind версию Kubernetes определяет образ узла. Укажите --node-image вместо --kubernetes.
note-fallback = Используется встроенный кластер, потому что { $why }.
fallback-no-engine = нет доступного контейнерного движка ({ $detail })
fallback-no-image = не удалось получить образ узла kind { $image } ({ $detail })
note-other-image = Кластер работает на образе { $running }, а не { $image }. Чтобы сменить образ, сначала выполните
    `k8s-practice cluster down`.
usage-home-in-use = Этот каталог состояния уже использует { $has }. Сначала выполните `k8s-practice cluster down` или,
    если нужны оба варианта, укажите в K8S_PRACTICE_HOME другой каталог.
home-has-context = контекст { $context }
home-has-kind = кластер kind
home-has-embedded = встроенный кластер с Kubernetes { $kubernetes }
home-has-prefix = для namespace префикс { $prefix }
home-has-no-prefix = namespace без префикса
usage-colon-in-home = Путь { $folder } нельзя указать в KUBECONFIG, потому что в нём есть двоеточие. Задайте в
    K8S_PRACTICE_HOME или XDG_CACHE_HOME путь без двоеточия.

## The action of error-cluster-unavailable

request-reach = принять соединение
request-version = сообщить свою версию
request-discover = перечислить виды объектов
request-families = сообщить свои семейства IP-адресов
request-domain = сообщить свой домен DNS
request-give = выдать { $path }
request-list = выдать список { $resource }
request-watch = начать отслеживание изменений
request-read = прочитать { $kind } { $name }
request-create = создать { $kind } { $name }
request-update = обновить { $kind } { $name }
request-patch = применить патч к { $kind } { $name }
request-change = изменить { $kind } { $name }
request-restore = восстановить { $kind } { $name }
request-delete = удалить { $kind } { $name }
request-scale = масштабировать { $workload }
request-evict = вытеснить под { $pod }
request-exec = выполнить команду в поде { $pod }
request-read-pod = прочитать под
request-read-referred = прочитать объекты, на которые ссылается под
request-read-namespace = прочитать namespace задания
request-create-namespace = создать namespace задания
request-change-namespace = изменить namespace задания
request-read-quota = прочитать квоту задания
request-lift-quota = снять квоту задания
request-delete-event = удалить Event
request-prepare-drill = подготовить учения
request-undo-drill = отменить изменения, сделанные во время учений
request-try-create = выполнить пробное создание { $kind }
request-try-change = выполнить пробное изменение { $kind } { $name }
request-try-evict = выполнить пробное вытеснение пода
request-try-probe = испытать readiness-пробу пода
request-review = проверить права субъекта
request-own-rights = сообщить ваши права
request-grant = выдать права для задания
request-revoke = отозвать права ученика
request-enforce = включить правила для учеников

## The detail of an error

cause-no-answer = нет ответа за { $seconds } с
cause-not-installed = не установлен
cause-no-status = он не сообщил результат
cause-dropped = соединение оборвалось
cause-no-wget = wget не запустился
cause-still-deleted = прежний объект ещё удаляется
cause-no-discovery = он не поддерживает aggregated discovery. Это Kubernetes { $version }, а заданиям нужен 1.30 или
    новее
cause-not-direct = доступ к кластеру идёт через прокси или не по HTTPS
cause-rights-missing = для namespace { $namespace } вам не разрешено { $rights }

## What error-timeout waited for, and its advice

awaited-rights = вступят в силу права для задания
awaited-rights-end = перестанут действовать права ученика
awaited-quota = вступит в силу квота задания
awaited-rules = вступят в силу правила для учеников
advice-describe-namespace = Посмотрите `kubectl describe namespace { $namespace }`.
advice-roles-return = Что-то снова и снова создаёт роли или привязки в namespace задания.
advice-quota-controller = В кластере должен работать контроллер ResourceQuota.
advice-rbac = Кластер должен использовать авторизацию RBAC.
advice-other-grants = Ничто другое в этом кластере не должно давать права объектам ServiceAccount.
advice-grading-release = Для оценивания нужен Kubernetes 1.30 или новее.

## Files

waiting-for-lock = Ждём, пока завершится другая команда k8s-practice
note-damaged-file = Файл { $path } повреждён ({ $problem }). Он сохранён как { $aside }.
input-too-large = размер больше { $limit } МиБ. Сохраните только нужную часть.
input-unreadable = не удалось прочитать: { $cause }. Проверьте путь.
input-not-utf8 = это не текст в UTF-8. Сохраните его в UTF-8.
yaml-place = см. строку { $line }, столбец { $column }
yaml-no-place = причину может показать `kubectl config view`
yaml-many-documents = в нём больше одного документа YAML
yaml-too-deep = глубина вложенности больше { $depth }, или число элементов после раскрытия псевдонимов больше { $nodes }
place-stdin = стандартный ввод
place-stdout = стандартный вывод
place-terminal = терминал
place-random = системный источник случайных чисел

## The action of error-file

file-copy-the-hand-ins-to = скопировать работы в
file-create = создать
file-find = найти
file-listen-to = отслеживать
file-lock = заблокировать
file-make-keys-in = создать ключи в
file-open = открыть
file-pack = упаковать
file-read = прочитать
file-remove = удалить
file-run = запустить
file-set-aside = переименовать
file-start = запустить
file-write = записать
file-write-in = записать файл в
file-write-to = записать в

## What the system says

system-not-found = нет такого файла или каталога (ошибка ОС { $number })
system-denied = отказано в доступе (ошибка ОС { $number })
system-exists = файл уже существует (ошибка ОС { $number })
system-no-folder = это не каталог (ошибка ОС { $number })
system-is-folder = это каталог (ошибка ОС { $number })
system-read-only = файловая система доступна только для чтения (ошибка ОС { $number })
system-full = на устройстве не осталось места (ошибка ОС { $number })
system-refused = в соединении отказано (ошибка ОС { $number })
system-reset = соединение сброшено другой стороной (ошибка ОС { $number })
variable-without-value = у { $variable } нет значения в этом кластере
metrics-cut-short = в строке { $number } неполное значение метрики { $name }. Возможно, файл обрезан?
metrics-none = в нём нет метрик. Сохраните их командой `kubectl get --raw /metrics`.
