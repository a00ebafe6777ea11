# shellcheck shell=sh disable=SC2154
# In a checkout: builds the jars when a source is newer than they are.

stamp=$root/dist/target/built

is_built() {
    [ -f "$stamp" ] && [ -f "$jar" ] &&
        [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main -newer "$stamp")" ]
}

# The lock is a symlink to its owner's process id. Making a symlink is atomic, and the id shows if a build was killed.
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
        # Date the stamp to the build's start, so that a file saved meanwhile causes another build. A file dated in
        # the future would cause builds for ever, so move the stamp up to that file's date.
        touch -r "$log.start" "$stamp"
        find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main -newer "$log" | while IFS= read -r future; do
            [ -z "$(find "$future" -prune -newer "$stamp")" ] || touch -r "$future" "$stamp"
        done
    fi
    rm -f "$lock"
    trap - EXIT HUP INT TERM
}
