package kxo.user.tools.submissions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HexFormat;
import kxo.ai.AgentFactory;
import kxo.ai.external.EngineLog;
import kxo.base.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubmissionTest {
    @TempDir
    private Path folder;

    private Path program(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.setPosixFilePermissions(
                Files.writeString(file, text), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private AgentFactory prepare(String name) throws IOException {
        return new Submission(folder.toRealPath().resolve(name))
                .prepare(new TrustedRunner(), Duration.ofSeconds(1), EngineLog.NONE);
    }

    private void assertWithdrawn(String name, String reason) {
        assertThatThrownBy(() -> prepare(name)).isInstanceOf(Failure.class).hasMessageContaining(reason);
    }

    @Test
    void namesAreTakenAsTheyAreAndDotFilesAreSkipped() throws IOException {
        String name = " Lovelace, Ada_time=5_assignsubmission_file_late\n";
        program(name, "#!/bin/sh\n");
        program(".DS_Store", "");

        assertThat(Submission.in(folder)).map(Submission::name).containsExactly(name);
        assertThat(prepare(name).name()).isEqualTo(name);
    }

    @Test
    void eachReasonSaysWhatToFix() throws IOException {
        Files.writeString(folder.resolve("plain"), "#!/bin/sh\n");
        program("misnamed/main.py", "#!/bin/sh\n");
        program("windows", "#!/bin/sh\r\n");
        program("bare", "import sys\n");
        program("laptop", "#! /Users/ada/python -u\n");

        assertWithdrawn("plain", "chmod +x");
        assertWithdrawn("misnamed", "no file named 'bot'");
        assertWithdrawn("windows", "CRLF");
        assertWithdrawn("bare", "#!/usr/bin/env python3");
        assertWithdrawn("laptop", "its interpreter '/Users/ada/python'");
    }

    /** The cases are a Mach-O program for arm64, a universal binary, and an ELF program. */
    @ParameterizedTest
    @ValueSource(strings = {"cffaedfe0c000001", "cafebabe00000002", "7f454c4602010100"})
    void aTrustedNativeProgramIsAccepted(String header) throws IOException {
        Files.write(program("native", ""), HexFormat.of().parseHex(header));

        assertThat(prepare("native").isExternal()).isTrue();
    }

    @Test
    void aJavaClassFileIsNotTakenForAUniversalBinary() throws IOException {
        Files.write(program("Bot.class", ""), HexFormat.of().parseHex("cafebabe0000003d"));

        assertWithdrawn("Bot.class", "neither a native program nor a script");
    }

    @Test
    void aLinkMayLeadOnlyToAFileOfTheSameSubmission() throws IOException {
        program("ada/main", "#!/bin/sh\n");
        Files.createSymbolicLink(folder.resolve("ada/bot"), Path.of("main"));
        Files.createSymbolicLink(folder.resolve("copy"), Path.of("ada"));
        Files.createSymbolicLink(folder.resolve("dangling"), Path.of("nothing"));
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("eve")).resolve("bot"), Path.of("../ada/main"));

        assertThat(prepare("ada").isExternal()).isTrue();
        assertWithdrawn("copy", "symbolic link");
        assertWithdrawn("dangling", "symbolic link");
        assertWithdrawn("eve", "symbolic link");
    }
}
