# shellcheck shell=sh disable=SC2034,SC2154,SC2012,SC3013,SC3067
# Makes and finds the class archive. The JVM starts faster with it, because it maps the archived classes into memory
# instead of loading, parsing and verifying each class.

# Sets $archive_option. An archive works only with the same jars and JVM, so its folder is named by a checksum of their
# paths and sizes. The Debian package keeps one archive for all accounts; without that, each account makes its own.
choose_archive() {
    archive_option=
    if [ -n "${KXO_CLASS_LISTS:-}" ]; then
        archive_option=-XX:DumpLoadedClassList=$KXO_CLASS_LISTS/$program.loaded
        return
    fi
    identity=$({ describe_jvm; sizes "$lib"/*.jar; } | cksum)
    archive=$root/archives/classes-${identity%% *}
    if ! is_intact; then
        cache=${CACHE_DIRECTORY:-${XDG_CACHE_HOME:-${HOME:-/dev/null}/.cache}/kxo}
        archive=$cache/${archive##*/}
        has_own_archive || { make_archive; has_own_archive; } || return
    fi
    [ ! -f "$archive/$program.jsa" ] || archive_option=-XX:SharedArchiveFile=$archive/$program.jsa
}

sizes() {
    LC_ALL=C wc -c "$@" 2>/dev/null
}

# If java is a version manager's wrapper script, no runtime lies beside it, so ask the JVM where its home is.
describe_jvm() {
    real=$(readlink -f "$java" 2>/dev/null)
    sizes "${real%/bin/java}/lib/modules" ||
        "$java" -XshowSettings:properties -version 2>&1 </dev/null | grep -E 'java\.(home|vm\.version)'
}

# The JVM would crash on a damaged archive, so each archive has a seal with its checksum.
is_intact() {
    [ -f "$archive/$program.seal" ] && ! [ "$jar" -nt "$archive" ] &&
        [ "$(checksum "$archive/$program.jsa")" = "$(cat "$archive/$program.seal")" ]
}

checksum() {
    cksum 2>/dev/null <"$1"
}

has_own_archive() {
    [ -O "$archive" ] && is_intact
}

# If this fails, it still leaves a sealed folder without archives, so that later starts don't try again.
make_archive() {
    check_java
    (umask 077 && mkdir -p "$cache") 2>/dev/null
    [ -O "$cache" ] || return
    # A draft's name ends with the id of the process that makes it. Delete the drafts whose process has gone.
    for old in "$cache"/draft.*; do
        kill -0 "${old##*.}" 2>/dev/null || rm -rf "$old"
    done
    draft=$cache/draft.$$
    rm -rf "$draft"
    mkdir -m 755 "$draft" 2>/dev/null || return
    echo "${0##*/}: making the class archive, which speeds up later starts; this takes a few seconds" >&2
    (list_classes && { dump kxo-daemon & dump xo-user; wait; }) </dev/null >/dev/null 2>&1
    checksum "$draft/kxo-daemon.jsa" >"$draft/kxo-daemon.seal"
    checksum "$draft/xo-user.jsa" >"$draft/xo-user.seal"
    ! [ "$jar" -nt "$draft" ] || touch -r "$jar" "$draft"
    has_own_archive || { rm -rf "$archive" && mv "$draft" "$archive"; } 2>/dev/null
    rm -rf "$draft" "${archive:?}/${draft##*/}"
    # Each new build or JVM leaves an archive behind, so keep only the newest four.
    ls -dt "$cache"/*-* | tail -n +5 | while IFS= read -r old; do rm -rf "$old"; done
}

# Plays a few games with the real programs, which list the classes that they load.
list_classes() {
    sockets=$(mktemp -d /tmp/kxo-XXXXXX) || return
    unset LISTEN_PID NOTIFY_SOCKET WATCHDOG_USEC KXO_JAVA_OPTIONS
    KXO_CLASS_LISTS=$draft "$root/bin/kxo" --dir "$sockets" --delay 1 | head -n 100
    rm -rf "$sockets"
}

dump() {
    # picocli's class files are old, and listing a lambda that refers to picocli would keep them all out of the archive.
    grep -v '^@.*picocli' "$draft/$1.loaded" >"$draft/$1.classes"
    "$java" "@$launcher/common.args" -Xshare:dump -XX:SharedClassListFile="$draft/$1.classes" \
        -XX:SharedArchiveFile="$draft/$1.jsa" -cp "$lib/$1.jar" || rm -f "$draft/$1.jsa"
    rm -f "$draft/$1.loaded" "$draft/$1.classes"
}
