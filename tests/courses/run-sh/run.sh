#!/bin/bash
cd "$(dirname "$0")/$2" || exit 2
case "$1" in
  start) bash setup.sh ;;
  verify) bash verify.sh ;;
  *) echo "usage: $0 start|verify TASK"; exit 2 ;;
esac
