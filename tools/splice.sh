#!/bin/sh
# Replaces what stands between <!-- NAME --> and <!-- /NAME --> in FILE with standard input.
# Usage: splice.sh FILE NAME
set -eu

content=$(cat)
[ -n "$content" ] && grep -q "^<!-- /$2 -->" "$1"
{
    sed "/^<!-- $2 -->/q" "$1"
    printf '%s\n' "$content"
    sed -n "/^<!-- \/$2 -->/,\$p" "$1"
} > "$1.tmp"
mv "$1.tmp" "$1"
