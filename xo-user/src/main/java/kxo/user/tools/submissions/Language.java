package kxo.user.tools.submissions;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.base.Text;

/** The kinds of file that kxo can run without a "#!" line, and their usual interpreters. */
enum Language {
    PYTHON(".py", "python3"),
    JAVASCRIPT(".js", "node nodejs"),
    SHELL(".sh", "bash sh"),
    JAR(".jar", "java"),
    JAVA(".java", "java");

    final String extension;
    private final String interpreters;

    Language(String extension, String interpreters) {
        this.extension = extension;
        this.interpreters = interpreters;
    }

    static Optional<Language> of(Path file) {
        String name = Text.lower(file.toString());
        return Stream.of(values())
                .filter(language -> name.endsWith(language.extension))
                .findFirst();
    }

    /** Returns the names of the commands that can run this language, with the preferred command first. */
    List<String> interpreters() {
        return Text.words(interpreters);
    }
}
