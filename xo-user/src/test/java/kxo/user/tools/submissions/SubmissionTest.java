package kxo.user.tools.submissions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kxo.ai.Agent;
import kxo.ai.catalog.Fingerprint;
import kxo.ai.external.EngineLog;
import kxo.base.Failure;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmissionTest {
    private static final String PLAY = "while read -r line; do\n  echo B2\ndone\n";
    private static final String SCRIPT = "#!/bin/sh\n" + PLAY;

    @TempDir
    private Path folder;

    @TempDir
    private Path temporary;

    private TemporaryFolder copies;

    @BeforeEach
    void createTheFolderForCopies() {
        copies = new TemporaryFolder(temporary);
    }

    /** Writes a file without the execute bit, as a course site delivers it. */
    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Writes a zip in which every entry has the same content. */
    private Path zip(String name, Charset names, byte[] content, String... entries) throws IOException {
        Path file = write(name, "");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file), names)) {
            out.setLevel(Deflater.BEST_SPEED);
            for (String entry : entries) {
                out.putNextEntry(new ZipEntry(entry));
                out.write(content);
            }
        }
        return file;
    }

    private Path zip(String name, String... entries) throws IOException {
        return zip(name, UTF_8, PLAY.getBytes(UTF_8), entries);
    }

    private Submission.Prepared prepare(String name) {
        return Submission.at(folder.resolve(name))
                .prepare(copies, new TrustedRunner(), Duration.ofSeconds(10), EngineLog.NONE);
    }

    private SubmissionCopy copy(String name) throws IOException {
        return copies.fillSubfolder(subfolder -> SubmissionCopy.make(folder.resolve(name), subfolder));
    }

    private List<String> command(String name) throws IOException {
        return new StartCommand(copy(name).folder(), new TrustedRunner()).find();
    }

    private void assertPlays(String name) throws InterruptedException {
        try (Agent agent = prepare(name).factory().create()) {
            assertThat(agent.choose(Position.after(Rules.KXO, Mark.O, List.of()), 1)
                            .move())
                    .hasToString("B2");
        }
    }

    private void assertWithdrawn(String name, String... reason) {
        assertThatThrownBy(() -> prepare(name)).isInstanceOf(Failure.class).hasMessageContainingAll(reason);
    }

    @Test
    void namesAreTakenAsTheyAreAndSkippedNamesAreNoSubmissions() throws IOException {
        String name = " Lovelace, Ada_time=5_assignsubmission_file_late\n.sh";
        write(name, SCRIPT);
        write(".DS_Store", "");
        write("__MACOSX/ada", "");

        assertThat(Submission.in(folder)).map(Submission::name).containsExactly(name);
        assertThat(prepare(name).factory().name()).isEqualTo(name);
        assertWithdrawn(".DS_Store", "rename");
        assertWithdrawn("missing", "no such file");
    }

    @ParameterizedTest
    @CsvSource({"-ada.SH, -ada.SH", "ada, ada/bot.sh", "ada, ada/hw 3/final/Bot.sh"})
    void aScriptNeedsNoExecuteBitAndNoFirstLine(String name, String file) throws Exception {
        write(file, PLAY);

        assertPlays(name);
    }

    @Test
    void scriptsFromWindowsPlayAndDataIsLeftAlone() throws Exception {
        write("ada/bot", "\uFEFF#!/bin/sh\r\nexec lib/helper\r\n");
        write("ada/lib/helper", SCRIPT.replace("\n", "\r\n"));
        write("ada/book.txt", "\uFEFFB2\r\n");
        write("ada/packed", "#!/bin/sh\n\0\r\n");
        Files.writeString(folder.resolve("wide.sh"), PLAY.replace("\n", "\r\n"), UTF_16);

        assertPlays("ada");
        assertPlays("wide.sh");
        Path copy = copy("ada").folder();
        assertThat(Files.readString(copy.resolve("book.txt"))).isEqualTo("\uFEFFB2\r\n");
        assertThat(Files.readString(copy.resolve("packed"))).isEqualTo("#!/bin/sh\n\0\r\n");
    }

    @ParameterizedTest
    @CsvSource({
        "bot.py, #!/bin/sh, ./bot.py",
        "bot.py, #!/usr/bin/env sh, ./bot.py",
        "bot.py, #!/usr/bin/env -S sh -e, ./bot.py",
        "bot, #!/usr/bin/env sh -e, /usr/bin/env sh -e ./bot",
        "bot.sh, #!/Users/ada/zsh, bash ./bot.sh",
        "bot.sh, #!/usr/bin/env no-such-shell, bash ./bot.sh",
        "bot.sh, #!zsh, bash ./bot.sh",
        "bot.sh, #!, bash ./bot.sh",
        "bot.JAR, PK, java -jar ./bot.JAR"
    })
    void aUsableFirstLineOverridesTheExtension(String file, String firstLine, String command) throws IOException {
        write("ada/" + file, firstLine + "\n");

        assertThat(String.join(" ", command("ada"))).isEqualTo(command);
    }

    @Test
    void javaSourceRunsWithTheApiOnItsClassPath() throws IOException {
        write("ada/Bot.JAVA", "#!/usr/bin/env java\n");

        assertThat(command("ada"))
                .containsExactly("java", "-cp", InstalledPrograms.kxoClassPath() + ":.", "./Bot.java");
    }

    @Test
    void theProgramIsBotOrElseTheOnlyOneThatCanRun() throws IOException {
        write("ada/bot.sh", PLAY);
        write("ada/bot.c", "int main;");
        write("ada/bot.md", "# Notes");
        Files.write(folder.resolve("ada/bot.o"), HexFormat.of().parseHex("7f454c460201010000000000000000000100"));
        Files.write(folder.resolve("ada/bot.class"), HexFormat.of().parseHex("cafebabe0000003d"));
        assertThat(command("ada")).endsWith("./bot.sh");

        write("ada/bot.jar", "PK");
        assertWithdrawn("ada", "several programs ('bot.jar', 'bot.sh')");

        Files.write(folder.resolve("ada/bot"), HexFormat.of().parseHex("7f454c460201010000000000000000000300"));
        assertThat(command("ada")).containsExactly("./bot");
    }

    @Test
    void eachReasonSaysWhatToHandIn() throws IOException {
        write("misnamed/main.py", SCRIPT);
        write("bare", "import sys\n");
        write("laptop", "#! /Users/ada/python -u\n");
        write("unbuilt/bot.c", "int main;");
        write("single.cpp", "int main;");
        write("empty/.DS_Store", "");
        write("windows/bot.exe", "MZ");
        write("broken.zip", "PK");

        assertWithdrawn("misnamed", "no file named 'bot'", "it holds 'main.py'");
        assertWithdrawn("bare", "#!/usr/bin/env python3");
        assertWithdrawn("laptop", "its interpreter '/Users/ada/python'");
        assertWithdrawn("unbuilt", "compiles no C", "-o bot");
        assertWithdrawn("single.cpp", "compiles no C", "-o bot");
        assertWithdrawn("empty", "it is empty");
        assertWithdrawn("windows", "for Windows");
        assertWithdrawn("broken.zip", "can't be unpacked");
    }

    /** The cases are a Mach-O program for arm64, and a universal binary. */
    @ParameterizedTest
    @CsvSource({"cffaedfe0c000001", "cafebabe00000002"})
    @EnabledOnOs(OS.LINUX)
    void aProgramForMacOsIsRecognized(String header) throws IOException {
        Files.write(folder.resolve("mac"), HexFormat.of().parseHex(header));

        assertWithdrawn("mac", "a program for macOS");
    }

    @Test
    void zipsPlayAsTheyArrive() throws Exception {
        zip("mac.ZIP", "hw/", "hw/bot.sh", "__MACOSX/hw/._bot.sh", ".DS_Store");
        zip("windows.zip", ISO_8859_1, PLAY.getBytes(UTF_8), "Übung\\", "Übung\\bot.sh");
        zip("moodle/homework.zip", "./bot.sh");
        zip("twice.zip", UTF_8, Files.readAllBytes(folder.resolve("mac.ZIP")), "inner.zip");
        zip("absolute.zip", folder + "/outside/bot.sh");

        for (String name : List.of("mac.ZIP", "windows.zip", "moodle", "twice.zip", "absolute.zip")) {
            assertPlays(name);
        }
        assertThat(folder.resolve("outside")).doesNotExist();
    }

    @Test
    void aZipIsRefusedPastItsLimitsAndLeavesNothingBehind() throws IOException {
        zip("up.zip", "bot.sh", "a\\..\\..\\escaped");
        zip("deep.zip", "a/".repeat(60) + "bot.sh");
        zip(
                "many.zip",
                IntStream.rangeClosed(0, SizeLimit.MAX_ENTRIES)
                        .mapToObj(Integer::toString)
                        .toArray(String[]::new));
        Path large = zip("large.zip", UTF_8, new byte[(SizeLimit.MAX_MEGABYTES << 19) + 1], "a", "b");
        // Make the last entry of the central directory claim a size of one byte.
        byte[] bytes = Files.readAllBytes(large);
        int header = new String(bytes, ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(header + 24, 1);
        Files.write(folder.resolve("false.zip"), bytes);

        assertWithdrawn("up.zip", "leads out of the zip");
        assertWithdrawn("deep.zip", "more than 50 deep");
        assertWithdrawn("many.zip", "more than 10,000 files");
        assertWithdrawn("large.zip", "more than 100 MB");
        assertWithdrawn("false.zip", "more than 100 MB");
        assertThat(Fingerprint.entries(temporary).get(0)).isEmptyDirectory();
    }

    @Test
    void aFolderHasTheSameSizeLimitAsAZip() throws IOException {
        write("ada/bot.sh", PLAY);
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("ada/weights").toFile(), "rw")) {
            sparse.setLength((long) SizeLimit.MAX_MEGABYTES << 20);
        }
        assertWithdrawn("ada", "more than 100 MB");
    }

    @Test
    void skippedNamesAreNotCopiedAndDoNotChangeTheFingerprint() throws IOException {
        write("ada/bot.sh", PLAY);
        write("ada/lib/book", "");
        zip("bo.zip", "bot.sh");
        String ada = prepare("ada").fingerprint();
        String bo = prepare("bo.zip").fingerprint();

        write("ada/lib/.git/HEAD", "");
        zip("bo.zip", "__MACOSX/._bot.sh", "bot.sh", ".git/HEAD");
        assertThat(prepare("ada").fingerprint()).isEqualTo(ada);
        assertThat(prepare("bo.zip").fingerprint()).isEqualTo(bo);
        assertThat(copy("ada").folder().resolve("lib/.git")).doesNotExist();

        zip("bo.zip", "bot.sh", "book");
        assertThat(prepare("bo.zip").fingerprint()).isNotEqualTo(bo);
    }

    @Test
    void aTrustedBotWritesOnlyToItsCopyWhichIsThenDeleted() throws Exception {
        Path bot = write("ada/bot.sh", "echo hello >debug.log || exit\n" + PLAY);

        assertPlays("ada");
        copies.close();

        assertThat(Fingerprint.entries(folder.resolve("ada"))).containsExactly(bot);
        assertThat(Files.isExecutable(bot)).isFalse();
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void theProgramMayLinkOnlyToAFileOfTheSameSubmission() throws Exception {
        write("ada/main", SCRIPT);
        Files.createSymbolicLink(folder.resolve("ada/bot"), Path.of("main"));
        Files.createSymbolicLink(folder.resolve("copy"), Path.of("ada"));
        Files.createSymbolicLink(folder.resolve("dangling"), Path.of("nothing"));
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("eve")).resolve("bot"), folder.resolve("ada/main"));

        assertPlays("ada");
        assertWithdrawn("copy", "symbolic link");
        assertWithdrawn("dangling", "symbolic link");
        assertWithdrawn("eve", "symbolic link");
    }

    @Test
    void linksAreNeverFollowedWhileCopyingRepairingOrDeleting() throws IOException {
        Path secret = write("private/answers.sh", "B2\r\n");
        write("eve/bot", SCRIPT);
        Files.createSymbolicLink(folder.resolve("eve/file.sh"), secret);
        Files.createSymbolicLink(folder.resolve("eve/folder"), folder.resolve("private"));
        Files.createSymbolicLink(folder.resolve("eve/dangling"), Path.of("nothing"));
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("mal")).resolve("a.zip"), zip("a.zip", "bot.sh"));

        Path copy = copy("eve").folder();
        assertThat(copy.resolve("file.sh")).isSymbolicLink();
        assertThat(copy.resolve("folder")).isSymbolicLink();
        assertWithdrawn("mal", "no file named 'bot'");
        copies.close();

        assertThat(temporary).isEmptyDirectory();
        assertThat(Files.readString(secret)).isEqualTo("B2\r\n");
        assertThat(Files.isExecutable(secret)).isFalse();
    }
}
