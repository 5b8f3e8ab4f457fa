package org.lobesmith.app.studio;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.control.Dialog;
import org.lobesmith.app.studio.shell.Dialogs;

/** Answers questions from a script. Dialogs of a feature's own are really shown, for the robot to drive. */
public final class ScriptedDialogs implements Dialogs {
    public static final Object CANCEL = new Object();

    private final Dialogs real;
    private final Queue<Object> answers = new ConcurrentLinkedQueue<>();
    private final List<String> asked = new CopyOnWriteArrayList<>();
    private final List<String> errors = new CopyOnWriteArrayList<>();

    ScriptedDialogs(Dialogs real) {
        this.real = real;
    }

    /** Queues answers: a path for a chooser, a string for a choice or a text, or {@link #CANCEL}. */
    public void answer(Object... next) {
        answers.addAll(List.of(next));
    }

    public boolean allAnswered() {
        return answers.isEmpty();
    }

    public List<String> asked() {
        return asked;
    }

    /** The errors shown. A test that expects one must remove it. */
    public List<String> errors() {
        return errors;
    }

    @Override
    public Optional<Path> openFile(String title, FileType... types) {
        return next(title, Path.class);
    }

    @Override
    public Optional<Path> saveFile(String title, String suggestedName, FileType... types) {
        return next(title, Path.class);
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return next(title, Path.class);
    }

    @Override
    public Optional<String> choose(String question, String detail, String... choices) {
        Optional<String> answer = next(question + " " + detail, String.class);
        if (answer.isPresent() && !List.of(choices).contains(answer.get())) {
            errors.add(answer.get() + " is not among " + List.of(choices));
        }
        return answer;
    }

    @Override
    public boolean confirm(String question, String detail, String action) {
        return choose(question, detail, action).isPresent();
    }

    @Override
    public Optional<String> askText(String title, String initial) {
        return next(title, String.class);
    }

    @Override
    public void showError(String title, String message) {
        errors.add(title + ": " + message);
    }

    @Override
    public <T> Optional<T> show(Dialog<T> dialog) {
        return real.show(dialog);
    }

    private <T> Optional<T> next(String question, Class<T> type) {
        asked.add(question);
        Object answer = answers.poll();
        if (!CANCEL.equals(answer) && !type.isInstance(answer)) {
            errors.add("Unexpected question: " + question);
        }
        return Optional.ofNullable(answer).filter(type::isInstance).map(type::cast);
    }
}
