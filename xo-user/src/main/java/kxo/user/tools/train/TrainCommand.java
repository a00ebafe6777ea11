package kxo.user.tools.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kxo.ai.rl.Model;
import kxo.ai.rl.ModelFile;
import kxo.ai.rl.Trainer;
import kxo.ai.rl.TrainingConfig;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Rules;
import kxo.options.Program;
import kxo.options.RulesOptions;
import kxo.options.SeedOption;
import kxo.user.console.ProgressBar;
import kxo.user.console.SignalHandlers;
import kxo.user.console.Stdout;
import kxo.user.console.UserCommand;
import kxo.user.viewer.board.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "train",
        description = "Learns a model for the rl agent by self-play. Ctrl+C saves what has been learned.",
        abbreviateSynopsis = true)
public final class TrainCommand extends UserCommand {
    private static final long BATCH = 10_000;
    private static final int CURVE_POINTS = 10;
    private static final int CURVE_WIDTH = 30;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "Where to write the model.")
    private Path file;

    @Option(
            names = "--method",
            paramLabel = "METHOD",
            description = "td for temporal differences, or mc for Monte Carlo returns. Default: td.")
    private TrainingConfig.Method method = TrainingConfig.Method.TD;

    @Option(
            names = "--episodes",
            paramLabel = "N",
            description = "The number of self-play games. Default: 5000000, and fewer on the smallest boards.")
    private @Nullable Long episodes;

    @Option(
            names = {"--learning-rate", "--rate"},
            paramLabel = "R",
            description = "How far each update moves a value: above 0, up to 1. Default: 1 for td, 0.3 for mc.")
    private @Nullable Double rate;

    @Option(
            names = "--discount",
            paramLabel = "D",
            description = "The factor by which a result counts less for each move until the end of the game."
                    + " Above 0, up to 1. Default: 0.95.")
    private @Nullable Double discount;

    @Option(
            names = "--exploration",
            paramLabel = "E",
            description = "The chance of a random move, from 0 to 1. Default: 0.1 for td, 0.05 for mc.")
    private @Nullable Double exploration;

    @Mixin
    private RulesOptions rules = new RulesOptions();

    @Mixin
    private SeedOption seed = new SeedOption();

    private volatile boolean interrupted;

    @Override
    protected int run(Stdout out) {
        Model model = new Model(rules.rules());
        TrainingConfig config = config(model.rules());
        checkWritable();
        SignalHandlers.onInterrupt(() -> interrupted = true);
        Trainer trainer = new Trainer(model, config, seed.seed());
        List<Point> curve = new ArrayList<>();
        long batch = Math.max(1, Math.min(BATCH, config.episodes() / CURVE_POINTS));
        long start = System.nanoTime();
        long done = 0;
        try (ProgressBar progress = new ProgressBar(err(), config.episodes(), "episodes")) {
            while (done < config.episodes() && !interrupted) {
                long size = Math.min(batch, config.episodes() - done);
                done += size;
                curve.add(new Point(done, trainer.train(size), model.size()));
                progress.update(done);
            }
        }
        try {
            ModelFile.write(model, file);
            String time = Numbers.time((System.nanoTime() - start) / 1e6);
            String learned = "Learned " + Text.count(model.size(), "position") + " of " + model.rules() + " from "
                    + Text.count(done, "episode") + " in " + time + "; seed " + seed.seed() + ".";
            String agent = Text.escape(Text.shellWord("rl:model=" + file));
            String wrote = "Wrote " + Text.grouped(Files.size(file)) + " bytes. Use it as the agent " + agent;
            out.line(curve(curve) + "\n\n" + (interrupted ? "Stopped early. " : "") + learned + "\n" + wrote);
        } catch (IOException e) {
            throw Failure.cannot("write the model " + file, e);
        }
        return 0;
    }

    private TrainingConfig config(Rules gameRules) {
        TrainingConfig defaults = TrainingConfig.defaults(method, gameRules);
        return new TrainingConfig(
                method,
                episodes == null ? defaults.episodes() : Program.inRange("--episodes", episodes, 1, 2_000_000_000),
                fraction("--learning-rate", rate, defaults.rate(), false),
                fraction("--discount", discount, defaults.discount(), false),
                fraction("--exploration", exploration, defaults.exploration(), true));
    }

    private double fraction(String option, @Nullable Double given, double byDefault, boolean mayBeZero) {
        if (given != null && !(given <= 1 && (given > 0 || (mayBeZero && given == 0)))) {
            throw new Program.BadUsage(
                    option + " must be " + (mayBeZero ? "from 0 to 1" : "above 0 and at most 1") + ", not " + given);
        }
        return given == null ? byDefault : given;
    }

    /** Checks the model file's path before the training starts, so that a bad path does not waste the training. */
    private void checkWritable() {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new Failure("cannot write the model " + file + ": it is not a regular file");
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new Failure("cannot write the model " + file + ": "
                    + (Files.isDirectory(folder) ? "permission denied" : "no such folder"));
        }
    }

    /** A point on the learning curve. {@code change} is the mean change of a position's value since the last point. */
    private record Point(long episodes, double change, int positions) {}

    private static String curve(List<Point> all) {
        List<Point> shown = IntStream.rangeClosed(0, all.isEmpty() ? -1 : CURVE_POINTS)
                .map(step -> (int) ((long) step * step * (all.size() - 1) / (CURVE_POINTS * CURVE_POINTS)))
                .distinct()
                .mapToObj(all::get)
                .toList();
        double top = shown.stream().mapToDouble(Point::change).max().orElse(0);
        StringBuilder text = new StringBuilder("Learning curve\n   episodes  positions  mean change in value");
        for (Point point : shown) {
            String bar = "#".repeat((int) Math.round(CURVE_WIDTH * point.change() / top));
            String row = Text.padLeft(Text.grouped(point.episodes()), 11)
                    + Text.padLeft(Text.grouped(point.positions()), 11);
            text.append(("\n" + row + "  " + Text.decimal(point.change(), 4) + " " + bar).stripTrailing());
        }
        return text.toString();
    }
}
