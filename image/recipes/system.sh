#!/bin/sh
# The whole read-only system, as a tree: Debian's packages, the table's, and the card's own parts.
# Usage: system.sh FOLDER ROOT GPIO PACKAGE
set -eu
cd "$1"
image=$(dirname "$0")/..
python=usr/lib/python3/dist-packages

cp -a "$2/tree" tree
cp "$3"/*.deb "$4/moontable.deb" tree/tmp
cp -r "$image/overlay/." tree
mkdir -p tree/boot/firmware tree/data tree/usr/lib/modules tree/usr/lib/moontable-card tree/tmp/image
cp -r "$image/root_helper" "tree/$python/moontable_root_helper"
rm -rf "tree/$python/moontable_root_helper/__pycache__"
cp -r "$image/root_helper" "$image/pictures.py" tree/tmp/image
dpkg-deb --field "$4/moontable.deb" Version > tree/usr/lib/moontable-card/version
# Whatever the checkout's owner and umask were.
(cd "$image/overlay" && find . -mindepth 1) | (cd tree && xargs chmod u=rwX,go=rX)
chmod -R u=rwX,go=rX "tree/$python/moontable_root_helper"

mount -t proc proc tree/proc
mount --rbind /dev tree/dev
chroot tree sh -eu <<'END'
# dpkg refuses a package whose dependencies aren't met.
dpkg --install /tmp/*.deb
cd /usr/lib/python3/dist-packages
python3 -m compileall -q gpiozero lgpio.py RPi moontable_root_helper
cd /tmp
python3 -B -m image.pictures /usr/lib/moontable-card/splash /tmp/icon.png
python3 -B -m moontable_root_helper advice > /usr/lib/moontable-card/advice

# Nobody logs in, and nothing is kept up or written down.
systemctl mask getty@.service serial-getty@.service console-getty.service getty-static.service \
    debug-shell.service ctrl-alt-del.target dpkg-db-backup.timer e2scrub_all.timer e2scrub_reap.service \
    fstrim.timer systemd-tmpfiles-clean.timer systemd-random-seed.service systemd-journal-catalog-update.service \
    systemd-journal-flush.service systemd-update-done.service systemd-remount-fs.service systemd-pstore.service \
    systemd-firstboot.service systemd-machine-id-commit.service ldconfig.service systemd-sysusers.service \
    systemd-binfmt.service proc-sys-fs-binfmt_misc.automount dev-hugepages.mount sys-fs-fuse-connections.mount
# These must not wait for the table's turn.
systemctl add-wants sysinit.target moontable-card.service moontable-trial.timer
systemctl add-wants multi-user.target moontable-start-check.service
dpkg-query --show --showformat='${Package}\t${Version}\t${source:Package}\n' > /tmp/packages.tsv
END
umount --lazy tree/dev tree/proc

mv tree/tmp/icon.png tree/tmp/packages.tsv tree/boot/firmware/moontable.txt .
echo moontable > tree/etc/hostname
: > tree/etc/machine-id
: > tree/etc/fstab
rm -rf tree/tmp/* tree/var/* tree/etc/resolv.conf tree/etc/apt tree/usr/lib/systemd/system-generators/systemd-ssh-generator
