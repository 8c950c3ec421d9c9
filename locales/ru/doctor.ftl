doctor-status = { $status ->
        [ok] в порядке
        [note] заметка
        [warning] внимание
        [problem] проблема
       *[not-checked] не проверено
    }
doctor-subject = { $id ->
        [engine] контейнеры
        [memory] память
        [proxy] прокси
        [cache] кэш
        [cluster] кластер
       *[other] { $id }
    }

## The machine

doctor-engine-answers = { $engine } отвечает, поэтому задания могут работать в kind.
doctor-engine-none = Контейнеры запускать нечем ({ $detail }), поэтому задания работают во встроенном кластере.
doctor-engine-fix = Чтобы узлы и трафик были настоящими, установите, запустите или настройте Docker либо Podman.
doctor-kubectl-fix = Пользуйтесь `k8s-practice shell` или `k8s-practice kubectl`: они скачают подходящую версию.
doctor-kubectl-none = kubectl нет в PATH.
doctor-kubectl-silent = { $found } не сообщает свою версию.
doctor-kubectl-alone = Версия { $found }: { $own }. Кластера для сравнения нет.
doctor-kubectl-fits = Версия { $found }: { $own }. Она подходит к версии кластера { $server }.
doctor-kubectl-skewed = Версия { $found }: { $own }. Это дальше одной минорной версии от версии кластера { $server }.
doctor-inotify-unseen = Эта машина не показывает свои лимиты inotify.
doctor-inotify-enough = Лимитов достаточно для kind.
doctor-inotify-limit = { $name } = { $found }
doctor-inotify-low = { $limits }. Это меньше, чем советует kind, и его узлы могут падать с ошибкой "too many open
    files".
doctor-run = Выполните { $commands }.
doctor-memory-unseen = Эта машина не показывает, сколько памяти свободно.
doctor-memory = Свободно { $free } МиБ. Новому встроенному кластеру нужно около { $embedded } МиБ, а кластеру kind —
    { $kind } МиБ.
doctor-memory-fix = Закройте другие программы или увеличьте лимит памяти контейнера.
doctor-memory-fix-kind = Закройте другие программы или укажите `--cluster embedded`.

## The cluster

doctor-cluster-none = Кластера ещё нет.
doctor-cluster-none-fix = Его создаст `k8s-practice cluster up`.
doctor-nodes-unseen = Контекст { $context } отвечает (Kubernetes { $release }), но не показывает свои узлы. { $problem }
doctor-nodes-ready = Контекст { $context } отвечает: Kubernetes { $release }, узлов в состоянии Ready: { $count }.
doctor-nodes-down = Контекст { $context } отвечает: Kubernetes { $release }. Узлов не в состоянии Ready: { $down } из
    { $total }.
doctor-nodes-fix = Подробности покажет `kubectl describe node { $node }`.

## RangeStream

doctor-stream-used = etcd RangeStream используется: большие списки читаются частями, ограниченными по числу байтов.
doctor-stream-unused = etcd RangeStream не используется: списки читаются постраничными вызовами Range.
doctor-stream-unknown = Нельзя определить, используется ли etcd RangeStream.
doctor-stream-gate = Флаг
doctor-stream-count = { $count } с момента запуска API-сервера
doctor-stream-obstacle = Мешает
doctor-stream-unseen = Не видно
doctor-stream-no-cluster = Работающий кластер или его метрики, сохранённые для --metrics.
doctor-stream-no-metrics = Метрики API-сервера. { $problem }
