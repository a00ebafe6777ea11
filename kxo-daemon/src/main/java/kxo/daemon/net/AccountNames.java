package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Finds the name of a Unix account by running the {@code id} command, because Java has no API for that. */
final class AccountNames {
    private static final int TIMEOUT_SECONDS = 5;

    private final Map<Integer, String> known = new ConcurrentHashMap<>();

    /** Returns the account's name, or the uid as text if the account has no name. */
    String of(int uid) {
        String number = Integer.toUnsignedString(uid);
        return Objects.requireNonNullElse(known.computeIfAbsent(uid, unused -> lookUp(number)), number);
    }

    /** Returns null if the command fails to run in time. Null is not cached, so the next call tries again. */
    private static @Nullable String lookUp(String number) {
        try {
            Process id = new ProcessBuilder("id", "-nu", number)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (BufferedReader out = id.inputReader(UTF_8)) {
                if (!id.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                    return null;
                }
                return id.exitValue() == 0 ? out.readLine() : number;
            } finally {
                id.destroyForcibly();
            }
        } catch (IOException e) {
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }
}
