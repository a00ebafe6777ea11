package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Runs the commands of docs/search.md, so that the lesson's figures stay true. */
class LessonIT {
    private static final Pattern STEP = Pattern.compile("```console\n\\$ (.*)\n(.*\n)```");

    @AutoClose
    private final Workspace here = new Workspace();

    @Test
    void eachCommandPrintsWhatTheLessonShows() throws IOException {
        Installation.require("jq");
        String lesson = Files.readString(Installation.HOME.resolve("share/doc/kxo/docs/search.md"));
        List<MatchResult> steps = STEP.matcher(lesson).results().toList();

        assertThat(steps).hasSize(lesson.split("```console", -1).length - 1).isNotEmpty();
        for (MatchResult step : steps) {
            assertThat(here.output(step.group(1))).as(step.group(1)).isEqualTo(step.group(2));
        }
    }
}
