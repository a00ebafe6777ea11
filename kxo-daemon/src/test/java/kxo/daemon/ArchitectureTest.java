package kxo.daemon;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import kxo.daemon.guest.GuestConnection;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("kxo.daemon");

    private static void forbid(String from, String... to) {
        noClasses()
                .that()
                .resideInAPackage(from)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(to)
                .check(CLASSES);
    }

    @Test
    void onlyTheWiringKnowsTheFeatures() {
        for (String feature : List.of("kxo.daemon.guest", "kxo.daemon.standings")) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage(feature)
                    .and()
                    .doNotBelongToAnyOf(Daemon.class)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(feature)
                    .check(CLASSES);
        }
        for (String core : List.of("kxo.daemon.scheduler", "kxo.daemon.feed", "kxo.daemon.net")) {
            forbid(core, "kxo.rating..", "kxo.ai.bot");
        }
    }

    @Test
    void codeOnTheOwnerThreadNeitherEncodesNorWaitsNorDoesIo() {
        noClasses()
                .that()
                .resideInAnyPackage("kxo.daemon.scheduler", "kxo.daemon.guest")
                .and()
                .doNotBelongToAnyOf(GuestConnection.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "kxo.json",
                        "kxo.record",
                        "io.netty..",
                        "org.slf4j",
                        "java.io",
                        "java.nio..",
                        "java.util.concurrent.locks")
                .check(CLASSES);
    }

    @Test
    void theEngineKnowsNoSocketsAndTheSocketsKnowNoGames() {
        forbid("kxo.daemon.scheduler", "io.netty..", "kxo.daemon.net", "picocli..");
        forbid("kxo.daemon.net", "kxo.daemon.scheduler", "kxo.ai..", "kxo.play", "kxo.record", "kxo.options");
        forbid("kxo.daemon.feed", "io.netty..", "kxo.daemon.net", "kxo.daemon.scheduler", "kxo.play");
        forbid("kxo.daemon..", "kxo.user..");
        slices().matching("kxo.(**)").should().beFreeOfCycles().check(CLASSES);
    }
}
