#!/bin/bash
# Runs the tutorial's shell blocks, in an empty folder.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
sed -n '/^```sh$/,/^```$/{/^```/!p}' docs/tutorial.md > "$folder/tutorial.sh"
cd "$folder"
bash -ex tutorial.sh
test -s report.html
