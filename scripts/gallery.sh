#!/usr/bin/env bash
# Remakes the pictures of docs/gallery.md by running that page's own commands. Needs rect on PATH.
set -euo pipefail

docs=$(cd "$(dirname "$0")/../docs" && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

cd "$folder"
unset RECT_DB
awk '/^```/ { inside = ($0 == "```sh"); next } inside' "$docs/gallery.md" >commands.sh
bash -e commands.sh >/dev/null

mkdir -p "$docs/images"
grep -o '](images/[^)]*' "$docs/gallery.md" | cut -d/ -f2 | while read -r picture; do
    cp "$picture" "$docs/images/$picture"
    echo "docs/images/$picture"
done
