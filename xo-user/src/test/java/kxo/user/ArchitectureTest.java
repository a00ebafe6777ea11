package kxo.user;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import kxo.game.Mark;
import kxo.play.ScheduledExecutor;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] CORE = {"kxo.user.viewer..", "kxo.user.console"};

    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("kxo.user");

    /** Any package that is not listed as core counts as an addition, so a new feature is covered at once. */
    @Test
    void theCoreImportsNoAddition() {
        noClasses()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .dependOnClassesThat(resideInAPackage("kxo.user..").and(resideOutsideOfPackages(CORE)))
                .check(PROGRAM);
    }

    /** The classes of the module common are imported too, so that the rule can follow dependencies through them. */
    @Test
    void theViewerReachesNoSearch() {
        noClasses()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .transitivelyDependOnClassesThat()
                .haveNameMatching("kxo\\.ai\\.(negamax|mcts|pattern|solver|memory|textbook|rl|catalog)\\..*")
                .check(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("kxo"));
    }

    @Test
    void theTerminalToolkitKnowsOnlyTheMarksOfTheGame() {
        noClasses()
                .that()
                .resideInAPackage("kxo.user.viewer.terminal")
                .should()
                .dependOnClassesThat(resideInAPackage("kxo..")
                        .and(resideOutsideOfPackages("kxo.base", "kxo.user.console", "kxo.user.viewer.terminal"))
                        .and(not(equivalentTo(Mark.class)))
                        .and(not(equivalentTo(ScheduledExecutor.class))))
                .check(PROGRAM);
    }

    @Test
    void nothingImportsTheWiring() {
        noClasses()
                .that()
                .resideOutsideOfPackage("kxo.user")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("kxo.user")
                .check(PROGRAM);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("kxo.user.(**)").should().beFreeOfCycles().check(PROGRAM);
    }

    @Test
    void theDaemonIsReachedOnlyThroughItsSockets() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("kxo.daemon..", "io.netty..")
                .check(PROGRAM);
    }

    @Test
    void jlineStaysInFiveClasses() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(Screen|Palette|Stdio|SignalHandlers|TextLayout)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jline..")
                .check(PROGRAM);
    }

    @Test
    void screensAndSessionsParseNoOptions() {
        noClasses()
                .that()
                .resideInAnyPackage("kxo.user.viewer..", "kxo.user.tools.play")
                .and()
                .haveSimpleNameNotEndingWith("Command")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(PROGRAM);
    }

    @Test
    void modelsAndDrawingDoNoInputOrOutput() {
        classes()
                .that()
                .resideInAnyPackage("kxo.user.viewer..")
                .and()
                .haveNameNotMatching(
                        ".*\\.(Screen|EventLoop|KeyDecoder|Palette|TextLayout|Viewer|PipeViewer|BackgroundWorker|PageStack|ViewerPage)(\\$.*)?")
                .should()
                .onlyDependOnClassesThat(equivalentTo(IOException.class)
                        .or(resideInAnyPackage(
                                "kxo.user.viewer..",
                                "kxo.base",
                                "kxo.game",
                                "kxo.game.board",
                                "kxo.json",
                                "kxo.options",
                                "kxo.protocol",
                                "java.lang..",
                                "java.util",
                                "java.util.function",
                                "java.util.stream",
                                "java.time..",
                                "org.jspecify..",
                                "")))
                .check(PROGRAM);
    }
}
