#!/bin/bash
# The reference page must list the settings as the program has them.
set -euo pipefail

copy=$(mktemp)
trap 'rm -f "$copy"' EXIT
cp docs/settings.md "$copy"
pgcontend list settings --format markdown | sh tools/splice.sh "$copy" settings
diff docs/settings.md "$copy" || {
    echo "mend it with: pgcontend list settings --format markdown | sh tools/splice.sh docs/settings.md settings"
    exit 1
}
