#!/bin/sh
# Writes the C source that compiles the given files into the program, as BUILT_INS.
set -eu

echo '#include "base/source.h"'
index=0
for file; do
    echo "static const unsigned char FILE_$index[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo 'const Source BUILT_INS[] = {'
index=0
for file; do
    echo "    {\"$file\", (const char *)FILE_$index, true},"
    index=$((index + 1))
done
echo '};'
echo "const size_t BUILT_IN_COUNT = $#;"
