package kxo.ai.rl;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import kxo.game.Rules;

/** The small models that {@code rl} trains for itself when it is given none: once a process, and always the same. */
public final class QuickModels {
    private static final long EPISODES = 700_000;
    private static final Map<Rules, Model> TRAINED = new ConcurrentHashMap<>();

    private QuickModels() {}

    public static Model forRules(Rules rules) {
        return TRAINED.computeIfAbsent(rules, QuickModels::train);
    }

    private static Model train(Rules rules) {
        Model model = new Model(rules);
        Training training = Training.usual(Training.Method.TD, rules);
        new Trainer(model, training, 0).train(Math.min(EPISODES, training.episodes()));
        return model;
    }
}
