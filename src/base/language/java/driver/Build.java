package spar;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The compiled classes. They lie in one file, since not every class's name can be a file's. */
record Build(Path folder, Spec spec, Map<String, byte[]> classes) {
    /** A stack trace gives this name for each frame of the learner's. */
    static final String LOADER = "solution";

    private static final String FILE = "classes";

    static Build read(Path folder, Spec spec) throws IOException {
        Map<String, byte[]> classes = new LinkedHashMap<>();
        FileInputStream file = new FileInputStream(folder.resolve(FILE).toFile());
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(file))) {
            for (int left = in.readInt(); left > 0; left--) {
                classes.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
        }
        return new Build(folder, spec, classes);
    }

    void write() throws IOException {
        try (var out = new DataOutputStream(Files.newOutputStream(folder.resolve(FILE)))) {
            out.writeInt(classes.size());
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                out.writeUTF(entry.getKey());
                out.writeInt(entry.getValue().length);
                out.write(entry.getValue());
            }
        }
    }

    /** All the classes anew, with statics that are not yet initialised. */
    List<Class<?>> load() {
        Loader loader = new Loader();
        List<Class<?>> loaded = new ArrayList<>();
        for (String name : classes.keySet()) {
            loaded.add(loader.define(name));
        }
        return loaded;
    }

    /** Whether one call could leave anything for the next. */
    static boolean hasStatics(List<Class<?>> loaded) {
        for (Class<?> type : loaded) {
            for (Field field : type.getDeclaredFields()) {
                boolean isValue = field.getType().isPrimitive() || field.getType() == String.class;
                boolean isConstant = isValue && Modifier.isFinal(field.getModifiers());
                if (Modifier.isStatic(field.getModifiers())
                        && !isConstant
                        && !field.isSynthetic()) {
                    return true;
                }
            }
        }
        return false;
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(LOADER, Build.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return classes.containsKey(name) ? define(name) : getParent().loadClass(name);
        }

        synchronized Class<?> define(String name) {
            Class<?> known = findLoadedClass(name);
            byte[] bytes = classes.get(name);
            return known != null ? known : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
