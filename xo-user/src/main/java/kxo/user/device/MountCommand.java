package kxo.user.device;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import kxo.base.Threads;
import kxo.options.Program;
import kxo.user.console.Stdout;
import kxo.user.console.Streams;
import kxo.user.control.ClientCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "mount",
        description = {
            "Serves the files kxo, kxo_state and initstate in DIR, as the kernel module does in /dev and /sys.",
            "The command runs until Ctrl+C, a signal or 'fusermount3 -u DIR'. It needs FUSE 3."
        })
public final class MountCommand extends ClientCommand {
    @Parameters(paramLabel = "DIR", description = "An empty folder, which is created if it is missing.")
    private Path folder = Path.of("");

    @Option(
            names = "--allow-other",
            description = "Let other users open the files, if they may use the daemon's sockets.")
    private boolean allowOther;

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        Path mounted = folder.toAbsolutePath().normalize();
        if (folders().stream()
                .anyMatch(sockets -> sockets.path().toAbsolutePath().normalize().startsWith(mounted))) {
            throw new Program.BadUsage(
                    "mounting " + folder + " would hide the daemon's sockets; choose another folder");
        }
        CountDownLatch unmount = new CountDownLatch(1);
        Streams.onInterrupt(unmount::countDown);
        Streams.onHangUp(unmount::countDown);
        try (Mount mount = new Mount(folder, allowOther, new DeviceFiles(folders()))) {
            Threads.start("fuse", () -> {
                mount.serve();
                unmount.countDown();
            });
            complain("serving " + folder.resolve("kxo") + "; Ctrl+C unmounts it");
            unmount.await();
        }
        return 0;
    }
}
