package spar;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Starts the part of the driver that the contract needs. The first argument is the build's folder.
 */
final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Spec spec = Spec.fromEnvironment();
        Build build = Build.read(Path.of(args[0]), spec);
        if (!spec.isProgram()) {
            Functions.serve(spec, build);
        } else if (System.getenv("SPAR_FORK_MEMORY") != null) {
            Fork.serve(spec, build);
        } else {
            Programs.run(spec, build, Arrays.copyOfRange(args, 1, args.length));
        }
    }
}
