# shellcheck shell=sh
# What the launchers share: finding Java, building a checkout, and starting the JVM quickly.
# The caller sets $self to its own path, with symlinks resolved.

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

# This starts a JVM, so it is done only on the way to a build or a new class archive.
check_java() {
    version=$("$java" -version 2>&1 </dev/null | sed -n 's/.* version "\(1\.\)\{0,1\}\([0-9][0-9]*\).*/\2/p' | head -n 1)
    [ "${version:-0}" -ge 17 ] ||
        fail "$java is ${version:+Java }${version:-not a working Java}; install a JDK, version 17 or newer, or set JAVA_HOME"
}

is_built() {
    [ -f "$stamp" ] && [ -f "$jar" ] &&
        [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main -newer "$stamp")" ]
}

# A symlink is made in one step and can name its owner, so a lock left by a killed build can be told from a live one.
lock_build() {
    mkdir -p "$root/target" 2>/dev/null
    [ -w "$root/target" ] || fail "cannot build, since $root is not writable"
    until ln -s $$ "$lock" 2>/dev/null; do
        if owner=$(readlink "$lock") && ! kill -0 "$owner" 2>/dev/null; then
            rm -f "$lock"
        else
            sleep 1
        fi
    done
    trap 'rm -f "$lock"' EXIT
    trap 'exit 1' HUP INT TERM
}

build() {
    check_java
    "$java" --list-modules </dev/null | grep -q '^jdk.compiler' ||
        fail "$java has no compiler; building needs a whole JDK, version 17 or newer"
    lock=$root/target/build.lock
    lock_build
    if ! is_built; then
        echo "${0##*/}: building; the first time, this also downloads Maven and the libraries" >&2
        log=$root/target/build.log
        touch "$log.start"
        if ! (cd "$root" && sh ./mvnw -B -Dquick package) </dev/null >"$log" 2>&1; then
            tail -n 20 "$log" >&2
            fail "the build failed; see $log"
        fi
        # A file saved during the build must count as newer. One dated in the future must not, for ever.
        touch -r "$log.start" "$stamp"
        find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main -newer "$log" | while IFS= read -r future; do
            [ -z "$(find "$future" -prune -newer "$stamp")" ] || touch -r "$future" "$stamp"
        done
    fi
    rm -f "$lock"
    trap - EXIT HUP INT TERM
}

# A class archive fits one jar on one JVM, so those two name its folder.
find_archive() {
    cache=${CACHE_DIRECTORY:-${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/kxo}
    # shellcheck disable=SC2012 # The listing is hashed, not parsed.
    identity=$(LC_ALL=C TZ=UTC0 ls -nLi "$java" "$jar" | cksum)
    archive=$cache/$program-${identity%% *}
}

# shellcheck disable=SC3013,SC3067 # Every sh in use has -nt and -O.
has_archive() {
    [ -O "$archive" ] && ! [ "$jar" -nt "$archive" ]
}

# A draft is named after the launcher that makes it, so those of interrupted starts can be told from live ones.
remove_dead_drafts() {
    for old in "$cache"/draft.*; do
        kill -0 "${old##*.}" 2>/dev/null || rm -rf "$old"
    done
}

# A rehearsal that fails leaves the folder without an archive, so that it isn't tried at every start.
make_archive() {
    check_java
    (umask 077 && mkdir -p "$cache") 2>/dev/null
    # shellcheck disable=SC3067
    [ -O "$cache" ] || return
    remove_dead_drafts
    draft=$cache/draft.$$
    rm -rf "$draft"
    mkdir -m 700 "$draft" 2>/dev/null || return
    [ "$version" -lt 22 ] || : >"$draft/native-access"
    case $program in
        kxo-daemon) rehearsal=kxo.daemon.Rehearsal ;;
        *) rehearsal=kxo.user.cli.Rehearsal ;;
    esac
    choose_options
    (
        unset LISTEN_PID NOTIFY_SOCKET WATCHDOG_USEC
        # Two steps, since an archive made at exit would leave out picocli, whose class files are too old for it.
        # Archiving a lambda that names one of those would leave it out all the same.
        # shellcheck disable=SC2086
        "$java" $options -XX:DumpLoadedClassList="$draft/loaded" -cp "$jar" "$rehearsal" "$draft" &&
            grep -v '^@.*picocli' "$draft/loaded" >"$draft/classes" &&
            "$java" $options -Xshare:dump -XX:+AOTClassLinking -XX:SharedClassListFile="$draft/classes" \
                -XX:SharedArchiveFile="$draft/classes.jsa" -cp "$jar"
    ) </dev/null >/dev/null 2>&1 || rm -f "$draft/classes.jsa"
    # shellcheck disable=SC3013
    ! [ "$jar" -nt "$draft" ] || touch -r "$jar" "$draft"
    has_archive || { rm -rf "$archive" && mv "$draft" "$archive"; } 2>/dev/null
    rm -rf "$draft" "${archive:?}/${draft##*/}"
    # Keep the newest few, as each new build or JVM leaves one behind.
    # shellcheck disable=SC2012
    ls -dt "$cache/$program"-* | tail -n +5 | while IFS= read -r old; do rm -rf "$old"; done
}

