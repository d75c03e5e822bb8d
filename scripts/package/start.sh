#!/bin/sh
# Starts Eyvan from this folder, and keeps its games and settings in "data" beside it.
# On a USB stick, open a terminal here and type:  sh start.sh
#
# Eyvan'ı bu klasörden başlatır; oyunları ve ayarları yanındaki "data" klasöründe tutar.
# USB bellekte, burada bir uçbirim açıp şunu yazın:  sh start.sh

here=$(dirname -- "$(readlink -f -- "$0")")

if [ ! -f "$here/eyvan" ]; then
    echo "$here/eyvan is missing. Unpack the whole archive. / Eksik dosya. Arşivin tamamını açın." >&2
    exit 1
fi

if [ -z "${EYVAN_HOME:-}" ]; then
    if mkdir -p "$here/data" 2>/dev/null && [ -w "$here/data" ]; then
        export EYVAN_HOME="$here/data"
    else
        echo "$here is read-only, so games are kept in your home folder. / Salt okunur; oyunlar ev klasörünüzde tutulur." >&2
    fi
fi

if [ -x "$here/eyvan" ]; then
    exec "$here/eyvan" "$@"
fi

# FAT has no execute bit, and sticks are often mounted noexec, so a copy runs.
copy=
trap 'rm -rf "$copy"' EXIT
trap 'exit 1' HUP INT TERM
for place in "${XDG_RUNTIME_DIR:-}" "${TMPDIR:-/tmp}" "${HOME:-}"; do
    [ -d "$place" ] || continue
    copy=$(mktemp -d "$place/.eyvan.XXXXXX" 2>/dev/null) || continue
    if cp "$here/eyvan" "$copy/" 2>/dev/null && chmod u+x "$copy/eyvan" && [ -x "$copy/eyvan" ]; then
        "$copy/eyvan" "$@"
        exit
    fi
    rm -rf "$copy"
done
echo "No folder here has room for Eyvan and lets it run. / Eyvan'ın sığacağı ve çalışabileceği bir klasör yok." >&2
exit 1
