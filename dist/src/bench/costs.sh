#!/bin/sh
# Runs the cost benchmarks: all of them, or those named. Build with ./mvnw -DskipTests package first.
set -eu
cd "$(dirname "$0")/../../.."
bin/kxo-daemon --version >/dev/null
bin/xo-user --version >/dev/null
exec java -cp dist/target/test-classes:dist/target/kxo/lib/xo-user.jar kxo.dist.bench.Costs "$@"
