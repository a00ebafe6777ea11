# shellcheck shell=sh disable=SC2154
# In a checkout, builds the jars if a source file is newer than the last build.

stamp=$root/dist/target/built
log=$root/target/build.log

sources_newer_than() {
    find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main -newer "$1"
}

is_built() {
    [ -f "$stamp" ] && [ -f "$jar" ] && [ -z "$(sources_newer_than "$stamp")" ]
}

build() {
    echo "${0##*/}: building; the first time, this also downloads Maven and the libraries" >&2
    touch "$log.start"
    if ! (cd "$root" && sh ./mvnw -B -Dquick package) </dev/null >"$log" 2>&1; then
        tail -n 20 "$log" >&2
        fail "the build failed; see $log"
    fi
    # The stamp gets the time at which the build started, so a file that was saved during the build causes another.
    touch -r "$log.start" "$stamp"
    # A file that is dated in the future would cause a build at every start, so the stamp then gets that file's date.
    sources_newer_than "$log" | while IFS= read -r future; do
        [ -z "$(find "$future" -prune -newer "$stamp")" ] || touch -r "$future" "$stamp"
    done
}

if ! is_built; then
    check_java_version
    "$java" "@$launcher/common.args" --list-modules </dev/null | grep -q '^jdk.compiler' ||
        fail "$java has no compiler; building needs a whole JDK, version 17 or newer"
    mkdir -p "$root/target" 2>/dev/null
    [ -w "$root/target" ] || fail "cannot build, because $root is not writable"
    {
        # Only one launcher builds at a time. The kernel releases this lock even if the build is killed.
        # macOS has no flock command, but it has Perl.
        { flock 9 || perl -e 'flock STDIN, 2' <&9; } 2>/dev/null
        is_built || build
    } 9>"$root/target/lock"
fi
