package kxo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kxo.base.Internal;
import org.junit.jupiter.api.Test;

/**
 * Pins the supported API: each class that docs/api.md lists, with every public member that names only such classes
 * and is not {@link Internal}.
 * {@code -Dgolden=update} adds new members to the list. It never removes a line, since a released member must stay.
 */
class SupportedApiTest {
    private static final Path PINNED = Path.of("src/test/resources/supported-api.txt");
    private static final Pattern TABLE_ROW = Pattern.compile("(?m)^\\| `(kxo[a-z.]+)` \\|(.*)\\|$");
    private static final Pattern CLASS_IN_ROW = Pattern.compile("`(\\w+)`");
    private static final Pattern OUR_CLASS = Pattern.compile("kxo[a-z.]+[A-Z]\\w*");

    @Test
    void theSupportedApiIsThePinnedOne() throws IOException, ClassNotFoundException {
        Set<String> present = signatures(documentedClasses());
        Set<String> pinned = new TreeSet<>(Files.readAllLines(PINNED));
        if ("update".equals(System.getProperty("golden")) && pinned.addAll(present)) {
            Files.write(PINNED, pinned);
        }

        assertThat(pinned.stream().filter(line -> !present.contains(line)))
                .as("members that have gone or changed, which breaks other people's programs")
                .isEmpty();
        assertThat(present.stream().filter(line -> !pinned.contains(line)))
                .as("new members; if they are to be supported for good, run with -Dgolden=update")
                .isEmpty();
    }

    private static List<String> documentedClasses() throws IOException {
        List<String> names = new ArrayList<>();
        String page = Files.readString(Path.of("../docs/api.md"));
        for (MatchResult row : TABLE_ROW.matcher(page).results().toList()) {
            CLASS_IN_ROW.matcher(row.group(2)).results().forEach(name -> names.add(row.group(1) + "." + name.group(1)));
        }
        return names;
    }

    private static Set<String> signatures(List<String> classes) throws ClassNotFoundException {
        Set<String> lines = new TreeSet<>();
        for (String name : classes) {
            Arrays.stream(Class.forName(name).getNestMembers())
                    .filter(type -> Modifier.isPublic(type.getModifiers()))
                    .flatMap(SupportedApiTest::signatures)
                    .filter(line -> OUR_CLASS.matcher(line).results().allMatch(ours -> classes.contains(ours.group())))
                    .forEach(lines::add);
        }
        return lines;
    }

    private static Stream<String> signatures(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .map(supertype -> "is a " + supertype);
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !((AnnotatedElement) member).isAnnotationPresent(Internal.class))
                .map(SupportedApiTest::declaration)
                .map(text -> text.replace(type.getName() + ".", "")
                        .replaceAll("\\b(public|final) |java(\\.[a-z]+)+\\.", ""));
        return Stream.concat(supertypes, members).map(line -> type.getName() + ": " + line);
    }

    private static String declaration(Member member) {
        if (member instanceof Field field) {
            return field.toGenericString();
        }
        return member instanceof Method method ? method.toGenericString() : ((Constructor<?>) member).toGenericString();
    }
}
