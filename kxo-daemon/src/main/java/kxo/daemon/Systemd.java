package kxo.daemon;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The settings that systemd passes to a service in environment variables. */
record Systemd(Map<String, String> environment, long pid) {
    private static final int FIRST_DESCRIPTOR = 3;

    static Systemd ofThisProcess() {
        return new Systemd(System.getenv(), ProcessHandle.current().pid());
    }

    /** Returns the descriptors of the listening sockets that systemd passed to this process, as sd_listen_fds does. */
    List<Integer> sockets() {
        long count = number("LISTEN_PID", -1) == pid ? number("LISTEN_FDS", 0) : 0;
        return IntStream.range(0, (int) count)
                .mapToObj(index -> FIRST_DESCRIPTOR + index)
                .toList();
    }

    Optional<String> notifySocket() {
        return Optional.ofNullable(environment.get("NOTIFY_SOCKET")).filter(socket -> !socket.isEmpty());
    }

    /** Returns how often to ping systemd's watchdog, which is half its timeout. Empty if there is no watchdog. */
    Optional<Duration> watchdogPeriod() {
        long micros = number("WATCHDOG_PID", pid) == pid ? number("WATCHDOG_USEC", 0) : 0;
        return micros > 0 ? Optional.of(Duration.ofNanos(micros * 1000 / 2)) : Optional.empty();
    }

    private long number(String name, long otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.matches("[0-9]{1,15}") ? Long.parseLong(value) : otherwise;
    }
}
