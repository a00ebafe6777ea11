package kxo;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("kxo");

    @Test
    void arrowsPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("base")
                .definedBy("kxo.base")
                .layer("game")
                .definedBy("kxo.game..")
                .layer("json")
                .definedBy("kxo.json")
                .layer("ai")
                .definedBy("kxo.ai..")
                .layer("play")
                .definedBy("kxo.play")
                .layer("record")
                .definedBy("kxo.record")
                .layer("protocol")
                .definedBy("kxo.protocol")
                .layer("rating")
                .definedBy("kxo.rating")
                .layer("openings")
                .definedBy("kxo.openings")
                .layer("options")
                .definedBy("kxo.options")
                .ensureAllClassesAreContainedInArchitecture()
                .whereLayer("base")
                .mayNotAccessAnyLayer()
                .whereLayer("game")
                .mayOnlyAccessLayers("base", "json")
                .whereLayer("json")
                .mayOnlyAccessLayers("base")
                .whereLayer("ai")
                .mayOnlyAccessLayers("base", "game", "json", "protocol")
                .whereLayer("rating")
                .mayOnlyAccessLayers("base", "game", "protocol", "record")
                .whereLayer("play")
                .mayOnlyAccessLayers("base", "game", "ai")
                .whereLayer("record")
                .mayOnlyAccessLayers("base", "game", "json")
                .whereLayer("openings")
                .mayOnlyAccessLayers("base", "game", "ai", "play", "record")
                .whereLayer("protocol")
                .mayOnlyAccessLayers("base", "game", "json")
                .check(CLASSES);
    }

    /** Only the catalogue and the search for balanced openings may use the classes of the strong engine. */
    @Test
    void theCoreImportsNothingOfTheStrongEngine() {
        String[] engine = {"kxo.ai.negamax", "kxo.ai.mcts", "kxo.ai.pattern..", "kxo.ai.solver", "kxo.ai.memory"};
        noClasses()
                .that()
                .resideOutsideOfPackages(engine)
                .and()
                .resideOutsideOfPackages("kxo.ai.catalog", "kxo.openings")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(engine)
                .check(CLASSES);
    }

    /** A student who follows the path of one move should never have to open a search, even through other classes. */
    @Test
    void theRefereeReachesNoSearch() {
        noClasses()
                .that()
                .resideInAPackage("kxo.play")
                .should()
                .transitivelyDependOnClassesThat()
                .haveNameMatching("kxo\\.ai\\.(negamax|mcts|pattern|solver|memory|textbook|rl|catalog)\\..*")
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("kxo.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void eachLibraryStaysInItsPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("kxo.json")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.fasterxml.jackson.core..", "com.fasterxml.jackson.databind..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideOutsideOfPackage("kxo.options")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CLASSES);
    }

    @Test
    void noStateHidesInAThreadLocal() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ThreadLocal.class)
                .check(CLASSES);
    }

    @Test
    void onlySearchesSeeSearchBoards() {
        noClasses()
                .that()
                .resideOutsideOfPackages("kxo.game.board", "kxo.ai.*..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("kxo.game.board")
                .check(CLASSES);
    }
}
