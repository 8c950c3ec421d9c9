#!/bin/sh
# The application of the k8s-practice course. It stands for a program in an image, which you could not change from here.
#   server [--SETTING=VALUE]...     serves; each setting is also read from the variable of its name
#   server put KEY VALUE            stores a value in the running server's DATA_DIR
#   server get KEY
PATH=/bin:/usr/bin:/sbin:/usr/sbin
run=/dev/shm/app
www=$run/www

log() { echo "$(date -u +%Y-%m-%dT%H:%M:%SZ) $*"; }
fail() {
  log "fatal: $2" >&2
  exit "$1"
}
# A signal is not acted on while a command runs in the foreground.
patiently() {
  "$@" &
  wait $!
}

read_arguments() {
  while [ $# -gt 0 ]; do
    case $1 in
      --*=*) option=${1%%=*} value=${1#*=} ;;
      --*) option=$1 value=${2-} && shift "$(($# > 1))" ;;
      *) fail 2 "unknown argument: $1" ;;
    esac
    shift
    name=$(echo "${option#--}" | tr a-z- A-Z_)
    for known in HOST PORT DATA_DIR BACKEND_URL $APP_SETTINGS; do
      [ "$name" != "$known" ] || { export "$name=$value" && continue 2; }
    done
    fail 2 "unknown option: $option"
  done
}

check_settings() {
  for name in $APP_SETTINGS; do
    value=$(awk -v name="$name" 'BEGIN { printf "%s.", ENVIRON[name] }') && value=${value%.}
    case $name=$value in
      "$name=") fail 1 "setting $name is not set" ;;
      *_LEVEL=debug | *_LEVEL=info | *_LEVEL=warn | *_LEVEL=error | *_ENABLED=true | *_ENABLED=false | *_URL=http://?*) ;;
      *_LEVEL=*) fail 1 "setting $name: \"$value\" is not debug, info, warn or error" ;;
      *_ENABLED=*) fail 1 "setting $name: \"$value\" is not true or false" ;;
      *_URL=*) fail 1 "setting $name: \"$value\" does not begin with http://" ;;
      *_SECONDS=*[!0-9]* | *_COUNT=*[!0-9]*) fail 1 "setting $name: \"$value\" is not a whole number" ;;
    esac
    echo "$name=$value" >>"$www/settings"
  done
}

open_data() {
  session=$(od -An -N4 -tx4 /dev/urandom | tr -d ' ')
  problem=$({ mkdir -p "$DATA_DIR" && echo "s$session" >"$DATA_DIR/session"; } 2>&1) ||
    fail 1 "cannot write to $DATA_DIR: ${problem##*: }"
  ln -s "$(realpath "$DATA_DIR")" "$run/data"
  log "keeping data in $DATA_DIR"
}

# dd fills its buffer, and then waits for ever for someone to read it.
hold_memory() {
  log "loading a working set of $APP_MEMORY MiB"
  mkfifo "$run/memory"
  dd if=/dev/zero of="$run/memory" bs="${APP_MEMORY}M" count=1 &
  holder=$!
  exec 3<"$run/memory"
  [ "$(head -c 1 <&3 | wc -c)" = 1 ] || was_killed
}

# Under cgroup v1 the kernel kills only the largest process. The runtime needs a moment to hear of it.
was_killed() {
  sleep 1
  exit 137
}

fill_cache() {
  log "filling /cache with $APP_CACHE MiB"
  problem=$(dd if=/dev/zero of=/cache/index bs=1M count="$APP_CACHE" 2>&1) ||
    fail 1 "cannot fill /cache: $(echo "$problem" | sed -n '1s/.*: //p')"
}

make_pages() {
  for page in / /healthz $APP_PAGES; do
    case $page in */) page=${page}index.html ;; esac
    mkdir -p "$www${page%/*}" && hostname >"$www$page"
  done
  [ -z "$APP_FILES" ] || ln -s "$APP_FILES" "$www/files"
  [ -n "$BACKEND_URL" ] || echo ok >"$www/ready"
}

ask_backend() {
  if patiently wget -T 2 -qO /dev/null "$BACKEND_URL" 2>"$run/problem"; then
    now="$BACKEND_URL answers"
    [ -e "$www/ready" ] || echo ok >"$www/ready"
  else
    now="cannot reach $BACKEND_URL: $(sed -n '1s/^wget: //p' "$run/problem")"
    rm -f "$www/ready"
  fi
  [ "$now" = "$before" ] || log "$now"
  before=$now
}

# shellcheck disable=SC2317 # the trap calls it
stop() {
  log "SIGTERM: saving open work"
  sleep "${APP_STOP:-0}"
  log "saved; exiting"
  printf saved >/dev/termination-log
  exit 0
}

case ${1-} in
  put) printf '%s\n' "${3?put KEY VALUE}" >"$run/data/$2"; exit ;;
  get) exec cat "$run/data/${2:?get KEY}" ;;
esac

trap stop TERM
log "starting as user $(id -u)"
read_arguments "$@"
rm -rf "$run" && mkdir -p "$www" || exit
[ -z "$APP_WARM_UP" ] || { log "warming up" && patiently sleep "$APP_WARM_UP"; }
check_settings
[ -z "$DATA_DIR" ] || open_data
[ -z "$APP_MEMORY" ] || hold_memory
[ -z "$APP_CACHE" ] || fill_cache
make_pages

case $HOST in
  "") address=${PORT:-8080} ;;
  \[*) address=$HOST:${PORT:-8080} ;;
  *:*) address=[$HOST]:${PORT:-8080} ;;
  *) address=$HOST:${PORT:-8080} ;;
esac
httpd -f -p "$address" -h "$www" 3<&- &
server=$!
log "listening on ${HOST:-*}:${PORT:-8080}"
while kill -0 "$server" 2>/dev/null; do
  [ -z "$holder" ] || kill -0 "$holder" 2>/dev/null || was_killed
  [ -z "$BACKEND_URL" ] || ask_backend
  patiently sleep 1
done
fail 1 "the server has stopped"
