#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Afterwards, grading needs no network.
set -euo pipefail
umask 022
root=${AUTOGRADER_ROOT:-/autograder}
tools=$root/k8s-practice
program=$tools/bin/k8s-practice
# Where k8s-practice is published on GitHub, in case the zip has no program that runs here.
repository='@REPOSITORY@'
reference='@REFERENCE@'

packages() {
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

from_the_zip() {
  [ -f "$root/source/k8s-practice" ] && install -m 755 "$root/source/k8s-practice" "$program" && "$program" --version
}

from_a_release() {
  local archive=k8s-practice-Linux-x86_64.tar.gz
  local url=${GITHUB_SERVER_URL:-https://github.com}/$repository/releases/download/$reference/$archive
  [[ $reference == v[0-9]* ]] &&
    curl --fail --silent --show-error --location --retry 3 --remote-name-all "$url" "$url.sha256" &&
    sha256sum --check "$archive.sha256" &&
    tar -C "$tools/bin" --no-same-owner -xzf "$archive" k8s-practice &&
    "$program" --version
}

from_the_source() {
  if [ -z "$repository" ]; then
    echo "error: The zip's k8s-practice does not run on this image. Choose a newer base image on Gradescope," \
      "or write the autograder again with --action OWNER/REPO@REF." >&2
    exit 3
  fi
  packages git build-essential
  git init --quiet checkout
  git -C checkout fetch --depth 1 "${GITHUB_SERVER_URL:-https://github.com}/$repository" "$reference"
  git -C checkout checkout --quiet FETCH_HEAD
  export RUSTUP_HOME=$work/rustup CARGO_HOME=$work/cargo
  curl --fail --silent --show-error --location https://sh.rustup.rs | sh -s -- -y --profile minimal --no-modify-path
  "$CARGO_HOME/bin/cargo" install --locked --force --path checkout --root "$tools"
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p "$tools/bin" "$tools/cache/k8s-practice"
# Learners' scripts use jq.
{ command -v curl && command -v jq; } >/dev/null || packages ca-certificates curl jq
from_the_zip || from_a_release || from_the_source

# Starting a cluster downloads all its parts, and shows that it runs on this image.
export XDG_CACHE_HOME=$tools/cache K8S_PRACTICE_HOME=$work/home KUBECACHEDIR=$work/kubectl
trap '"$program" cluster down; rm -rf "$work"' EXIT
"$program" cluster up --cluster embedded --keep-context
"$program" kubectl version
# Learners' scripts run as nobody, and use these programs.
chmod -R a+rX,go-w "$tools"
