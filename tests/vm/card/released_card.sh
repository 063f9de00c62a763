#!/bin/sh
# The card and the update of an earlier release, card.img and update.raucb, built by that release's own recipes.
# Usage: released_card.sh FOLDER REPOSITORY COMMIT KEYS
set -eu
cd "$1"
mkdir source
git -c safe.directory="$2" -C "$2" archive "$3" | tar -x -C source
(cd source && XDG_CACHE_HOME=$1/cache python3 -B -u -c '
import pathlib, sys, image.build
image.build.CACHE.mkdir(parents=True)
image.build.build("debian", pathlib.Path(sys.argv[1]))' "$4")
mv cache/moontable-image/card/card.img cache/moontable-image/update/update.raucb .
rm -r source cache
