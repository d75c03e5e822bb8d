# Sourced by the other scripts: installs the system packages that this machine lacks, saying so first.

# Each line is what to look for, then its package for apt, dnf and pacman.
BUILD_NEEDS='
program:cc                   build-essential     gcc                  base-devel
program:pkg-config           pkg-config          pkgconf-pkg-config   pkgconf
file:/usr/include/alsa/pcm.h libasound2-dev      alsa-lib-devel       alsa-lib
library:libvulkan.so.1       libvulkan1          vulkan-loader        vulkan-icd-loader
library:libvulkan_lvp.so     mesa-vulkan-drivers mesa-vulkan-drivers  vulkan-swrast
library:libEGL.so.1          libegl1             libglvnd-egl         libglvnd
library:dri/swrast_dri.so    libgl1-mesa-dri     mesa-dri-drivers     mesa
library:libX11-xcb.so.1      libx11-xcb1         libX11-xcb           libx11
library:libXcursor.so.1      libxcursor1         libXcursor           libxcursor
library:libXi.so.6           libxi6              libXi                libxi
library:libxkbcommon-x11.so.0 libxkbcommon-x11-0 libxkbcommon-x11     libxkbcommon-x11
'
DISPLAY_NEEDS='
program:Xvfb                 xvfb                xorg-x11-server-Xvfb xorg-server-xvfb
program:xauth                xauth               xorg-x11-xauth       xorg-xauth
program:openbox              openbox             openbox              openbox
program:xdotool              xdotool             xdotool              xdotool
program:xclip                xclip               xclip                xclip
program:xwininfo             x11-utils           xwininfo             xorg-xwininfo
program:xprop                x11-utils           xprop                xorg-xprop
program:dbus-daemon          dbus-daemon         dbus-daemon          dbus
program:dbus-send            dbus-bin            dbus-tools           dbus
file:/usr/share/dbus-1/services/org.a11y.Bus.service at-spi2-core at-spi2-core at-spi2-core
font:DejaVuSans.ttf          fonts-dejavu-core   dejavu-sans-fonts    ttf-dejavu
'
PDF_NEEDS='
program:pdftotext            poppler-utils       poppler-utils        poppler
'
WINE_NEEDS='
program:wine                 wine                wine                 wine
program:x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64 mingw64-gcc       mingw-w64-gcc
'
PYTHON_NEEDS='
python:ensurepip             python3-venv        python3              python
'

is_present() {
    local name=${1#*:} folder
    case $1 in
        program:*) command -v "$name" >/dev/null ;;
        file:*) [ -e "$name" ] ;;
        python:*) python3 -c "import $name" 2>/dev/null ;;
        font:*) [ -n "$(find /usr/share/fonts -name "$name" -print -quit 2>/dev/null)" ] ;;
        library:*)
            for folder in /usr/lib64 /usr/lib "/usr/lib/$(uname -m)-linux-gnu"; do
                [ -e "$folder/$name" ] && return 0
            done
            return 1
            ;;
    esac
}

install_missing() {
    if ! command -v cargo >/dev/null; then
        echo "Eyvan needs Rust 1.95 or newer. Install it from https://rustup.rs and run this again." >&2
        exit 1
    fi
    [ "$(uname -s)" = Linux ] || return 0

    local need for_apt for_dnf for_pacman apt=() dnf=() pacman=() as_root=()
    while read -r need for_apt for_dnf for_pacman; do
        if [ -n "$need" ] && ! is_present "$need"; then
            apt+=("$for_apt") dnf+=("$for_dnf") pacman+=("$for_pacman")
        fi
    done <<<"$*"
    [ ${#apt[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)

    if command -v apt-get >/dev/null; then
        echo "Installing these system packages first: ${apt[*]}" >&2
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq --no-install-recommends "${apt[@]}"
    elif command -v dnf >/dev/null; then
        echo "Installing these system packages first: ${dnf[*]}" >&2
        "${as_root[@]}" dnf install --assumeyes "${dnf[@]}"
    elif command -v pacman >/dev/null; then
        echo "Installing these system packages first: ${pacman[*]}" >&2
        "${as_root[@]}" pacman --sync --needed --noconfirm "${pacman[@]}"
    else
        echo "If the build fails, install what your system calls these Debian packages: ${apt[*]}" >&2
    fi
}
