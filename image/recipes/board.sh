#!/bin/sh
# All that differs between boards: a kernel and the Pi's firmware. Their packages are unpacked, and never run.
# Usage: board.sh FOLDER BOARD
set -eu
cd "$1"
boards=$(dirname "$0")/../boards
. "$boards/$2/board.sh"
# What the initramfs needs in order to reach the root. A kernel may have a card's drivers under other names.
early="vfat nls_cp437 nls_ascii loop erofs"
drivers="bcm2835_wdt mmc_block bcm2835 sdhci-iproc sdhci-brcmstb gpio-raspberrypi-exp gpio-regulator fixed"
drivers="$drivers pcie-brcmstb reset-raspberrypi xhci-pci xhci-plat-hcd dwc2 usb-storage uas sd_mod nvme"
later="ext4 exfat squashfs dm-verity"

mkdir -p apt/lists/partial apt/parts packages unpacked keys system/licences early
cat > apt/apt.conf <<END
APT::Architecture "arm64"; APT::Architectures { "arm64"; }; APT::Sandbox::User "root";
Dir::Etc::SourceList "$PWD/apt/sources.list"; Dir::Etc::SourceParts "$PWD/apt/parts";
Dir::State::Lists "$PWD/apt/lists"; Dir::State::Status "/dev/null"; Dir::Cache "$PWD/apt";
END
export APT_CONFIG="$PWD/apt/apt.conf"
# Usage: trust OPTION
trust() {
    echo "deb [arch=arm64 $1] $archive" > apt/sources.list
    rm -f apt/lists/*Release*
    apt-get update --error-on=any
}

if [ -n "$fingerprint" ]; then
    # The keyring comes unchecked, and then only the key with the known fingerprint is believed.
    echo "deb [arch=arm64 trusted=yes] $archive" > apt/sources.list
    apt-get update
    (cd keys && apt-get download "$keyring_package" && dpkg-deb --extract ./*.deb .)
    trust "signed-by=$(find "$PWD/keys" -type f -name "$keyring_package.*" | head -n 1),$fingerprint"
else
    trust "signed-by=/usr/share/keyrings/$keyring_package.gpg"
fi

# The package that is named only points to the newest kernel, whose parts may be several packages.
parts=$(apt-cache depends --recurse --important "$kernel" | grep -E '^linux-(image|binary|modules|base)-[0-9]')
# shellcheck disable=SC2086
(cd packages && apt-get download $parts raspi-firmware)
mkdir -p unpacked/usr/lib
ln -s usr/lib unpacked/lib
for package in packages/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C unpacked
    name=$(dpkg-deb --field "$package" Package)
    dpkg-deb --show --showformat='${Package}\t${Version}\t${source:Package}\n' "$package" >> packages.tsv
    [ ! -e "unpacked/usr/share/doc/$name/copyright" ] || cp "unpacked/usr/share/doc/$name/copyright" "system/licences/$name"
done

version=$(ls unpacked/usr/lib/modules)
echo "$version" > version
modules=unpacked/usr/lib/modules/$version
cp "$(find unpacked -type f -name 'vmlinuz*' | head -n 1)" system/kernel8.img
find unpacked -type f -name 'bcm2*-rpi-*.dtb' -exec cp -t system {} +
[ -z "$has_overlays" ] || find unpacked -type d -name overlays -exec cp -r -t system {} +
# Every kind, since a maker's start_x or gpu_mem asks for another.
cp unpacked/usr/lib/raspi-firmware/start*.elf unpacked/usr/lib/raspi-firmware/fixup*.dat system
cp unpacked/usr/lib/raspi-firmware/bootcode.bin .

# The bare dtoverlay= ends the last overlay, which would otherwise take a maker's dtparam for its own.
{ cat "$boards/config.txt" "$boards/$2/config.txt"; printf '\ndtoverlay=\n'; } > system/config.txt
cp "$boards/cmdline.txt" system
for overlay in $(sed -n 's/^dtoverlay=\([^,]*\).*/\1/p' system/config.txt); do
    [ -e "system/overlays/$overlay.dtbo" ] || { echo "This kernel has no overlay $overlay" >&2; exit 1; }
done

# A table has no network, and no graphics card.
(cd "$modules/kernel" && rm -rf drivers/net drivers/bluetooth drivers/infiniband net/bluetooth net/mac80211 \
    net/wireless drivers/gpu/drm/amd drivers/gpu/drm/nouveau drivers/gpu/drm/radeon drivers/gpu/drm/xe)
rm -rf "$modules/dtb"
depmod --basedir unpacked "$version"
# shellcheck disable=SC2086
modprobe --dirname unpacked --set-version "$version" --all --show-depends $early $later > /dev/null
# shellcheck disable=SC2086
"$(dirname "$0")/early_modules.sh" unpacked early 1 $early $drivers
mkfs.erofs --quiet -b 4096 system/modules.erofs unpacked/usr/lib/modules
rm -r apt keys packages
