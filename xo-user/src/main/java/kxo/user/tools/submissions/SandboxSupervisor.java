package kxo.user.tools.submissions;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kxo.ai.PlayerFault;
import kxo.ai.external.Supervisor;

/**
 * Keeps one sandboxed bot from affecting other bots. The bot runs only during its own turn, on one core, and within one
 * memory limit for all its processes. A {@link TurnClock} measures its time. No step needs root or cgroups.
 *
 * <p>The sandbox's process 1 adopts every orphan, so its descendants are all of the bot's processes, even those that
 * have left the process group. Thread-safe.
 */
final class SandboxSupervisor implements Supervisor {
    private static final long MAX_MEMORY_BYTES = 1L << 30;

    private final Process bwrap;
    private final int initDepth;
    private final CorePool cores;
    private final Set<Integer> stopped = new HashSet<>();

    /** The pid of the sandbox's process 1. The list is empty until bwrap has created that process. */
    private List<Integer> init = List.of();

    private Set<Integer> processes = Set.of();
    private List<Integer> threads;
    private int core = CorePool.NO_CORE;
    private long cpuAfterLastTurn;
    private TurnClock clock = new TurnClock(0, 0);
    private boolean isInTurn;
    private boolean isExiting;

    /** Creates a supervisor. The sandbox's process 1 is {@code initDepth} levels below bwrap in the process tree. */
    SandboxSupervisor(Process bwrap, int initDepth, CorePool cores) {
        this.bwrap = bwrap;
        this.initDepth = initDepth;
        this.cores = cores;
        threads = List.of((int) bwrap.pid());
    }

    @Override
    public synchronized void beginTurn() {
        if (isExiting) {
            return;
        }
        int previous = core;
        core = cores.acquire(previous);
        isInTurn = true;
        if (core != previous) {
            pinThreads();
        }
        // Count CPU time from the end of the last turn, so that a bot also pays for any computing between its turns.
        clock = new TurnClock(System.nanoTime(), cpuAfterLastTurn);
        resume();
    }

    @Override
    public Duration checkPeriod() {
        return TurnClock.SAMPLE_PERIOD;
    }

    @Override
    public synchronized void check() {
        ProcessTree tree = readTree();
        clock.sample(System.nanoTime(), tree.cpuNanos(), !init.isEmpty() && !tree.isRunnable());
        // Restrict the threads to the bot's core again, because the bot can change its own CPU affinity.
        threads = tree.threads;
        pinThreads();
        checkMemory(tree);
    }

    @Override
    public synchronized void endTurn() {
        if (!isInTurn) {
            return;
        }
        ProcessTree tree = stopAllProcesses();
        clock.sample(System.nanoTime(), tree.cpuNanos(), false);
        cpuAfterLastTurn = tree.cpuNanos();
        threads = tree.threads;
        checkMemory(tree);
        releaseCore();
    }

    @Override
    public synchronized long nanoTime() {
        return clock.chargedNanos();
    }

    @Override
    public synchronized Optional<Duration> chargedTime() {
        return Optional.of(Duration.ofNanos(clock.chargedNanos()));
    }

    /** Kills the bot if it is choosing a move. Otherwise resumes the suspended bot, so that it can exit by itself. */
    @Override
    public synchronized void beforeExit() {
        isExiting = true;
        if (isInTurn) {
            findInit().forEach(pid -> LibC.kill(pid, LibC.SIGKILL));
            releaseCore();
        } else {
            resume();
        }
    }

    private ProcessTree stopAllProcesses() {
        stopped.clear();
        // A process may fork or be orphaned while the tree is being read, so read again until the processes stay the
        // same. The number of readings is bounded, because the bot could fork for ever.
        for (int reading = 1; ; reading++) {
            ProcessTree tree = new ProcessTree(findInit(), this::stop);
            if (processes.equals(tree.processes) || reading == Sandbox.MAX_PROCESSES) {
                return tree;
            }
            processes = tree.processes;
        }
    }

    private void stop(int pid) {
        // Don't stop the sandbox's process 1. It only waits for the bot, and each stop would needlessly wake bwrap.
        if (!init.contains(pid)) {
            LibC.kill(pid, LibC.SIGSTOP);
            stopped.add(pid);
        }
    }

    private void resume() {
        if (bwrap.isAlive()) {
            stopped.forEach(pid -> LibC.kill(pid, LibC.SIGCONT));
        }
    }

    private void pinThreads() {
        if (bwrap.isAlive()) {
            threads.forEach(thread -> LibC.setAffinity(thread, core));
        }
    }

    private void releaseCore() {
        isInTurn = false;
        cores.release(core);
    }

    /** Throws if the bot uses too much memory. Measures twice, because one reading can overcount shared pages. */
    private void checkMemory(ProcessTree tree) {
        if (tree.holdsMoreThan(MAX_MEMORY_BYTES) && readTree().holdsMoreThan(MAX_MEMORY_BYTES)) {
            throw new PlayerFault("the bot's processes together exceeded the limit of 1 GB of memory");
        }
    }

    private ProcessTree readTree() {
        return new ProcessTree(findInit(), pid -> {});
    }

    /** Returns {@link #init}, or an empty list once the sandbox has ended, because Linux may then reuse the pid. */
    private List<Integer> findInit() {
        if (!bwrap.isAlive()) {
            return List.of();
        }
        if (init.isEmpty()) {
            List<Integer> generation = List.of((int) bwrap.pid());
            for (int depth = 0; depth < initDepth && !generation.isEmpty(); depth++) {
                generation = ProcessTree.children(generation.get(0), generation.get(0));
            }
            init = generation;
        }
        return init;
    }
}
