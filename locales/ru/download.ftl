platform-no-embedded = Для { $platform } нет встроенного кластера, поэтому запустите Docker Desktop, Colima или Podman и укажите
    `--cluster kind` либо назовите кластер через --context.
platform-no-cluster = Для { $platform } нет встроенного кластера, а kind не запускается ({ $why }), поэтому наладьте Docker Desktop,
    Colima или Podman либо назовите кластер через --context.
platform-needs-linux = нужен Linux

download-stage = Загрузка { $title }
download-damaged = Копия { $title } в кэше повреждена и будет загружена заново.
download-again = Повторная попытка загрузки: { $detail }.
download-failed-conda = Не удалось загрузить { $url }: { $detail }. Проверьте сеть или укажите в { $variable } зеркало conda-forge.
download-failed-maker = Не удалось загрузить { $url }: { $detail }. Проверьте сеть, добавьте { $title } в PATH или укажите в
    { $variable } зеркало { $site }.
download-no-build = Для { $platform } нет готовой сборки { $program }. Установите программу сами и добавьте её в PATH.
download-cache-failed = Не удалось сохранить загрузку в { $folder }: { $cause }. Проверьте права и свободное место или укажите в
    XDG_CACHE_HOME другой каталог.
download-other-kubectl = Используется { $program }, хотя его версия не подходит к Kubernetes { $server }. { $error }

download-status = сервер ответил кодом { $status }
download-timeout = сервер не ответил вовремя
download-no-host = имя сервера не найдено
download-refused = в соединении отказано
download-broke-off = соединение оборвалось
download-bad-url = это не URL
download-not-pinned = SHA-256 файла не совпадает с закреплённой, поэтому он удалён
download-not-published = SHA-256 файла не совпадает с опубликованной разработчиками, поэтому он удалён
download-no-checksum = в файле нет SHA-256

cache-empty = В { $folder } пока нет пригодных программ.
cache-holds = В { $folder } есть { $whole }.
cache-damaged = Повреждено: { $damaged }.
cache-read-only = Запись в этот каталог невозможна: { $cause }.
cache-fetched-again = Следующая команда, которой нужна повреждённая программа, загрузит её заново. Выполните её, пока есть сеть.
cache-move = Укажите в XDG_CACHE_HOME каталог, доступный вам для записи.
