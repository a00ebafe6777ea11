package kxo.user.mode;

import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import kxo.base.Threads;
import kxo.json.JsonObject;
import kxo.protocol.Client;
import kxo.user.terminal.Streams;

/**
 * What the first screen needs that is slow to load, for other cores to do while this one reads the options. There are
 * no lambdas on the way here, since the JVM's first one is slow too and would hold all the others up.
 */
public enum WarmUp implements Runnable {
    TERMINAL {
        @Override
        public void run() {
            Streams.isInteractive();
        }
    },
    EVENTS {
        @Override
        public void run() {
            Client.isListening(Path.of("/dev/null"));
            JsonObject.parse("{\"games\":1}");
            LocalTime unused = LocalTime.now(ZoneId.systemDefault());
        }
    };

    public static void start() {
        for (WarmUp task : values()) {
            Threads.start("warm-up", task);
        }
    }
}
