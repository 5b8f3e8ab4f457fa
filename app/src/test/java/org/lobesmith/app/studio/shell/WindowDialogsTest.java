package org.lobesmith.app.studio.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputDialog;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lobesmith.app.studio.StudioTestBase;

/** The real questions, which every other test answers from a script. */
class WindowDialogsTest extends StudioTestBase {
    @Test
    void eachButtonGivesItsOwnAnswerAndEscapeGivesNone() {
        Function<Dialogs, Optional<String>> question = real -> real.choose("Save?", "", "Save", "Discard", "Keep both");

        assertThat(answer(question, () -> pressInDialog("Save"))).contains("Save");
        assertThat(answer(question, () -> pressInDialog("Discard"))).contains("Discard");
        assertThat(answer(question, () -> pressInDialog("Keep both"))).contains("Keep both");
        assertThat(answer(question, () -> pressInDialog("Cancel"))).isEmpty();
        assertThat(answer(question, () -> key(KeyCode.ENTER))).contains("Save");
        assertThat(answer(question, () -> key(KeyCode.ESCAPE))).isEmpty();
        assertThat(answer(
                        question,
                        () -> onFx(() -> lookup(".dialog-pane")
                                .query()
                                .getScene()
                                .getWindow()
                                .hide())))
                .isEmpty();
    }

    @Test
    void textComesBackWithoutItsPaddingAndBlankTextIsNoAnswer() {
        assertThat(answer(real -> real.askText("Name", " Side "), () -> pressInDialog("OK")))
                .contains("Side");
        assertThat(answer(real -> real.askText("Name", " "), () -> pressInDialog("OK")))
                .isEmpty();
        assertThat(answer(real -> real.askText("Name", "Side"), () -> pressInDialog("Cancel")))
                .isEmpty();
    }

    @Test
    void aLongChoiceIsShownWhole() {
        assertThat(answer(real -> real.choose("How?", "", "As the environment", "As a lobe"), () -> {
                    assertThat(fromFx(() -> lookup(".dialog-pane .button .text").queryAllAs(Text.class).stream()
                                    .map(Text::getText)
                                    .toList()))
                            .containsExactlyInAnyOrder("As the environment", "As a lobe", "Cancel");
                    pressInDialog("As a lobe");
                }))
                .contains("As a lobe");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDialogThatJumpsToTheCornerComesBack() {
        Dialog<String> dialog = fromFx(() -> new TextInputDialog("Side"));
        onFx(() -> dialog.setOnShown(event -> Platform.runLater(() -> {
            dialog.setX(-1);
            dialog.setY(-20);
        })));

        answer(real -> real.show(dialog), () -> {
            await("the middle", () -> dialog.getX() > 200 && dialog.getY() > 200);
            pressInDialog("OK");
        });
    }

    @Test
    void aDialogAsksForItsWholeSizeAtOnceAndCannotBeMadeSmaller() {
        List<Double> heights = new CopyOnWriteArrayList<>();
        Dialog<String> dialog = fromFx(Dialog::new);
        Stage window = fromFx(() -> (Stage) dialog.getDialogPane().getScene().getWindow());
        onFx(() -> {
            VBox content = new VBox(new Label("Changes"));
            content.setPrefSize(500, 400);
            dialog.setResizable(true);
            dialog.setResultConverter(ButtonType::getText);
            dialog.getDialogPane().setContent(content);
            dialog.getDialogPane().getButtonTypes().add(ButtonType.OK);
            window.getScene().heightProperty().subscribe((before, height) -> heights.add(height.doubleValue()));
        });

        answer(real -> real.show(dialog), () -> pressInDialog("OK"));

        assertThat(heights.get(0)).isBetween(420.0, 520.0);
        assertThat(fromFx(window::getMinHeight)).isGreaterThanOrEqualTo(heights.get(0));
        assertThat(fromFx(window::getMinWidth)).isGreaterThanOrEqualTo(500);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMaximisedWindowIsBlockedWithoutBeingDisabled() {
        onFx(() -> stage.setMaximized(true));
        Dialog<String> dialog = fromFx(() -> new TextInputDialog("Side"));
        AtomicInteger keys = new AtomicInteger();
        onFx(() -> stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, event -> keys.incrementAndGet()));
        Runnable press = () -> onFx(() -> stage.getScene().getRoot().fireEvent(pressOf(KeyCode.F9)));

        answer(real -> real.show(dialog), () -> {
            press.run();
            onFx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
            pressInDialog("OK");
        });
        press.run();

        assertThat(dialog.getModality()).isEqualTo(Modality.NONE);
        assertThat(keys).hasValue(1);
        assertThat(fromFx(stage::isShowing)).isTrue();
    }

    @Test
    void enterOnATickedBoxConfirmsAndLeavesItTicked() {
        CheckBox box = fromFx(() -> new CheckBox("Close gaps"));
        Dialog<String> dialog = fromFx(Dialog::new);
        onFx(() -> {
            box.setSelected(true);
            dialog.getDialogPane().setContent(box);
            dialog.getDialogPane().getButtonTypes().addAll(ButtonType.CANCEL, ButtonType.OK);
            dialog.setResultConverter(button -> button.getButtonData() + " " + box.isSelected());
        });

        assertThat(answer(real -> real.show(dialog), () -> onFx(() -> box.fireEvent(pressOf(KeyCode.ENTER)))))
                .contains("OK_DONE true");
    }

    @Test
    void enterDoesNotAgreeToALoss() {
        Function<Dialogs, Optional<String>> question =
                real -> Optional.of("lost").filter(loss -> real.confirm("Replace it?", "", "Replace"));

        assertThat(answer(question, () -> key(KeyCode.ENTER))).isEmpty();
        assertThat(answer(question, () -> pressInDialog("Replace"))).contains("lost");
    }

    @Test
    void cancelIsOnTheSameSideInEveryDialog() {
        List<Boolean> cancelFirst = new ArrayList<>();
        Runnable look = () -> {
            cancelFirst.add(fromFx(() -> leftOf("Cancel") < leftOf("OK")));
            pressInDialog("Cancel");
        };

        answer(real -> real.choose("Go on?", "", "OK"), look);
        answer(real -> real.askText("Name", ""), look);

        assertThat(cancelFirst.get(0)).isEqualTo(cancelFirst.get(1));
    }

    @Test
    void aFileChooserLeavesTheWindowMaximised() {
        assertThat(fromFx(() -> {
                    stage.setMaximized(true);
                    DialogWindows.keepingMaximised(stage, () -> {
                        stage.setMaximized(false);
                        return "chosen";
                    });
                    return stage.isMaximized();
                }))
                .isTrue();
    }

    private double leftOf(String button) {
        return lookup(".dialog-pane .button").lookup(button).queryButton().getLayoutX();
    }

    private Optional<String> answer(Function<Dialogs, Optional<String>> question, Runnable user) {
        var answer = CompletableFuture.supplyAsync(
                () -> question.apply(new WindowDialogs(stage, editor.settings())), Platform::runLater);
        await("the dialog", () -> lookup(".dialog-pane").tryQuery().isPresent());
        user.run();
        await("the answer", answer::isDone);
        return answer.join();
    }

    private void key(KeyCode code) {
        onFx(() -> lookup(".dialog-pane").query().fireEvent(pressOf(code)));
    }
}
