#!/bin/sh
# Builds dist/moontable_VERSION_all.deb, from a copy, so that the checkout stays clean.
set -eu
cd "$(dirname "$0")/.."

if ! command -v dpkg-buildpackage > /dev/null || ! dpkg-checkbuilddeps -I 2> /dev/null; then
    echo "Building the package needs: sudo apt install debhelper dh-python" >&2
    exit 1
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/moontable" dist
tar -c --exclude=__pycache__ assets debian device/moontable systemd | tar -x -C "$scratch/moontable"
# dpkg takes the package's version from this file alone. CHANGELOG.md has the changes.
version=$(sed -n 's/^VERSION = "\([^"]*\)".*/\1/p' device/moontable/__init__.py)
cat > "$scratch/moontable/debian/changelog" << END
moontable ($version) trixie; urgency=medium

  * Release $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
if ! (cd "$scratch/moontable" && dpkg-buildpackage --build=binary --no-sign --ignore-builtin-builddeps) > "$scratch/log" 2>&1; then
    cat "$scratch/log" >&2
    exit 1
fi
package=$(basename "$scratch"/*.deb)
mv "$scratch/$package" dist/
echo "dist/$package"
