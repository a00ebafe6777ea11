package kxo.user.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kxo.options.DirOption;
import kxo.options.Program;
import kxo.user.mode.Watching;
import kxo.user.terminal.Stdout;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * {@code xo-user} with nothing but the viewer's options. They are declared here without annotations, since reading
 * those is the slowest step to the first screen. {@link XoUser} has them with their help.
 */
final class Viewer extends Task {
    private final OptionSpec dir =
            OptionSpec.builder(DirOption.NAME).type(Path.class).build();
    private final OptionSpec ascii = OptionSpec.builder(AsciiOption.NAME).build();

    private Viewer() {}

    /** Whether these arguments hold no subcommand, no request for help and no unknown option. */
    static boolean takes(List<String> arguments) {
        boolean folderIsNext = false;
        for (String word : arguments) {
            boolean fits = folderIsNext
                    ? !word.startsWith("-")
                    : word.equals(AsciiOption.NAME)
                            || word.equals(DirOption.NAME)
                            || word.startsWith(DirOption.NAME + "=");
            if (!fits) {
                return false;
            }
            folderIsNext = word.equals(DirOption.NAME);
        }
        return !folderIsNext;
    }

    static CommandLine commandLine() {
        Viewer viewer = new Viewer();
        viewer.command = CommandSpec.wrapWithoutInspection(viewer)
                .name(XoUser.NAME)
                .addOption(viewer.dir)
                .addOption(viewer.ascii);
        return Program.of(viewer.command, Map.of());
    }

    static int show(DirOption dir, boolean ascii, Stdout out) throws IOException, InterruptedException {
        Watching.run(DaemonTask.connect(dir), dir.candidates(), ascii, "", out);
        return 0;
    }

    @Override
    int run(Stdout out) throws IOException, InterruptedException {
        return show(new DirOption(dir.getValue()), Boolean.TRUE.equals(ascii.getValue()), out);
    }
}