# Sets $options for these arguments.
choose_options() {
    # No timers, since the JVM should sleep when we do. No warnings on stdout. No verifying of our own jar.
    # The class archive is mapped where it was made for, since moving it means rewriting nearly all its pages.
    options="-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:-UsePerfData
        -XX:GuaranteedSafepointInterval=0 -XX:AsyncDeflationInterval=3600000
        -XX:GuaranteedAsyncDeflationInterval=3600000 -XX:-BytecodeVerificationRemote -XX:ArchiveRelocationMode=0
        -Xlog:disable -Xlog:all=error:stderr -Xlog:cds*=off:stderr"
    # Newer JVMs warn without this flag, and on older ones it slows the start.
    if [ -f "$archive/native-access" ] || [ "${version:-0}" -ge 22 ]; then
        options="$options --enable-native-access=ALL-UNNAMED"
    fi
    collector=-XX:+UseSerialGC
    case "$program $* " in
        kxo-daemon*)
            # A small heap. The optimizing compiler waits for code that is as hot as a search.
            options="$options -Xms16m -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000
                -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000"
            ;;
        *" analyze "* | *" play "* | *" match "* | *" train "* | *" replay "* | *" bench "* | *" gomocup "*)
            options="$options -Xms16m"
            ;;
        *)
            # The viewer never searches, so it has no optimizing compiler, and the quick one leaves start-up code alone.
            options="$options -Xms32m -XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=10"
            # Only under G1 can Java 17 take the JDK's own start-up objects from the archive. Left to itself, G1 would
            # rather grow the heap than collect it.
            collector="-XX:+UseG1GC -Xmx1g -XX:GCTimeRatio=1"
            ;;
    esac
    # The JVM refuses to start with two collectors, so the user's choice replaces ours.
    case "${KXO_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
        *-XX:+Use*GC | *-XX:+Use*GC[[:space:]]*) ;;
        *) options="$options $collector" ;;
    esac
}

# launch PROGRAM MAIN_CLASS ARGUMENT...
launch() {
    program=$1
    main=$2
    shift 2
    # shellcheck disable=SC2154
    root=$(CDPATH='' cd -P -- "${self%/*}/.." && pwd) || exit 1
    find_java
    jar=$root/lib/$program.jar
    if [ -f "$root/pom.xml" ]; then
        jar=$root/dist/target/kxo/lib/$program.jar
        stamp=$root/dist/target/built
        is_built || build
    fi
    [ -f "$jar" ] || fail "$jar is missing; install kxo again"

    find_archive
    has_archive || make_archive
    choose_options "$@"
    set -- -Dkxo.daemon="$root/bin/kxo-daemon" -cp "$jar" "$main" "$@"
    if has_archive; then
        set -- -Djava.library.path="$archive" -Dlibrary.jline.path="$archive" "$@"
        [ ! -f "$archive/classes.jsa" ] || set -- -XX:SharedArchiveFile="$archive/classes.jsa" "$@"
    fi
    # glibc would keep a pool of memory for each thread.
    export MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-1}"
    set -f
    # shellcheck disable=SC2086
    exec "$java" $options ${KXO_JAVA_OPTIONS:-} "$@"
}
