package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import kxo.base.Text;

/** A real terminal with an interactive shell in it. */
final class Tmux implements AutoCloseable {
    private final Workspace workspace;
    private final String tmux;

    Tmux(Workspace workspace, String name) throws IOException {
        Installation.require("tmux");
        this.workspace = workspace;
        tmux = "tmux -u -f /dev/null -S " + workspace.file(name) + " ";
        command("new -d -x 80 -y 24 env PS1='ready> ' sh -i");
        shows("ready>");
    }

    String command(String arguments) throws IOException {
        return workspace.output(tmux + arguments);
    }

    /** Runs a command. Afterwards the screen has its exit status, and "restored" if the tty is as it was. */
    Tmux run(String line) throws IOException {
        keys(Text.shellWord("was=$(stty -g); " + line + "; s=$?; [ $was = $(stty -g) ] && echo exit=$s re\\stored")
                + " Enter");
        return this;
    }

    Tmux keys(String keys) throws IOException {
        command("send-keys " + keys);
        return this;
    }

    String screen() throws IOException {
        return command("capture-pane -p");
    }

    Tmux shows(String pattern) {
        await().atMost(Workspace.TIMEOUT)
                .untilAsserted(() -> assertThat(screen()).containsPattern(pattern));
        return this;
    }

    /** The main screen, with a cursor, and without mouse reports. */
    void assertScreenRestored() {
        await().atMost(Workspace.TIMEOUT)
                .untilAsserted(() -> assertThat(command("display -p '#{alternate_on}#{cursor_flag}#{mouse_any_flag}'"))
                        .isEqualTo("010\n"));
    }

    /** The JVM that runs in the terminal. */
    ProcessHandle program() throws IOException {
        return ProcessHandle.of(
                        Long.parseLong(command("display -p '#{pane_pid}'").strip()))
                .orElseThrow()
                .children()
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() throws IOException {
        workspace.run(tmux + "kill-server");
    }
}
