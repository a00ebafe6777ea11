# shellcheck shell=sh disable=SC2154
# Finds Java and starts a program. The caller sets $self to its own path, with symlinks resolved.

fail() {
    printf '%s: %s\n' "${0##*/}" "$1" >&2
    exit 1
}

find_java() {
    if [ -n "${JAVA_HOME:-}" ]; then
        java=$JAVA_HOME/bin/java
        [ -x "$java" ] || fail "JAVA_HOME has no bin/java ($JAVA_HOME); point it at a JDK, version 17 or newer, or unset it"
    else
        java=$(command -v java) || fail "no java found; install a JDK, version 17 or newer, or set JAVA_HOME"
    fi
}

# This starts a JVM, which is slow, so it runs only before a build or a new class archive.
check_java() {
    version=$("$java" -version 2>&1 </dev/null | sed -n 's/.* version "\(1\.\)\{0,1\}\([0-9][0-9]*\).*/\2/p' | head -n 1)
    [ "${version:-0}" -ge 17 ] ||
        fail "$java is ${version:+Java }${version:-not a working Java}; install a JDK, version 17 or newer, or set JAVA_HOME"
}

# Sets variables for the JVM's sake. The user's own value of X, which may be empty, stays in KXO_USER_X, and kxo gives
# that value back to the outside programs that it starts.
set_environment() {
    # glibc would keep a pool of memory for each thread.
    [ -n "${MALLOC_ARENA_MAX:-}" ] || export KXO_USER_MALLOC_ARENA_MAX='' MALLOC_ARENA_MAX=1
    # Java can name only ASCII files in the C locale, and falls back to C when locale(1) complains of a missing locale.
    case $(locale charmap 2>&1) in
        ANSI_X3.4-1968 | US-ASCII | locale:*) export KXO_USER_LC_ALL="${KXO_USER_LC_ALL-${LC_ALL:-}}" LC_ALL=C.UTF-8 ;;
    esac
}

# launch PROGRAM MAIN_CLASS ARGUMENT...
launch() {
    program=$1
    main=$2
    shift 2
    root=$(CDPATH='' cd -P -- "${self%/*}/.." && pwd) || exit 1
    launcher=$root/bin/launcher
    lib=$root/lib
    [ ! -f "$root/pom.xml" ] || lib=$root/dist/target/kxo/lib
    jar=$lib/$program.jar

    find_java
    set_environment
    if [ -f "$root/pom.xml" ]; then
        # shellcheck source=bin/launcher/build.sh
        . "$launcher/build.sh"
        is_built || build
    fi
    [ -f "$jar" ] || fail "$jar is missing; install kxo again"
    # shellcheck source=bin/launcher/archive.sh
    . "$launcher/archive.sh"
    choose_archive

    case "$program $* " in
        kxo-daemon*) workload=daemon ;;
        *" replay "* | *" play "*) workload=review ;;
        *" analyze "* | *" solve "* | *" match "* | *" train "* | *" bench "* | *" gomocup "* | *" join "* | *" standings "*) workload=search ;;
        *) workload=viewer ;;
    esac
    # The JVM refuses to start with two collectors, so the user's choice replaces ours.
    case "${KXO_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
        *-XX:+Use*GC | *-XX:+Use*GC[[:space:]]*) collector= ;;
        *) collector=-XX:+UseSerialGC ;;
    esac
    set -f
    # shellcheck disable=SC2086
    exec "$java" "@$launcher/common.args" "@$launcher/$workload.args" $collector ${archive_option:+"$archive_option"} \
        ${HOME:+"-Duser.home=$HOME"} ${KXO_JAVA_OPTIONS:-} -Djava.library.path="$lib/native" -Dlibrary.jline.path="$lib/native" \
        -Djna.boot.library.path="$lib/native/jna/$(uname -m)" -Dkxo.daemon="$root/bin/kxo-daemon" -cp "$jar" "$main" "$@"
}
