#!/bin/bash
source ../lib.sh
expect service/web .spec.selector.app web
