#!/bin/sh
# Mesa's shims for arm64, which stand in for a Pi's graphics chips, and a script `draw` that uses one.
# Usage: graphics.sh FOLDER MIRROR
set -eu
cd "$1"
mmdebstrap --mode=root --arch=arm64 --variant=extract --skip=check/qemu --include=mesa-drm-shim trixie tree "$2"
cp tree/usr/lib/aarch64-linux-gnu/libvc4_noop_drm_shim.so tree/usr/lib/aarch64-linux-gnu/libv3d_noop_drm_shim.so .
rm -r tree

# Usage, in the workshop: draw TREE DRIVER PYTHON_FILE ARGUMENT...
cat > draw <<'END'
#!/bin/sh
set -eu
tree=$1 driver=$2 program=$3
shift 3
mount --bind -o ro "$tree" /mnt
mount -t tmpfs none /mnt/tmp
mount -t proc proc /mnt/proc
# With no /dev/dri, Mesa can't choose this computer's own graphics.
mount -t tmpfs none /mnt/dev
touch /mnt/dev/null
mount --bind /dev/null /mnt/dev/null
cp "$(dirname "$0")/lib${driver}_noop_drm_shim.so" /mnt/tmp/shim.so
cp "$program" /mnt/tmp/program.py
exec chroot /mnt env HOME=/tmp LD_PRELOAD=/tmp/shim.so SDL_VIDEODRIVER=offscreen SDL_RENDER_DRIVER=opengles2 \
    SDL_RENDER_BATCHING=1 python3 -B /tmp/program.py "$@"
END
chmod +x draw
