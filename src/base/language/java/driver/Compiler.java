package spar;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles the sources in the current folder with the JDK's own javac. It prints nothing, or an
 * outcome's kind and its message.
 */
final class Compiler extends ForwardingJavaFileManager<StandardJavaFileManager> {
    /**
     * The names of locals make a NullPointerException say what was null. Plain concatenation spares
     * each newly loaded class the making of method handles.
     */
    private static final String OPTIONS =
            "-g -proc:none -implicit:none -nowarn -XDstringConcat=inline --enable-preview -source ";

    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

    private Compiler() throws IOException {
        super(JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));
        fileManager.setLocation(
                StandardLocation.CLASS_PATH,
                List.of(new File(System.getProperty("java.class.path"))));
        fileManager.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    public static void main(String[] args) throws IOException {
        try {
            compile(Spec.fromEnvironment(), Path.of(""));
        } catch (Refusal refusal) {
            System.out.println(refusal.kind + refusal.message.json());
        }
    }

    static void compile(Spec spec, Path folder) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Spec file : spec.list("files")) {
            sources.add(new Source(file, Files.readString(folder.resolve(file.text("name")))));
        }
        Supplies supplies = new Supplies(spec, sources);
        Compiler compiler = new Compiler();
        List<Diagnostic<? extends JavaFileObject>> errors = compiler.attempt(sources);
        while (!errors.isEmpty()) {
            if (!supplies.mend(errors)) {
                throw Errors.explain(spec, errors);
            }
            errors = compiler.attempt(sources);
        }
        compiler.write(spec, folder);
        if (supplies.note() != null) {
            Files.writeString(folder.resolve("note"), supplies.note().json());
        }
    }

    private List<Diagnostic<? extends JavaFileObject>> attempt(List<Source> sources) {
        classes.clear();
        DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
        List<String> options = List.of((OPTIONS + Runtime.version().feature()).split(" "));
        StringWriter output = new StringWriter();
        boolean succeeded = JAVAC.getTask(output, this, collector, options, null, sources).call();
        List<Diagnostic<? extends JavaFileObject>> errors =
                new ArrayList<>(collector.getDiagnostics());
        errors.removeIf(error -> error.getKind() != Diagnostic.Kind.ERROR);
        if (!succeeded && errors.isEmpty()) {
            throw new IllegalStateException(output.toString());
        }
        return errors;
    }

    private void write(Spec spec, Path folder) throws IOException {
        Map<String, byte[]> redirected = new LinkedHashMap<>();
        for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
            Redirects redirects = new Redirects(entry.getValue().toByteArray());
            redirected.put(entry.getKey(), redirects.bytes());
            if (redirects.needsProcess()) {
                Files.writeString(folder.resolve(Redirects.NEEDS_PROCESS), "");
            }
        }
        new Build(folder, spec, redirected).write();
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                classes.put(name, new ByteArrayOutputStream());
                return classes.get(name);
            }
        };
    }
}
