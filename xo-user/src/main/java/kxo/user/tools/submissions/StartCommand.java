package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import kxo.ai.catalog.Fingerprint;
import kxo.ai.external.FirstLine;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Text;

/** Finds the command that starts a {@link SubmissionCopy}. Each {@link Failure} tells the student what to hand in. */
record StartCommand(Path folder, SubmissionRunner runner) {
    private static final Pattern PROGRAM_NAME = Pattern.compile("(?i)bot(\\..+)?");
    private static final Pattern C_SOURCE = Pattern.compile("(?i).+\\.(c|cc|cpp|cxx)");
    private static final String COMPILE_REMEDY = "kxo compiles no C or C++; compile the program on Linux, as with"
            + " 'cc -O2 -static -o bot main.c', and hand in the file 'bot'";
    private static final int MAX_LISTED_FILES = 5;

    /** Returns the command that starts the bot, with {@code folder} as the working directory. */
    List<String> find() throws IOException {
        Path program = findProgram();
        if (!isOwnFile(program)) {
            throw new Failure(SubmissionCopy.BAD_LINK);
        }
        FirstLine line = FirstLine.of(program);
        if (line.isMachO() && !System.getProperty("os.name").startsWith("Mac")) {
            throw new Failure("it is a program for macOS; hand in a program that was compiled on Linux");
        }
        if (line.isBinary()) {
            return command(List.of(), program);
        }
        if (line.isScript() && isUsable(line)) {
            // "#!/usr/bin/env python3 -u" fails on Linux, where env gets "python3 -u" as one word. So split it here.
            List<String> words = line.words();
            boolean needsSplit =
                    isEnv(line) && words.size() > 2 && !words.get(1).startsWith("-");
            return command(needsSplit ? words : List.of(), program);
        }
        return usualCommand(Language.of(program).orElseThrow(() -> cannotRun(line)), program);
    }

    /** Returns the file to start: "bot" if it exists, or else a file such as "bot.py". */
    private Path findProgram() throws IOException {
        List<Path> entries = Fingerprint.entries(folder);
        List<Path> named = entries.stream()
                .filter(entry ->
                        hasName(entry, PROGRAM_NAME) && (Files.isSymbolicLink(entry) || Files.isRegularFile(entry)))
                .toList();
        if (named.contains(folder.resolve("bot"))) {
            return folder.resolve("bot");
        }
        List<Path> runnable = new ArrayList<>();
        for (Path file : named) {
            if (isOwnFile(file) && isProgram(file)) {
                runnable.add(file);
            }
        }
        if (runnable.size() > 1) {
            throw new Failure("it has several programs (" + list(runnable)
                    + "); hand in only one of them, or add a script named 'bot' that starts the right one");
        }
        if (runnable.size() == 1) {
            return runnable.get(0);
        }
        if (entries.isEmpty()) {
            throw new Failure("it is empty; hand in a program named 'bot', or a file such as bot.py");
        }
        if (entries.stream().anyMatch(entry -> hasName(entry, C_SOURCE))) {
            throw new Failure("it has source code but no program named 'bot'. " + COMPILE_REMEDY);
        }
        if (!named.isEmpty()) {
            return named.get(0);
        }
        throw new Failure("its folder has no file named 'bot', bot.py, bot.js, bot.sh, bot.jar or bot.java (it holds "
                + list(entries) + "); give one of these names to the program, or to a script that starts it");
    }

    private static boolean isProgram(Path file) throws IOException {
        FirstLine line = FirstLine.of(file);
        return line.isBinary() || line.isScript() || Language.of(file).isPresent();
    }

    /** Returns whether a path leads to a regular file inside the folder, after following any symbolic links. */
    private boolean isOwnFile(Path file) throws IOException {
        return Files.isRegularFile(file) && file.toRealPath().startsWith(folder);
    }

    /** Returns whether the interpreter that a "#!" line names, directly or through env, is available to the bot. */
    private boolean isUsable(FirstLine line) throws IOException {
        try {
            if (!isExecutable(line.interpreter())) {
                return false;
            }
            String name = namedInterpreter(line);
            return !isEnv(line) || (name.contains("/") ? isExecutable(name) : isOnPath(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static boolean isEnv(FirstLine line) {
        return line.interpreter().endsWith("/env");
    }

    /** Returns the interpreter that a "#!" line names. For example, "#!/usr/bin/env -S python3 -u" gives "python3". */
    private static String namedInterpreter(FirstLine line) {
        if (!isEnv(line)) {
            return line.interpreter();
        }
        return line.words().stream()
                .skip(1)
                .filter(word -> !word.startsWith("-") && !word.contains("="))
                .findFirst()
                .orElse("");
    }

    /** Returns whether the bot can execute a path. A relative path must lead to one of the bot's own files. */
    private boolean isExecutable(String path) throws IOException {
        if (path.startsWith("/")) {
            return isInstalled(Path.of(path));
        }
        Path file = folder.resolve(path).normalize();
        return file.startsWith(folder) && (Files.isSymbolicLink(file) || isOwnFile(file));
    }

    private boolean isOnPath(String name) {
        return InstalledPrograms.searchPath().stream().anyMatch(bin -> isInstalled(bin.resolve(name)));
    }

    private boolean isInstalled(Path program) {
        return runner.canRun(program) && Files.isRegularFile(program);
    }

    private List<String> usualCommand(Language language, Path program) throws IOException {
        String interpreter = language.interpreters().stream()
                .filter(this::isOnPath)
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "it needs " + language.interpreters().get(0) + ", which is not among this machine's programs"));
        return switch (language) {
            case JAR -> command(List.of(interpreter, "-jar"), program);
            // The class path lets the bot use kxo's Java API. The java command needs ".java" in lower case.
            case JAVA -> {
                String name = program.getFileName().toString().replaceFirst("(?i)\\.java$", ".java");
                Path source = Files.move(program, program.resolveSibling(name));
                yield command(List.of(interpreter, "-cp", InstalledPrograms.kxoClassPath() + ":."), source);
            }
            default -> command(List.of(interpreter), program);
        };
    }

    private static List<String> command(List<String> interpreter, Path program) {
        return Lists.plus(interpreter, "./" + program.getFileName());
    }

    private static Failure cannotRun(FirstLine line) {
        if (line.isScript()) {
            return new Failure("its interpreter " + Text.quote(namedInterpreter(line), FirstLine.MAX_BYTES)
                    + " is not among this machine's programs; start with a line such as #!/usr/bin/env python3");
        }
        if (line.text().startsWith("MZ")) {
            return new Failure("it is a program for Windows; hand in a program that was compiled on Linux");
        }
        return new Failure(
                "it is neither a native program nor a script; hand in a .py, .js, .sh, .jar or .java file,"
                        + " a script that starts with a line such as #!/usr/bin/env python3, or a .zip that holds one of these");
    }

    static void refuseCSource(Path file) throws IOException {
        if (hasName(file, C_SOURCE) && !isProgram(file)) {
            throw new Failure("it is source code. " + COMPILE_REMEDY);
        }
    }

    private static boolean hasName(Path file, Pattern pattern) {
        return pattern.matcher(file.getFileName().toString()).matches();
    }

    private static String list(List<Path> files) {
        List<Path> listed = files.subList(0, Math.min(MAX_LISTED_FILES, files.size()));
        String names = Lists.join(Lists.mapped(listed, SubmissionCopy::quotedName), ", ");
        return names + (files.size() > MAX_LISTED_FILES ? " and more" : "");
    }
}
