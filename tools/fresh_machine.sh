#!/bin/sh
# Proves the README's first lines: the last commit, in a bare Debian that has only make and Python.
# It needs root and debootstrap.
set -eu
repository=$(cd "$(dirname "$0")/.." && pwd)
. "$repository/image/recipes/chroot.sh"
tree=$(mktemp -d /var/tmp/moontable-fresh-XXXXXX)
trap 'rm -rf --one-file-system "$tree"' EXIT
chmod 755 "$tree"

bootstrap "$tree" "${DEBIAN_MIRROR:-http://deb.debian.org/debian}" --include=make,python3 > /dev/null
git clone --quiet "$repository" "$tree/moontable"
# Behind a proxy, pip needs the certificate that it has outside.
[ -z "${PIP_CERT:-}" ] || cp "$PIP_CERT" "$tree/proxy.crt"

for goal in run test; do
    inside "$tree" env -i HOME=/root PATH="$PATH" PYTEST_ADDOPTS=-rfEs ${PIP_CERT:+PIP_CERT=/proxy.crt} \
        make -C /moontable "$goal"
done
