package kxo.user.tools.device;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import kxo.base.Threads;
import kxo.options.Program;
import kxo.protocol.SocketFolder;
import kxo.user.console.ClientCommand;
import kxo.user.console.SignalHandlers;
import kxo.user.console.Stdout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code xo-user mount}, which serves the files until a signal arrives or the folder is unmounted. */
@Command(
        name = "mount",
        description = {
            "Serves the files kxo, kxo_state and initstate in DIR, as the kernel module does in /dev and /sys.",
            "The command runs until Ctrl+C, a signal or 'fusermount3 -u DIR'. It needs FUSE 3."
        })
public final class MountCommand extends ClientCommand {
    private static final int MAX_PATH_STEPS = 1000;

    @Parameters(paramLabel = "DIR", description = "An empty folder, which is created if it is missing.")
    private Path folder = Path.of("");

    @Option(
            names = "--allow-other",
            description = "Let other users open the files, if they may use the daemon's sockets.")
    private boolean allowOther;

    @Option(
            names = "--packed",
            description = "Give 16-byte records and answer the load ioctl, as today's module does. "
                    + "Without this option, kxo gives one board as text.")
    private boolean packed;

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        // Resolve all paths before mounting. A path that passes through the mount, such as dev/../run, would make this
        // process wait for its own FUSE reply, and deadlock.
        Path mounted = realPath(folder, new ArrayList<>());
        List<SocketFolder> sockets = new ArrayList<>();
        for (SocketFolder socketFolder : folders()) {
            List<Path> visited = new ArrayList<>();
            Path real = realPath(socketFolder.path(), visited);
            if (real.startsWith(mounted)) {
                throw new Program.BadUsage(folder + " would hide the daemon's sockets; mount another folder");
            }
            sockets.add(visited.contains(mounted) ? new SocketFolder(real, socketFolder.perUser()) : socketFolder);
        }
        CountDownLatch unmount = new CountDownLatch(1);
        SignalHandlers.onInterrupt(unmount::countDown);
        SignalHandlers.onHangUp(unmount::countDown);
        DeviceFiles files = new DeviceFiles(sockets, packed, this::warn);
        try (Mount mount = new Mount(mounted, allowOther, files)) {
            Threads.start("fuse", () -> {
                mount.serve();
                unmount.countDown();
            });
            warn("serving " + mounted.resolve("kxo") + "; Ctrl+C unmounts it");
            if (packed) {
                files.checkPacking();
            }
            unmount.await();
        }
        return 0;
    }

    /** Resolves links like {@link Path#toRealPath}, but also accepts a missing folder or a stale mount. */
    private static Path realPath(Path path, List<Path> visited) throws IOException {
        Path real = Path.of("/");
        for (Path name : path.toAbsolutePath()) {
            real = real.resolve(name).normalize();
            visited.add(real);
            if (visited.size() > MAX_PATH_STEPS) {
                throw new Program.BadUsage("the symlinks at " + real + " form a loop");
            }
            if (Files.isSymbolicLink(real)) {
                real = realPath(real.resolveSibling(Files.readSymbolicLink(real)), visited);
            }
        }
        return real;
    }
}
