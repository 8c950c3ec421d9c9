platform-no-embedded = There is no embedded cluster for { $platform }, so start Docker Desktop, Colima or Podman and use
    `--cluster kind`, or name a cluster with --context.
platform-no-cluster = There is no embedded cluster for { $platform }, and kind cannot start ({ $why }), so get Docker Desktop,
    Colima or Podman working, or name a cluster with --context.
platform-needs-linux = it needs Linux

download-stage = Downloading { $title }
download-damaged = The cached { $title } is damaged, so it is downloaded again.
download-again = The download is tried again: { $detail }.
download-failed-conda = Could not download { $url }: { $detail }. Check the network, or set { $variable } to a mirror of conda-forge.
download-failed-maker = Could not download { $url }: { $detail }. Check the network, put { $title } on PATH, or set { $variable }
    to a mirror of { $site }.
download-no-build = There is no download of { $program } for { $platform }. Install it yourself, and put it on PATH.
download-cache-failed = Could not keep a download in { $folder }: { $cause }. Check the permissions and the free space, or set
    XDG_CACHE_HOME to another folder.
download-other-kubectl = Using { $program }, which does not match Kubernetes { $server }. { $error }

download-status = the server answered { $status }
download-timeout = the server did not answer in time
download-no-host = the server's name was not found
download-refused = the connection was refused
download-broke-off = the connection broke off
download-bad-url = that is not a URL
download-not-pinned = its SHA-256 is not the pinned one, so it was thrown away
download-not-published = its SHA-256 is not the one that its makers publish, so it was thrown away
download-no-checksum = it holds no SHA-256

cache-empty = { $folder } holds nothing that can be used yet.
cache-holds = { $folder } holds { $whole }.
cache-damaged = Damaged: { $damaged }.
cache-read-only = It cannot be written to: { $cause }.
cache-fetched-again = The next command that needs a damaged program downloads it again, so run that while you are online.
cache-move = Set XDG_CACHE_HOME to a folder that you can write to.
