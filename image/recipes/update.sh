#!/bin/sh
# One system's partition, system.vfat, and the same as a signed update, update.raucb.
# Usage: update.sh FOLDER SYSTEM BOARD_FOLDER BOARD
set -eu
cd "$1"
board=$3

cp -r "$board/system" files
# Hard links. Both files that change here are replaced, so the cached system stays as it is.
cp -al "$2/tree" tree
install -m 644 /keys/certificate.pem tree/etc/rauc/keyring.pem
sed -i "s/@BOARD@/$4/" tree/etc/rauc/system.conf
# With each file's own time, or Python would distrust its compiled code.
mkfs.erofs --quiet -b 4096 -z lz4hc,6 -C 16384 files/root.erofs tree
# Room for a maker's own lines, so that adding them doesn't change the file's length.
{ echo '# From config.txt on the drive MOONTABLE:'; yes '' | head -c 4096; } >> files/config.txt
# By this a kernel knows its own system.
cat /proc/sys/kernel/random/uuid > files/build-id

mkdir -p initramfs/bin
cp tree/usr/bin/busybox initramfs/bin
cp -r "$board/early" initramfs/modules
cp files/build-id initramfs
cp tree/usr/lib/moontable-card/advice initramfs/report
install -m 755 "$(dirname "$0")/../init" initramfs/init
(cd initramfs && find . | cpio --create --format=newc --quiet | gzip) > files/initramfs8

# No larger than need be, since an update writes all of it. But under 256 MiB it would be no valid FAT32.
mkdir bundle
kib=$(($(du -sk files | cut -f 1) + 16384))
mkfs.vfat -F 32 -s 8 -n SYSTEM -C bundle/system.vfat $((kib > 270000 ? kib : 270000))
mcopy -s -i bundle/system.vfat files/* ::
cat > bundle/manifest.raucm <<END
[update]
compatible=moontable-$4
version=$(cat tree/usr/lib/moontable-card/version)
build=$(cat files/build-id)

[bundle]
format=verity

[image.system]
filename=system.vfat
END
# gzip is the one kind that every kernel's squashfs reads.
rauc bundle --cert /keys/certificate.pem --key /keys/key.pem --signing-keyring /keys/certificate.pem \
    --mksquashfs-args='-comp gzip -Xcompression-level 1' bundle update.raucb
mv bundle/system.vfat .
rm -r tree files initramfs bundle
