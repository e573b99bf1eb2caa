package spar;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Runs one case under jdb, from the current folder. */
final class Debug {
    private Debug() {}

    /** The argument is the case's file. Without it, this prints jdb's commands, or a refusal. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Spec spec = Spec.fromEnvironment();
        Build build = Build.read(Path.of(""), spec);
        try {
            Entry entry = Entry.find(spec, build.load());
            if (args.length == 0) {
                entry.callees().forEach(callee -> System.out.println(stop(callee.code())));
            } else {
                run(spec, entry, args[0]);
            }
        } catch (Refusal refusal) {
            System.out.println(args.length == 0 ? refusal.kind + refusal.message.json() : "=> ?");
        } catch (InvocationTargetException thrown) {
            System.out.println(thrown.getCause());
        }
    }

    private static String stop(Executable code) {
        String name = code instanceof Method ? code.getName() : "<init>";
        String params =
                Arrays.stream(code.getParameterTypes())
                        .map(Class::getTypeName)
                        .collect(Collectors.joining(","));
        return "stop in " + code.getDeclaringClass().getName() + "." + name + "(" + params + ")";
    }

    private static void run(Spec spec, Entry entry, String file)
            throws IOException, ReflectiveOperationException {
        if (spec.isProgram()) {
            FileInputStream input = new FileInputStream(file);
            Standard.in = input.getFD();
            System.setIn(new BufferedInputStream(input));
            Programs.callMain(entry);
        } else {
            Call call = new Call(spec, entry, Files.readAllBytes(Path.of(file)));
            call.run();
            System.out.println("=> " + call.answer());
        }
    }
}
