# shellcheck shell=sh disable=SC2154,SC3045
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

# This check starts a JVM, which is slow, so it runs only before a build or a new class archive.
check_java_version() {
    version=$("$java" -Xmx16m -XX:CompressedClassSpaceSize=16m -version 2>&1 </dev/null |
        sed -n 's/.* version "\(1\.\)\{0,1\}\([0-9][0-9]*\).*/\2/p' | head -n 1)
    [ "${version:-0}" -ge 17 ] ||
        fail "$java is ${version:+Java }${version:-not a working Java}; install a JDK, version 17 or newer, or set JAVA_HOME"
}

# The JVM's own errors for these two problems don't name the cause.
check_machine() {
    case $root in *:*) fail "Java can't load a program from $root, because that path has a colon; move or rename the folder" ;; esac
    limit=$(ulimit -v)
    [ "$limit" = unlimited ] || [ "$limit" -ge 1572864 ] ||
        fail "'ulimit -v' limits virtual memory to $limit KB, and Java needs 1572864 KB; raise the limit"
}

# Sets variables for the JVM. The user's value of a variable X is saved in KXO_USER_X, and kxo restores that value for
# the bots and engines that it starts.
set_environment() {
    # glibc would otherwise reserve about 1 GB of address space for its per-thread arenas.
    [ -n "${MALLOC_ARENA_MAX:-}" ] || export KXO_USER_MALLOC_ARENA_MAX='' MALLOC_ARENA_MAX=1
    # In the C locale, or in a locale that is not installed, Java can't open a file whose name is not ASCII.
    case $(locale charmap 2>&1) in
        ANSI_X3.4-1968 | US-ASCII | locale:*) export KXO_USER_LC_ALL="${KXO_USER_LC_ALL-${LC_ALL:-}}" LC_ALL=C.UTF-8 ;;
    esac
    # The serial collector saves 10 MB. The JVM refuses two collectors, so the user's choice replaces it.
    case "${KXO_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-} " in
        *-XX:+Use*GC[[:space:]]*) collector= ;;
        *) collector=-XX:+UseSerialGC ;;
    esac
}

# launch PROGRAM MAIN_CLASS ARGUMENT...
launch() {
    program=$1
    main=$2
    shift 2
    root=${self%/*/*}
    launcher=$root/bin/launcher
    lib=$root/lib
    [ ! -f "$root/pom.xml" ] || lib=$root/dist/target/kxo/lib
    jar=$lib/$program.jar

    check_machine
    find_java
    set_environment
    # shellcheck source=bin/launcher/build.sh
    [ ! -f "$root/pom.xml" ] || . "$launcher/build.sh"
    [ -f "$jar" ] || fail "$jar is missing; install kxo again"
    # shellcheck source=bin/launcher/archive.sh
    . "$launcher/archive.sh"

    # The command's name chooses the JIT compiler's options. The commands that search are fastest with the defaults.
    case $program:${1:-} in
        kxo-daemon:*) jit=@$launcher/daemon.args ;;
        *:analyze | *:solve | *:match | *:train | *:bench | *:gomocup | *:join | *:standings) jit= ;;
        *:replay | *:play) jit=-XX:FreqInlineSize=100 ;; # Less inlining saves a fifth of a review's CPU time.
        *) jit=@$launcher/viewer.args ;;
    esac
    set -f
    # shellcheck disable=SC2086
    exec "$java" "@$launcher/common.args" ${jit:+"$jit"} $collector ${archive_option:+"$archive_option"} \
        ${HOME:+"-Duser.home=$HOME"} ${KXO_JAVA_OPTIONS:-} -Djava.library.path="$lib/native" \
        -Dlibrary.jline.path="$lib/native" -Dkxo.daemon="$root/bin/kxo-daemon" -cp "$jar" "$main" "$@"
}
