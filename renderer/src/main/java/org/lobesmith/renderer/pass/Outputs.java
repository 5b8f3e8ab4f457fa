package org.lobesmith.renderer.pass;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lobesmith.renderer.gl.Program;

/** What the passes of one sample have returned so far, by type. */
final class Outputs {
    private final Map<Class<?>, Output> byType = new HashMap<>();

    /** A later output takes the place of an earlier one of its type. */
    void add(Output output) {
        byType.put(output.getClass(), output);
    }

    /** Empty if the pass that returns it had nothing to do. */
    <T extends Output> Optional<T> find(Class<T> type) {
        return Optional.ofNullable(type.cast(byType.get(type)));
    }

    <T extends Output> T get(Class<T> type) {
        return find(type)
                .orElseThrow(() -> new IllegalStateException("no earlier pass returned " + type.getSimpleName()));
    }

    /** Offers them all to a program, which takes those that its shader reads. */
    Program bind(Program program) {
        byType.values().forEach(output -> output.bind(program));
        return program;
    }
}
