#!/bin/bash
grep -qx rye /opt/bread.txt
