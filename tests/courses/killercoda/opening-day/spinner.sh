#!/bin/bash
until [ -f /tmp/ready ]; do printf .; done
