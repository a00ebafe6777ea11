# shellcheck shell=sh disable=SC2030,SC2031,SC2034,SC2154,SC3013
# Sets $archive_option, and makes the class archives if they are missing or out of date. With an archive, the JVM maps
# the classes into memory instead of loading and verifying each class.

same_time() {
    [ -e "$2" ] && ! [ "$1" -nt "$2" ] && ! [ "$1" -ot "$2" ]
}

# An archive works only with the same JVM, and with the same jar in the same folder. Stamp files beside the archive
# have the modification times of the JVM and the jar, and the jar's stamp contains the folder.
is_current() {
    same_time "$java" "$archives/java.stamp" && same_time "$jar" "$archives/$program.stamp" &&
        IFS= read -r folder 2>/dev/null <"$archives/$program.stamp" && [ "$folder" = "$lib" ]
}

# Runs the real programs for a moment, and then archives the classes that they loaded. The stamps are written even if
# that fails, so that later starts don't try again.
make_archives() {
    check_java_version
    mkdir -p "$archives" 2>/dev/null && [ -w "$archives" ] && work=$(mktemp -d /tmp/kxo-XXXXXX) || return
    echo "${0##*/}: making the class archive, which speeds up later starts; this takes a few seconds" >&2
    (
        unset LISTEN_PID NOTIFY_SOCKET WATCHDOG_USEC KXO_JAVA_OPTIONS
        export KXO_CLASS_LISTS="$work" KXO_DIR="$work"
        "$root/bin/kxo" --delay 1 | { head -n 100 && "$root/bin/xo-user" status; } &
        "$root/bin/xo-user" match --games 2 --record "$work/games" easy negamax
        "$root/bin/xo-user" replay "$work/games"
        wait
        dump kxo-daemon &
        dump xo-user
        wait
    ) </dev/null >/dev/null 2>&1
    touch -r "$java" "$archives/java.stamp"
    rm -rf "$work"
}

dump() {
    # picocli's class files have an old version, and a listed lambda that uses picocli would keep them out of the archive.
    cat "$work/$1".*.list | grep -v '^@.*picocli' | sed 's/ id: [0-9]*$//' >"$work/$1.classes"
    # The archive is renamed into place, because a JVM that is running may have mapped the old file.
    "$java" "@$launcher/common.args" -Xshare:dump -XX:SharedClassListFile="$work/$1.classes" \
        -XX:SharedArchiveFile="$archives/$1.$$" -cp "$lib/$1.jar" && mv -f "$archives/$1.$$" "$archives/$1.jsa"
    printf '%s\n' "$lib" >"$archives/$1.stamp"
    touch -r "$lib/$1.jar" "$archives/$1.stamp"
}

if [ -n "${KXO_CLASS_LISTS:-}" ]; then
    archive_option=-XX:DumpLoadedClassList=$KXO_CLASS_LISTS/$program.$$.list
else
    # The archives are kept beside the jars, or in the user's cache if that folder belongs to another account.
    archives=$lib/archives
    is_current || [ -w "$lib" ] || archives=${CACHE_DIRECTORY:-${XDG_CACHE_HOME:-${HOME:-/dev/null}/.cache}/kxo}
    is_current || make_archives
    archive_option=
    ! is_current || [ ! -r "$archives/$program.jsa" ] || archive_option=-XX:SharedArchiveFile=$archives/$program.jsa
fi
