package kxo.base;

import java.util.concurrent.ThreadFactory;

/** Named threads that never keep the JVM alive, so that a hung agent can't block an exit. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory named(String name) {
        return task -> create(name, task);
    }

    public static Thread start(String name, Runnable task) {
        Thread thread = create(name, task);
        thread.start();
        return thread;
    }

    private static Thread create(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}
