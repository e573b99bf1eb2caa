package spar;

import spar.Spec.Kind;
import spar.supplied.Rng;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One request, with its arguments decoded, so that running it is the solution's work alone. */
final class Call {
    private final Spec spec;
    private final Entry entry;
    private final List<Callee> callees = new ArrayList<>();
    private final List<Object[]> arguments = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();
    private Object result;

    Call(Spec spec, Entry entry, byte[] request) {
        this.spec = spec;
        this.entry = entry;
        JsonReader json = new JsonReader(request);
        if (spec.has("class")) {
            readCalls(json);
        } else if (spec.is("duty", "generate")) {
            List<?> recipe = (List<?>) json.any();
            Rng rng = new Rng(((Number) recipe.get(0)).longValue(), (List<?>) recipe.get(1));
            int size = (int) Math.min((Long) recipe.get(2), Integer.MAX_VALUE);
            arguments.add(new Object[] {rng, size});
        } else {
            arguments.add(entry.first().readArguments(json));
        }
    }

    private void readCalls(JsonReader json) {
        Map<Object, Callee> known = new HashMap<>();
        json.next();
        for (Object name : (List<?>) json.any()) {
            callees.add(
                    callees.isEmpty() ? entry.first() : known.computeIfAbsent(name, this::method));
        }
        json.next();
        while (json.next()) {
            arguments.add(callees.get(arguments.size()).readArguments(json));
        }
    }

    private Callee method(Object name) {
        for (Callee callee : entry.callees().subList(1, entry.callees().size())) {
            if (Entry.fold(callee.function().text("name")).equals(Entry.fold((String) name))) {
                return callee;
            }
        }
        throw new IllegalArgumentException((String) name);
    }

    void run() throws ReflectiveOperationException {
        Callee first = entry.first();
        if (callees.isEmpty()) {
            result = first.call(Callee.receiver(entry.owner(), first.code()), arguments.get(0));
            return;
        }
        Object instance = first.call(null, arguments.get(0));
        answers.add("null");
        boolean isAnswered = !spec.is("duty", "measure");
        for (int index = 1; index < callees.size(); index++) {
            Callee callee = callees.get(index);
            Object returned = callee.call(instance, arguments.get(index));
            // At once, since a later call may change the list that this one returned.
            answers.add(isAnswered ? callee.answer(returned, arguments.get(index)) : null);
        }
    }

    /** Which of a class's calls was under way, or null. */
    Message place() {
        if (answers.isEmpty()) {
            return null;
        }
        String name = callees.get(answers.size()).code().getName();
        return Message.of("driver.in-call", "number", answers.size() + 1, "name", name);
    }

    String answer() {
        if (spec.has("class")) {
            return "[" + String.join(",", answers) + "]";
        } else if (spec.is("duty", "check")) {
            return JsonWriter.of(result == null ? Boolean.TRUE : result, Kind.ANY);
        } else if (spec.is("duty", "generate")) {
            Rng rng = (Rng) arguments.get(0)[0];
            return "[[" + generated() + "]," + JsonWriter.of(rng.recorded(), Kind.ANY) + "]";
        }
        return entry.first().answer(result, arguments.get(0));
    }

    private String generated() {
        List<Spec> params = entry.first().function().list("params");
        List<Object> values = new ArrayList<>();
        if (params.size() > 1 && JsonWriter.isList(result)) {
            values.addAll(JsonWriter.items(result));
        } else {
            values.add(result);
        }
        List<String> texts = new ArrayList<>();
        for (Object value : values) {
            Kind kind =
                    texts.size() < params.size() ? params.get(texts.size()).kind("type") : Kind.ANY;
            texts.add(JsonWriter.of(value, kind));
        }
        return String.join(",", texts);
    }
}
